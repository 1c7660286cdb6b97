package check

import (
	"time"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A runaway is a run that goes on until a limit stops it: an endless loop, endless
// output or endless recursion. Each costs seconds, so shrinking one makes do with
// probes, which are stopped early.

const (
	shortestProbe = 250 * time.Millisecond
	probingTime   = 8 * time.Second
	fillTime      = 10 * time.Second // enough to fill the default memory by recursion
	fillingMemory = 128 << 20        // more than any runtime needs for a small input
)

// probeTime is far more than any case has needed so far.
func (c *checker) probeTime() time.Duration {
	return min(c.Patience(), max(shortestProbe, 3*c.result.Slowest.Time))
}

// stuck reports whether a run used up its time.
func (c *checker) stuck(t Trial) bool {
	return t.Verdict == verdict.TimeLimit || t.Verdict == verdict.OutputLimit && t.Run.Time >= c.Patience()
}

// exhausted reports whether a run used up its stack or its memory.
func (t Trial) exhausted() bool { return t.Run.Overflow || t.Verdict == verdict.MemoryLimit }

func (c *checker) runaway(t Trial) bool {
	return c.stuck(t) || (t.exhausted() || t.Verdict == verdict.OutputLimit) && !c.solo(t.Case) && t.Run.Time > 2*c.probeTime()
}

// shrinkRunaway follows a first runaway. It returns a confirmed one, or else what
// the case did on its second run.
func (c *checker) shrinkRunaway(t Trial) (*Failure, Trial, error) {
	small, minimal, err := c.shrinkByProbes(t)
	if err != nil {
		return nil, t, err
	}
	if small != nil {
		c.Tell(msg.T("giving the smallest input the whole time", "가장 작은 입력을 제한 시간만큼 실행하는 중"))
		if final, err := c.confirm(*small, t); err != nil {
			return nil, t, err
		} else if final.endsLike(t) {
			return &Failure{final, minimal}, t, nil
		}
	}
	c.Tell(msg.T("running %s again, to be sure", "%s 케이스를 다시 실행해 확인하는 중", t.Name))
	again, err := c.confirm(t.Case, t)
	// Where the probes led astray, anything but a time-out can still shrink the slow way.
	if err == nil && (c.stuck(again) || small == nil && minimal && again.endsLike(t)) {
		return &Failure{again, small == nil && minimal}, t, nil
	}
	return nil, again, err
}

// endsLike leaves it to chance which limit stops an endless recursion first.
func (t Trial) endsLike(first Trial) bool {
	return t.exhausted() || t.Verdict == first.Verdict && !first.exhausted()
}

// shrinkByProbes takes a short wait as a sign of a runaway, and returns the smallest
// case that shows it, or nil if it found none smaller. A large input is left alone:
// it is more likely slow than stuck, and would only shrink to the edge of the limit.
func (c *checker) shrinkByProbes(t Trial) (small *problem.Case, minimal bool, err error) {
	if c.solo(t.Case) {
		return nil, false, nil
	}
	s := shrinker{checker: c, best: t, limit: c.probeTime()}
	s.same = func(u Trial) bool {
		return u.Verdict == verdict.TimeLimit || u.Verdict == verdict.OutputLimit || u.exhausted() && t.exhausted()
	}
	if minimal = s.shrink(probingTime); s.best.Run != t.Run {
		small = &s.best.Case
	}
	return small, minimal, s.err
}

// confirm runs a case in a fresh process. If the runaway t was filling its
// memory on a small input it gets longer, as a busy machine would otherwise turn an
// endless recursion into a time-out.
func (c *checker) confirm(k problem.Case, t Trial) (Trial, error) {
	limit := c.Patience()
	if !c.solo(t.Case) && (t.exhausted() || t.Run.Memory > fillingMemory) {
		limit = max(limit, fillTime)
	}
	again, err := c.Try(c.ctx, k, limit, true)
	if again.Run.Time > c.Patience() && !again.exhausted() && again.Verdict != verdict.OutputLimit {
		again.Verdict, again.Run.Status = verdict.TimeLimit, solution.TimedOut
	}
	return again, err
}
