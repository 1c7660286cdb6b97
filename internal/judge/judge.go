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
	"github.com/gridlock/gridlock/internal/show/lesson"
	"github.com/gridlock/gridlock/internal/show/report"
)

// Options say how to check.
type Options struct {
	Seed      uint64
	Budget    time.Duration
	TimeLimit time.Duration // 0 for the edition's
	// Progress, if set, is told what is going on. It must be quick.
	Progress func(status msg.Text)
}

// Unbuilt returns the report for a build that failed through the solution's own
// fault. Any other error it passes on.
func Unbuilt(p *problem.Problem, err error, opts Options) (*report.Report, error) {
	fault, ok := errors.AsType[*solution.CompileError](err)
	if !ok {
		return nil, err
	}
	return &report.Report{Problem: p.Name, Seed: opts.Seed, Verdict: verdict.CompileError, Compiler: fault.Output}, nil
}

// Check tests a solution. A fault in the solution is a verdict, not an error.
func Check(ctx context.Context, p *problem.Problem, s solution.Solution, opts Options) (*report.Report, error) {
	info := s.Info()
	tester := &check.Tester{
		Set:      cases.Set{Problem: p, Edition: info.Edition, Seed: opts.Seed},
		Solution: s, TimeLimit: cmp.Or(opts.TimeLimit, info.TimeLimit), Progress: opts.Progress,
	}
	found, err := tester.Search(ctx, opts.Budget)
	if err != nil {
		return nil, err
	}
	r := &report.Report{
		Problem: p.Name, Seed: opts.Seed, Language: info.Language, Style: info.Edition.Style(), TimeLimit: tester.TimeLimit,
		Verdict: verdict.Accepted, Cases: found.Cases, Warnings: found.Warnings, Slowest: found.Slowest,
	}
	failed := found.Failure
	if failed == nil {
		return r, nil
	}
	if tracer, ok := s.(solution.CrashTracer); ok {
		failed.Run = tracer.TraceCrash(ctx, solution.NewRequest(info.Edition, failed.Input, tester.Patience()), failed.Run)
	}
	r.Verdict = failed.Verdict
	if r.Failure, err = describe(ctx, tester.Set, failed); err != nil {
		return nil, err
	}
	r.Hints = hints(r, info)
	r.Mistake, err = diagnose.Mistake(ctx, tester, failed.Trial)
	if r.Mistake != nil {
		r.Lesson = lesson.Command(p.Name, lesson.MistakeStep)
	}
	return r, err
}

func describe(ctx context.Context, set cases.Set, failed *check.Failure) (*report.Failure, error) {
	trace, err := failed.Input.Trace(ctx)
	if err != nil {
		return nil, err
	}
	f := &report.Failure{
		Sample:  set.Sample(set.Problem.Name+"-counterexample", cases.Ready(failed.Case)),
		Minimal: failed.Minimal, Expected: failed.Expected.String(), Run: failed.Run, Trace: trace,
	}
	text := string(set.Edition.Text(failed.Input))
	switch {
	case len(text) > check.MaxShown && failed.Recipe != nil:
		f.Replay = set.Replay(*failed.Recipe)
	case set.Edition.Function != nil:
		f.Input = strings.TrimSpace(text)
	default:
		f.Input = text
	}
	return f, nil
}
