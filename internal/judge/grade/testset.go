package grade

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The groups, as on Programmers.
const (
	accuracy = iota
	efficiency
)

var groups = [...]struct {
	name   string
	weight float64
}{accuracy: {"accuracy", 70}, efficiency: {"efficiency", 30}}

// A budget buys the same cases on every machine, at these prices.
const (
	priceOfAny     = 5 * time.Millisecond
	priceOfLargest = 500 * time.Millisecond
)

// A testSet is the cases for one largest size, made and solved once.
type testSet struct {
	once  sync.Once
	cases []check.Graded
	err   error
}

// generate makes the cases: check's core, and what the budget buys.
func (s *testSet) generate(ctx context.Context, t *check.Tester, budget time.Duration) {
	largest := t.Problem.Inputs.Weight(t.Edition.Largest)
	list, seconds := t.Core(), budget.Seconds()
	for c := range t.Extra() {
		budget -= priceOfAny + priceOfLargest*time.Duration(c.Weight)/time.Duration(largest)
		if budget < 0 {
			break
		}
		list = append(list, c)
	}
	// The problem's own generators make one batch, and one more for each second.
	for n := range 1 + int(seconds) {
		batch, err := t.Batch(ctx, n)
		if s.err = err; err != nil {
			return
		}
		list = append(list, batch...)
	}
	// Where even the largest input of a user's problem is small, no case tests its speed.
	isTimed := t.Problem.Inputs.Described() && (!t.Problem.OfUser || largest >= 1000)
	for _, pending := range list {
		c := check.Graded{Case: pending.Make()}
		answer, err := provenAnswer(ctx, t.Problem, c.Input)
		if s.err = cmp.Or(err, ctx.Err()); s.err != nil {
			return
		}
		c.Solved = &answer
		if check.IsLarge(pending.Weight) || isTimed && 2*c.Weight() >= largest {
			c.Group = efficiency
		}
		if !answer.Declined {
			s.cases = append(s.cases, c)
		}
	}
	s.err = t.Problem.Oracle.Tally().Enough()
}

// provenAnswer declines an input that is not valid, and refuses one that is not known to be.
func provenAnswer(ctx context.Context, p *problem.Problem, in problem.Input) (problem.Answer, error) {
	known, err := p.Inputs.IsValid(ctx, in)
	switch {
	case errors.Is(err, problem.ErrInvalid):
		return problem.Answer{Declined: true}, nil
	case err != nil:
		return problem.Answer{}, err
	case !known:
		return problem.Answer{}, msg.T("nothing shows that the generated inputs are valid, so no score can rest on them; confirm the folder's problem.spec, or give it a validator",
			"만든 입력이 조건에 맞는지 확인할 수 없어 채점할 수 없습니다. problem.spec을 확정하거나 폴더에 검증기(validator)를 넣으세요")
	}
	return p.Oracle.Answer(ctx, in, false)
}

// score counts the passes of each group, and gives the score from 0 to 100.
func (s *testSet) score(passed []bool) (tallies []report.Group, score float64) {
	var earned, possible float64
	for g, group := range groups {
		tally, answers, commonest := report.Group{Name: group.name}, map[string]int{}, 0
		for i, c := range s.cases {
			if c.Group != g {
				continue
			}
			tally.Cases++
			answers[c.Solved.String()]++
			commonest = max(commonest, answers[c.Solved.String()])
			if passed[i] {
				tally.Passed++
			}
		}
		tallies = append(tallies, tally)
		if tally.Cases > 0 {
			earned += group.weight * share(tally, commonest)
			possible += group.weight
		}
	}
	// It is rounded down, so that only a solution that passes everything has 100.
	return tallies, math.Floor(1000*earned/possible+1e-9) / 10
}

// share is the part of a group's weight that a solution earns: the part of the cases
// that it passes. But half the locks open, so passing half is no achievement. From
// halfway between all cases and those of the best constant answer, it fades to nothing.
func share(tally report.Group, commonest int) float64 {
	plain := float64(tally.Passed) / float64(tally.Cases)
	if commonest == tally.Cases {
		return plain
	}
	beyondLuck := float64(max(tally.Passed-commonest, 0)) / float64(tally.Cases-commonest)
	return plain * min(2*beyondLuck, 1)
}
