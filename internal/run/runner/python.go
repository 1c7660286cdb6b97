package runner

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
)

func buildPython(ctx context.Context, s *submission) (built, error) {
	interpreter, err := findPython(ctx, s.tools)
	if err != nil {
		return built{}, err
	}
	err = cmp.Or(s.work.write(s.copyName, inUTF8(s.file.Text)), s.work.write("gridlock_site.py", source.PythonSite), s.work.writeDrivers("driver.py"))
	if err != nil {
		return built{}, err
	}
	withDriver := func(usual string) func(launch) []string {
		return func(how launch) []string {
			script := usual
			if how.variants {
				script = "driver_variants.py"
			}
			return []string{interpreter, "-B", s.work.path(script), string(how.mode), s.work.path(s.copyName), s.functionName(), s.tools.home, fmt.Sprint(how.thread)}
		}
	}
	exe := s.newExecutable(withDriver("driver.py"), "PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "OPENBLAS_NUM_THREADS=1")
	if site := s.file.Site(s.edition); site != "" {
		exe = exe.with("GRIDLOCK_SITE=" + site)
	}
	if s.tools.confinement != nil && runtime.GOOS == "linux" && matches(`\b(?:multiprocessing|ProcessPoolExecutor)\b`, s.file.Code) {
		exe = exe.with("GRIDLOCK_PROCESSES=1")
		if err := s.work.writeDrivers("driver_processes.py"); err != nil {
			return built{}, err
		}
	}
	if !matches(`\bsignal\b`, s.file.Code) { // only the first thread may handle signals
		exe.thread = threadStack(s.resources.Stack)
	}
	exe.shareable = s.file.KeepsNoState()

	b := built{executable: exe, batchSize: 40}
	b.variants = func(_ context.Context, b *batch) error { return b.sendTexts("driver_variants.py", inUTF8) }
	b.sampled = func() (executable, error) {
		sampled := exe
		sampled.command = withDriver("driver_profile.py")
		return sampled, s.work.writeDrivers("driver_profile.py")
	}
	return b, s.tools.compile(ctx, tool{args: exe.command(launch{mode: "check"}), env: exe.env, dir: s.work.dir})
}

// inUTF8 makes a text declare the encoding that its copy has.
func inUTF8(text string) string {
	if !strings.Contains(text, "coding") {
		return text
	}
	return regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(text, "${1}utf-8")
}

// findPython asks each candidate for the real interpreter and its modules. That skips slow
// launchers, and rules out Python 2 and the Microsoft Store's stub, which is on
// PATH but only prints an advertisement.
func findPython(ctx context.Context, tools *launcher) (string, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"python", "py", "python3"}
	}
	const ask = `import sys; assert sys.version_info >= (3, 6), sys.version; ` +
		`sys.stdout.buffer.write(b"".join(b"python:%s\n" % p.encode() for p in [sys.executable] + sys.path))`
	var absent, broken error
	for _, name := range names {
		found, err := tools.findTool(name)
		if err != nil {
			absent = cmp.Or(absent, err)
			continue
		}
		// Python would run a sitecustomize.py from PYTHONPATH, which may name the solution's folder.
		paths, err := tools.askPaths(ctx, "python:", tool{args: []string{found, "-c", ask}, env: []string{"PYTHONPATH="}})
		if err == nil {
			interpreter, modules := paths[0], paths[1:]
			tools.allow(interpreter)
			if venv := filepath.Dir(filepath.Dir(interpreter)); exists(filepath.Join(venv, "pyvenv.cfg")) {
				tools.allowInstalled(venv)
			}
			tools.libraries = append(tools.libraries, modules...)
			return interpreter, nil
		}
		broken = cmp.Or(broken, err)
	}
	return "", cmp.Or(broken, absent)
}
