package check

import (
	"hash/maphash"
	"time"

	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// MaxShown is the size, in bytes, above which an input is not shown. Such an input
// must keep its recipe, so it shrinks only by the sizes in that.
const MaxShown = 64 << 10

// How long shrinking may go on.
const (
	shrinkTime = 45 * time.Second
	// Nobody reads more than readableWeight, so an input that stays that large for
	// stallTime is not worth simplifying value by value.
	readableWeight = 2500
	stallTime      = 5 * time.Second
)

const (
	quickWeight   = 64 // below this, a pass through the moves is quick
	mostSuccesses = 20 // in such a pass, before it starts again
)

// shrinkFailure shrinks a failure that counts.
func (c *checker) shrinkFailure(t Trial) *Failure {
	if c.isRunaway(t) {
		if failure := c.shrinkRunaway(t); failure != nil {
			return failure
		}
	}
	if t.Verdict == verdict.TimeLimit || t.Run.Time >= c.Patience() || !c.failsAgain(t) || !c.Problem.Inputs.Described() {
		return &Failure{Trial: t}
	}
	alike := func(u Trial) bool { return u.Verdict == t.Verdict && u.Run.Overflow == t.Run.Overflow }
	limit := min(c.Patience(), max(time.Second, 10*t.Run.Time))
	// If shared processes lead astray, a second round does without them.
	for _, fresh := range []bool{c.careful, true} {
		s := shrinker{checker: c, best: t, failsAlike: alike, with: Conditions{Limit: limit, Fresh: fresh}}
		minimal := s.shrink(shrinkTime)
		if !s.best.Conditions.Fresh || s.best.Stopped() && s.best.Conditions.Limit < c.Patience() {
			s.best = c.runInFull(s.best.Case)
		}
		if alike(s.best) {
			return &Failure{s.best, c.failsAgain(s.best) && minimal}
		}
	}
	return &Failure{Trial: t}
}

// failsAgain repeats a failure, and warns if the outcome differs. One that comes
// and goes cannot be shrunk, as no run would show that a smaller input is right.
func (c *checker) failsAgain(t Trial) bool {
	if !t.WrongOrCrashed() || t.Run.Overflow {
		return true
	}
	again := c.run(t.Case, Conditions{Limit: c.Patience(), Fresh: true})
	if !again.Stopped() && outcome(again) != outcome(t) {
		c.warn(unsteady(t, again))
	}
	return !again.Passed()
}

// A shrinker walks from a failure to smaller inputs that fail the same way. It
// tries no input twice and takes none that is larger, so it ends whatever the moves.
type shrinker struct {
	*checker
	best       Trial
	failsAlike func(Trial) bool
	with       Conditions

	deadline    time.Time
	lastSmaller time.Time // when the input last lost weight
	hashSeed    maphash.Seed
	tried       map[uint64]bool
}

// shrink reports whether it ran out of moves, and not out of time.
func (s *shrinker) shrink(within time.Duration) (minimal bool) {
	if !s.Problem.Inputs.Described() {
		return false
	}
	s.deadline, s.lastSmaller = time.Now().Add(within), time.Now()
	s.hashSeed, s.tried = maphash.MakeSeed(), map[uint64]bool{}
	s.firstTry(s.best.Input)
	if s.best.Recipe != nil && s.best.Weight() > quickWeight {
		s.scaleDown()
		s.bisect(allLengths)
		for i := range s.best.Recipe.Size {
			s.bisect(i)
		}
	}
	if len(s.Edition.Text(s.best.Input)) > MaxShown {
		return false
	}
	for s.going() {
		if !s.pass() {
			return s.going()
		}
	}
	return false
}

// pass goes once through the moves, and reports whether any worked. After a success
// the list is new, but the moves before that place are likely to fail again, so they
// wait for the next pass.
func (s *shrinker) pass() (progress bool) {
	moves := s.Problem.Inputs.Simpler(s.best.Input)
	lastSuccess, successes := 0, 0
	for i := 0; i < len(moves) && s.going(); {
		i += s.countUseless(moves[i:], i-lastSuccess)
		if i < len(moves) && s.attempt(problem.Case{Name: s.best.Name, Input: moves[i]()}) {
			moves, progress = s.Problem.Inputs.Simpler(s.best.Input), true
			lastSuccess = i
			// A late move may lower a number by a little, again and again, where an early one would halve it.
			if successes++; successes >= mostSuccesses && s.best.Weight() <= quickWeight {
				break
			}
		} else {
			i++
		}
	}
	return progress
}

func (s *shrinker) going() bool {
	stalled := s.best.Weight() > readableWeight && time.Since(s.lastSmaller) > max(stallTime, 30*s.best.Run.Time)
	return s.err == nil && time.Now().Before(s.deadline) && !stalled
}

// scaleDown tries a long recipe at a ten thousandth of its size, then at a thousandth, and so
// on. A bisection would spend most of its runs on inputs that are still large.
func (s *shrinker) scaleDown() {
	const long = 2000
	from := *s.best.Recipe
	for divisor := 10_000; divisor > 1 && from.Size.Longest() > long && s.going(); divisor /= 10 {
		r := from
		r.Size = from.Size.Map(func(i, length int) int { return max(length/divisor, s.Edition.Smallest[i]) })
		if s.Edition.Allows(r.Size) && s.attempt(s.Problem.Inputs.Make(r)) {
			return
		}
	}
}

const allLengths = -1

// bisect takes as much as it can off one length of the size in the recipe, or off all at once.
func (s *shrinker) bisect(which int) {
	from := *s.best.Recipe
	can, cannot := 0, from.Size.Longest()
	for cannot-can > 1 && s.going() {
		steps := (can + cannot) / 2
		r := from
		r.Size = from.Size.Map(func(i, length int) int {
			if i == which || which == allLengths {
				return length - steps
			}
			return length
		})
		if s.Edition.Allows(r.Size) && s.attempt(s.Problem.Inputs.Make(r)) {
			can = steps
		} else {
			cannot = steps
		}
	}
}

// firstTry reports whether an input is new, and remembers it.
func (s *shrinker) firstTry(in problem.Input) bool {
	hash := s.hash(in)
	isNew := !s.tried[hash]
	s.tried[hash] = true
	return isNew
}

func (s *shrinker) hash(in problem.Input) uint64 {
	return maphash.Bytes(s.hashSeed, s.Edition.Text(in))
}

// isWorthTrying reports whether a failure on an input would be a better one to show.
func (s *shrinker) isWorthTrying(in problem.Input) bool {
	// A failure on a degenerate input would suggest a special case, and not the fault.
	degenerates := s.Problem.IsInstructive(s.best.Input) && !s.Problem.IsInstructive(in)
	isLarger := in.Weight() > s.best.Weight()
	return !isLarger && !degenerates && !s.Problem.Disputes(in)
}

// attempt moves to a case if it is no larger, and fails alike.
func (s *shrinker) attempt(k problem.Case) bool {
	if !s.isWorthTrying(k.Input) || !s.firstTry(k.Input) {
		return false
	}
	s.Tell(msg.T("found a fault; shrinking its input, now %d values", "오류를 찾았습니다. 입력을 줄이는 중: 현재 값 %d개", s.best.Weight()))
	t := s.run(k, s.with)
	if s.err != nil || !s.failsAlike(t) {
		return false
	}
	if t.Unproven && !s.best.Unproven { // a smaller input is not worth the verdict
		s.deadline = time.Now()
		return false
	}
	if t.Weight() < s.best.Weight() {
		s.lastSmaller = time.Now()
	}
	s.best = t
	return true
}
