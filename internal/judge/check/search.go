package check

import (
	"cmp"
	"context"
	"hash/fnv"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// Result is what a search found.
type Result struct {
	Cases      int          // how many ran, the failing one included
	Failure    *Failure     // nil if the solution passed
	FailedCase problem.Case // the case that led to it, before shrinking
	Warnings   []msg.Notice
	Slowest    Timing
	// Given are the runs of the user's own cases, if those were all that ran.
	Given []Trial
}

// Failure is the smallest failure found. A fresh process has shown it.
type Failure struct {
	Trial
	Minimal bool // no move of the problem shrinks it further
}

// Timing is what one case took.
type Timing struct {
	Case   problem.Case
	Time   time.Duration
	Memory int64 // 0 if the process ended too soon to tell
}

// A checker is one search under way.
type checker struct {
	*Tester
	ctx    context.Context
	result Result
	// err is the first error. It ends the search, and voids all that follows it.
	err error

	everPassed    bool // on any input, also while shrinking
	largestWeight int  // of the cases that have passed
	// careful is set once a shortcut has failed a case that a full run passed. From
	// then on every case gets a fresh process and its whole time.
	careful bool
	// usualStack is set for as long as the solution does without our large stack.
	usualStack bool
	// scoring is set if every case must run, and not only those that could tell something new.
	scoring     bool
	passedAlone []Trial // small cases, to run again in one process
	costly      costlyCases
	// met has the hashes of the small inputs so far. While it is nil, a repeated input runs again.
	met     map[uint64]bool
	repeats int // in a row
}

func (t *Tester) newChecker(ctx context.Context) *checker {
	info := t.Solution.Info()
	return &checker{Tester: t, ctx: ctx, usualStack: info.LargerStack, result: Result{Warnings: slices.Clone(info.Warnings)}}
}

// Search runs the core, and then more cases for as long as the budget lasts.
func (t *Tester) Search(ctx context.Context, budget time.Duration) (Result, error) {
	c := t.newChecker(ctx)
	if t.Problem.Tutor == nil && t.Problem.Inputs.Described() { // a built-in problem's cases are all chosen
		c.costly.allowance, c.met = leastAllowance+budget, map[uint64]bool{}
	}
	core := t.Core()
	c.search(slices.Values(core), len(core))
	c.searchTogether()
	c.searchBatches(budget)
	if !c.done() && budget > 0 && c.costly.leftOut == 0 {
		c.search(until(time.Now().Add(budget), t.Extra()), 0)
	}
	if !c.done() {
		c.err = t.Problem.Oracle.Tally().Enough()
		if c.costly.leftOut > 0 {
			c.warn(c.costly.notice())
		}
	}
	return c.finish()
}

// Retry searches one case alone, as a case that failed before is the likeliest to fail again.
func (t *Tester) Retry(ctx context.Context, k problem.Case) (Result, error) {
	c := t.newChecker(ctx)
	c.search(slices.Values([]cases.Pending{cases.Ready(k)}), 1)
	return c.finish()
}

func (c *checker) finish() (Result, error) {
	if c.err == nil && c.result.Failure != nil {
		c.timed(c.result.Failure.Trial)
		c.suspectToolchain()
	}
	return c.result, c.err
}

func (c *checker) done() bool { return c.err != nil || c.result.Failure != nil }

// suspectToolchain makes sure that a solution which never passed had a chance to.
func (c *checker) suspectToolchain() {
	if tester, ok := c.Solution.(solution.ToolchainTester); ok && !c.everPassed {
		c.Tell(msg.T("making sure that the tools work", "실행 도구가 정상인지 확인하는 중"))
		c.err = tester.TestToolchain(c.ctx)
	}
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

// search runs cases until the first failure in their order. Total is their number, or 0.
func (c *checker) search(all iter.Seq[cases.Pending], total int) {
	for group := range c.groups(all) {
		c.tellCase(group[0], total)
		for _, t := range c.sideBySide(group) {
			if !c.done() && !t.PassedOver() {
				c.result.Cases++
				c.result.Failure = c.examine(t)
				c.result.FailedCase = t.Case
			}
		}
		if c.done() {
			return
		}
	}
}

// tellCase names the case only in English, as the names of generated ones are.
func (c *checker) tellCase(next problem.Case, total int) {
	status := msg.T("case %d of %d", "케이스 %d/%d", c.result.Cases+1, total)
	if total == 0 {
		status = msg.T("extra case %d", "추가 케이스 %d", c.result.Cases+1)
	}
	status.EN += ": " + msg.Printable(next.Name)
	c.Tell(status)
}

// groups makes the cases, and yields those that run together: a few small ones,
// or one large one.
func (c *checker) groups(all iter.Seq[cases.Pending]) iter.Seq[[]problem.Case] {
	return func(yield func([]problem.Case) bool) {
		var group []problem.Case
		flush := func() bool {
			full := group
			group = nil
			return len(full) == 0 || yield(full)
		}
		for pending := range all {
			large := IsLarge(pending.Weight)
			if large && !flush() {
				return
			}
			next := pending.Make()
			if c.Problem.Disputes(next.Input) && c.result.Warned(c.Problem.Tutor.Dispute.ID) && !c.scoring {
				continue // it could tell nothing new
			}
			if c.repeats > mostRepeats {
				break
			}
			if c.isRepeated(next) || c.leavesOut(next) {
				continue
			}
			group = append(group, next)
			if (large || len(group) == Lanes()) && !flush() {
				return
			}
		}
		flush()
	}
}

// mostRepeats is how many inputs in a row may have run before. After that, a description is taken to have no others.
const mostRepeats = 2000

func (c *checker) isRepeated(k problem.Case) bool {
	if c.met == nil || IsLarge(k.Weight()) {
		return false
	}
	hash := fnv.New64a()
	hash.Write(c.Edition.Text(k.Input))
	if c.met[hash.Sum64()] {
		c.repeats++
		return true
	}
	c.met[hash.Sum64()], c.repeats = true, 0
	return false
}

// sideBySide gives each case of a group its first run.
func (c *checker) sideBySide(group []problem.Case) []Trial {
	trials, errs := make([]Trial, len(group)), make([]error, len(group))
	var running sync.WaitGroup
	for i, k := range group {
		running.Go(func() { trials[i], errs[i] = c.Try(c.ctx, k, c.firstConditions(k)) })
	}
	running.Wait()
	c.err = cmp.Or(errs...)
	return trials
}

// run runs a case, unless the search has met an error.
func (c *checker) run(k problem.Case, with Conditions) Trial {
	t := Trial{Case: k}
	if c.err == nil {
		t, c.err = c.Try(c.ctx, k, with)
	}
	c.everPassed = c.everPassed || t.Passed()
	return t
}

// runInFull runs a case with all that it is entitled to.
func (c *checker) runInFull(k problem.Case) Trial {
	return c.runWarm(k, Conditions{Limit: c.Patience(), Fresh: true})
}

// runWarm runs a case again if it timed out while it mostly waited, as a cold start does.
func (c *checker) runWarm(k problem.Case, with Conditions) Trial {
	if t := c.run(k, with); !t.Run.Waited {
		return t
	}
	return c.run(k, with)
}
