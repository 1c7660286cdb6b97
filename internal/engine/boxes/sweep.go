package boxes

import (
	"context"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
)

// A histogram is the plain method: going down the rows, it keeps how many ones
// stand in each column, and a stack finds the rectangles that rest on the row.
type histogram struct {
	goal    Goal
	heights []uint32
	stack   []step
}

type step struct{ col, height int }

// advance takes in row r, and calls each for every run of ones in it.
func (h *histogram) advance(row []uint64, each func(left, right int)) {
	cols := len(h.heights)
	for from := 0; from < cols; {
		left := kernel.Next(row, from, cols, 1)
		right := kernel.Next(row, left, cols, 0)
		clear(h.heights[from:left])
		if left < right {
			for c := left; c < right; c++ {
				h.heights[c]++
			}
			each(left, right)
		}
		from = right
	}
}

// improve returns the better of best and the boxes that rest on a run of row r.
func (h *histogram) improve(best grid.Box, r, left, right int) grid.Box {
	h.stack = append(h.stack[:0], step{left, 0})
	stack, area := h.stack, best.Area()
	for c := left; c <= right; c++ {
		now := step{c, 0}
		if c < right {
			now.height = int(h.heights[c])
		}
		top := stack[len(stack)-1]
		for ; top.height > now.height; top = stack[len(stack)-1] {
			if top.height*(c-top.col) >= area {
				room := grid.Box{Row: r + 1 - top.height, Col: top.col, Height: top.height, Width: c - top.col}
				best = h.goal.better(best, h.goal.Within(room))
				area = best.Area()
			}
			stack, now.col = stack[:len(stack)-1], top.col
		}
		if top.height < now.height {
			stack = append(stack, now)
		}
	}
	h.stack = stack
	return best
}

func sweepLargest(ctx context.Context, board *packed.Matrix, goal Goal) (grid.Box, error) {
	h := histogram{goal: goal, heights: make([]uint32, board.Cols())}
	var best grid.Box
	for r := range board.Rows() {
		if err := progress.Step(ctx, r, board.Rows()); err != nil {
			return grid.Box{}, err
		}
		h.advance(board.Row(r), func(left, right int) { best = h.improve(best, r, left, right) })
	}
	return best, nil
}
