package safe_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/safe"
)

func ExampleSolve() {
	buttons, _ := safe.FromRows([][]safe.Button{
		{{Distance: 1, Direction: safe.Right}, {Distance: 1, Direction: safe.Left}},
		{{Distance: 1, Direction: safe.Up}, {Distance: 1, Direction: safe.Left}},
	})
	res, _ := safe.Solve(context.Background(), buttons, safe.Options{})
	fmt.Println(*res.Start, "is printed as", res)
	// Output: {1 1} is printed as 2 2
}

// oracle presses the buttons from every start.
func oracle(next []int, cols int) safe.Result {
	var res safe.Result
	var starts []int
	named, lowestOnCycle, seen := map[int]bool{}, map[int]bool{}, make([]int, len(next))
	for start := range next {
		named[next[start]] = true
		at, pressed := start, 0
		for ; seen[at] != start+1; at = next[at] {
			seen[at] = start + 1
			pressed++
		}
		if pressed == len(next) {
			starts = append(starts, start)
		}
		lowest := at
		for i := next[at]; i != at; i = next[i] {
			lowest = min(lowest, i)
		}
		lowestOnCycle[lowest] = true
	}
	res.Sources, res.Components = len(next)-len(named), len(lowestOnCycle)
	if len(starts) == 1 {
		res.Outcome, res.Start = safe.OneStart, &grid.Point{Row: starts[0] / cols, Col: starts[0] % cols}
	} else if len(starts) > 1 {
		res.Outcome = safe.EveryStart
	}
	return res
}

func build(next []int, cols int) (*safe.Grid, error) {
	flat := make([]safe.Button, len(next))
	for i, to := range next {
		switch dr, dc := to/cols-i/cols, to%cols-i%cols; {
		case dr > 0:
			flat[i] = safe.Button{Distance: dr, Direction: safe.Down}
		case dc > 0:
			flat[i] = safe.Button{Distance: dc, Direction: safe.Right}
		case dc < 0:
			flat[i] = safe.Button{Distance: -dc, Direction: safe.Left}
		default:
			flat[i] = safe.Button{Distance: -dr, Direction: safe.Up}
		}
	}
	return safe.FromRows(slices.Collect(slices.Chunk(flat, cols)))
}

func agree(t *testing.T, next []int, cols int) safe.Outcome {
	buttons, err := build(next, cols)
	if err != nil {
		t.Fatal(err)
	}
	want := oracle(next, cols)
	for _, opts := range []safe.Options{{Components: true}, {Method: safe.UnionFind, Components: true}, {}} {
		if !opts.Components {
			want.Components = 0
		}
		if got, err := safe.Solve(context.Background(), buttons, opts); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v gave %#v, %v; want %#v on %v", opts, got, err, want, next)
		}
	}
	return want.Outcome
}

// target returns the k-th of the rows+cols-1 buttons that button i can name.
func target(i, k, cols int) int {
	if k < cols {
		return i/cols*cols + k
	}
	if k -= cols; k >= i/cols {
		k++
	}
	return k*cols + i%cols
}

func TestEverySafeUpTo3x3(t *testing.T) {
	for rows := 1; rows <= 3; rows++ {
		for cols := 1; cols <= 3; cols++ {
			if testing.Short() && rows*cols == 9 {
				continue
			}
			next := make([]int, rows*cols)
			var fill func(i int)
			fill = func(i int) {
				if i == len(next) {
					agree(t, next, cols)
					return
				}
				for k := range rows + cols - 1 {
					next[i] = target(i, k, cols)
					fill(i + 1)
				}
			}
			fill(0)
		}
	}
}

// fullPath visits each row in a shuffled order, and ends in its first column if it can.
func fullPath(rng *rand.Rand, rows, cols int) []int {
	var order []int
	col := 0
	for i, r := range rng.Perm(rows) {
		perm := rng.Perm(cols)
		at := slices.Index(perm, col)
		perm[0], perm[at] = perm[at], perm[0]
		if at = slices.Index(perm, 0); i == rows-1 && at > 0 {
			perm[cols-1], perm[at] = perm[at], perm[cols-1]
		}
		for _, col = range perm {
			order = append(order, r*cols+col)
		}
	}
	next := make([]int, len(order))
	for i, at := range order[:len(order)-1] {
		next[at] = order[i+1]
	}
	last := order[len(order)-1]
	if next[last] = target(last, rng.IntN(rows+cols-1), cols); last%cols == 0 && rng.IntN(2) == 0 {
		next[last] = order[0]
	}
	return next
}

func TestPlantedAndSpoiledPaths(t *testing.T) {
	rng, seen := gridtest.Rand(1), map[safe.Outcome]int{}
	for range 200 {
		rows, cols := 1+rng.IntN(12), gridtest.Side(rng)
		next := fullPath(rng, rows, cols)
		for range rng.IntN(2) {
			i := rng.IntN(len(next))
			next[i] = target(i, rng.IntN(rows+cols-1), cols)
		}
		seen[agree(t, next, cols)]++
	}
	if len(seen) != 3 {
		t.Errorf("not every outcome came up: %v", seen)
	}
}

func TestAMillionButtonsInOnePath(t *testing.T) {
	buttons, err := build(fullPath(gridtest.Rand(2), 1000, 1000), 1000)
	if err != nil {
		t.Fatal(err)
	}
	for _, method := range []safe.Method{safe.Auto, safe.UnionFind} {
		if res, err := safe.Solve(t.Context(), buttons, safe.Options{Method: method}); err != nil || res.Outcome == safe.NoStart {
			t.Errorf("method %d gave %v, %v", method, res, err)
		}
	}
}

func TestFromRowsNamesTheBadButton(t *testing.T) {
	for _, b := range []safe.Button{{}, {Distance: -1, Direction: safe.Left}, {Distance: 1, Direction: safe.Right}, {Distance: 1 << 30, Direction: safe.Left}} {
		_, err := safe.FromRows([][]safe.Button{{{Direction: safe.Up}, b}})
		if at, ok := errors.AsType[*grid.InputError](err); !ok || at.Row != 0 || at.Col != 1 {
			t.Errorf("%v gave %v", b, err)
		}
	}
	if _, err := safe.Solve(t.Context(), nil, safe.Options{}); err == nil {
		t.Error("solved no safe")
	}
}
