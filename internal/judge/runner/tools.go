package runner

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
)

// A tool on PATH may be a version manager's shim, which picks the real one by the
// folder that it starts in. So a tool either runs in the solution's folder, or is
// asked there where the real one lies.

const (
	toolTime   = 5 * time.Minute
	toolMemory = 4 << 30
)

// findTool returns the first of the programs that is on PATH.
func (p *Program) findTool(names ...string) (string, error) {
	for _, name := range names {
		for _, folder := range p.folders(os.Getenv("PATH")) {
			if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
				return path, nil
			}
		}
	}
	return "", msg.T("%s was not found on PATH: install %s", "PATH에서 %s 프로그램을 찾을 수 없습니다. 설치가 필요합니다: %s", names[0], p.lang.toolchain)
}

// runTool runs a compiler or the like in a folder, and returns all that it printed.
// If the tool fails, the error is a [solution.CompileError] that is not yet fit to show.
func (p *Program) runTool(ctx context.Context, cwd string, args ...string) (string, error) {
	process, err := proc.Start(proc.Command{
		Args: args, Dir: cwd, BaseEnv: p.userEnv, Env: p.settings(cwd, p.dir),
		Memory: toolMemory, Stdout: protocol.MaxPrints, Stderr: protocol.MaxPrints, WholeStderr: p.wholeErrors,
	})
	if err != nil {
		return "", cannotStart(args[0], err)
	}
	defer process.Close()
	process.Send(nil, true)
	res, err := process.Wait(ctx, toolTime, toolTime)
	output := readable(res.Stdout.Text + res.Stderr.Text)
	switch {
	case err != nil:
		return "", err
	case res.Ending == proc.Exited && res.Crash == "":
		return output, nil
	case matches(noSpace, output):
		return "", diskFull()
	case res.Ending != proc.Exited:
		return "", msg.T("%s was stopped: it took too much time or memory", "%s 프로그램이 시간이나 메모리를 너무 많이 써서 중단했습니다", filepath.Base(args[0]))
	}
	return "", &solution.CompileError{Output: cmp.Or(output, res.Crash)}
}

// compile runs a tool whose failure may be the solution's fault.
func (p *Program) compile(ctx context.Context, cwd string, args ...string) error {
	_, err := p.runTool(ctx, cwd, args...)
	return err
}

// askPath runs a tool in the solution's folder, and returns the path that it prints after label.
func (p *Program) askPath(ctx context.Context, label string, args ...string) (string, error) {
	question := strings.Join(args, " ")
	if path, known := p.asked.Load(question); known {
		return path.(string), nil
	}
	output, err := p.runTool(ctx, p.home(), args...)
	if fault := asFault(err); fault != nil {
		output = fault.Output
	} else if err != nil {
		return "", err
	}
	for line := range strings.Lines(output) {
		path, found := strings.CutPrefix(strings.TrimSpace(line), label)
		if found && filepath.IsAbs(path) && exists(path) {
			p.asked.Store(question, path)
			return path, nil
		}
	}
	return "", p.brokenTool(filepath.Base(args[0]), output)
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
