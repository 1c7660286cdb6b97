package repair

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/cputime"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/problem"
)

const (
	// mostTestWeight bounds the cases that every edit must pass. Beyond it, a usual
	// solution of lock takes too long for a search.
	mostTestWeight = 64
	// instantWeight bounds an input that any solution that ends is done with at once.
	instantWeight = 16
	// A counterexample above mostTestWeight brings a few cases like it, up to this size.
	relativeWeight = 2500
	seededCases    = 60
	// baselineCases is how many cases the solution itself runs, to learn which of
	// them an edit mends and which it breaks.
	baselineCases = 48
	// Of the failures that the pattern's survey has found, so many become tests, up to this weight.
	mostKnown, mostKnownWeight = 48, 200
	enoughFailing              = 20
	// mostMissed is how many failing tests an edit may leave before it runs no more of them.
	mostMissed = 6
	// trusted is how many tests an edit must pass before it may take long.
	trusted = 6
)

// A test is a case, made ready to run many times. Its answer is asked for when it first runs: a reference
// may be slow, and most tests meet only the few edits that pass all before them.
type test struct {
	problem.Case
	limit    time.Duration
	expected atomic.Pointer[problem.Answer]
}

// A suite is the cases that an edit must pass, in the order that refutes soonest.
type suite struct {
	*check.Tester
	failure        check.Trial
	counterexample *test

	mu      sync.Mutex
	passing []*test // the solution passes these
	failing []*test // it fails these
	untried []*test // it has not run these
	// surveyed is how many of those came from the survey, and so may be among the others too.
	surveyed int
}

func newSuite(ctx context.Context, t *check.Tester, found check.Result, meter *cputime.Meter, limit time.Duration) (*suite, error) {
	ctx, cancel := meter.WithLimit(ctx, limit)
	defer cancel()
	s := &suite{Tester: t, failure: found.Failure.Trial}
	s.counterexample = s.knownTest(found.Failure.Trial)
	small := s.tests(s.smallCases())
	// Runs that never end are costly, so the baseline has a share of the time.
	until, stride := meter.Spent()+limit/10, max(len(small)/baselineCases, 1)
	trials := make([]check.Trial, len(small))
	err := parallel.Range(ctx, check.Lanes(), len(small), 1, func(_, i, _ int) (err error) {
		if i%stride == 0 && meter.Spent() <= until {
			trials[i], err = s.try(ctx, t.Solution, small[i], small[i].limit)
		}
		return err
	})
	quickest := t.TimeLimit
	for i, test := range small {
		switch trial := trials[i]; {
		case trial.PassedOver():
			s.untried = append(s.untried, test)
		case trial.Passed():
			quickest = min(quickest, trial.Run.Time)
			s.passing = append(s.passing, test)
		default:
			s.failing = append(s.failing, test)
		}
	}
	// Most edits leave an endless loop as it is, so each wait for one must be short.
	if s.failure.Stopped() && s.failure.Weight() <= instantWeight {
		s.counterexample.limit = min(s.counterexample.limit, 20*time.Millisecond+20*quickest)
	}
	s.untried = append(s.untried, s.tests(s.relatives(found))...)
	return s, err
}

// addFailures brings the failing tests up to a number that an edit will not mend by chance.
// The rest must be mended too, but run only for an edit that has come so far.
func (s *suite) addFailures(known []check.Trial) {
	for _, t := range known {
		if t.Stopped() || t.Weight() > mostKnownWeight || s.surveyed == mostKnown {
			continue
		}
		list := &s.untried
		if len(s.failing) < enoughFailing && t.Weight() <= mostTestWeight {
			list = &s.failing
		}
		*list = append(*list, s.knownTest(t))
		s.surveyed++
	}
}

func (s *suite) tests(list []problem.Case) (made []*test) {
	for _, c := range list {
		made = append(made, s.newTest(c))
	}
	return made
}

// smallCases returns those of the core, and then seeded ones.
func (s *suite) smallCases() []problem.Case {
	var list []problem.Case
	keep := func(pending cases.Pending) {
		if pending.Weight > mostTestWeight {
			return
		}
		if c := pending.Make(); !s.Problem.Disputes(c.Input) {
			list = append(list, c)
		}
	}
	for _, pending := range s.Core() {
		keep(pending)
	}
	fresh, want, drawn := s.Set, len(list)+seededCases, 0
	fresh.Seed++
	for pending := range fresh.Extra() {
		keep(pending)
		if drawn++; len(list) == want || drawn > 50*seededCases {
			break
		}
	}
	return list
}

// relatives returns cases like the one that failed, so that no edit passes by
// dodging one input.
func (s *suite) relatives(found check.Result) []problem.Case {
	origin := found.FailedCase
	var list []problem.Case
	if origin.Weight() <= max(relativeWeight, s.failure.Weight()) {
		list = append(list, origin)
	}
	if origin.Recipe == nil || s.failure.Weight() <= mostTestWeight || origin.Weight() > relativeWeight {
		return list
	}
	for r, n := *origin.Recipe, 0; n < 4; n++ {
		r.Seed++
		list = append(list, s.Problem.Inputs.Make(r))
	}
	return list
}

// newTest gives a case a limit that is ample for a plain solution, but wastes little
// on an edit that loops for ever.
func (s *suite) newTest(c problem.Case) *test {
	return &test{Case: c, limit: min(100*time.Millisecond+time.Duration(c.Weight())*2*time.Millisecond, s.TimeLimit)}
}

func (s *suite) knownTest(t check.Trial) *test {
	known := s.newTest(t.Case)
	known.expected.Store(&t.Expected)
	return known
}

// try passes over a test that has no right answer.
func (s *suite) try(ctx context.Context, edited solution.Solution, t *test, limit time.Duration) (check.Trial, error) {
	if t.expected.Load() == nil {
		expected, err := s.Expect(ctx, t.Case, false)
		if err != nil {
			return check.Trial{}, err
		}
		t.expected.Store(&expected)
	}
	trial := check.Trial{Case: t.Case, Expected: *t.expected.Load()}
	if trial.Expected.Declined {
		return trial, nil
	}
	var err error
	if trial.Run, err = edited.Run(ctx, solution.Request{Input: t.Input, Limit: limit}); err != nil {
		// An edit may break an import or the like. That refutes it, and no more.
		return check.Trial{Verdict: verdict.RuntimeError}, ctx.Err()
	}
	return s.Judge(ctx, trial)
}

// run lets nothing fail a test that has no right answer.
func (s *suite) run(ctx context.Context, edited solution.Solution, t *test, limit time.Duration) (verdict.Verdict, error) {
	trial, err := s.try(ctx, edited, t, limit)
	if trial.Expected.Declined {
		return verdict.Accepted, err
	}
	return trial.Verdict, err
}

// size counts the tests that have run and have a right answer, but for the survey's.
func (s *suite) size() int {
	count := 1 - s.surveyed
	for _, t := range slices.Concat(s.passing, s.failing, s.untried) {
		if answer := t.expected.Load(); answer != nil && !answer.Declined {
			count++
		}
	}
	return count
}

// add makes a failed case part of the suite, between two batches.
func (s *suite) add(t check.Trial) { s.untried = append(s.untried, s.knownTest(t)) }

// phrases returns the answers that are words, and not numbers.
func (s *suite) phrases() []string {
	var list []string
	for _, test := range slices.Concat(s.passing, s.failing, []*test{s.counterexample}) {
		expected := test.expected.Load()
		text := expected.String()
		if expected.Kind != problem.Single && expected.Kind != problem.List && !strings.ContainsAny(text, "0123456789") && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list[:min(len(list), 4)]
}

// control makes sure that the unedited text, built in a batch, still fails.
func (s *suite) control(ctx context.Context, unedited solution.Solution) error {
	if unedited == nil {
		return errHidden
	}
	if s.failure.Stopped() || s.failure.Exhausted() {
		return nil // that is no accident of a build, and would take long to see
	}
	v, err := s.run(ctx, unedited, s.counterexample, s.TimeLimit)
	if v == verdict.Accepted {
		return errHidden
	}
	return err
}

func inputsOf(tests []*test) (inputs []problem.Input) {
	for _, t := range tests {
		inputs = append(inputs, t.Input)
	}
	return inputs
}

// holdsFor runs the counterexample on a real build, in a fresh process. Where the
// fault may be one of memory, the edit must also have ended that, and not just moved it.
func (s *suite) holdsFor(ctx context.Context, t *check.Tester, hiddenInBatch bool) (bool, error) {
	trial, err := t.Try(ctx, s.counterexample.Case, check.Conditions{Limit: t.Patience(), Fresh: true})
	if err != nil || !trial.Passed() {
		return false, ctx.Err()
	}
	checker, ok := t.Solution.(solution.Sanitizer)
	suspect := hiddenInBatch || s.failure.Verdict == verdict.RuntimeError || s.failure.Weight() > mostTestWeight
	if !ok || !suspect {
		return true, nil
	}
	request := solution.Request{Input: s.counterexample.Input, Limit: t.Patience()}
	return !checker.MisusesMemory(ctx, request), ctx.Err()
}
