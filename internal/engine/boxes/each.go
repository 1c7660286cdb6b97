package boxes

import (
	"context"
	"slices"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
)

// The limits of Each, which keeps some words for each column and for each shape.
const (
	maxEachCols = 1 << 26
	maxShapes   = 1 << 26
)

// A run is a run of ones in a row, and a node in the union-find of the shapes
// that reach that row. A root holds its shape's best box so far.
type run struct {
	left, right int
	parent      int
	heir        int // the root's index in the next generation, or -1
	best        grid.Box
}

// shapes follows the shapes down the board. A box never spans two of them, so
// the histogram sweep serves all at once, and only two rows are ever held.
type shapes struct {
	runs  []run // the last row's, then this row's
	above int   // how many are the last row's
	first int   // the first of those that may touch the coming run
	next  []run
	done  []grid.Box
	top   int
	goal  Goal
}

// Each returns the best box of each 4-connected shape that has one, best first.
// With top above 0 it keeps only that many. Its time is linear in the cells,
// apart from sorting the result.
func Each(ctx context.Context, board *packed.Matrix, goal Goal, top int) ([]grid.Box, error) {
	work := msg.T("listing shapes", "덩어리별 나열")
	if err := packed.CheckWork(work, int64(board.Cols()), maxEachCols); err != nil {
		return nil, err
	}
	h, s := histogram{goal: goal, heights: make([]uint32, board.Cols())}, shapes{done: []grid.Box{}, top: top, goal: goal}
	for r := range board.Rows() {
		if err := progress.Step(ctx, r, board.Rows()); err != nil {
			return nil, err
		}
		h.advance(board.Row(r), func(left, right int) {
			shape := s.join(left, right)
			shape.best = h.improve(shape.best, r, left, right)
		})
		if s.endRow(); len(s.done) > maxShapes {
			return nil, msg.Wrap(grid.ErrTooLarge, msg.T("too many shapes to list: the limit is %d; ask for the largest few",
				"덩어리가 너무 많아 나열할 수 없습니다. 한도는 %d개입니다. 큰 것 몇 개만 요청하세요", maxShapes))
		}
	}
	s.endRow()
	s.trim()
	return s.done, ctx.Err()
}

func (s *shapes) root(i int) int {
	for s.runs[i].parent != i {
		s.runs[i].parent = s.runs[s.runs[i].parent].parent
		i = s.runs[i].parent
	}
	return i
}

// join adds a run, merges it with those that it touches, and returns their root.
func (s *shapes) join(left, right int) *run {
	own := len(s.runs)
	s.runs = append(s.runs, run{left: left, right: right, parent: own, heir: -1})
	for s.first < s.above && s.runs[s.first].right <= left {
		s.first++
	}
	for i := s.first; i < s.above && s.runs[i].left < right; i++ {
		if other := s.root(i); other != own {
			s.runs[other].best = s.goal.better(s.runs[other].best, s.runs[own].best)
			s.runs[own].parent, own = other, other
		}
	}
	return &s.runs[own]
}

// endRow keeps this row's runs, and closes the shapes that have none.
func (s *shapes) endRow() {
	s.next = s.next[:0]
	for i, r := range s.runs[s.above:] {
		root := &s.runs[s.root(s.above+i)]
		if root.heir < 0 {
			root.heir = i
		}
		s.next = append(s.next, run{r.left, r.right, root.heir, -1, root.best})
	}
	for i, r := range s.runs[:s.above] {
		if r.parent == i && r.heir < 0 && !r.best.Empty() {
			s.done = append(s.done, r.best)
		}
	}
	s.runs, s.next, s.above, s.first = s.next, s.runs, len(s.next), 0
	if s.top > 0 && len(s.done)/2 > max(s.top, 32) {
		s.trim()
	}
}

func (s *shapes) trim() {
	if slices.SortFunc(s.done, s.goal.compare); s.top > 0 {
		s.done = s.done[:min(s.top, len(s.done))]
	}
}

// Solve runs Each if shapes are asked for, and else Largest.
func Solve(ctx context.Context, board *packed.Matrix, goal Goal, each bool, top int) (best grid.Box, shapes []grid.Box, err error) {
	switch {
	case top < 0:
		err = msg.T("the number of shapes to keep is negative", "남길 덩어리의 수가 음수입니다")
	case !each && top == 0:
		best, err = Largest(ctx, board, goal)
	default:
		if shapes, err = Each(ctx, board, goal, top); len(shapes) > 0 {
			best = shapes[0]
		}
	}
	return best, shapes, err
}
