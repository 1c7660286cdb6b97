package jury

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// Program is one of a folder's, built.
type Program interface {
	solution.Closable
	// Call runs it in a fresh process.
	Call(context.Context, solution.Call) (solution.Run, error)
}

// toolLimits are for one call of a checker, a validator or a generator.
var toolLimits = problem.Limits{Time: 30 * time.Second, Memory: 2048 * problem.MB, Output: 64 * problem.MB}

// A tool is a checker, a validator or a generator. It is built in the background, as one
// that includes testlib takes seconds, and many checks end at the first test.
type tool struct {
	folder.Program
	done  chan struct{} // closed once one of these is set
	built Program
	err   error
}

// tool starts a program's build, unless that has been done.
func (j *Jury) tool(source folder.Program) *tool {
	j.mu.Lock()
	defer j.mu.Unlock()
	if known := j.tools[source.Path]; known != nil {
		return known
	}
	t := &tool{Program: source, done: make(chan struct{})}
	j.tools[source.Path] = t
	go func() {
		defer close(t.done)
		j.builders <- struct{}{}
		defer func() { <-j.builders }()
		if t.built, t.err = j.opts.Tool(j.life, source.Path, problem.Edition{Limits: toolLimits}); t.err == nil {
			j.keep(t.built)
		}
	}()
	return t
}

// call returns a run that has ended by itself, with any exit status.
func (t *tool) call(ctx context.Context, c solution.Call) (solution.Run, error) {
	select {
	case <-ctx.Done():
		return solution.Run{}, ctx.Err()
	case <-t.done:
	}
	if t.err != nil {
		return solution.Run{}, folder.About(t.Path, unbuilt(t.err))
	}
	c.Limit = toolLimits.Time
	run, err := t.built.Call(ctx, c)
	switch {
	case err != nil:
		return run, cmp.Or(ctx.Err(), folder.About(t.Path, err))
	case run.Status != solution.Answered && run.Status != solution.Crashed:
		return run, t.failed(run)
	}
	return run, nil
}

func (t *tool) failed(run solution.Run) error {
	return folder.About(t.Path, msg.T("it failed: %s", "실행에 실패했습니다: %s", ending(run)))
}

// ending says in a few words how a run that gave no answer ended.
func ending(run solution.Run) msg.Text {
	if run.Status != solution.Crashed {
		return run.Status.Verdict().Text()
	}
	return msg.Raw(cmp.Or(check.Complaint(run.Stderr), run.Exit))
}

// unbuilt puts a compiler's message on one line.
func unbuilt(err error) error {
	fault, ok := errors.AsType[*solution.CompileError](err)
	if !ok {
		return err
	}
	said := msg.Printable(msg.Clip(strings.Join(strings.Fields(fault.Output), " "), 300))
	return msg.T("it does not compile: %s", "컴파일되지 않습니다: %s", said)
}
