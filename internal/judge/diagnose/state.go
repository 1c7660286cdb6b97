package diagnose

import (
	"context"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/state"
	"github.com/gridlock/gridlock/internal/show/report"
)

// findState watches the solution's tables on the counterexample, and points at the line that spoils one.
func (d *diagnosis) findState(ctx context.Context) error {
	if err := d.watch(ctx); err != nil {
		return err
	}
	// The line of a crash is nearer to the failure than anything in a table.
	if f := d.stateFinding(); f != nil && f.Lines != nil && d.findings.Where == nil && d.file() != nil {
		d.pointAt(f.Lines, report.State, f.Text)
	}
	return nil
}

func (d *diagnosis) watch(ctx context.Context) (err error) {
	watcher, ok := d.Solution.(solution.Watcher)
	if !ok {
		return nil
	}
	d.findings.Watched, err = state.Watch(ctx, state.Subject{
		Watcher: watcher, Edition: d.Edition, Known: d.Problem.State, Input: d.Failure.Input, Run: d.Failure.Run,
	})
	return err
}

func (d *diagnosis) stateFinding() *state.Finding {
	if d.findings.Watched == nil {
		return nil
	}
	return d.findings.Watched.Finding
}

// hintAtState keeps what the tables showed, if it is not the report's line and adds to it.
func (d *diagnosis) hintAtState(context.Context) error {
	f, where := d.stateFinding(), d.findings.Where
	switch {
	case f == nil, where != nil && where.Basis == report.State:
	case f.ID == state.RightTable && (where != nil || len(d.findings.Mistakes) > 0):
	default:
		d.hint(f.ID, f.Text)
	}
	return nil
}
