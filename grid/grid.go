// Package grid holds the boards of zeros and ones that the solvers work on.
//
// Rows and columns count from 0, starting at the top left.
package grid

import (
	"strings"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// Bitmap is a board of zeros and ones that takes about one bit a cell. Any
// number of goroutines may read or solve a Bitmap while none changes it.
type Bitmap packed.Matrix

func (b *Bitmap) matrix() *packed.Matrix { return (*packed.Matrix)(b) }

// New returns a board of zeros. It needs at least one row and one column, and
// at most 2³² cells, with each row counted up to a multiple of 64.
func New(rows, cols int) (*Bitmap, error) {
	if err := packed.CheckSize(int64(rows), int64(cols), packed.MaxCells); err != nil {
		return nil, err
	}
	return (*Bitmap)(packed.New(rows, cols)), nil
}

// FromRows copies rows of equal length that hold only 0 and 1. A row or cell
// that breaks this rule is reported as an [*InputError].
func FromRows[Cell ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64](
	rows [][]Cell,
) (*Bitmap, error) {
	if len(rows) == 0 {
		return nil, packed.ErrEmpty
	}
	b, err := New(len(rows), len(rows[0]))
	if err != nil {
		return nil, err
	}
	for r, row := range rows {
		if len(row) != b.Cols() {
			return nil, &InputError{Row: r, Col: -1, Err: packed.Ragged(len(row), b.Cols())}
		}
		words := b.matrix().Row(r)
		for c, cell := range row {
			if uint64(cell) > 1 {
				return nil, &InputError{Row: r, Col: c,
					Err: msg.T("found %d, expected 0 or 1", "값이 %d입니다. 0 또는 1이어야 합니다", cell)}
			}
			words[c>>6] |= uint64(cell) << (^uint(c) & 63)
		}
	}
	return b, nil
}

// FromBools copies rows of equal length, in which true is 1. A row of another
// length is reported as an [*InputError].
func FromBools(rows [][]bool) (*Bitmap, error) {
	if len(rows) == 0 {
		return nil, packed.ErrEmpty
	}
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, &InputError{Row: r, Col: -1, Err: packed.Ragged(len(row), len(rows[0]))}
		}
	}
	return FromFunc(len(rows), len(rows[0]), func(r, c int) bool { return rows[r][c] })
}

// FromFunc returns a board of the sizes that [New] takes, with a 1 wherever isOne
// says so. It asks once for each cell, row by row, on the caller's goroutine.
func FromFunc(rows, cols int, isOne func(row, col int) bool) (*Bitmap, error) {
	if isOne == nil {
		return nil, msg.T("the function is nil", "함수가 nil입니다")
	}
	b, err := New(rows, cols)
	if err != nil {
		return nil, err
	}
	for r := range rows {
		words := b.matrix().Row(r)
		for c := range cols {
			if isOne(r, c) {
				words[c>>6] |= 1 << (^uint(c) & 63)
			}
		}
	}
	return b, nil
}

// Rows returns the height of the board.
func (b *Bitmap) Rows() int { return b.matrix().Rows() }

// Cols returns the width of the board.
func (b *Bitmap) Cols() int { return b.matrix().Cols() }

// At reports whether a cell is 1. Cells outside the board are 0.
func (b *Bitmap) At(row, col int) bool { return b.matrix().At(row, col) == 1 }

// Set makes a cell 1 or 0. It does nothing outside the board.
func (b *Bitmap) Set(row, col int, one bool) { b.matrix().Set(row, col, one) }

// Count returns the number of ones.
func (b *Bitmap) Count() int { return b.matrix().Count() }

// Clone returns a copy of the board.
func (b *Bitmap) Clone() *Bitmap { return (*Bitmap)(b.matrix().Clone()) }

// Invert swaps 0 and 1 in place.
func (b *Bitmap) Invert() { b.matrix().Invert() }

// String returns the rows as digits, with a newline between them.
func (b *Bitmap) String() string {
	var s strings.Builder
	for r := range b.Rows() {
		if r > 0 {
			s.WriteByte('\n')
		}
		for c := range b.Cols() {
			s.WriteByte('0' + byte(b.matrix().At(r, c)))
		}
	}
	return s.String()
}
