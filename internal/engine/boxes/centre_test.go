package boxes

import (
	"math/rand/v2"
	"testing"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
)

// everyBox returns the greatest area, and the least squared distance from the centre at it.
func everyBox(m *packed.Matrix, goal Goal) (area, off int) {
	for top := range m.Rows() {
		for left := range m.Cols() {
			limit := m.Cols() - left
			for height := 1; top+height <= m.Rows(); height++ {
				for width := 1; width <= limit; width++ {
					if m.At(top+height-1, left+width-1) == 0 {
						limit = width - 1
						break
					}
					down, across := 2*top+height-m.Rows(), 2*left+width-m.Cols()
					counts := goal.RatioW == 0 || goal.heightOf(width) == height
					if d := down*down + across*across; counts && (width*height > area || width*height == area && d < off) {
						area, off = width*height, d
					}
				}
			}
		}
	}
	return area, off
}

func TestOfEqualBoxesTheCentralOneWins(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		m, zeros := packed.New(1+rng.IntN(20), 1+rng.IntN(20)).Invert(), rng.IntN(60)
		for range zeros {
			m.Set(rng.IntN(20), rng.IntN(20), false)
		}
		goal := Goal{Around: grid.Box{Height: m.Rows(), Width: m.Cols()}}
		if i%2 == 1 {
			goal.RatioW, goal.RatioH = 1+rng.IntN(4), 1+rng.IntN(4)
		}
		searched, _ := Largest(t.Context(), m, goal)
		swept, _ := sweepLargest(t.Context(), m, goal)
		area, off := everyBox(m, goal)
		if searched != swept || searched.Area() != area || area > 0 && int(goal.offCentre(searched)) != off {
			t.Fatalf("%+v: got %v and %v, want the area %d at the distance %d", goal, searched, swept, area, off)
		}
	}
}
