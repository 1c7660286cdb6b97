// Package check searches for an input that breaks a solution, and shrinks it. It
// knows no process, and all that it knows of a problem is a [problem.Problem].
package check

import (
	"context"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// largeCells is the size above which a case runs alone in a fresh process, so that
// its time and memory are those that a judge would see.
const largeCells = 20_000

// Tester puts one problem's cases to one solution.
type Tester struct {
	cases.Set
	Solution  solution.Solution
	TimeLimit time.Duration
	// Progress, if set, is told what is going on. It must be quick.
	Progress func(status msg.Text)
}

// Trial is a case and what the solution did with it.
type Trial struct {
	problem.Case
	Expected problem.Value
	Run      solution.Run
	Verdict  verdict.Verdict
}

// Tell reports progress.
func (t *Tester) Tell(status msg.Text) {
	if t.Progress != nil {
		t.Progress(status)
	}
}

// Patience is how long a case may run: up to twice the limit is only a warning.
func (t *Tester) Patience() time.Duration { return 2 * t.TimeLimit }

func isLarge(size problem.Size) bool { return size.Cells() > largeCells }

// Try runs a case once.
func (t *Tester) Try(ctx context.Context, c problem.Case, limit time.Duration, fresh bool) (Trial, error) {
	request := solution.NewRequest(t.Edition, c.Input, limit)
	request.Fresh = fresh || isLarge(c.Input.Size())
	expected := t.Edition.Value(c.Input.Answer())
	run, err := t.Solution.Run(ctx, request)
	return Trial{Case: c, Expected: expected, Run: run, Verdict: run.Verdict(expected)}, err
}
