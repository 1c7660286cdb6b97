package check

import (
	"slices"
	"strconv"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// Where a value sets the time, as in "the n-th prime", hundreds of small cases may each take seconds.
// Once some have, a case that is no smaller than those is left out. The tests and the large cases all run.

const (
	// costlyCase is for the solution and the reference together. It is well above two starts of a JVM.
	costlyCase = 500 * time.Millisecond
	// leastAllowance is what costly cases may take, besides the budget, before any is left out.
	leastAllowance = 20 * time.Second
	// enoughAlike is what the costly cases that stand for a greater one must have taken.
	enoughAlike = 3 * time.Second
)

// A bulk is what may make a small case costly.
type bulk struct {
	weight   int
	greatest float64 // of its numbers
	cost     time.Duration
}

// costlyCases are those that a search has met.
type costlyCases struct {
	bulks            []bulk
	spent, allowance time.Duration // no case is left out while the allowance is 0
	leftOut          int
}

func (c *checker) bulkOf(k problem.Case) bulk {
	b := bulk{weight: k.Weight()}
	for _, digits := range regex.Of(`\d+`).FindAll(c.Edition.Text(k.Input), -1) {
		number, _ := strconv.ParseFloat(string(digits), 64) // one that is too great is infinite
		b.greatest = max(b.greatest, number)
	}
	return b
}

// noteCost takes a case that has passed.
func (c *checker) noteCost(t Trial) {
	if cost := t.Run.Time + t.Expected.Time; cost > costlyCase && !IsLarge(t.Weight()) {
		b := c.bulkOf(t.Case)
		b.cost = cost
		c.costly.bulks, c.costly.spent = append(c.costly.bulks, b), c.costly.spent+cost
	}
}

func (c *checker) leavesOut(k problem.Case) bool {
	isTest := func(sample problem.Case) bool { return sample.Name == k.Name }
	if c.costly.allowance == 0 || c.costly.spent < c.costly.allowance || IsLarge(k.Weight()) || slices.ContainsFunc(c.Problem.Samples, isTest) {
		return false
	}
	own := c.bulkOf(k)
	var alike time.Duration
	isRecord := true // twice as great as any so far, so that it may overflow or run out of time
	for _, other := range c.costly.bulks {
		if other.weight <= own.weight && other.greatest <= own.greatest {
			alike += other.cost
		}
		isRecord = isRecord && (own.greatest >= 2*other.greatest || own.weight >= 2*other.weight)
	}
	if alike < enoughAlike || isRecord {
		return false
	}
	c.costly.leftOut++
	return true
}

func (c costlyCases) notice() msg.Notice {
	return msg.Notice{ID: "cases-left-out", Text: msg.T(
		"%d small cases were left out, as %d like them took the solution and the reference %s.",
		"비슷한 케이스 %[2]d개에 풀이와 기준 풀이를 합쳐 %[3]s 걸려서, 작은 케이스 %[1]d개는 건너뛰었습니다.",
		c.leftOut, len(c.bulks), c.spent.Round(time.Second).String())}
}
