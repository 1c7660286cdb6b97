package repair

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
)

// A score is how an edit did.
type score struct {
	passed bool
	gain   int // for an edit that helps: the tests that it mends, less those that it breaks
	// isHarmless is set if it helps, and breaks none of the tests that the solution was seen to pass.
	isHarmless bool
}

// evaluate runs the suite on an edit.
func (s *suite) evaluate(ctx context.Context, edited solution.Solution, edit edits.Edit) (score, error) {
	c := candidate{suite: s, ctx: ctx, solution: edited}
	// The counterexample refutes most edits, but a large or endless one is slow to run.
	costly := s.failure.Weight() > mostTestWeight || s.failure.Stopped()
	if costly && c.countFailed(&s.passing, 0) > 0 {
		return score{}, c.err
	}
	// One slip may hide another. So an edit that mends a part may break some passing tests,
	// and the counterexample may need both edits.
	mayBePartial := edit.Likely() && !edit.Joined()
	mendsIt := c.passes(s.counterexample)
	if !mendsIt && (costly || !mayBePartial || !edit.Likeliest()) {
		return score{}, c.err
	}
	mostBroken := 0
	if mayBePartial {
		mostBroken = len(s.passing) / 2
	} else if c.countFailed(&s.passing, 0) > 0 {
		return score{}, c.err
	}
	mended := c.countMended()
	if mendsIt {
		mended++
	}
	mostBroken = min(mostBroken, mended-1)
	broken := c.countFailed(&s.passing, mostBroken)
	switch {
	case broken == 0 && mended > len(s.failing) && c.countFailed(&s.untried, 0) == 0:
		return score{passed: true}, nil
	case broken > mostBroken || edit.Joined():
		return score{}, c.err
	}
	return score{gain: mended - broken, isHarmless: broken == 0 && mended > 1}, c.err
}

// countMended runs the failing tests, until too many are left as they were.
func (c *candidate) countMended() (mended int) {
	for i := 0; i < len(c.failing) && i-mended < mostMissed; i++ {
		if c.passes(c.failing[i]) {
			mended++
		}
	}
	return mended
}

// A candidate is one edit on its way through the suite.
type candidate struct {
	*suite
	ctx      context.Context
	solution solution.Solution
	passed   int
	stuck    bool // it has looped once, and runs no more
	err      error
}

func (c *candidate) passes(t *test) bool {
	if c.err != nil || c.stuck {
		return false
	}
	limit := t.limit
	if c.passed >= trusted {
		limit = min(5*limit, c.TimeLimit)
	}
	var v verdict.Verdict
	v, c.err = c.run(c.ctx, c.solution, t, limit)
	c.stuck = v == verdict.TimeLimit || v == verdict.MemoryLimit || v == verdict.OutputLimit
	if v != verdict.Accepted {
		return false
	}
	c.passed++
	return true
}

// countFailed runs a list in order, until more than most have failed. A test that
// refutes the edit moves to the front, as it is likely to refute the next too.
func (c *candidate) countFailed(list *[]*test, most int) (failed int) {
	c.mu.Lock()
	tests := slices.Clone(*list)
	c.mu.Unlock()
	for i := 0; i < len(tests) && failed <= most; i++ {
		if test := tests[i]; !c.passes(test) {
			failed++
			c.mu.Lock()
			copy((*list)[1:], (*list)[:slices.Index(*list, test)])
			(*list)[0] = test
			c.mu.Unlock()
		}
	}
	return failed
}

// mendedWithoutHarm counts the failures that an edit mends. It returns 0 if those are fewer than least, or if it breaks any pass.
func (s *suite) mendedWithoutHarm(ctx context.Context, edited solution.Solution, least int) (mended int, err error) {
	c := candidate{suite: s, ctx: ctx, solution: edited}
	for _, t := range append([]*test{s.counterexample}, s.failing...) {
		if c.passes(t) {
			mended++
		}
	}
	if mended < least {
		return 0, c.err
	}
	for _, t := range s.untried {
		if c.passes(t) {
			continue
		}
		if v, err := s.run(ctx, s.Solution, t, t.limit); v == verdict.Accepted || c.stuck || cmp.Or(c.err, err) != nil {
			return 0, cmp.Or(c.err, err)
		}
	}
	return mended, nil
}
