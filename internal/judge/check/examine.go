package check

import (
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/problem"
)

// From a first run to a verdict.
//
// A case's first run takes shortcuts: it may share a process, it is stopped early
// if it seems stuck, and it gets only the runtime's usual stack. A pass under
// those conditions stands. A failure does not: it counts only once it is seen in a
// fresh process, with the whole time and the whole stack. Such a failure is final,
// even if a later run passes. The exception is a time-out that mostly waited, as a
// cold start does, which gets a second run.

// firstConditions are those of a case's first run.
func (c *checker) firstConditions(k problem.Case) Conditions {
	alarm, ok := c.alarm(k)
	if !ok {
		return Conditions{Limit: c.Patience(), Fresh: true, UsualStack: c.usualStack}
	}
	return Conditions{Limit: alarm, UsualStack: c.usualStack}
}

// examine decides what a first run means. It returns a failure, shrunk, or nil.
func (c *checker) examine(t Trial) *Failure {
	if c.isRunaway(t) {
		// A full run could cost a whole time-out, for no more than a warning.
		if c.excused(t) {
			c.warn(c.Problem.Tutor.Dispute.Notice)
			return nil
		}
		if failure := c.shrinkRunaway(t); failure != nil {
			return failure
		}
	}
	if t = c.confirm(t); !c.isFailure(t) {
		return nil
	}
	return c.shrinkFailure(t)
}

// isFailure judges a run that counts, and takes note of one that is no failure.
func (c *checker) isFailure(t Trial) bool {
	switch {
	case t.PassedOver():
	case t.Passed():
		c.passed(t)
	case c.excused(t):
		c.warn(c.Problem.Tutor.Dispute.Notice)
	default:
		return true
	}
	return false
}

// excused reports whether a failure is the other reading of a disputed input.
func (c *checker) excused(t Trial) bool {
	if !c.Problem.Disputes(t.Input) {
		return false
	}
	other := c.Problem.Tutor.Dispute.OtherAnswer
	return other == "" || t.Verdict == verdict.WrongAnswer && problem.Same(t.Run.Answer, problem.Printed(other))
}

// confirm returns the run that counts: the first, or one without its shortcuts.
func (c *checker) confirm(first Trial) Trial {
	cutShort := first.Stopped() && first.Conditions.Limit < c.Patience()
	switch {
	case first.Passed():
		return c.confirmSlowness(first)
	case first.Conditions.UsualStack && first.Run.Overflow:
		return c.withLargeStack(first)
	case first.Run.Waited && !cutShort:
		return c.run(first.Case, Conditions{Limit: c.Patience(), Fresh: true})
	case cutShort, !first.Run.Fresh, first.Expected.Tentative:
		full := c.runInFull(first.Case)
		if full.Passed() && !first.Run.Waited {
			c.careful = true
		}
		return full
	case first.Conditions.UsualStack && first.WrongOrCrashed():
		return c.withLargeStack(first)
	}
	return first
}

// withLargeStack gives a case that failed on the usual stack our own.
func (c *checker) withLargeStack(first Trial) Trial {
	full := c.runInFull(first.Case)
	if !full.Passed() {
		return full
	}
	// The solution may have caught an overflow and gone wrong. If that does not
	// happen again, the stack was not the cause.
	if !first.Run.Overflow && c.run(first.Case, first.Conditions).Passed() {
		c.warn(unsteady(first, full))
		return first
	}
	c.warn(bigStack(first))
	c.usualStack = false
	return full
}

// confirmSlowness times a slow pass once more before it earns a warning.
func (c *checker) confirmSlowness(first Trial) Trial {
	if first.Run.Time <= c.TimeLimit || c.result.Warned(SlowID) {
		return first
	}
	again := c.run(first.Case, Conditions{Limit: first.Run.Time, Fresh: true})
	if again.Stopped() {
		return first
	}
	return again
}

// passed takes note of a case that counts as right.
func (c *checker) passed(t Trial) {
	c.everPassed = true
	c.largestWeight = max(c.largestWeight, t.Weight())
	c.timed(t)
	c.remember(t)
	c.noteCost(t)
	if t.Run.Time > c.TimeLimit {
		c.warn(slow(t, c.TimeLimit))
	}
	if t.Match == problem.Respelled {
		c.warn(outputFormat(t))
	}
}

func (c *checker) timed(t Trial) {
	if t.Run.Time >= c.result.Slowest.Time {
		c.result.Slowest = Timing{t.Case, t.Run.Time, t.Run.Memory}
	}
}
