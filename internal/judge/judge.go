// Package judge checks a solution from start to end: it searches, diagnoses, and
// fills in the report. The command and the browser both call it.
package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// Options say how to check.
type Options struct {
	Seed      uint64
	Budget    time.Duration
	TimeLimit time.Duration // exact; 0 for the edition's, with its margin
	Diagnose  diagnose.Options
	// Cases, if any, are all that runs.
	Cases []problem.Case
	// LastFailure, if set, runs first. OnMended is called if it now passes.
	LastFailure *problem.Case
	OnMended    func()
	// SaveCommand is what the user would run to get the failing input as a file.
	SaveCommand string

	// Progress, if set, is told what is going on. It must be quick.
	Progress func(status msg.Text)
	// OnVerdict, if set, gets the report before its findings are looked for.
	OnVerdict func(*report.Report)
	// OnFinding, if set, gets it again whenever the pattern or the line has become known.
	OnFinding func(*report.Report)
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
	r.Hints = diagnose.Uncompiled(fault)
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
		Seed: opts.Seed, TimeLimit: cmp.Or(opts.TimeLimit, info.TimeLimit), ExactLimit: opts.TimeLimit > 0,
		Verdict: verdict.Accepted, FixWanted: opts.Diagnose.Fix, Confined: info.Confined,
		HasSecrets: slices.ContainsFunc(p.Samples, func(c problem.Case) bool { return c.Secret }),
	}
}

// NewTester returns the tester for a solution.
func NewTester(p *problem.Problem, s solution.Solution, opts Options) *check.Tester {
	info := s.Info()
	return &check.Tester{
		Set:      cases.Set{Problem: p, Edition: info.Edition, Seed: opts.Seed},
		Solution: s, TimeLimit: cmp.Or(opts.TimeLimit, info.TimeLimit), ExactLimit: opts.TimeLimit > 0, Progress: opts.Progress,
	}
}

// Against returns the problem with a trusted solution for its oracle. It has only
// the editions given, and of them only the sizes that the reference is made for.
func Against(p *problem.Problem, editions []problem.Edition, reference solution.Solution, opts Options) *problem.Problem {
	trusted := reference.Info()
	other := p.WithOracle(check.NewReference(reference, cmp.Or(opts.TimeLimit, trusted.TimeLimit)))
	other.Editions = slices.Clone(editions)
	for i, e := range editions {
		other.Editions[i].Largest = e.Largest.Cap(trusted.Edition.Largest)
	}
	return other
}

// Check tests a solution. A fault in the solution is a verdict, not an error.
func Check(ctx context.Context, p *problem.Problem, s solution.Solution, opts Options) (*report.Report, error) {
	tester := NewTester(p, s, opts)
	found, err := search(ctx, tester, opts)
	if err != nil {
		return nil, err
	}
	return Conclude(ctx, tester, found, opts)
}

func search(ctx context.Context, tester *check.Tester, opts Options) (check.Result, error) {
	if len(opts.Cases) > 0 {
		return tester.RunGiven(ctx, opts.Cases)
	}
	if last := opts.LastFailure; last != nil && tester.Edition.Allows(last.Input.Size()) {
		found, err := tester.Retry(ctx, *last)
		if found.Failure != nil || err != nil {
			return found, err
		}
		if opts.OnMended != nil {
			opts.OnMended()
		}
	}
	return tester.Search(ctx, opts.Budget)
}

// Conclude diagnoses what a search has found, and returns the report.
func Conclude(ctx context.Context, tester *check.Tester, found check.Result, opts Options) (*report.Report, error) {
	s := tester.Solution
	r := newReport(tester.Problem, s.Info(), opts)
	r.Cases, r.Warnings = found.Cases, found.Warnings
	r.Slowest = report.Timing{Case: found.Slowest.Case.Name, Time: found.Slowest.Time, Memory: found.Slowest.Memory}
	for _, t := range found.Given {
		r.Given = append(r.Given, report.GivenCase{Name: t.Name, Verdict: t.Reported(), Expected: t.Expected.String(), Run: relabelled(s, t.Run)})
	}
	var err error
	if found.Failure != nil {
		r.Verdict = found.Failure.Reported()
		if r.Failure, err = describe(ctx, tester, found); err != nil {
			return nil, err
		}
		r.Failure.Save = opts.SaveCommand
	}
	opts.announce(r)

	if tracer, ok := s.(solution.CrashTracer); ok && found.Failure != nil {
		request := found.Failure.Request()
		request.Limit = tester.Patience()
		found.Failure.Run = tracer.TraceCrash(ctx, request, found.Failure.Run)
		r.Failure.Run = relabelled(s, found.Failure.Run)
	}
	if opts.OnFinding != nil {
		opts.Diagnose.OnFinding = func(soFar report.Findings) {
			r.Findings = soFar
			opts.OnFinding(r)
		}
	}
	r.Findings, err = diagnose.Diagnose(ctx, tester, found, opts.Diagnose)
	if tally := tester.Problem.Oracle.Tally(); tally.Declined() > 0 && found.Failure == nil {
		r.Hints = append(r.Hints, msg.Notice{ID: report.PassedOver, Text: tally.Summary()})
	}
	if tried := tester.Problem.Tried; tried.ID != "" && found.Failure == nil && found.Given == nil {
		r.Hints = append(r.Hints, tried)
	}
	return r, err
}

// relabelled makes a run's error output name lines as the user sees them.
func relabelled(s solution.Solution, run solution.Run) solution.Run {
	if editable, ok := s.(solution.Editable); ok && editable.Source() != nil {
		run.Stderr = editable.Source().Relabel(run.Stderr)
	}
	return run
}

func describe(ctx context.Context, tester *check.Tester, found check.Result) (*report.Failure, error) {
	failed, set := found.Failure, tester.Set
	f := &report.Failure{
		Case: found.FailedCase.Name, Counterexample: failed.Case, Minimal: failed.Minimal,
		Expected: failed.Expected.String(), Run: relabelled(tester.Solution, failed.Run),
	}
	f.Shrunk = !bytes.Equal(set.Edition.Text(failed.Input), set.Edition.Text(found.FailedCase.Input))
	// What is shrunk from a secret test still shows a part of it.
	f.Counterexample.Secret = found.FailedCase.Secret
	var text string
	for _, t := range append(slices.Clone(failed.Conditions.Earlier), failed.Trial) {
		sample := set.Sample("", cases.Ready(t.Case))
		sample.Answer = t.Expected.String
		f.Samples = append(f.Samples, sample)
		text += string(set.Edition.Text(t.Input))
	}
	var err error
	if f.Trace, err = set.Problem.Explain(ctx, failed.Input, f.Expected); err != nil {
		return nil, err
	}
	if failed.Recipe != nil && len(f.Samples) == 1 && (!set.Problem.OfUser || set.Problem.Path != "") {
		f.Replay = set.Replay(*failed.Recipe)
	}
	switch {
	case len(text) > check.MaxShown && f.Replay != "" && !set.Problem.OfUser:
	case set.Edition.Function != nil:
		f.Input = strings.TrimSpace(text)
	default:
		f.Input = text
	}
	return f, nil
}
