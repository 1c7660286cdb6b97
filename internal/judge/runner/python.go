package runner

import (
	"cmp"
	"context"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

func python() *language {
	return &language{
		Language: source.Python, programs: []string{"python", "py", "pypy"}, file: "gridlock_solution.py",
		ownMemory: 32 << 20,
		missing:   `(?m)^ModuleNotFoundError: No module named '([^'.]+)`, install: "pip install",
		noise: `  File ".*driver\.py", line \d+ in `,
		build: buildPython,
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
	p.command = func(m mode) []string {
		return []string{interpreter, "-B", p.path("driver.py"), string(m), p.path(p.lang.file), p.home()}
	}
	p.batches = pythonKeepsNoState(p.file.Code)
	return p.compile(ctx, p.command("check")...)
}

// findPython asks each candidate for the real interpreter. That skips slow
// launchers, and rules out Python 2 and the Microsoft Store's stub, which is on
// PATH but only prints an advertisement.
func findPython(ctx context.Context, p *Program) (string, error) {
	candidates := [][]string{{"python3"}, {"python"}}
	if runtime.GOOS == "windows" {
		candidates = [][]string{{"python"}, {"py", "-3"}, {"python3"}}
	}
	const ask = `import sys; sys.version_info >= (3, 6) and sys.stdout.buffer.write(b"python:" + sys.executable.encode())`
	for _, args := range candidates {
		if _, err := exec.LookPath(args[0]); err != nil {
			continue
		}
		res, _ := p.tool(ctx, append(args, "-c", ask)...)
		if path, ok := strings.CutPrefix(res.Stdout.Text, "python:"); ok && res.Crash == "" {
			return path, nil
		}
	}
	return "", noTool(candidates[0][0], msg.Raw("Python 3 (python.org)"))
}

// pythonKeepsNoState reports whether all that the code can change lies in its
// own module, which the driver makes anew for each case.
func pythonKeepsNoState(code string) bool {
	harmless := strings.Fields(`__future__ array bisect collections copy dataclasses enum functools heapq itertools
		math numpy operator pprint queue re string sys time typing`)
	imports := regexp.MustCompile(`(?:\bfrom\s+([\w.]+)\s+import\b|\bimport\s+([^\n;]+))`)
	for _, statement := range imports.FindAllStringSubmatch(code, -1) {
		for module := range strings.SplitSeq(statement[1]+statement[2], ",") {
			if top, _, _ := strings.Cut(strings.TrimSpace(module), " "); !slices.Contains(harmless, strings.Split(top, ".")[0]) {
				return false
			}
		}
	}
	for _, store := range regexp.MustCompile(`(\w*)[\])]?\.\w+\s*(?:\[.*\])?\s*[-+*|&^]?=[^=]`).FindAllStringSubmatch(code, -1) {
		if store[1] != "self" {
			return false
		}
	}
	for _, use := range regexp.MustCompile(`\bsys\s*\.\s*(\w+)`).FindAllStringSubmatch(code, -1) {
		if !slices.Contains([]string{"stdin", "stdout", "stderr", "setrecursionlimit", "maxsize", "exit"}, use[1]) {
			return false
		}
	}
	return !matches(`\b(?:setattr|vars|open|exec|eval|fileno|close|modules|__builtins__|__import__|__dict__)\b`, code)
}
