// Package judge checks a solution from start to end: it searches, diagnoses, and
// fills in the report. The command and the browser both call it.
package judge

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/report"
)

// Options say how to check.
type Options struct {
	Seed      uint64
	Budget    time.Duration
	TimeLimit time.Duration // 0 for the edition's
	Diagnose  diagnose.Options
	// SaveCommand is what the user would run to get the failing input as a file.
	SaveCommand string

	// Progress, if set, is told what is going on. It must be quick.
	Progress func(status msg.Text)
	// OnVerdict, if set, gets the report before its findings are looked for.
	OnVerdict func(*report.Report)
}

// Unbuilt returns the report for a build that failed through the solution's own
// fault. Any other error it passes on.
func Unbuilt(p *problem.Problem, err error, opts Options) (*report.Report, error) {
	fault, ok := errors.AsType[*solution.CompileError](err)
	if !ok {
		return nil, err
	}
	r := newReport(p, fault.Info, opts)
	r.Verdict, r.Compiler = verdict.CompileError, fault.Output
	opts.announce(r)
	return r, nil
}

func (opts Options) announce(r *report.Report) {
	if opts.OnVerdict != nil {
		opts.OnVerdict(r)
	}
}

func newReport(p *problem.Problem, info solution.Info, opts Options) *report.Report {
	return &report.Report{
		Problem: p.Name, Judge: info.Edition.Judge, Language: info.Language, Style: info.Edition.Style(),
		Seed: opts.Seed, TimeLimit: cmp.Or(opts.TimeLimit, info.TimeLimit),
		Verdict: verdict.Accepted, FixWanted: opts.Diagnose.Fix,
	}
}

// Check tests a solution. A fault in the solution is a verdict, not an error.
func Check(ctx context.Context, p *problem.Problem, s solution.Solution, opts Options) (*report.Report, error) {
	r := newReport(p, s.Info(), opts)
	tester := &check.Tester{
		Set:      cases.Set{Problem: p, Edition: s.Info().Edition, Seed: opts.Seed},
		Solution: s, TimeLimit: r.TimeLimit, Progress: opts.Progress,
	}
	found, err := tester.Search(ctx, opts.Budget)
	if err != nil {
		return nil, err
	}
	r.Cases, r.Warnings = found.Cases, found.Warnings
	r.Slowest = report.Timing{Case: found.Slowest.Case.Name, Time: found.Slowest.Time, Memory: found.Slowest.Memory}
	if found.Failure != nil {
		r.Verdict = found.Failure.Verdict
		if r.Failure, err = describe(ctx, tester.Set, found); err != nil {
			return nil, err
		}
		r.Failure.Save = opts.SaveCommand
	}
	opts.announce(r)

	if tracer, ok := s.(solution.CrashTracer); ok && found.Failure != nil {
		request := solution.NewRequest(tester.Edition, found.Failure.Input, tester.Patience())
		found.Failure.Run = tracer.TraceCrash(ctx, request, found.Failure.Run)
		r.Failure.Run = found.Failure.Run
	}
	r.Findings, err = diagnose.Diagnose(ctx, tester, found, opts.Diagnose)
	return r, err
}

func describe(ctx context.Context, set cases.Set, found check.Result) (*report.Failure, error) {
	failed := found.Failure
	trace, err := failed.Input.Trace(ctx)
	if err != nil {
		return nil, err
	}
	f := &report.Failure{
		Case: found.FailedCase.Name, Minimal: failed.Minimal, Expected: failed.Expected.String(), Run: failed.Run,
		Sample: set.Sample(set.Problem.Name+"-counterexample", cases.Ready(failed.Case)), Trace: trace,
	}
	if failed.Recipe != nil {
		f.Replay = set.Replay(*failed.Recipe)
	}
	text := string(set.Edition.Text(failed.Input))
	switch {
	case len(text) > check.MaxShown && f.Replay != "":
	case set.Edition.Function != nil:
		f.Input = strings.TrimSpace(text)
	default:
		f.Input = text
	}
	return f, nil
}
