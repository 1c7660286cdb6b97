package grade

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/show/report"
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

// A paper is the cases for one largest size, made and solved once.
type paper struct {
	once  sync.Once
	cases []check.Graded
	err   error
}

// set makes the paper: check's core, and what the budget buys.
func (p *paper) set(ctx context.Context, t *check.Tester, budget time.Duration) {
	largest := t.Edition.Largest.Cells()
	list := t.Core()
	for c := range t.Extra() {
		budget -= priceOfAny + priceOfLargest*time.Duration(c.Size.Cells())/time.Duration(largest)
		if budget < 0 {
			break
		}
		list = append(list, c)
	}
	for _, pending := range list {
		c := check.Graded{Case: pending.Make()}
		answer, ok, err := t.Expect(ctx, c.Case, false)
		if p.err = cmp.Or(err, ctx.Err()); p.err != nil {
			return
		}
		c.Solved = &answer
		if check.IsLarge(pending.Size) || 2*c.Cells() >= largest {
			c.Group = efficiency
		}
		if ok {
			p.cases = append(p.cases, c)
		}
	}
	if t.Reference != nil {
		p.err = t.Reference.Tally().Enough()
	}
}

// mark counts the passes of each group, and gives the score from 0 to 100.
func (p *paper) mark(passed []bool) (marks []report.Group, score float64) {
	var earned, possible float64
	for g, group := range groups {
		mark, answers, commonest := report.Group{Name: group.name}, map[string]int{}, 0
		for i, c := range p.cases {
			if c.Group != g {
				continue
			}
			mark.Cases++
			answers[c.Solved.String()]++
			commonest = max(commonest, answers[c.Solved.String()])
			if passed[i] {
				mark.Passed++
			}
		}
		marks = append(marks, mark)
		if mark.Cases > 0 {
			earned += group.weight * share(mark, commonest)
			possible += group.weight
		}
	}
	// It is rounded down, so that only a solution that passes everything has 100.
	return marks, math.Floor(1000*earned/possible+1e-9) / 10
}

// share is the part of a group's weight that a solution earns: the part of the cases
// that it passes. But half the locks open, so passing half is no achievement. From
// halfway between all cases and those of the best constant answer, it fades to nothing.
func share(mark report.Group, commonest int) float64 {
	plain := float64(mark.Passed) / float64(mark.Cases)
	if commonest == mark.Cases {
		return plain
	}
	beyondLuck := float64(max(mark.Passed-commonest, 0)) / float64(mark.Cases-commonest)
	return plain * min(2*beyondLuck, 1)
}
