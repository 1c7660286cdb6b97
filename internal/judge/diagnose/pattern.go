package diagnose

import (
	"context"
	"slices"
	"time"

	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The pattern is what the failing inputs have in common. A survey runs small, varied
// cases. Some of them choose a rule, and the others must confirm it, as must
// cases of other sizes.

const (
	surveyRound    = 10
	fewestSurveyed = 24
	enoughSurveyed = 240 // if enough of them failed
	enoughFailures = 24
	cheapWeight    = 150 // of an input that is quick to make
	mostSurveyed   = 500
)

// findPattern surveys the solution, and says what its failures and its answers share.
func (d *diagnosis) findPattern(ctx context.Context) error {
	onlySlow := d.Failure.Stopped() && (d.findings.Growth != nil || check.IsLarge(d.Failure.Weight()))
	if onlySlow || d.Warned(check.UnsteadyID) || !d.Problem.Inputs.Described() {
		return nil
	}
	d.Tell(msg.T("looking for what the failing inputs share", "틀리는 입력의 공통점을 찾는 중"))
	survey := d.Survey(d.Failure.Input)
	survey.Failed(d.FailedCase)
	trials, err := d.runSurvey(ctx, survey)
	if err != nil || len(trials) < fewestSurveyed {
		return err
	}
	if stands, err := d.standsAlone(ctx, trials); !stands {
		return err
	}
	d.surveyed = failures(trials)
	if trials, err = d.findRule(ctx, survey, trials); err != nil {
		return err
	}
	// A named mistake, or a hint at the cause, says more than the answers do.
	if len(d.findings.Mistakes) == 0 && len(d.findings.Hints) == 0 {
		d.describeAnswers(trials)
	}
	return nil
}

// findRule gives the rule that holds for the survey and for other sizes. It returns the trials of both.
func (d *diagnosis) findRule(ctx context.Context, survey *cases.Survey, surveyed []check.Trial) ([]check.Trial, error) {
	small := patternOf(d.conditions(surveyed), surveyed, len(surveyed))
	if small == nil {
		return surveyed, nil
	}
	before := d.meter.Spent()
	others, err := d.tryOtherSizes(ctx, survey)
	d.opts.Time += d.meter.Spent() - before // so that the search for the line has no less
	trials := slices.Concat(surveyed, others)
	confirmed := patternOf(d.conditions(trials), trials, len(surveyed))
	// Where only the other sizes fail outside the rule, they have a fault of their own.
	// It may undo the rule too, and they are too few to tell.
	if confirmed != nil && (confirmed.Without.Failed == 0 || small.Without.Failed > 0) {
		d.findings.Pattern = confirmed
	}
	return trials, err
}

// surveyTime leaves most of the time to the search for the line, if there is a file to search.
func (d *diagnosis) surveyTime() time.Duration {
	if d.file() == nil {
		return d.opts.Time / 2
	}
	return d.opts.Time / 5
}

// runSurvey returns the trials that clearly passed or failed. It goes in rounds, so
// that one seed gives the same cases however the runs overtake each other.
func (d *diagnosis) runSurvey(ctx context.Context, survey *cases.Survey) ([]check.Trial, error) {
	limited, cancel := d.meter.WithLimit(ctx, d.meter.Spent()+d.surveyTime())
	defer cancel()
	var trials []check.Trial
	var pace pace
	resemblance := d.resemblance()
	enough := func() bool { return len(trials) >= enoughSurveyed && len(trials)-pace.passes >= enoughFailures }
	for made := 0; made < mostSurveyed && !enough() && limited.Err() == nil; made += surveyRound {
		// While failures are scarce, every other pair of cases is chosen to resemble the counterexample.
		scarce := 4*(len(trials)-pace.passes) <= len(trials) && d.Failure.Weight() <= cheapWeight
		next := func(i int) (problem.Case, bool) {
			if scarce && i/2%2 == 0 {
				return survey.NextLike(resemblance)
			}
			return survey.Next()
		}
		round, err := d.runRound(limited, surveyRound, next, min(pace.limit(d.Failure.Trial), d.Patience()))
		if err != nil {
			return nil, err
		}
		for _, t := range round {
			if t.Passed() {
				pace.passes++
				pace.slowest = max(pace.slowest, t.Run.Time)
			}
		}
		// A run that was stopped may only have needed more time.
		round = slices.DeleteFunc(round, func(t check.Trial) bool {
			return t.Verdict == verdict.TimeLimit && (!d.Failure.Stopped() || !pace.showsStall(t))
		})
		for _, t := range failures(round) {
			survey.Failed(t.Case)
		}
		trials = append(trials, round...)
	}
	return trials, ctx.Err()
}

// resemblance returns a function that counts the facts that an input shares with the counterexample.
func (d *diagnosis) resemblance() func(problem.Input) int {
	facts := d.Problem.Describe(d.Failure.Input).Facts
	return func(in problem.Input) (shared int) {
		for i, fact := range d.Problem.Describe(in).Facts {
			if fact.Holds && facts[i].Holds {
				shared++
			}
		}
		return shared
	}
}

// runRound runs some cases side by side. If the context ends, it returns those that were done.
func (d *diagnosis) runRound(ctx context.Context, count int, next func(i int) (problem.Case, bool), limit time.Duration) ([]check.Trial, error) {
	var list []problem.Case
	for i := 0; i < count && ctx.Err() == nil; i++ {
		if c, ok := next(i); ok {
			list = append(list, c)
		}
	}
	trials := make([]check.Trial, len(list))
	err := parallel.Range(ctx, check.Lanes(), len(list), 1, func(_, i, _ int) error {
		trial, err := d.Try(ctx, list[i], check.Conditions{Limit: limit})
		if ctx.Err() == nil {
			trials[i] = trial
		}
		return err
	})
	if ctx.Err() != nil {
		err = nil
	}
	return slices.DeleteFunc(trials, check.Trial.PassedOver), err
}

// A pace is how quick the solution has been where it passed.
type pace struct {
	passes  int
	slowest time.Duration
}

// stallFactor is how many times longer than any pass a run must be to count as stuck.
const stallFactor = 10

// limit is short, as a solution may loop for ever on many inputs.
func (p pace) limit(failure check.Trial) time.Duration {
	switch {
	case !failure.Stopped():
		return max(300*time.Millisecond, 3*failure.Run.Time)
	case p.passes < 3:
		return 300 * time.Millisecond
	}
	return min(max(50*time.Millisecond, 2*stallFactor*p.slowest), time.Second)
}

func (p pace) showsStall(t check.Trial) bool {
	return p.passes > 0 && t.Conditions.Limit >= stallFactor*p.slowest
}

// standsAlone repeats the last few failures in fresh processes, so that nothing is
// said of failures that came from sharing one, or by chance.
func (d *diagnosis) standsAlone(ctx context.Context, trials []check.Trial) (bool, error) {
	const repeats = 2
	shared := slices.DeleteFunc(slices.Clone(trials), func(t check.Trial) bool { return !t.WrongOrCrashed() || t.Run.Fresh })
	for _, t := range shared[max(len(shared)-repeats, 0):] {
		again, err := d.Try(ctx, t.Case, check.Conditions{Limit: min(d.Patience(), 2*time.Second), Fresh: true})
		if err != nil || again.Passed() {
			return false, err
		}
	}
	return true, nil
}

func failures(trials []check.Trial) []check.Trial {
	return slices.DeleteFunc(slices.Clone(trials), check.Trial.Passed)
}
