package lock

import (
	"cmp"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// A puzzle is a lock and the turns of its key, each made when first needed.
type puzzle struct {
	lock      *packed.Matrix
	holeCount int
	keyCount  int // of bumps
	keys      [4]*packed.Matrix
}

func newPuzzle(key, lock *packed.Matrix) (*puzzle, error) {
	if err := cmp.Or(key.Usable(), lock.Usable()); err != nil {
		return nil, err
	}
	return &puzzle{lock: lock, holeCount: lock.Rows()*lock.Cols() - lock.Count(), keyCount: key.Count(), keys: [4]*packed.Matrix{key}}, nil
}

// keySize returns the size of the key after some quarter turns.
func (p *puzzle) keySize(turn int) (rows, cols int) {
	if turn%2 == 1 {
		return p.keys[0].Cols(), p.keys[0].Rows()
	}
	return p.keys[0].Rows(), p.keys[0].Cols()
}

// key returns the key after some quarter turns, and half a turn beyond that.
func (p *puzzle) key(turn int) (key, opposite *packed.Matrix, err error) {
	axis := turn % 2
	if p.keys[axis] == nil {
		// Stood on end, a key of one long row takes 64 times the memory.
		rows, cols := p.keySize(turn)
		limit := max(packed.MaxCells, 2*64*int64(len(p.keys[0].Words())))
		if err := packed.CheckWork(msg.T("turning the key", "열쇠 회전"), 64*int64(rows*packed.Stride(cols)), limit); err != nil {
			return nil, nil, err
		}
		p.keys[1] = p.keys[0].Turn()
	}
	if p.keys[axis+2] == nil {
		p.keys[axis+2] = p.keys[axis].HalfTurn()
	}
	return p.keys[turn], p.keys[turn^2], nil
}
