// Package packed holds the storage behind grid.Bitmap and safe.Grid. Those types
// are defined on the ones here, so code in this module converts a pointer to
// reach the words, and no layout is promised to anyone else.
package packed

import (
	"math/bits"
	"slices"

	"github.com/gridlock/gridlock/internal/engine/kernel"
)

// Ones is a word with every cell set.
const Ones = ^uint64(0)

// PageWords is the number of words in a huge page of memory.
const PageWords = 1 << 18

// Matrix is a grid of bits. Cell (r, c) is bit 63-c%64 of words[r*stride+c/64]:
// the leftmost cell is the highest bit, as in PBM. Bits past the last column are 0.
type Matrix struct {
	rows, cols, stride int
	words              []uint64
}

// Stride returns the number of words in a row of cols cells.
func Stride(cols int) int { return (cols + 63) >> 6 }

// New returns a matrix of zeros.
func New(rows, cols int) *Matrix {
	return Of(rows, cols, Alloc[uint64](rows*Stride(cols)))
}

// Of wraps words that are already laid out as a matrix.
func Of(rows, cols int, words []uint64) *Matrix {
	return &Matrix{rows, cols, Stride(cols), words}
}

// Rows returns the height.
func (m *Matrix) Rows() int { return m.rows }

// Cols returns the width.
func (m *Matrix) Cols() int { return m.cols }

// Words returns all the rows, one after another.
func (m *Matrix) Words() []uint64 { return m.words }

// Row returns the words of row r.
func (m *Matrix) Row(r int) []uint64 { return m.words[r*m.stride : (r+1)*m.stride] }

// LastMask returns the bits of a row's last word that are cells.
func (m *Matrix) LastMask() uint64 { return Ones << (-uint(m.cols) & 63) }

// Bit returns cell c of a row as 0 or 1.
func Bit(row []uint64, c int) int { return int(row[c>>6] >> (^uint(c) & 63) & 1) }

// At returns a cell as 0 or 1. Cells outside the matrix are 0.
func (m *Matrix) At(r, c int) int {
	if uint(r) >= uint(m.rows) || uint(c) >= uint(m.cols) {
		return 0
	}
	return Bit(m.words[r*m.stride:], c)
}

// Set changes a cell, if it lies inside the matrix.
func (m *Matrix) Set(r, c int, one bool) {
	if uint(r) >= uint(m.rows) || uint(c) >= uint(m.cols) {
		return
	}
	word, bit := &m.words[r*m.stride+c>>6], uint64(1)<<(^uint(c)&63)
	if one {
		*word |= bit
	} else {
		*word &^= bit
	}
}

// Count returns the number of ones.
func (m *Matrix) Count() int {
	n := 0
	for _, w := range m.words {
		n += bits.OnesCount64(w)
	}
	return n
}

// Clone returns a copy.
func (m *Matrix) Clone() *Matrix { return Of(m.rows, m.cols, slices.Clone(m.words)) }

// Invert swaps 0 and 1 in place, and returns m.
func (m *Matrix) Invert() *Matrix {
	for i, w := range m.words {
		m.words[i] = ^w
	}
	m.ClearPadding(0, m.rows)
	return m
}

// ClearPadding zeroes the bits past the last column in rows [from, to).
func (m *Matrix) ClearPadding(from, to int) {
	if mask := m.LastMask(); mask != Ones {
		for r := from; r < to; r++ {
			m.words[(r+1)*m.stride-1] &= mask
		}
	}
}

// Window returns the 64 cells of row that start at column c, which may lie
// anywhere. Cells outside the row are 0.
func Window(row []uint64, c int) uint64 {
	i, shift := c>>6, uint(c)&63
	var w uint64
	if uint(i) < uint(len(row)) {
		w = row[i] << shift
	}
	if uint(i+1) < uint(len(row)) {
		w |= row[i+1] >> 1 >> (63 - shift)
	}
	return w
}

// Bounds returns the smallest rectangle of rows [top, bottom) and columns
// [left, right) that holds every one. It is empty if there are none.
func (m *Matrix) Bounds() (top, left, bottom, right int) {
	top, left = m.rows, m.cols
	for r := range m.rows {
		for i, w := range m.Row(r) {
			if w != 0 {
				top, bottom = min(top, r), r+1
				left = min(left, i<<6+bits.LeadingZeros64(w))
				right = max(right, i<<6+64-bits.TrailingZeros64(w))
			}
		}
	}
	return min(top, bottom), min(left, right), bottom, right
}

// Uniform reports whether all cells are equal.
func (m *Matrix) Uniform() bool {
	other, rows, cols := 1-m.At(0, 0), m.rows, m.cols
	if cols%64 == 0 { // without padding, the rows are one long row
		rows, cols = 1, rows*cols
	}
	for r := range rows {
		if kernel.Next(m.words[r*m.stride:], 0, cols, other) < cols {
			return false
		}
	}
	return true
}
