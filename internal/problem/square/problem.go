// Package squarekit holds the cases, mistakes, traces and lesson of Largest Square.
package squarekit

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/problem/kit"
	"github.com/gridlock/gridlock/square"
)

type board = *grid.Bitmap

// Problem describes the problem to check and gen.
func Problem() *check.Problem[board] {
	gens := generators()
	all := check.Undisputed(gens)
	large := []string{"ones", "dense", "last-corner", "spoiled"}
	return &check.Problem[board]{
		Info:   check.Info{Name: "square", Params: []string{"board"}, DefaultSize: size(8, 8), TimeLimit: 2 * time.Second},
		Answer: func(b board) string { return strconv.Itoa(largest(b).Area()) },
		Cells:  func(b board) int { return b.Rows() * b.Cols() },
		Write: func(w *bufio.Writer, b board) {
			_, _ = fmt.Fprintln(w, b.Rows(), b.Cols())
			check.WriteRows(w, b, check.Layout{Row: "\n", Close: "\n"})
		},
		Grids:  func(b board) []*grid.Bitmap { return []*grid.Bitmap{b} },
		Trace:  trace,
		Lesson: lesson,

		Examples: []check.Case[board]{
			{Name: "example-1", In: kit.Parse("0111 1111 1111 0010")},
			{Name: "example-2", In: kit.Parse("0011 1111")},
		},
		Edges: []check.Case[board]{
			{Name: "a-one", In: kit.Parse("1")},
			{Name: "a-zero", In: kit.Parse("0")},
			{Name: "first-cell-only", In: kit.Parse("10 00")},
			{Name: "diagonal-matters", In: kit.Parse("01 11")},
			{Name: "hole-in-the-middle", In: kit.Parse("111 101 111")},
			{Name: "wide-end", In: kit.Parse("00011 00011")},
			{Name: "tall-end", In: kit.Parse("00 00 00 11 11")},
		},
		Generators: gens,
		Judged:     func(s check.Size) bool { return min(s.A, s.B) >= 1 && max(s.A, s.B) <= 1000 },
		Possible:   func(s check.Size) error { return packed.CheckSize(int64(s.A), int64(s.B), packed.MaxCells) },

		Core: slices.Concat(
			check.Recipes(all, 1, size(1, 7), size(7, 1), size(2, 5), size(5, 2), size(3, 3), size(4, 4), size(5, 8), size(9, 6),
				size(12, 12), size(31, 17), size(33, 65), size(100, 100), size(1, 1000), size(1000, 1), size(3, 1000), size(1000, 3)),
			check.Recipes(large, 1, size(270, 300)),
			check.Recipes([]string{"last-corner"}, 1, size(1000, 600), size(600, 1000)),
			check.Recipes(append(large, "triangle", "zeros"), 1, size(1000, 1000))),
		Suite: slices.Concat(
			check.Recipes(all, 1, size(1, 6), size(4, 7), size(9, 5), size(20, 20)),
			check.Recipes([]string{"last-corner", "zeros"}, 1, size(1, 1000), size(1000, 1), size(270, 300)),
			check.Recipes(large, 1, size(1000, 1000))),
		Probes: check.Recipes(all, 2, size(1, 1), size(3, 3), size(1, 4), size(5, 2), size(2, 2), size(4, 1), size(3, 6), size(6, 6), size(7, 4), size(2, 7)),

		Tiny: tiny, TinyCore: tinyCount(4), TinyCount: tinyCount(16),
		RandomSize: func(rng *rand.Rand) check.Size {
			most := []int{4, 6, 10, 10, 20, 60}[rng.IntN(6)]
			return size(1+rng.IntN(most), 1+rng.IntN(most))
		},
		Simpler:  simpler,
		Mistakes: mistakes(),
		Models:   models,
	}
}

func size(rows, cols int) check.Size { return check.Size{A: rows, B: cols} }

func largest(b board) grid.Box {
	res, _ := square.Solve(context.Background(), b, square.Options{}) // a board that was made here is sound
	return res.Box
}

// tinySizes returns the sizes up to 4×4, by their number of cells.
func tinySizes() []check.Size {
	var sizes []check.Size
	for i := range 16 {
		sizes = append(sizes, size(1+i/4, 1+i%4))
	}
	slices.SortStableFunc(sizes, func(a, b check.Size) int { return a.A*a.B - b.A*b.B })
	return sizes
}

func tinyCount(maxCells int) int {
	count := 0
	for _, s := range tinySizes() {
		if s.A*s.B <= maxCells {
			count += 1 << (s.A * s.B)
		}
	}
	return count
}

func tiny(i int) board {
	sizes := tinySizes()
	for ; i >= 1<<(sizes[0].A*sizes[0].B); sizes = sizes[1:] {
		i -= 1 << (sizes[0].A * sizes[0].B)
	}
	return kit.Numbered(sizes[0].A, sizes[0].B, i)
}

// simpler drops stretches of rows and columns, and then clears ones.
func simpler(b board) []check.Move[board] {
	var moves []check.Move[board]
	drop := func(rows, cols kit.Cut) {
		if rows.Count < b.Rows() && rows.At+rows.Count <= b.Rows() && cols.Count < b.Cols() && cols.At+cols.Count <= b.Cols() {
			moves = append(moves, func() (board, bool) { return kit.Without(b, rows, cols), true })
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
			moves = append(moves, func() (board, bool) {
				cleared := b.Clone()
				for _, at := range group {
					cleared.Set(at.Row, at.Col, false)
				}
				return cleared, true
			})
		}
	}
	return moves
}
