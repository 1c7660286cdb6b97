package lock_test

import (
	"context"
	"fmt"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/lock"
)

func ExampleSolve() {
	key, _ := grid.FromRows([][]int{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}})
	board, _ := grid.FromRows([][]int{{1, 1, 1}, {1, 1, 0}, {1, 0, 1}})
	fit, _ := lock.Solve(context.Background(), key, board, lock.Options{})
	fmt.Println(fit.Opens)
	if fit.Placement != nil { // nil if the lock stays shut, or opens as it has no holes
		fmt.Printf("%+v\n", *fit.Placement)
	}
	// Output:
	// true
	// {Rotation:90 Row:1 Col:1}
}
