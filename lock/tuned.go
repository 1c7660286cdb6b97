package lock

import (
	"context"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
)

// The tuned method.
//
// The key must cover the bounding box of the holes, which leaves at most one
// offset for each cell of the key. The sieve (sieve.go) takes those a row at a
// time, as a bit set, and usually rules out all but the true fits for a few word
// operations each. What is left is compared with the lock word by word.
//
// Comparing is the only part that could be slower than linear, as when a
// periodic key fits in a million places. So it has a budget proportional to the
// cells, and past it the matcher (matcher.go) takes over, which is linear on
// every input but slower on most. Neither hashes or rounds, so both are exact.

// A search looks for the fits of one turn of the key.
type search struct {
	ctx           context.Context
	key, opposite *packed.Matrix
	lock, holes   *packed.Matrix
	holeCount     int
	box           grid.Box // around the holes
	yield         func(row, col int) bool
}

func tuned(ctx context.Context, p *puzzle, yield func(Placement) bool) error {
	return tunedWithin(ctx, p, 64*(len(p.keys[0].Words())+len(p.lock.Words())), yield)
}

func tunedWithin(ctx context.Context, p *puzzle, budget int, yield func(Placement) bool) error {
	if p.keyCount < p.holeCount {
		return nil
	}
	s := search{lock: p.lock, holes: p.lock.Clone().Invert(), holeCount: p.holeCount}
	top, left, bottom, right := s.holes.Bounds()
	s.box = grid.Box{Row: top, Col: left, Height: bottom - top, Width: right - left}

	for turn, more := 0, true; turn < 4 && more; turn++ {
		if rows, cols := p.keySize(turn); rows < s.box.Height || cols < s.box.Width {
			continue
		}
		var err error
		s.ctx = progress.Part(ctx, turn, turn+1, 4)
		if s.key, s.opposite, err = p.key(turn); err != nil {
			return err
		}
		s.yield = func(row, col int) bool {
			more = yield(Placement{90 * turn, row, col})
			return more
		}
		if s.holeCount == 0 {
			err = s.bareOverlaps()
		} else {
			err = s.sieve(budget)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bareOverlaps finds the fits of a lock without holes: where no bump of the key
// lies over it. Every offset that puts the key wholly inside gives the same
// count, so if one fails the rest are skipped, which keeps thin boards linear.
func (s *search) bareOverlaps() error {
	bumps := packed.NewOverlap(s.key, s.lock.Rows(), s.lock.Cols())
	for row := 1 - s.key.Rows(); row < s.lock.Rows(); row++ {
		if err := progress.Step(s.ctx, row+s.key.Rows(), s.key.Rows()+s.lock.Rows()); err != nil {
			return err
		}
		bumps.Seek(row)
		found := false
		for col := 1 - s.key.Cols(); col < s.lock.Cols(); col++ {
			if bumps.At(col) == 0 {
				if found = true; !s.yield(row, col) {
					return nil
				}
			} else if col == 0 {
				col = max(col, s.lock.Cols()-s.key.Cols())
			}
		}
		if !found && row == 0 {
			row = max(row, s.lock.Rows()-s.key.Rows())
		}
	}
	return nil
}
