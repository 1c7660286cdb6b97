package repair

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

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
	// mostMissed is how many failing tests an edit may leave before it runs no more of them.
	mostMissed = 6
	// trusted is how many tests an edit must pass before it may take long.
	trusted = 6
)

// A test is a case, made ready to run many times.
type test struct {
	problem.Case
	expected problem.Answer
	limit    time.Duration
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
}

func newSuite(ctx context.Context, t *check.Tester, found check.Result, meter *cputime.Meter, limit time.Duration) (*suite, error) {
	ctx, cancel := meter.WithLimit(ctx, limit)
	defer cancel()
	s := &suite{Tester: t, failure: found.Failure.Trial}
	s.counterexample = s.newTest(found.Failure.Case, found.Failure.Expected)
	small, err := s.tests(ctx, s.smallCases())
	if err != nil {
		return nil, err
	}
	// Runs that never end are costly, so the baseline has a share of the time.
	until := meter.Spent() + limit/10
	quickest := t.TimeLimit
	stride := max(len(small)/baselineCases, 1)
	for i, test := range small {
		if i%stride != 0 || meter.Spent() > until {
			s.untried = append(s.untried, test)
			continue
		}
		began := time.Now()
		v, err := s.run(ctx, t.Solution, test, test.limit)
		switch {
		case err != nil:
			return nil, err
		case v == verdict.Accepted:
			quickest = min(quickest, time.Since(began))
			s.passing = append(s.passing, test)
		default:
			s.failing = append(s.failing, test)
		}
	}
	// Most edits leave an endless loop as it is, so each wait for one must be short.
	if s.failure.Stopped() && s.failure.Weight() <= instantWeight {
		s.counterexample.limit = min(s.counterexample.limit, 20*time.Millisecond+20*quickest)
	}
	relatives, err := s.tests(ctx, s.relatives(found))
	s.untried = append(s.untried, relatives...)
	return s, err
}

// tests leaves out the cases that have no right answer.
func (s *suite) tests(ctx context.Context, list []problem.Case) ([]*test, error) {
	var made []*test
	for _, c := range list {
		expected, err := s.Expect(ctx, c, false)
		if err != nil {
			return nil, err
		}
		if !expected.Declined {
			made = append(made, s.newTest(c, expected))
		}
	}
	return made, nil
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
func (s *suite) newTest(c problem.Case, expected problem.Answer) *test {
	limit := min(100*time.Millisecond+time.Duration(c.Weight())*2*time.Millisecond, s.TimeLimit)
	return &test{c, expected, limit}
}

func (s *suite) run(ctx context.Context, edited solution.Solution, t *test, limit time.Duration) (verdict.Verdict, error) {
	run, err := edited.Run(ctx, solution.Request{Input: t.Input, Limit: limit})
	if err != nil {
		// An edit may break an import or the like. That refutes it, and no more.
		return verdict.RuntimeError, ctx.Err()
	}
	judged, err := s.Judge(ctx, check.Trial{Case: t.Case, Expected: t.expected, Run: run})
	return judged.Verdict, err
}

func (s *suite) size() int { return 1 + len(s.passing) + len(s.failing) + len(s.untried) }

// add makes a failed case part of the suite, between two batches.
func (s *suite) add(t check.Trial) { s.untried = append(s.untried, s.newTest(t.Case, t.Expected)) }

// phrases returns the answers that are words, and not numbers.
func (s *suite) phrases() []string {
	var list []string
	for _, test := range slices.Concat(s.passing, s.failing, s.untried) {
		text := test.expected.String()
		if test.expected.Kind != problem.Single && test.expected.Kind != problem.List && !strings.ContainsAny(text, "0123456789") && !slices.Contains(list, text) {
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
