// Package runner builds a solution's source file and runs it on cases.
//
// A language is one file here and one driver. A driver has three modes:
//
//	once  run the program on the real standard input
//	call  for each request, call solution
//	feed  for each request, run the program with the request as its input
//
// A request is one line of standard input. For call it is the grids, with a space
// between them and a slash between their rows of digits; for feed it is the
// text, with slashes for its line ends. The driver answers with the marks of
// package proc: "start", and then "done VALUE" or "fail" on both streams. The
// drivers of compiled languages take one request only, since a new process costs
// them little.
package runner

import (
	"context"
	"embed"
	"os"
	"path/filepath"
	"time"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed drivers/driver* drivers/*.java
var drivers embed.FS

// Spec says what to run.
type Spec struct {
	Path    string   // a source file, or else
	Command []string // a program that reads standard input
	// Editions are those that the solution may be for. Style narrows them.
	Editions []problem.Edition
	Style    problem.Style
	Memory   int64 // beyond the runtime's own
	Stack    int64
}

// Program is a [solution.Solution] that is a process. The caller must Close it.
type Program struct {
	spec    Spec
	edition problem.Edition
	file    *source.File // nil for a command
	lang    *language
	dir     string // temporary; it holds all that is made
	lanes   *pool

	// Set by the language's build.
	command func(m mode) []string
	env     []string
	batches bool     // one process may run many cases
	trace   []string // a compiler's arguments for a build that names the line of a crash
}

type mode string

const (
	once mode = "once"
	call mode = "call"
	feed mode = "feed"
)

// Build prepares a solution, without changing its file. Only a
// [solution.CompileError] is the solution's fault.
func Build(ctx context.Context, spec Spec) (*Program, error) {
	p := &Program{spec: spec, lanes: &pool{}}
	prepare := p.readSource
	if spec.Command != nil {
		prepare = p.adoptCommand
	}
	if err := prepare(); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "gridlock-")
	if err != nil {
		return nil, msg.T("cannot make a temporary folder: %s", "임시 폴더를 만들 수 없습니다: %s", msg.Of(err))
	}
	// Messages are matched against this path, so it must be the one that tools see.
	p.dir = dir
	if abs, err := filepath.Abs(dir); err == nil {
		if resolved, err := filepath.EvalSymlinks(abs); err == nil {
			p.dir = resolved
		}
	}
	if spec.Command == nil {
		if err := p.lang.build(ctx, p); err != nil {
			p.Close()
			return nil, err
		}
	}
	return p, nil
}

func (p *Program) readSource() (err error) {
	if p.file, err = source.Read(p.spec.Path); err != nil {
		return err
	}
	p.lang = toolchainOf(p.file.Language)
	p.edition, err = p.file.Edition(p.spec.Editions, p.spec.Style)
	return err
}

// Close ends every process that is left, and removes every file.
func (p *Program) Close() {
	p.lanes.close()
	proc.Sweep()
	removeAll(p.dir)
}

// removeAll is patient, because Windows keeps a program's file locked for a
// moment after it ends.
func removeAll(dir string) {
	for wait := time.Millisecond; os.RemoveAll(dir) != nil && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
	}
}

// Info describes the solution.
func (p *Program) Info() solution.Info {
	info := solution.Info{Edition: p.edition, TimeLimit: p.lang.TimeLimit(p.edition.Limits)}
	if p.file != nil {
		info.Language = p.lang.Name
		guessedStdin := p.spec.Style == problem.AnyStyle && p.edition.Function == nil
		info.UnusedFunction = guessedStdin && p.file.HasFunction(p.spec.Editions)
	}
	return info
}

func (p *Program) path(name string) string { return filepath.Join(p.dir, name) }

func (p *Program) write(name, text string) error {
	if err := os.WriteFile(p.path(name), []byte(text), 0o600); err != nil {
		return msg.T("cannot write a temporary file: %s", "임시 파일을 쓸 수 없습니다: %s", msg.Of(err))
	}
	return nil
}

func driver(name string) string {
	text, _ := drivers.ReadFile("drivers/" + name) // embedded, so it is there
	return string(text)
}

// home is the folder of the user's file, where its own helpers may lie.
func (p *Program) home() string {
	abs, _ := filepath.Abs(p.spec.Path)
	return filepath.Dir(abs)
}
