package square

import (
	"context"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
)

const maxDPCols = 1 << 28

// dp keeps one row of the table: sides[c] is the side of the largest square
// whose bottom-right cell is in column c.
func dp(ctx context.Context, board *packed.Matrix) (grid.Box, error) {
	if err := packed.CheckWork(msg.T("the DP method", "DP 방법"), int64(board.Cols()), maxDPCols); err != nil {
		return grid.Box{}, err
	}
	var best grid.Box
	sides := make([]int32, board.Cols())
	for r := range board.Rows() {
		if err := progress.Step(ctx, r, board.Rows()); err != nil {
			return grid.Box{}, err
		}
		row := board.Row(r)
		var left, upLeft int32
		for c, up := range sides {
			left = (min(up, left, upLeft) + 1) * int32(packed.Bit(row, c))
			sides[c], upLeft = left, up
			if side := int(left); side > best.Width {
				best = grid.Box{Row: r + 1 - side, Col: c + 1 - side, Height: side, Width: side}
			}
		}
	}
	return best, nil
}
