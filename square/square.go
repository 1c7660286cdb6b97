// Package square finds the largest axis-parallel square of ones on a board.
package square

import (
	"context"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/boxes"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// Method is a way to solve. Every method gives the same result.
type Method int

const (
	// Auto searches blocks of rows, 64 cells at a time. It is linear in the
	// cells at worst, and usually reads each word only a few times.
	Auto Method = iota
	// DP is the textbook method: a one gets one more than the least of its
	// upper, left and upper-left neighbours. It takes at most 2²⁸ columns.
	DP
)

// Options change how a board is solved. The zero value is the default.
type Options struct {
	Method Method
	// Each asks for [Result.Shapes]. It takes at most 2²⁶ columns and shapes, and
	// has one way to find them, whatever the method.
	Each bool
	// Top, unless it is 0, implies Each and keeps only that many shapes.
	Top int
}

// Result is the answer and its proof.
type Result struct {
	// Box is the largest square; among equals, the one in the smallest row,
	// then column. It is empty if the board has no ones.
	Box grid.Box
	// Shapes has the best Box of each 4-connected shape, best first. It is nil
	// unless [Options.Each] is set.
	Shapes []grid.Box
}

// Solve finds the largest square of ones. It does not change the board.
func Solve(ctx context.Context, board *grid.Bitmap, opts Options) (Result, error) {
	m := (*packed.Matrix)(board)
	if err := m.Usable(); err != nil {
		return Result{}, err
	}
	if opts.Method != Auto && opts.Method != DP {
		return Result{}, msg.T("unknown method %d", "알 수 없는 방법입니다: %d", opts.Method)
	}
	if opts.Method == DP && !opts.Each && opts.Top == 0 {
		box, err := dp(ctx, m)
		return Result{Box: box}, err
	}
	box, shapes, err := boxes.Solve(ctx, m, boxes.Square(), opts.Each, opts.Top)
	return Result{box, shapes}, err
}
