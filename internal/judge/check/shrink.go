package check

import (
	"hash/maphash"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// MaxShown is the size, in bytes, above which an input is not shown. Such an input
// must keep its recipe, so it shrinks only by the sizes in that.
const MaxShown = 64 << 10

// How long shrinking may go on.
const (
	shrinkTime = 45 * time.Second
	// Nobody reads more than readableCells, so an input that stays that large for
	// stallTime is not worth simplifying cell by cell.
	readableCells = 2500
	stallTime     = 5 * time.Second
)

// Failure is the smallest failure found.
type Failure struct {
	Trial
	Minimal bool // no move of the problem shrinks it further
}

// A shrinker walks from a failure to smaller inputs that fail the same way.
type shrinker struct {
	*checker
	best     Trial
	same     func(Trial) bool
	limit    time.Duration
	fresh    bool
	deadline time.Time
	smaller  time.Time // when the input last lost cells
	seed     maphash.Seed
	tried    map[uint64]bool
	err      error
}

// shrinkFailure shrinks a failure that a fresh process has shown.
func (c *checker) shrinkFailure(t Trial) (*Failure, error) {
	same := func(u Trial) bool { return u.Verdict == t.Verdict && u.Run.Overflow == t.Run.Overflow }
	// If batches lead astray, the second round does without them.
	for _, fresh := range []bool{false, true} {
		s := shrinker{checker: c, best: t, same: same, fresh: fresh, limit: min(c.Patience(), max(time.Second, 10*t.Run.Time))}
		minimal := s.shrink(shrinkTime)
		if s.err == nil && !s.best.Run.Fresh {
			s.best, s.err = c.try(s.best.Case, c.Patience(), true)
		}
		if s.err != nil || same(s.best) {
			return &Failure{s.best, minimal}, s.err
		}
	}
	return &Failure{Trial: t}, nil
}

// shrink reports whether it ran out of moves, and not out of time.
func (s *shrinker) shrink(within time.Duration) (minimal bool) {
	s.deadline, s.seed, s.tried = time.Now().Add(within), maphash.MakeSeed(), map[uint64]bool{}
	s.smaller = time.Now()
	if s.best.Recipe != nil && s.best.Cells() > 64 {
		s.bisect(1, 1)
		s.bisect(1, 0)
		s.bisect(0, 1)
	}
	if len(s.Edition.Text(s.best.Input)) > MaxShown {
		return false
	}
	// After a success the list is new, but the moves before this place are likely
	// to fail again, so they wait for the next pass.
	for progress := true; progress && s.going(); {
		progress = false
		moves := s.best.Input.Simpler()
		for i := 0; i < len(moves) && s.going(); i++ {
			if in := moves[i](); s.attempt(problem.Case{Name: s.best.Name, Input: in}) {
				moves, progress = in.Simpler(), true
				i--
			}
		}
	}
	return s.going()
}

func (s *shrinker) going() bool {
	stalled := s.best.Cells() > readableCells && time.Since(s.smaller) > max(stallTime, 30*s.best.Run.Time)
	return s.err == nil && time.Now().Before(s.deadline) && !stalled
}

// bisect takes as much as it can off the lengths of the recipe, where a and b
// say which.
func (s *shrinker) bisect(a, b int) {
	from := *s.best.Recipe
	for can, cannot := 0, max(from.Size.Rows, from.Size.Cols); cannot-can > 1 && s.going(); {
		r, cut := from, (can+cannot)/2
		r.Size = problem.Size{Rows: r.Size.Rows - a*cut, Cols: r.Size.Cols - b*cut}
		if s.Edition.Allows(r.Size) && s.attempt(s.Problem.Make(r)) {
			can = cut
		} else {
			cannot = cut
		}
	}
}

func (s *shrinker) attempt(k problem.Case) bool {
	id := maphash.Bytes(s.seed, s.Edition.Text(k.Input))
	if s.tried[id] || k.Input.Disputed() {
		return false
	}
	s.tried[id] = true
	s.Tell(msg.T("found a fault; shrinking its input, now %d cells", "오류를 찾았습니다. 입력을 줄이는 중: 현재 %d칸", s.best.Cells()))
	var t Trial
	if t, s.err = s.try(k, s.limit, s.fresh); s.err != nil || !s.same(t) {
		return false
	}
	if t.Cells() < s.best.Cells() {
		s.smaller = time.Now()
	}
	s.best = t
	return true
}
