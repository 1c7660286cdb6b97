package check

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// maxDoubts is how often batches may fail a case that a fresh process passes,
// before every case gets a fresh process.
const maxDoubts = 3

// Result is what a search found.
type Result struct {
	Cases    int      // how many ran, the failing one included
	Failure  *Failure // nil if the solution passed
	Warnings []msg.Notice
	Slowest  Timing
}

// Timing is what one case took.
type Timing struct {
	Case   string
	Time   time.Duration
	Memory int64 // 0 if the process ended too soon to tell
}

// A checker is one search under way.
type checker struct {
	*Tester
	ctx    context.Context
	lanes  int
	doubts int
	result Result
}

// Search runs the core, and then more cases for as long as the budget lasts.
func (t *Tester) Search(ctx context.Context, budget time.Duration) (Result, error) {
	c := &checker{Tester: t, ctx: ctx, lanes: min(runtime.GOMAXPROCS(0), 4)}
	core := t.Core()
	failed, err := c.search(slices.Values(core), len(core))
	if err == nil && failed == nil {
		failed, err = c.search(until(time.Now().Add(budget), t.Extra()), 0)
	}
	if failed != nil {
		c.timed(failed.Trial)
	}
	c.result.Failure = failed
	return c.result, err
}

func until(deadline time.Time, all iter.Seq[cases.Pending]) iter.Seq[cases.Pending] {
	return func(yield func(cases.Pending) bool) {
		for c := range all {
			if !time.Now().Before(deadline) || !yield(c) {
				return
			}
		}
	}
}

// search runs cases, a few side by side, and returns the first failure in their
// order, shrunk and confirmed.
func (c *checker) search(all iter.Seq[cases.Pending], total int) (*Failure, error) {
	next, stop := iter.Pull(all)
	defer stop()
	var held []problem.Case
	for {
		for len(held) < c.lanes && (len(held) == 0 || !c.solo(held[len(held)-1])) {
			coming, ok := next()
			if !ok {
				break
			}
			// Once a dispute is reported, more such cases could tell nothing new.
			if next := coming.Make(); !next.Input.Disputed() || !c.warned(c.Problem.Dispute.ID) {
				held = append(held, next)
			}
		}
		if len(held) == 0 {
			return nil, nil
		}
		n := len(held)
		if n > 1 && c.solo(held[n-1]) {
			n--
		}
		if total > 0 {
			c.Tell(msg.T("case %d of %d: %s", "케이스 %d/%d: %s", c.result.Cases+1, total, held[0].Name))
		} else {
			c.Tell(msg.T("extra case %d: %s", "추가 케이스 %d: %s", c.result.Cases+1, held[0].Name))
		}
		trials, err := c.together(held[:n], c.Patience())
		for i := 0; err == nil && i < n; i++ {
			c.result.Cases++
			var failed *Failure
			if failed, err = c.examine(trials[i]); failed != nil {
				return failed, err
			}
		}
		if err != nil {
			return nil, err
		}
		held = slices.Delete(held, 0, n)
	}
}

func (c *checker) solo(k problem.Case) bool { return isLarge(k.Input.Size()) }

func (c *checker) together(cases []problem.Case, limit time.Duration) ([]Trial, error) {
	trials, errs := make([]Trial, len(cases)), make([]error, len(cases))
	var group sync.WaitGroup
	for i := 1; i < len(cases); i++ {
		group.Go(func() { trials[i], errs[i] = c.try(cases[i], limit, false) })
	}
	trials[0], errs[0] = c.try(cases[0], limit, false)
	group.Wait()
	return trials, cmp.Or(errs...)
}

func (c *checker) try(k problem.Case, limit time.Duration, fresh bool) (Trial, error) {
	return c.Try(c.ctx, k, limit, fresh || c.doubts >= maxDoubts)
}

// examine decides what a trial means. Whatever looks bad runs again, alone and
// in a fresh process, unless it already had one and time played no part.
func (c *checker) examine(t Trial) (*Failure, error) {
	excused := t.Input.Disputed() && c.Problem.Dispute.OtherAnswer == ""
	// A second run could cost a whole time-out, for no more than a warning.
	if t.Verdict != verdict.Accepted && excused && (t.Run.Fresh || c.runaway(t)) {
		c.warn(c.Problem.Dispute.Notice)
		return nil, nil
	}
	var err error
	slow := t.Verdict == verdict.Accepted && t.Run.Time > c.TimeLimit && !c.warned(slowID)
	if slow || t.Verdict != verdict.Accepted && !c.runaway(t) && (!t.Run.Fresh || c.Solution.Info().Language == "") {
		doubted := !t.Run.Fresh && t.Verdict != verdict.Accepted
		if t, err = c.try(t.Case, c.Patience(), true); err != nil {
			return nil, err
		}
		if doubted && t.Verdict == verdict.Accepted {
			c.doubts++
		}
	}
	if c.runaway(t) && !excused {
		// Shrinking comes first, so that the second run is of the input shown.
		var failed *Failure
		if failed, t, err = c.shrinkRunaway(t); failed != nil || err != nil {
			return failed, err
		}
	}
	if t.Verdict == verdict.Accepted {
		c.passed(t)
		return nil, nil
	}
	if other := problem.Same(t.Run.Answer, c.Edition.Value(c.Problem.Dispute.OtherAnswer)); t.Input.Disputed() &&
		(c.Problem.Dispute.OtherAnswer == "" || other && t.Verdict == verdict.WrongAnswer) {
		c.warn(c.Problem.Dispute.Notice)
		return nil, nil
	}
	return c.shrinkFailure(t)
}

const slowID = "slow"

func (c *checker) passed(t Trial) {
	c.timed(t)
	if t.Run.Time > c.TimeLimit {
		c.warn(msg.Notice{ID: slowID, Text: msg.T("The case %s took %s, over the limit of %s. The judge may time it out.",
			"%s 케이스가 %s 걸려 제한 시간(%s)을 넘었습니다. 채점 사이트에서는 시간 초과가 날 수 있습니다.",
			t.Name, t.Run.Time.Round(time.Millisecond).String(), c.TimeLimit.String())})
	}
	if _, exact := problem.Compare(t.Run.Answer, t.Expected); !exact {
		c.warn(msg.Notice{ID: "output-format", Text: msg.T("The answer %s has the right value, but the judge may insist on the spelling %s.",
			"답 %s의 값은 맞지만, 채점 사이트는 %s 표기만 인정할 수 있습니다.", msg.Quote(t.Run.Answer.String()), msg.Quote(t.Expected.String()))})
	}
}

func (c *checker) timed(t Trial) {
	if t.Run.Time >= c.result.Slowest.Time {
		c.result.Slowest = Timing{t.Name, t.Run.Time, t.Run.Memory}
	}
}

func (c *checker) warned(id string) bool {
	return slices.ContainsFunc(c.result.Warnings, func(n msg.Notice) bool { return n.ID == id })
}

func (c *checker) warn(n msg.Notice) {
	if !c.warned(n.ID) {
		c.result.Warnings = append(c.result.Warnings, n)
	}
}
