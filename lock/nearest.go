package lock

import (
	"cmp"
	"context"

	"github.com/gridlock/gridlock/internal/engine/packed"
)

// Miss is a placement and its wrong cells.
type Miss struct {
	Placement
	Collisions int `json:"collisions"` // bumps on bumps
	Unfilled   int `json:"unfilled"`   // holes left empty
}

// nearer reports whether a comes before b as the nearest miss.
func (p *puzzle) nearer(a, b Miss) bool {
	if fillsA, fillsB := a.Unfilled < p.holeCount, b.Unfilled < p.holeCount; fillsA != fillsB {
		return fillsA
	}
	return cmp.Or(
		cmp.Compare(a.Collisions+a.Unfilled, b.Collisions+b.Unfilled), cmp.Compare(a.Unfilled, b.Unfilled),
		cmp.Compare(a.Rotation, b.Rotation), cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) < 0
}

// farthest is a miss that every real one is nearer than.
func (p *puzzle) farthest() Miss {
	return Miss{Collisions: p.lock.Rows()*p.lock.Cols() + 1, Unfilled: p.holeCount}
}

func bruteNearest(ctx context.Context, p *puzzle) (Miss, error) {
	best := p.farthest()
	err := everyPlacement(ctx, p, func(key *packed.Matrix, at Placement) bool {
		miss := Miss{Placement: at, Unfilled: p.holeCount}
		for r := max(at.Row, 0); r < min(at.Row+key.Rows(), p.lock.Rows()); r++ {
			for c := max(at.Col, 0); c < min(at.Col+key.Cols(), p.lock.Cols()); c++ {
				bump, under := key.At(r-at.Row, c-at.Col), p.lock.At(r, c)
				miss.Collisions += bump * under
				miss.Unfilled -= bump * (1 - under)
			}
		}
		if p.nearer(miss, best) {
			best = miss
		}
		return true
	})
	return best, err
}
