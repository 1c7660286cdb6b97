package lock

import (
	"math/bits"

	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
)

// A witness is a cell that proved some placement wrong. It will likely prove
// its neighbours wrong too, be it a defect in the lock or one in the key, and
// one shifted row tests it against a whole row of offsets.
type witness struct {
	row, col int
	inKey    bool
}

const maxWitnesses = 32

// sieve yields the fits of a lock that has holes. Once comparing has read budget
// words, it leaves the rest to the matcher.
func (s *search) sieve(budget int) error {
	firstRow, firstCol := s.box.Row+s.box.Height-s.key.Rows(), s.box.Col+s.box.Width-s.key.Cols()
	width := s.box.Col - firstCol + 1
	alive := make([]uint64, packed.Stride(width)) // cell i is the offset firstCol+i
	witnesses := make([]witness, 1, maxWitnesses)
	witnesses[0] = witness{row: s.box.Row, col: kernel.Next(s.holes.Row(s.box.Row), 0, s.holes.Cols(), 1)}

	for row := firstRow; row <= s.box.Row; row++ {
		if err := progress.Step(s.ctx, row-firstRow, s.box.Row-firstRow); err != nil {
			return err
		}
		if !s.strikeAll(alive, width, witnesses, row, firstCol) {
			continue
		}
		for i := kernel.Next(alive, 0, width, 1); i < width; i = kernel.Next(alive, i+1, width, 1) {
			col := firstCol + i
			if budget < 0 {
				return s.match(row, col)
			}
			wrong, read, fits := s.compare(row, col)
			budget -= read
			if fits {
				if !s.yield(row, col) {
					return nil
				}
				continue
			}
			for _, w := range []witness{wrong, {wrong.row - row, wrong.col - col, true}} {
				s.strike(alive[i>>6:], w, row, firstCol+i&^63)
				budget -= len(alive) - i>>6
				witnesses = witnesses[:min(len(witnesses)+1, maxWitnesses)]
				copy(witnesses[1:], witnesses)
				witnesses[0] = w
			}
		}
	}
	return nil
}

// strikeAll starts a row of offsets, and reports whether any survives. The
// witness that ends a row moves to the front, to be tried first on the next.
func (s *search) strikeAll(alive []uint64, width int, witnesses []witness, row, firstCol int) bool {
	for i := range alive {
		alive[i] = packed.Ones
	}
	alive[len(alive)-1] <<= -uint(width) & 63
	for i, w := range witnesses {
		if !s.strike(alive, w, row, firstCol) {
			copy(witnesses[1:], witnesses[:i])
			witnesses[0] = w
			return false
		}
	}
	return true
}

// strike clears the offsets at which w is wrong, and reports whether any is left.
func (s *search) strike(alive []uint64, w witness, row, firstCol int) bool {
	var (
		cells  *packed.Matrix // an offset survives where cells XOR flip is 1
		r, c   int
		flip   = packed.Ones
		remain uint64
	)
	if w.inKey {
		// A bump must not meet a bump, nor a hole a hole.
		cells, r, c = s.holes, row+w.row, firstCol+w.col
		if s.key.At(w.row, w.col) == 1 {
			cells = s.lock
		}
	} else {
		// As the offset grows, a lock cell sees the key backwards.
		cells, r, c = s.opposite, s.key.Rows()-1-w.row+row, s.key.Cols()-1-w.col+firstCol
		if s.lock.At(w.row, w.col) == 0 {
			flip = 0
		}
	}
	if r < 0 || r >= cells.Rows() {
		return true
	}
	source := cells.Row(r)
	for i, offsets := range alive {
		if offsets != 0 {
			offsets &= packed.Window(source, c+i*64) ^ flip
			alive[i] = offsets
			remain |= offsets
		}
	}
	return remain != 0
}

// compare checks one placement that covers the holes. It returns the first
// wrong lock cell, if any, and how many words it read.
func (s *search) compare(row, col int) (wrong witness, read int, fits bool) {
	from, to := max(col, 0)>>6, packed.Stride(min(col+s.key.Cols(), s.lock.Cols()))
	last, lastMask := packed.Stride(s.lock.Cols())-1, s.lock.LastMask()
	for r := max(row, 0); r < min(row+s.key.Rows(), s.lock.Rows()); r++ {
		holes, key := s.holes.Row(r), s.key.Row(r-row)
		read += to - from
		for i := from; i < to; i++ {
			diff := holes[i] ^ packed.Window(key, i*64-col)
			if i == last {
				diff &= lastMask
			}
			if diff != 0 {
				return witness{row: r, col: i*64 + bits.LeadingZeros64(diff)}, read, false
			}
		}
	}
	return witness{}, read, true
}
