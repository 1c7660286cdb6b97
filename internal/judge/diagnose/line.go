package diagnose

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/observe"
	"github.com/gridlock/gridlock/internal/judge/repair"
	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// findCrash points at the line that a crash's own trace names.
func (d *diagnosis) findCrash() {
	if line := d.crashLine(); line > 0 {
		message := msg.Printable(msg.Clip(crashMessage(d.Failure.Run.Stderr), 120))
		d.pointAt([]int{line}, report.Crash, msg.T("It crashes here: %s", "여기서 런타임 에러가 납니다: %s", message))
	}
}

// crashLine returns the innermost line of the user's file in a crash's trace, or 0.
func (d *diagnosis) crashLine() int {
	file := d.file()
	if file == nil || d.Failure.Verdict != verdict.RuntimeError {
		return 0
	}
	trace := d.Failure.Run.Stderr
	frames := regexp.MustCompile(regexp.QuoteMeta(file.Path)+`(?::|", line )(\d+)`).FindAllStringSubmatch(trace, -1)
	if strings.Contains(trace, "most recent call last") {
		slices.Reverse(frames)
	}
	if len(frames) == 0 {
		return 0
	}
	line, _ := strconv.Atoi(frames[0][1])
	if strings.TrimSpace(file.Line(line)) == "" {
		return 0
	}
	return line
}

// crashMessage picks the line of a trace that names the error.
func crashMessage(trace string) string {
	named := regexp.MustCompile(`(?m)^(?:[\w.]*(?:Error|Exception|Sanitizer|Iteration)\b|panic:|fatal error:|Fatal Python error|terminate called).*`)
	trace = regexp.MustCompile(`Exception in thread \S+\s|\bjava\.(?:lang|util)\.`).ReplaceAllString(trace, "")
	if found := named.FindAllString(trace, -1); found != nil {
		return found[len(found)-1]
	}
	first, _, _ := strings.Cut(strings.TrimSpace(trace), "\n")
	return first
}

// findRepair points at the lines of a small edit that mends the solution.
func (d *diagnosis) findRepair(ctx context.Context) error {
	// No small edit makes a slow method fast.
	if d.opts.NoLine || d.file() == nil || check.IsLarge(d.Failure.Weight()) && d.Failure.Stopped() {
		return nil
	}
	// Many a wrong edit would pass a few tests, or an unsteady failure.
	if !d.Problem.Inputs.Described() || d.Warned(check.UnsteadyID) {
		d.watchAlone(ctx)
		return nil
	}
	d.announce()
	patch, err := repair.Find(ctx, d.Tester, d.Result, repair.Options{
		Time: d.opts.Time - d.meter.Spent(), CrashLine: d.crashLine(), Failures: d.surveyed, WholeCore: d.opts.Fix,
		Watch: func(ctx context.Context, failing, passing []problem.Input) edits.Seen {
			if d.evidence = observe.Watch(ctx, d.Tester, failing, passing); d.evidence == nil {
				return edits.Seen{}
			}
			d.weighEvidence()
			d.announce()
			return d.evidence.Seen()
		},
		OnPatch: func(first *repair.Patch) {
			d.pointAtPatch(first)
			d.announce()
		},
	})
	if errors.Is(err, repair.ErrOutOfTime) {
		d.unfinished, err = true, nil
	}
	if d.evidence != nil && (patch == nil || patch.Unmended > 0) && d.Failure.Verdict == verdict.WrongAnswer {
		d.findings.Hints = append(d.findings.Hints, d.evidence.Omissions()...)
	}
	if where := d.findings.Where; where != nil && where.Basis == report.Crash {
		d.traceBack(where)
	}
	if patch == nil || err != nil {
		return err
	}
	d.pointAtPatch(patch)
	if patch.PassesCore {
		d.findings.Fixed = patch.Text
		d.findings.Fix, err = d.file().Diff(patch.Text)
	}
	return err
}

// watchAlone looks for a fact on the counterexample, where no edit is tried. The tests before it have passed.
func (d *diagnosis) watchAlone(ctx context.Context) {
	if d.Failure.Stopped() || d.findings.Where != nil {
		return
	}
	var passing []problem.Input
	for _, sample := range d.Problem.Samples {
		if sample.Name == d.FailedCase.Name {
			break
		}
		if !sample.Secret && !check.IsLarge(sample.Weight()) {
			passing = append(passing, sample.Input)
		}
	}
	d.announce()
	ctx, cancel := d.meter.WithLimit(ctx, d.meter.Spent()+d.opts.Time)
	defer cancel()
	if d.evidence = observe.Watch(ctx, d.Tester, []problem.Input{d.Failure.Input}, passing); d.evidence != nil {
		d.weighEvidence()
		d.findings.Hints = append(d.findings.Hints, d.evidence.Omissions()...)
	}
}

// traceBack adds to the line of a crash those that made the lists which it fails on, as no edit near it has helped.
func (d *diagnosis) traceBack(crash *report.Where) {
	const ofList = `IndexError|TypeError|OutOfBounds|out of range|buffer-overflow|SEGV|undefined|NullPointer`
	names, lines := edits.Origins(d.file(), crash.Lines[0])
	if len(lines) == 0 || len(lines) > 2 || !regexp.MustCompile(ofList).MatchString(d.Failure.Run.Stderr) {
		return
	}
	text := msg.T("%s. The other marked lines make what it indexes: %s.", "%s. 함께 표시한 줄은 여기서 인덱스로 접근하는 변수(%s)를 만드는 곳입니다.",
		crash.Text, msg.Printable(strings.Join(names, ", ")))
	d.pointAt(slices.Concat(crash.Lines, lines), report.Crash, text)
}

// weighEvidence points at a fact, or else at a likely place. The line of a crash is nearer to the failure than either.
func (d *diagnosis) weighEvidence() {
	where := d.findings.Where
	if fact := d.evidence.Fact(); fact != nil && (where == nil || where.Basis == report.State) {
		d.pointAt(fact.Lines, report.Fact, fact.Text)
	} else if settled := d.evidence.Settled(); settled != nil && where == nil {
		d.pointAt(settled.Lines, report.Answer, settled.Text)
	}
}

func (d *diagnosis) pointAtPatch(patch *repair.Patch) {
	advice := patch.Topic.Advice()
	if d.evidence != nil {
		if fact := d.evidence.FactOn(patch.Lines); fact != nil {
			advice = msg.Join(" ", fact.Text, advice)
		}
	}
	switch where := d.findings.Where; {
	case patch.Unmended == 0:
		d.pointAt(patch.Lines, report.Repair, msg.T("%s A small edit here passes this input and %d more.",
			"%s 여기를 조금 고치면 이 반례와 다른 입력 %d개를 모두 통과합니다.", advice, patch.Passed-1))
	case where == nil || where.Basis == report.Answer: // what was seen on the counterexample itself goes first
		d.pointAt(patch.Lines, report.Partial, msg.T("%s A small edit here mends %d of %d failing inputs and breaks no other, so more is wrong elsewhere.",
			"%[1]s 여기를 조금 고치면 틀린 입력 %[3]d개 중 %[2]d개를 통과하고 새로 틀리는 입력은 없습니다. 잘못된 곳이 더 있습니다.", advice, patch.Passed, patch.Passed+patch.Unmended))
	}
}
