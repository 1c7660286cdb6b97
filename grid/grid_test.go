package grid_test

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/gridlock/gridlock/grid"
)

func ExampleFromRows() {
	board, _ := grid.FromRows([][]int{{0, 1, 1}, {1, 1, 0}})
	fmt.Println(board)

	_, err := grid.FromRows([][]int{{0, 1}, {2, 1}})
	fmt.Println(err)
	// Output:
	// 011
	// 110
	// row 2, column 1: found 2, expected 0 or 1
}

func ExampleFromFunc() {
	field := []string{"..#", "#.."}
	board, _ := grid.FromFunc(2, 3, func(row, col int) bool { return field[row][col] == '.' })
	fmt.Println(board)
	// Output:
	// 110
	// 011
}

func TestFromBools(t *testing.T) {
	wide := make([]bool, 70)
	wide[0], wide[69] = true, true
	if b, err := grid.FromBools([][]bool{wide, wide}); err != nil || b.Count() != 4 || !b.At(1, 69) {
		t.Errorf("got %v, %v", b, err)
	}
	if _, err := grid.FromBools([][]bool{{true}, {true, false}}); err == nil || err.Error() != "row 2: found 2 cells, expected 1 as in the first row" {
		t.Errorf("ragged rows gave %v", err)
	}
	for _, rows := range [][][]bool{nil, {{}}} {
		if _, err := grid.FromBools(rows); err == nil {
			t.Errorf("took %v", rows)
		}
	}
	if _, err := grid.FromFunc(1, 1, nil); err == nil {
		t.Error("took a nil function")
	}
}

func TestFromRowsRefuses(t *testing.T) {
	for _, rows := range [][][]int{nil, {{}}, {{1}, {}}, {{1}, {1, 1}}, {{-1}}} {
		if _, err := grid.FromRows(rows); err == nil {
			t.Errorf("took %v", rows)
		}
	}
}

func TestNewChecksTheSizeFirst(t *testing.T) {
	for _, size := range [][2]int{{1<<26 + 1, 1}, {1 << 16, 1<<16 + 1}, {math.MaxInt, math.MaxInt}} {
		if _, err := grid.New(size[0], size[1]); !errors.Is(err, grid.ErrTooLarge) {
			t.Errorf("%v gave %v", size, err)
		}
	}
}

func TestCellsOutsideStayZero(t *testing.T) {
	b, _ := grid.New(2, 65)
	b.Set(0, 65, true)
	b.Set(-1, 0, true)
	b.Set(1, 64, true)
	inverse := b.Clone()
	inverse.Invert()
	if b.Count() != 1 || inverse.Count() != 129 || inverse.At(0, 65) || inverse.At(1, 64) {
		t.Errorf("got\n%v\nand\n%v", b, inverse)
	}
}
