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
	"github.com/gridlock/gridlock/internal/msg"
)

//go:embed drivers/driver* drivers/*.java
var drivers embed.FS

// Style is how a solution takes its input.
type Style string

// The styles. Detect leaves it to the source.
const (
	Detect   Style = ""
	Function Style = "function"
	Stdin    Style = "stdin"
)

// Spec says what to run.
type Spec struct {
	Path    string   // a source file, or else
	Command []string // a program that reads standard input
	Style   Style
	Params  []string // the grids that solution takes; none if there is no function style
	Memory  int64    // beyond the runtime's own
	Stack   int64
}

// Program is a solution that is ready to run. The caller must Close it.
type Program struct {
	Style Style

	spec Spec
	lang *language
	dir  string // temporary; it holds all that is made
	text string // the source, in UTF-8
	code string // the same, with comments and strings blanked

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

// CompileError is a fault in the solution, unlike every other error of Build.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

// Build prepares a solution, without changing its file.
func Build(ctx context.Context, spec Spec) (*Program, error) {
	p := &Program{spec: spec, Style: Stdin}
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

// Close ends every process that is left, and removes every file.
func (p *Program) Close() {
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

// Language names the solution's language, or is empty for a command.
func (p *Program) Language() string {
	if p.spec.Command != nil {
		return ""
	}
	return p.lang.name
}

// TwoStyles reports whether the file was taken to read standard input although it
// has a solution too.
func (p *Program) TwoStyles() bool {
	return p.spec.Command == nil && p.spec.Style == Detect && p.Style == Stdin && p.spec.Params != nil && p.hasSolution()
}

// Allow returns the time that the language gets where C++ gets base.
func (p *Program) Allow(base time.Duration) time.Duration {
	return base*time.Duration(max(p.lang.slowness, 1)) + p.lang.extraTime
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
