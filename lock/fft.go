package lock

import (
	"cmp"
	"context"

	"github.com/gridlock/gridlock/internal/engine/fft"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/engine/progress"
)

// The FFT method.
//
// With the lock's bumps as +1 and its holes as -1, the key's correlation with it
// is collisions - filled. Add the number of holes, and that is the wrong cells
// of every placement. The key's bumps over the lock, from a prefix sum, are
// collisions + filled, which parts the two counts.

// A census is what the FFT found out about all placements.
type census struct {
	fits    [4][][]int32 // for each turn and row offset, the columns that open it
	nearest Miss
}

// count keeps every fit if all is set, and else the first of each row.
func (p *puzzle) count(ctx context.Context, all, nearest bool) (*census, error) {
	rows, cols := p.keySize(0)
	if err := cmp.Or(fft.Check(p.lock, rows, cols), fft.Check(p.lock, cols, rows)); err != nil {
		return nil, err
	}
	c := &census{nearest: p.farthest()}
	correlator := fft.Correlator{Workers: parallel.Workers(20 * (p.lock.Rows() + rows) * (p.lock.Cols() + cols))}
	for axis := range 2 {
		key, _, err := p.key(axis)
		if err != nil {
			return nil, err
		}
		c.fits[axis], c.fits[axis+2] = make([][]int32, p.lock.Rows()+key.Rows()-1), make([][]int32, p.lock.Rows()+key.Rows()-1)
		var sums prefixSums
		if nearest {
			sums = newPrefixSums(key)
		}
		best := make([]Miss, correlator.Workers)
		for i := range best {
			best[i] = c.nearest
		}
		err = correlator.Correlate(progress.Part(ctx, axis, axis+1, 2), p.lock, key, func(row fft.Row) {
			turn := axis
			if row.HalfTurn {
				turn += 2
			}
			least := lowest(row.Net)
			if fit := int32(-p.holeCount); least == fit {
				c.fits[turn][row.Offset+key.Rows()-1] = indexes(row.Net, fit, all)
			}
			if nearest && int(least) <= p.worthALook(best[row.Worker]) {
				best[row.Worker] = p.nearestInRow(best[row.Worker], turn, row, sums)
			}
		})
		if err != nil {
			return nil, err
		}
		for _, miss := range best {
			if p.nearer(miss, c.nearest) {
				c.nearest = miss
			}
		}
	}
	return c, nil
}

func lowest(values []int32) int32 {
	a, b := values[0], values[len(values)-1]
	for ; len(values) >= 2; values = values[2:] {
		a, b = min(a, values[0]), min(b, values[1])
	}
	return min(a, b)
}

func indexes(values []int32, want int32, all bool) (found []int32) {
	for i, v := range values {
		if v == want {
			if found = append(found, int32(i)); !all {
				break
			}
		}
	}
	return found
}

// find is the finder over a census.
func (c *census) find(_ context.Context, p *puzzle, yield func(Placement) bool) error {
	for turn, rows := range c.fits {
		height, width := p.keySize(turn)
		for i, cols := range rows {
			for _, j := range cols {
				if !yield(Placement{90 * turn, i + 1 - height, int(j) + 1 - width}) {
					return nil
				}
			}
		}
	}
	return nil
}

// worthALook returns the greatest correlation at which a placement may beat best.
func (p *puzzle) worthALook(best Miss) int {
	if best.Unfilled == p.holeCount && p.holeCount > 0 && p.keyCount > 0 {
		return fft.MaxPoints // some placement fills a hole, and any that does is nearer
	}
	return best.Collisions + best.Unfilled - p.holeCount
}

func (p *puzzle) nearestInRow(best Miss, turn int, row fft.Row, sums prefixSums) Miss {
	height, width := p.keySize(turn)
	top, bottom := max(-row.Offset, 0), min(p.lock.Rows()-row.Offset, height)
	if row.HalfTurn {
		top, bottom = height-bottom, height-top
	}
	above, below, limit := sums.row(top), sums.row(bottom), p.worthALook(best)
	mustFill := p.holeCount > 0 && p.keyCount > 0
	for i, net := range row.Net {
		if int(net) > limit {
			continue
		}
		col := i + 1 - width
		left, right := max(-col, 0), min(p.lock.Cols()-col, width)
		if row.HalfTurn {
			left, right = width-right, width-left
		}
		filled := int(below[right]-below[left]-above[right]+above[left]-net) / 2
		if filled == 0 && mustFill {
			continue
		}
		miss := Miss{Placement{90 * turn, row.Offset, col}, int(net) + filled, p.holeCount - filled}
		if p.nearer(miss, best) {
			best, limit = miss, p.worthALook(miss)
		}
		if miss.Unfilled == max(p.holeCount-p.keyCount, 0) {
			limit = min(limit, int(net)-1) // the rest of the row cannot win a tie with this one
		}
	}
	return best
}

// prefixSums holds, at (r, c), the number of ones above r and left of c.
type prefixSums struct {
	sums  []int32
	width int
}

func newPrefixSums(m *packed.Matrix) prefixSums {
	s := prefixSums{make([]int32, (m.Rows()+1)*(m.Cols()+1)), m.Cols() + 1}
	for r := range m.Rows() {
		cells, above, below, sum := m.Row(r), s.row(r)[1:], s.row(r + 1)[1:], int32(0)
		for c := range below {
			sum += int32(packed.Bit(cells, c))
			below[c] = above[c] + sum
		}
	}
	return s
}

func (s prefixSums) row(r int) []int32 { return s.sums[r*s.width : (r+1)*s.width] }
