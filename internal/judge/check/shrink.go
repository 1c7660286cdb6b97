package check

import (
	"hash/maphash"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
)

// How long shrinking may go on.
const (
	shrinkTime = 45 * time.Second
	// Nobody reads more than readableCells, so an input that stays that large for
	// stallTime is not worth simplifying cell by cell.
	readableCells = 2500
	stallTime     = 5 * time.Second
)

// A shrunk trial is the smallest failure found.
type shrunk[In any] struct {
	trial[In]
	minimal bool
}

// A shrinker walks from a failure to smaller inputs that fail the same way.
type shrinker[In any] struct {
	*checker[In]
	best     trial[In]
	same     func(trial[In]) bool
	limit    time.Duration
	fresh    bool
	deadline time.Time
	smaller  time.Time // when the input last lost cells
	seed     maphash.Seed
	tried    map[uint64]bool
	err      error
}

// shrinkFailure shrinks a failure that a fresh process has shown.
func (c *checker[In]) shrinkFailure(t trial[In]) (*shrunk[In], error) {
	same := func(u trial[In]) bool { return u.verdict == t.verdict && u.run.Overflow == t.run.Overflow }
	// If batches lead astray, the second round does without them.
	for _, fresh := range []bool{false, true} {
		s := shrinker[In]{checker: c, best: t, same: same, fresh: fresh, limit: min(c.patience(), max(time.Second, 10*t.run.Time))}
		minimal := s.shrink(shrinkTime)
		if s.err == nil && !s.best.fresh {
			s.best, s.err = c.try(s.best.Case, nil, c.patience())
		}
		if s.err != nil || same(s.best) {
			return &shrunk[In]{s.best, minimal}, s.err
		}
	}
	return &shrunk[In]{trial: t}, nil
}

// shrink reports whether it ran out of moves, and not out of time.
func (s *shrinker[In]) shrink(within time.Duration) (minimal bool) {
	s.deadline, s.seed, s.tried = time.Now().Add(within), maphash.MakeSeed(), map[uint64]bool{}
	s.smaller = time.Now()
	if s.best.recipe != nil && s.Cells(s.best.In) > 64 {
		s.bisect(1, 1)
		s.bisect(1, 0)
		s.bisect(0, 1)
	}
	if len(s.text(s.best.In, s.program.Style)) > maxInput {
		return false
	}
	// After a success the list is new, but the moves before this place are likely
	// to fail again, so they wait for the next pass.
	for progress := true; progress && s.going(); {
		progress = false
		moves := s.Simpler(s.best.In)
		for i := 0; i < len(moves) && s.going(); i++ {
			if in, ok := moves[i](); ok && s.attempt(Case[In]{Name: s.best.Name, In: in}) {
				moves, progress = s.Simpler(in), true
				i--
			}
		}
	}
	return s.going()
}

func (s *shrinker[In]) going() bool {
	stalled := s.Cells(s.best.In) > readableCells && time.Since(s.smaller) > max(stallTime, 30*s.best.run.Time)
	return s.err == nil && time.Now().Before(s.deadline) && !stalled
}

// bisect takes as much as it can off the lengths of the recipe, where a and b
// say which.
func (s *shrinker[In]) bisect(a, b int) {
	from := *s.best.recipe
	for can, cannot := 0, max(from.Size.A, from.Size.B); cannot-can > 1 && s.going(); {
		r, cut := from, (can+cannot)/2
		r.Size = Size{r.Size.A - a*cut, r.Size.B - b*cut}
		if s.Judged(r.Size) && s.attempt(s.make(r)) {
			can = cut
		} else {
			cannot = cut
		}
	}
}

func (s *shrinker[In]) attempt(k Case[In]) bool {
	id := maphash.Bytes(s.seed, s.request(k.In, s.program.Style))
	if s.tried[id] || s.disputed(k.In) {
		return false
	}
	s.tried[id] = true
	s.tell(msg.T("found a fault; shrinking its input, now %d cells", "오류를 찾았습니다. 입력을 줄이는 중: 현재 %d칸", s.Cells(s.best.In)))
	lane := s.lanes[0]
	if s.fresh {
		lane = nil
	}
	var t trial[In]
	if t, s.err = s.try(k, lane, s.limit); s.err != nil || !s.same(t) {
		return false
	}
	if s.Cells(t.In) < s.Cells(s.best.In) {
		s.smaller = time.Now()
	}
	s.best = t
	return true
}
