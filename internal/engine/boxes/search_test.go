package boxes

import (
	"errors"
	"math"
	"testing"

	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/internal/engine/packed"
)

// The search, with any number of workers, and the sweep that it falls back on
// share nothing but the order of boxes.
func TestSearchAgreesWithTheSweep(t *testing.T) {
	rng := gridtest.Rand(1)
	for i := range 150 {
		board := (*packed.Matrix)(gridtest.Random(rng, 1+rng.IntN(1200), 1+rng.IntN(1200)))
		goal := []Goal{{}, Square(), {RatioW: 16, RatioH: 9}, {MinWidth: 5, MinHeight: 3}, {RatioW: 1, RatioH: 7}}[i%5]
		want, _ := sweepLargest(t.Context(), board, goal)
		for _, workers := range []int{1, 4} {
			if got, err := search(t.Context(), board, goal, math.MaxInt, workers); err != nil || got != want {
				t.Fatalf("board %d, %+v, %d workers: got %v, %v; want %v", i, goal, workers, got, err, want)
			}
		}
	}
}

func TestSearchKeepsToItsBudget(t *testing.T) {
	band := (*packed.Matrix)(gridtest.Board(300, 300, func(r, c int) bool { return max(r-c, c-r) < 40 }))
	if _, err := search(t.Context(), band, Goal{}, 1000, 1); !errors.Is(err, errBudget) {
		t.Errorf("got %v", err)
	}
}
