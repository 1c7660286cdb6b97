package lock

import (
	"context"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
)

func brute(ctx context.Context, p *puzzle, yield func(Placement) bool) error {
	return everyPlacement(ctx, p, func(key *packed.Matrix, at Placement) bool {
		return !sumsAreOne(key, p.lock, at) || yield(at)
	})
}

// everyPlacement visits the overlapping placements in order, until visit
// returns false.
func everyPlacement(ctx context.Context, p *puzzle, visit func(key *packed.Matrix, at Placement) bool) error {
	for turn := range 4 {
		key, _, err := p.key(turn)
		if err != nil {
			return err
		}
		rows := key.Rows() + p.lock.Rows()
		for row := 1 - key.Rows(); row < p.lock.Rows(); row++ {
			for col := 1 - key.Cols(); col < p.lock.Cols(); col++ {
				if err := progress.Step(ctx, turn*rows+row+key.Rows(), 4*rows); err != nil || !visit(key, Placement{90 * turn, row, col}) {
					return err
				}
			}
		}
	}
	return nil
}

func sumsAreOne(key, lock *packed.Matrix, at Placement) bool {
	for r := range lock.Rows() {
		for c := range lock.Cols() {
			if lock.At(r, c)+key.At(r-at.Row, c-at.Col) != 1 {
				return false
			}
		}
	}
	return true
}
