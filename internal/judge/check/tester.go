// Package check searches for an input that breaks a solution, and shrinks it. It
// knows no process, and all that it knows of a problem is a [problem.Problem].
package check

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// largeWeight is the weight above which a case runs alone in a fresh process, so that
// its time and memory are those that a judge would see.
const largeWeight = 20_000

// Tester puts one problem's cases to one solution.
type Tester struct {
	cases.Set
	Solution  solution.Solution
	TimeLimit time.Duration
	// ExactLimit is set if the limit is the user's own. A judge's gets a margin, as our machine is not the judge's.
	ExactLimit bool
	// Progress, if set, is told what is going on. It must be quick.
	Progress func(status msg.Text)
}

// Conditions are what a run is given.
type Conditions struct {
	Limit      time.Duration
	Fresh      bool // no process is shared
	UsualStack bool // no more stack than the runtime's default
	AllPrints  bool
	// Earlier are cases that run first, without the solution being loaded anew.
	Earlier []Trial
}

// Trial is a case and what the solution did with it.
type Trial struct {
	problem.Case
	Conditions Conditions
	Expected   problem.Answer
	Run        solution.Run
	Verdict    verdict.Verdict // empty if the case was passed over
	Match      problem.Match
	// Unproven is set if it failed on an input that is not known to be valid.
	Unproven bool
}

// Request returns what the solution is asked.
func (t Trial) Request() solution.Request {
	with := t.Conditions
	r := solution.Request{
		Input: t.Input, Limit: with.Limit, Fresh: with.Fresh || IsLarge(t.Weight()),
		UsualStack: with.UsualStack, AllPrints: with.AllPrints,
	}
	for _, earlier := range with.Earlier {
		r.Earlier = append(r.Earlier, earlier.Input)
	}
	return r
}

// Passed reports whether the answer was right.
func (t Trial) Passed() bool { return t.Verdict == verdict.Accepted }

// Reported returns the verdict to tell the user: a guess convicts nobody.
func (t Trial) Reported() verdict.Verdict {
	if t.Unproven {
		return verdict.Differs
	}
	return t.Verdict
}

// PassedOver reports whether the case has no right answer, or is not valid.
func (t Trial) PassedOver() bool { return t.Verdict == "" }

// WrongOrCrashed reports whether the solution failed without reaching a limit.
func (t Trial) WrongOrCrashed() bool {
	return t.Verdict == verdict.WrongAnswer || t.Verdict == verdict.RuntimeError
}

// Exhausted reports whether the run used up its stack or its memory.
func (t Trial) Exhausted() bool { return t.Run.Overflow || t.Verdict == verdict.MemoryLimit }

// Stopped reports whether the run went on until it was stopped.
func (t Trial) Stopped() bool {
	return t.Verdict == verdict.TimeLimit || t.Verdict == verdict.OutputLimit
}

// Tell reports progress.
func (t *Tester) Tell(status msg.Text) {
	if t.Progress != nil {
		t.Progress(status)
	}
}

// Patience is how long a case may run. Up to twice a judge's limit is only a warning.
func (t *Tester) Patience() time.Duration {
	if t.ExactLimit {
		return t.TimeLimit
	}
	return 2 * t.TimeLimit
}

// IsLarge reports whether a case of this weight runs alone, in a fresh process.
func IsLarge(weight int) bool { return weight > largeWeight }

// Lanes returns how many small cases may run side by side.
func Lanes() int { return min(runtime.GOMAXPROCS(0), 4) }

// Expect asks the oracle, unless the case has its answer already.
func (t *Tester) Expect(ctx context.Context, c problem.Case, certain bool) (answer problem.Answer, err error) {
	if c.Solved != nil && (!certain || !c.Solved.Tentative) {
		answer = *c.Solved
	} else {
		answer, err = t.Problem.Oracle.Answer(ctx, c.Input, certain)
	}
	if answer.Stored && t.Edition.Function != nil {
		answer.Value = problem.Returned(answer.Text)
		if answer.Kind == problem.Words && regex.Of(`^[\['"]`).MatchString(answer.Text) {
			return answer, msg.Wrap(problem.ErrFaulty, msg.T("the answer of %s is no JSON value; a string needs \"double quotes\"",
				"%s의 정답이 JSON 값이 아닙니다. 문자열은 \"큰따옴표\"로 감싸야 합니다", msg.Printable(c.Name)))
		}
	}
	return answer, err
}

// Try runs a case once.
func (t *Tester) Try(ctx context.Context, c problem.Case, with Conditions) (trial Trial, err error) {
	trial = Trial{Case: c, Conditions: with}
	if trial.Expected, err = t.Expect(ctx, c, with.Fresh); trial.Expected.Declined || err != nil {
		return trial, err
	}
	if trial.Run, err = t.Solution.Run(ctx, trial.Request()); err != nil {
		return trial, err
	}
	// A run may end between the limit and the next look at its clock.
	if trial.Run.Status == solution.Answered && trial.Run.Time > max(with.Limit, t.Patience()) {
		trial.Run.Status = solution.TimedOut
	}
	if trial, err = t.Judge(ctx, trial); err != nil || trial.Passed() {
		return trial, err
	}
	// Only a failure needs a valid input, and a validator may take seconds to build.
	known, err := t.Problem.Inputs.IsValid(ctx, c.Input)
	if errors.Is(err, problem.ErrInvalid) {
		return Trial{Case: c, Conditions: with}, nil
	}
	trial.Unproven = !known
	return trial, err
}

// Judge gives a trial that has run its verdict.
func (t *Tester) Judge(ctx context.Context, trial Trial) (_ Trial, err error) {
	trial.Verdict = trial.Run.Status.Verdict()
	if trial.Run.Status == solution.Answered {
		trial.Match, err = t.Problem.Check(ctx, trial.Input, trial.Run.Answer, trial.Expected.Value)
		if trial.Match == problem.Wrong {
			trial.Verdict = verdict.WrongAnswer
		}
	}
	return trial, err
}
