// Package gridtest makes boards for tests.
package gridtest

import (
	"math/rand/v2"

	"github.com/gridlock/gridlock/grid"
)

// Rand returns a generator with a fixed seed.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Board returns a board with a one wherever one says so.
func Board(rows, cols int, one func(r, c int) bool) *grid.Bitmap {
	b, err := grid.New(rows, cols)
	if err != nil {
		panic(err)
	}
	for r := range rows {
		for c := range cols {
			b.Set(r, c, one(r, c))
		}
	}
	return b
}

// Numbered returns the board whose cells are the bits of n.
func Numbered(rows, cols, n int) *grid.Bitmap {
	return Board(rows, cols, func(r, c int) bool { return n>>(r*cols+c)&1 == 1 })
}

// Side returns a length that is small, or close to a multiple of 64.
func Side(rng *rand.Rand) int {
	if rng.IntN(2) == 0 {
		return 1 + rng.IntN(20)
	}
	return []int{62, 63, 64, 65, 66, 127, 128, 129, 193}[rng.IntN(9)]
}

// Random returns a board of noise, or a pattern with a few defects.
func Random(rng *rand.Rand, rows, cols int) *grid.Bitmap {
	density := []float64{0.02, 0.3, 0.5, 0.8, 0.95, 0.995}[rng.IntN(6)]
	p, q := 1+rng.IntN(9), 1+rng.IntN(80)
	patterns := []func(r, c int) bool{
		func(int, int) bool { return true },
		func(r, c int) bool { return (r/p+c/p)%2 == 0 },
		func(r, c int) bool { return r%(p+1) != 0 && c%(q+1) != 0 },
		func(_, c int) bool { return c%(p+1) != 0 },
		func(r, c int) bool { return r*cols >= c*rows },
		func(r, c int) bool { return max(r-c, c-r) < q },
		func(r, c int) bool { return (2*r-rows)*(2*r-rows)+(2*c-cols)*(2*c-cols) < rows*cols },
	}
	if rng.IntN(2) == 0 {
		return Board(rows, cols, func(int, int) bool { return rng.Float64() < density })
	}
	b := Board(rows, cols, patterns[rng.IntN(len(patterns))])
	for range rng.IntN(3) {
		r, c := rng.IntN(rows), rng.IntN(cols)
		b.Set(r, c, !b.At(r, c))
	}
	return b
}

// BestBox is the oracle of square and rect, written from the rules: of the boxes
// of ones whose size is allowed, the largest, then the one in the smallest row,
// then column, then the widest.
func BestBox(b *grid.Bitmap, allowed func(height, width int) bool) grid.Box {
	var best grid.Box
	for r := range b.Rows() {
		for c := range b.Cols() {
			widest := b.Cols() - c
			for h := 1; r+h <= b.Rows() && widest > 0; h++ {
				w := 0
				for w < widest && b.At(r+h-1, c+w) {
					w++
				}
				for widest = w; h*w > best.Area(); w-- {
					if allowed(h, w) {
						best = grid.Box{Row: r, Col: c, Height: h, Width: w}
					}
				}
			}
		}
	}
	return best
}
