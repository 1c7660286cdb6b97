// Package squarekit holds the cases, mistakes, traces and lesson of Largest Square.
package squarekit

import (
	"math/rand/v2"
	"slices"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/kit"
)

// Problem describes the problem to check and gen.
func Problem() *problem.Problem {
	gens := generators()
	all := problem.Undisputed(gens)
	large := []string{"ones", "dense", "last-corner", "spoiled"}
	return &problem.Problem{
		Name: "square", Editions: editions(), DefaultSize: size(8, 8),
		Lesson: lesson,

		Examples: []problem.Case{
			{Name: "example-1", Input: input{kit.Parse("0111 1111 1111 0010")}},
			{Name: "example-2", Input: input{kit.Parse("0011 1111")}},
		},
		Edges: []problem.Case{
			{Name: "a-one", Input: input{kit.Parse("1")}},
			{Name: "a-zero", Input: input{kit.Parse("0")}},
			{Name: "first-cell-only", Input: input{kit.Parse("10 00")}},
			{Name: "diagonal-matters", Input: input{kit.Parse("01 11")}},
			{Name: "hole-in-the-middle", Input: input{kit.Parse("111 101 111")}},
			{Name: "wide-end", Input: input{kit.Parse("00011 00011")}},
			{Name: "tall-end", Input: input{kit.Parse("00 00 00 11 11")}},
		},
		Generators: gens,
		CheckSize:  func(s problem.Size) error { return packed.CheckSize(int64(s.Rows), int64(s.Cols), packed.MaxCells) },

		Core: slices.Concat(
			problem.Recipes(all, 1, size(1, 7), size(7, 1), size(2, 5), size(5, 2), size(3, 3), size(4, 4), size(5, 8), size(9, 6),
				size(12, 12), size(31, 17), size(33, 65), size(100, 100), size(1, 1000), size(1000, 1), size(3, 1000), size(1000, 3)),
			problem.Recipes(large, 1, size(270, 300)),
			problem.Recipes([]string{"last-corner"}, 1, size(1000, 600), size(600, 1000)),
			problem.Recipes(append(large, "triangle", "zeros"), 1, size(1000, 1000))),
		Suite: slices.Concat(
			problem.Recipes(all, 1, size(1, 6), size(4, 7), size(9, 5), size(20, 20)),
			problem.Recipes([]string{"last-corner", "zeros"}, 1, size(1, 1000), size(1000, 1), size(270, 300)),
			problem.Recipes(large, 1, size(1000, 1000))),
		Probes: problem.Recipes(all, 2, size(1, 1), size(3, 3), size(1, 4), size(5, 2), size(2, 2), size(4, 1), size(3, 6), size(6, 6), size(7, 4), size(2, 7)),

		Tiny: tiny, TinyCore: tinyCount(4), TinyCount: tinyCount(16),
		RandomSize: func(rng *rand.Rand) problem.Size {
			most := []int{4, 6, 10, 10, 20, 60}[rng.IntN(6)]
			return size(1+rng.IntN(most), 1+rng.IntN(most))
		},
		Mistakes: mistakes(),
	}
}

func size(rows, cols int) problem.Size { return problem.Size{Rows: rows, Cols: cols} }

// tinySizes returns the sizes up to 4×4, by their number of cells.
func tinySizes() []problem.Size {
	var sizes []problem.Size
	for i := range 16 {
		sizes = append(sizes, size(1+i/4, 1+i%4))
	}
	slices.SortStableFunc(sizes, func(a, b problem.Size) int { return a.Rows*a.Cols - b.Rows*b.Cols })
	return sizes
}

func tinyCount(maxCells int) int {
	count := 0
	for _, s := range tinySizes() {
		if s.Rows*s.Cols <= maxCells {
			count += 1 << (s.Rows * s.Cols)
		}
	}
	return count
}

func tiny(i int) problem.Input {
	sizes := tinySizes()
	for ; i >= 1<<(sizes[0].Rows*sizes[0].Cols); sizes = sizes[1:] {
		i -= 1 << (sizes[0].Rows * sizes[0].Cols)
	}
	return input{kit.Numbered(sizes[0].Rows, sizes[0].Cols, i)}
}
