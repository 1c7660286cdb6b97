package runner

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"runtime"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

func python() *language {
	return &language{
		Language:      source.Python,
		file:          "gridlock_solution.py",
		build:         buildPython,
		variants:      pythonVariants,
		batchSize:     200,
		sampler:       samplePython,
		toolchain:     msg.Raw("Python 3 (python.org)"),
		right:         knownRight{program: "print(input())", function: "def NAME(PARAMS): return 7", param: "g#"},
		runtimes:      []string{"python", "py", "pypy"},
		ownMemory:     32 << 20,
		missingImport: `(?m)^ModuleNotFoundError: No module named '([^'.]+)`,
		installImport: "pip install",
		noise:         `  File ".*driver\.py", line \d+ in |  File ".*gridlock_site\.py".*\n.*(?:\n +[~^]+$)?`,
	}
}

func buildPython(ctx context.Context, p *Program) error {
	interpreter, err := findPython(ctx, p)
	if err != nil {
		return err
	}
	// The copy is UTF-8, whatever the original declared.
	text := regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(p.file.Text, "${1}utf-8")
	if err := cmp.Or(p.write(p.lang.file, text), p.write("driver.py", driver("driver.py"))); err != nil {
		return err
	}
	p.env = []string{"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "OPENBLAS_NUM_THREADS=1"}
	if p.asOnLeetCode() {
		if err := p.write("gridlock_site.py", source.PythonSite); err != nil {
			return err
		}
		p.env = append(p.env, "GRIDLOCK_SITE=1")
	}
	if !matches(`\bsignal\b`, p.file.Code) { // only the first thread may handle signals
		p.thread = p.threadStack()
	}
	p.command = func(how launch) []string {
		return []string{interpreter, "-B", p.path(cmp.Or(how.driver, "driver.py")), string(how.mode), p.path(p.lang.file), p.functionName(), p.home(), fmt.Sprint(p.thread)}
	}
	p.shareable = p.file.KeepsNoState()
	return p.compile(ctx, p.dir, p.command(launch{mode: "check"})...)
}

// findPython asks each candidate for the real interpreter. That skips slow
// launchers, and rules out Python 2 and the Microsoft Store's stub, which is on
// PATH but only prints an advertisement.
func findPython(ctx context.Context, p *Program) (string, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"python", "py", "python3"}
	}
	const ask = `import sys; assert sys.version_info >= (3, 6), sys.version; sys.stdout.buffer.write(b"python:" + sys.executable.encode() + b"\n")`
	var absent, broken error
	for _, name := range names {
		tool, err := p.findTool(name)
		if err != nil {
			absent = cmp.Or(absent, err)
			continue
		}
		interpreter, err := p.askPath(ctx, "python:", tool, "-c", ask)
		if err == nil {
			return interpreter, nil
		}
		broken = cmp.Or(broken, err)
	}
	return "", cmp.Or(broken, absent)
}
