package squarekit

import (
	"slices"

	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/kit"
)

// simpler drops stretches of rows and columns, and then clears ones.
func simpler(b board) []problem.Move {
	var moves []problem.Move
	drop := func(rows, cols kit.Cut) {
		if rows.Count < b.Rows() && rows.At+rows.Count <= b.Rows() && cols.Count < b.Cols() && cols.At+cols.Count <= b.Cols() {
			moves = append(moves, func() problem.Input { return input{kit.Without(b, rows, cols)} })
		}
	}
	longest := max(b.Rows(), b.Cols())
	for count := longest / 2; count > 0; count /= 2 {
		for at := 0; at < longest; at += count {
			cut := kit.Cut{At: at, Count: count}
			drop(cut, cut)
			drop(cut, kit.Cut{})
			drop(kit.Cut{}, cut)
		}
	}
	ones := kit.Find(b, true)
	for count := len(ones); count > 0; count /= 2 {
		for group := range slices.Chunk(ones, count) {
			moves = append(moves, func() problem.Input {
				cleared := b.Clone()
				for _, at := range group {
					cleared.Set(at.Row, at.Col, false)
				}
				return input{cleared}
			})
		}
	}
	return moves
}
