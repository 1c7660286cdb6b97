// Package rect finds the largest axis-parallel rectangle of ones on a board,
// such as the part of a stitched panorama to keep.
package rect

import (
	"context"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/boxes"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// Ratio is a width to a height, such as 16 to 9. Its terms are 1 to 2²⁴.
type Ratio struct{ Width, Height int }

// Options say which rectangles count. The zero value takes any.
type Options struct {
	MinWidth, MinHeight int
	// Aspect, unless it is zero, demands that the height be width × Aspect.Height /
	// Aspect.Width, rounded with halves up.
	Aspect Ratio
	// Each asks for [Result.Shapes]. It takes at most 2²⁶ columns and shapes.
	Each bool
	// Top, unless it is 0, implies Each and keeps only that many shapes.
	Top int
}

// Result is the answer and its proof.
type Result struct {
	// Box is the largest rectangle; among equals, the one in the smallest row,
	// then column, then the widest. It is empty if none counts.
	Box grid.Box
	// Shapes has the best Box of each 4-connected shape that has one, best
	// first. It is nil unless [Options.Each] is set.
	Shapes []grid.Box
}

// Solve finds the largest rectangle of ones, in time linear in the cells at
// worst. It does not change the board.
func Solve(ctx context.Context, board *grid.Bitmap, opts Options) (Result, error) {
	m := (*packed.Matrix)(board)
	if err := m.Usable(); err != nil {
		return Result{}, err
	}
	if opts.MinWidth < 0 || opts.MinHeight < 0 {
		return Result{}, msg.T("a least width or height is negative", "최소 너비나 최소 높이가 음수입니다")
	}
	w, h := opts.Aspect.Width, opts.Aspect.Height
	if err := boxes.CheckRatio(w, h); err != nil {
		return Result{}, err
	}
	goal := boxes.Goal{MinWidth: opts.MinWidth, MinHeight: opts.MinHeight, RatioW: w, RatioH: h}
	box, shapes, err := boxes.Solve(ctx, m, goal, opts.Each, opts.Top)
	return Result{box, shapes}, err
}
