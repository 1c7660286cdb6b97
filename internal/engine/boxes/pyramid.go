package boxes

import (
	"context"

	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
)

// lowestStored is the lowest level kept in memory. The levels under it would
// take seven times as much, and are cheap to make when they are asked for.
const lowestStored = 3

// A pyramid gives the AND of aligned blocks of rows: block i of level j covers
// the rows [i<<j, (i+1)<<j).
type pyramid struct {
	board  *packed.Matrix
	stored []*packed.Matrix // level lowestStored and up
}

func newPyramid(ctx context.Context, board *packed.Matrix, workers int) (*pyramid, error) {
	p := &pyramid{board: board}
	stride := packed.Stride(board.Cols())
	below, group := board, 1<<lowestStored
	for below.Rows() >= group {
		level := packed.New(below.Rows()/group, board.Cols())
		err := parallel.Range(ctx, workers, level.Rows(), pieceWords/stride, func(_, from, to int) error {
			for i := from; i < to; i++ {
				andRows(level.Row(i), below, i*group, (i+1)*group, 0, stride)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		p.stored = append(p.stored, level)
		below, group = level, 2
	}
	return p, nil
}

// blocks returns a row whose columns [from, to) hold the AND of the blocks
// [first, end) of a level. It makes that row in *scratch unless it is stored.
func (p *pyramid) blocks(level, first, end, from, to int, scratch *[]uint64) []uint64 {
	rows := p.board
	if level >= lowestStored {
		rows = p.stored[level-lowestStored]
	} else {
		first, end = first<<level, end<<level
	}
	if end-first == 1 {
		return rows.Row(first)
	}
	if *scratch == nil {
		*scratch = make([]uint64, packed.Stride(rows.Cols()))
	}
	andRows(*scratch, rows, first, end, from>>6, packed.Stride(to))
	return *scratch
}

// andRows sets the words [from, to) of dst to the AND of two or more rows of m.
func andRows(dst []uint64, m *packed.Matrix, first, end, from, to int) {
	dst = dst[from:to]
	kernel.And(dst, m.Row(first)[from:], m.Row(first + 1)[from:])
	for r := first + 2; r < end; r++ {
		kernel.And(dst, dst, m.Row(r)[from:])
	}
}
