// Package diagnose says what is wrong with a solution: the mistake, the pattern, the
// line and the growth. All that it says was observed, and where nothing was, it is silent.
package diagnose

import (
	"context"
	"time"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/cputime"
	"github.com/gridlock/gridlock/internal/judge/observe"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

// Options say how far to look.
type Options struct {
	// Time is for the pattern and the line together. With 0 it looks for neither.
	Time time.Duration
	// Fix asks for the edit itself, which must then pass the whole core.
	Fix bool
	// NoLine leaves out the search for an edit, which takes most of the time.
	NoLine bool
	// Watch asks for a recording of the failing run, even without any Time.
	Watch bool
	// NoCommands keeps flags and commands out of the advice, for a reader who has no terminal.
	NoCommands bool
	// OnFinding, if set, gets the findings so far before each long step.
	OnFinding func(report.Findings)
}

// A diagnosis is one under way.
type diagnosis struct {
	*check.Tester
	check.Result
	opts       Options
	meter      *cputime.Meter // of all that counts against opts.Time
	findings   report.Findings
	evidence   *observe.Evidence // nil until runs have been watched
	surveyed   []check.Trial     // the failures that the search for a pattern has seen
	unfinished bool              // time ran out before the search for the line did
}

// Diagnose follows a search.
func Diagnose(ctx context.Context, t *check.Tester, found check.Result, opts Options) (report.Findings, error) {
	d := &diagnosis{Tester: t, Result: found, opts: opts}
	if found.Given != nil {
		d.opts.Time = 0 // the user asked for no other input to run
	}
	if found.Failure == nil {
		err := d.explainSlowPass(ctx)
		return d.findings, err
	}
	if len(found.Failure.Conditions.Earlier) > 0 {
		d.explainLeftovers()
		return d.findings, nil
	}
	d.addHints()
	if err := d.nameMistakes(ctx); err != nil {
		return d.findings, err
	}
	if opts.Time > 0 {
		d.findCrash() // it runs nothing, so it serves the user's own cases too
	}
	ctx, d.meter = cputime.Start(ctx)
	// Each step may replace the line of the one before, as its evidence is stronger.
	for _, step := range []func(context.Context) error{d.findGrowth, d.findPattern, d.findState, d.findRepair, d.hintAtState} {
		if d.opts.Time == 0 {
			break
		}
		if err := step(ctx); err != nil {
			return d.findings, err
		}
	}
	if d.unfinished {
		d.hintAtTime()
	}
	if opts.Watch && d.opts.Time == 0 {
		if err := d.watch(ctx); err != nil {
			return d.findings, err
		}
	}
	d.adviseNext()
	return d.findings, nil
}

func (d *diagnosis) announce() {
	if d.opts.OnFinding != nil {
		d.opts.OnFinding(d.findings)
	}
}

func (d *diagnosis) nameMistakes(ctx context.Context) error {
	if d.Problem.Tutor == nil || d.Given != nil {
		return nil
	}
	mistakes, err := Mistakes(ctx, d.Tester, d.Failure.Trial)
	if len(mistakes) > 0 {
		d.findings.Mistakes = mistakes
		d.findings.LessonStep = d.lessonStep(report.MistakeStep)
	}
	return err
}

// lessonStep returns a step, or 0 if there is no lesson.
func (d *diagnosis) lessonStep(step int) int {
	if !d.Problem.Tutor.Has("lesson") {
		return 0
	}
	return step
}

// file returns the solution's source, or nil.
func (d *diagnosis) file() *source.File {
	if editable, ok := d.Solution.(solution.Editable); ok {
		return editable.Source()
	}
	return nil
}

// pointAt makes some lines of the file the finding.
func (d *diagnosis) pointAt(lines []int, basis report.Basis, text msg.Text) {
	const mostLines = 3
	lines = lines[:min(len(lines), mostLines)]
	where := &report.Where{Lines: lines, Basis: basis, Text: text}
	for _, n := range lines {
		where.Code = append(where.Code, d.file().Line(n))
		where.Places = append(where.Places, d.file().Place(n))
	}
	d.findings.Where = where
}
