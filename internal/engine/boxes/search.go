// Package boxes finds the largest box of ones on a board, for squares and
// rectangles alike.
//
// The search is a branch and bound over the top and bottom edges of the box,
// and it handles columns 64 at a time. Cut the rows into aligned blocks of 2^j,
// for every level j. A box of any height covers, at exactly one level, either a
// single whole block or two that do not make a block of the next level. Call
// those rows its core. The box sticks out of its core by less than a block at
// each end, so the core bounds its height, and with it the width that it needs
// to beat the best box so far. Only a run of ones of that width, in the AND of
// the core's rows, can hold such a box, and nearly all cores have none.
//
// Where there is a run, the search settles the edges one bit at a time: the box
// either takes in the half block above the core, which narrows the run, or it
// does not, which lowers its height. Then the same below, then quarter blocks,
// and so on. Tall boxes go first, as they tend to raise the bar the most.
//
// A board on which very many boxes nearly tie could make this slower than
// linear. So the search counts its work, and past a budget proportional to the
// cells it hands over to the plain histogram sweep.
//
// Boxes have a total order, and only what cannot come first in it is pruned, so
// the result does not depend on how the work is shared among processors.
package boxes

import (
	"context"
	"errors"
	"math"
	"math/bits"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/engine/progress"
)

const (
	pieceWords = 1 << 13 // words of rows that a worker takes at a time
	stepCost   = 32      // one step of the search, in words read
	lookEvery  = 1 << 20 // work between looks at the context and the budget
)

var errBudget = errors.New("the search is over its budget")

// Largest returns the best box that meets the goal, or an empty one. It takes
// time linear in the cells at worst, and a quarter of a bit a cell of memory.
func Largest(ctx context.Context, board *packed.Matrix, goal Goal) (grid.Box, error) {
	budget := 2 * 64 * len(board.Words())
	if board.Rows() <= 64 {
		// So few rows bound the search, and the sweep's memory would dwarf the board.
		budget = math.MaxInt
	}
	best, err := search(ctx, board, goal, budget, parallel.Workers(len(board.Words())))
	if errors.Is(err, errBudget) {
		return sweepLargest(ctx, board, goal)
	}
	return best, err
}

func search(ctx context.Context, board *packed.Matrix, goal Goal, budget, workers int) (grid.Box, error) {
	if err := ctx.Err(); err != nil {
		return grid.Box{}, err
	}
	p, err := newPyramid(progress.Part(ctx, 0, 0, 1), board, workers)
	if err != nil {
		return grid.Box{}, err
	}
	team := make([]*searcher, workers)
	for i := range team {
		team[i] = &searcher{ctx: ctx, pyramid: p, goal: goal, budget: budget / workers}
	}
	var best grid.Box
	for level := bits.Len(uint(board.Rows())) - 1; level >= 0; level-- {
		for _, s := range team {
			s.setBest(best)
		}
		piece := pieceWords / packed.Stride(board.Cols())
		// A level has twice the cores of the one above.
		err := parallel.Range(progress.Part(ctx, 1, 2, 2<<level), workers, board.Rows()>>level, piece, func(worker, from, to int) error {
			return team[worker].cores(level, from, to)
		})
		if err != nil {
			return grid.Box{}, err
		}
		for _, s := range team {
			best = goal.better(best, s.best)
		}
	}
	return best, nil
}

// A node stands for the boxes that cover the rows [top, bottom), lie within the
// columns [left, right), and reach fewer than 2^above rows higher and 2^below
// rows lower.
type node struct {
	top, bottom, left, right int
	above, below             int
}

// A searcher is one worker's share of the search.
type searcher struct {
	*pyramid
	ctx          context.Context
	goal         Goal
	best         grid.Box
	tie, beat    bar
	work, budget int
	err          error
	scratch      [2*lowestStored + 1][]uint64 // one for each depth that needs it
}

func (s *searcher) setBest(best grid.Box) {
	s.best = best
	s.tie = s.goal.bar(best.Area(), s.board.Cols())
	s.beat = s.goal.bar(best.Area()+1, s.board.Cols())
}

// need returns how wide a box of n must be to come before the best.
func (s *searcher) need(n node) int {
	top := max(n.top-(1<<n.above-1), 0)
	bottom := min(n.bottom+(1<<n.below-1), s.board.Rows())
	if s.goal.centred() || top < s.best.Row || top == s.best.Row && n.left <= s.best.Col {
		return s.tie.need(bottom - top)
	}
	return s.beat.need(bottom - top)
}

// cores searches the cores that start at the blocks [from, to) of a level.
func (s *searcher) cores(level, from, to int) error {
	scratch := &s.scratch[2*lowestStored]
	for first := from; first < to && s.err == nil; first++ {
		for end := first + 1; end <= min(first+1+first&1, s.board.Rows()>>level); end++ {
			n := node{first << level, end << level, 0, s.board.Cols(), level, level}
			if s.need(n) <= n.right {
				s.runs(n, s.blocks(level, first, end, 0, n.right, scratch))
			}
		}
	}
	return s.err
}

// runs narrows n to each run of ones in row that is wide enough.
func (s *searcher) runs(n node, row []uint64) {
	for from, to := n.left, n.right; s.err == nil; from = n.right {
		if n.left, n.right = kernel.NextRun(row, from, to, s.need(n)); n.left == n.right {
			return
		}
		s.settle(n)
	}
}

// settle decides the edges of n, whose own cells are all ones. Its depth of
// recursion is at most twice the number of levels.
func (s *searcher) settle(n node) {
	width := n.right - n.left
	room := grid.Box{Row: n.top, Col: n.left, Height: n.bottom - n.top, Width: width}
	if room.Area() >= s.best.Area() {
		if box := s.goal.Within(room); s.goal.compare(box, s.best) < 0 {
			s.setBest(box)
		}
	}
	for n.above+n.below > 0 && s.need(n) <= width {
		s.spend(stepCost + width>>6)
		var grown node
		var level, block int
		if n.above >= n.below {
			n.above--
			grown, level, block = n, n.above, n.top>>n.above-1
			grown.top -= 1 << level
		} else {
			n.below--
			grown, level, block = n, n.below, n.bottom>>n.below
			grown.bottom += 1 << level
		}
		if grown.top >= 0 && grown.bottom <= s.board.Rows() {
			scratch := &s.scratch[min(n.above+n.below, 2*lowestStored-1)]
			s.runs(grown, s.blocks(level, block, block+1, n.left, n.right, scratch))
		}
	}
}

func (s *searcher) spend(work int) {
	before := s.work
	s.work += work
	if s.work > s.budget {
		s.err = errBudget
	} else if before/lookEvery != s.work/lookEvery && s.err == nil {
		s.err = s.ctx.Err()
	}
}
