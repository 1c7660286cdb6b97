package diagnose

import (
	"context"

	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/state"
)

// findState watches the solution's tables on the counterexample, and points at the line that spoils one.
func (d *diagnosis) findState(ctx context.Context) error {
	if err := d.watch(ctx); err != nil {
		return err
	}
	// The line of a crash or of an endless loop is nearer to the failure than anything in a table.
	if f := d.stateFinding(); f != nil && f.Lines != nil && d.findings.Where == nil && d.file() != nil {
		d.pointAt(f.Lines, report.State, f.Text)
	}
	return nil
}

func (d *diagnosis) watch(ctx context.Context) (err error) {
	watcher, ok := d.Solution.(solution.Watcher)
	if !ok || d.opts.NoLine {
		return nil
	}
	subject := state.Subject{Watcher: watcher, Edition: d.Edition, Input: d.Failure.Input, Run: d.Failure.Run}
	if d.Problem.Tutor != nil {
		subject.Known = d.Problem.Tutor.State
	}
	d.findings.Watched, err = state.Watch(ctx, subject)
	return err
}

func (d *diagnosis) stateFinding() *state.Finding {
	if d.findings.Watched == nil {
		return nil
	}
	return d.findings.Watched.Finding
}

// hintAtState keeps what the tables showed, where that adds to the line that was found after it.
func (d *diagnosis) hintAtState(context.Context) error {
	f, where := d.stateFinding(), d.findings.Where
	if f == nil || where != nil && where.Basis == report.State {
		return nil
	}
	located, named := where != nil, len(d.findings.Mistakes) > 0
	saidEnough := located && named || f.ID == state.RightTable && (located || named)
	if !saidEnough {
		d.hint(f.ID, f.Text)
	}
	return nil
}
