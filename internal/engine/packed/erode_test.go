package packed

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestErodeAndClearEdgesAgainstTheirDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		rows, cols, reach := 1+rng.IntN(40), 1+rng.IntN(200), rng.IntN(12)*rng.IntN(8)
		m := New(rows, cols).Invert()
		eroded, cleared := m.Clone(), m.Clone()
		for range rng.IntN(4) {
			row, col := rng.IntN(rows), rng.IntN(cols)
			m.Set(row, col, false)
			for i := range (2*reach + 1) * (2*reach + 1) {
				eroded.Set(row-reach+i/(2*reach+1), col-reach+i%(2*reach+1), false)
			}
		}
		if m.Erode(reach); !slices.Equal(m.words, eroded.words) {
			t.Fatalf("%d×%d eroded by %d is wrong", rows, cols, reach)
		}
		cleared.ClearEdges(reach)
		top, left, _, _ := cleared.Bounds()
		if want := max(rows-2*reach, 0) * max(cols-2*reach, 0); cleared.Count() != want || want > 0 && (top != reach || left != reach) {
			t.Fatalf("%d×%d cleared by %d is wrong", rows, cols, reach)
		}
	}
}
