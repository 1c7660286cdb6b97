package check

import (
	"time"

	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A runaway is a run that goes on until a limit stops it: an endless loop, endless
// output or endless recursion. A full run of one costs many seconds, so a report
// makes do with one. An alarm stops a small case long before its limit; the input
// shrinks by probes, which are stopped sooner still; and only the smallest input
// gets the whole time. A large case gets that at once, and is not shrunk: it is more
// likely slow than stuck, and would only shrink to the edge of the limit.

const (
	shortestAlarm = time.Second
	shortestProbe = 250 * time.Millisecond
	probingTime   = 6 * time.Second
)

// alarm returns when to stop a case's first run. There is no such time if the case
// may well need a good part of the limit.
func (c *checker) alarm(k problem.Case) (time.Duration, bool) {
	// Brute force takes about the square of the weight, and the rest is margin.
	growth := max(1, float64(k.Weight())/float64(max(c.largestWeight, 1)))
	plausible := 5 * growth * growth * float64(c.result.Slowest.Time)
	latest := c.Patience() / 4
	if c.careful || IsLarge(k.Weight()) || plausible > float64(latest) {
		return 0, false
	}
	return min(max(shortestAlarm, time.Duration(plausible)), latest), true
}

// probeTime is far more than any case has needed so far.
func (c *checker) probeTime() time.Duration {
	return min(max(shortestProbe, 3*c.result.Slowest.Time), c.Patience()/4)
}

// isRunaway reports whether a small case ran away, but has not had its whole time.
func (c *checker) isRunaway(t Trial) bool {
	isHard := 10*t.Expected.Time > t.Run.Time // for the reference too
	if IsLarge(t.Weight()) || t.Run.Time >= c.Patience() || isHard {
		return false
	}
	if t.Stopped() && t.Conditions.Limit < c.Patience() {
		return true
	}
	filledUp := t.Exhausted() || t.Verdict == verdict.OutputLimit
	return filledUp && t.Run.Time > 2*c.probeTime()
}

func ranAway(t Trial) bool { return t.Stopped() || t.Exhausted() }

// shrinkRunaway returns the smallest runaway, or nil if the probes led to an input
// that only needed more time.
func (c *checker) shrinkRunaway(t Trial) *Failure {
	s := shrinker{checker: c, best: t, failsAlike: ranAway, with: Conditions{Limit: c.probeTime()}}
	minimal := s.shrink(probingTime)
	c.Tell(msg.T("giving the smallest input the whole time", "가장 작은 입력을 제한 시간만큼 실행하는 중"))
	if full := c.runInFull(s.best.Case); ranAway(full) {
		return &Failure{full, minimal}
	}
	return nil
}
