package packed

import (
	"math/bits"

	"github.com/gridlock/gridlock/internal/engine/kernel"
)

// Enclosed returns the zeros that no path of side-by-side zeros joins to the
// border, as ones. It floods run by run, in time linear in the cells.
func (m *Matrix) Enclosed() *Matrix {
	type run struct{ row, left, right int }
	dry := m.Clone().Invert()
	var wave, next []run
	// flood takes every dry run of a row that meets the columns [from, to).
	flood := func(r, from, to int) {
		if r < 0 || r >= m.rows {
			return
		}
		row := dry.Row(r)
		for c := kernel.Next(row, from, to, 1); c < to; c = kernel.Next(row, c, to, 1) {
			found := run{r, runStart(row, c), kernel.Next(row, c, m.cols, 0)}
			clearRun(row, found.left, found.right)
			next, c = append(next, found), found.right
		}
	}
	for r := range m.rows {
		if r == 0 || r == m.rows-1 {
			flood(r, 0, m.cols)
		}
		flood(r, 0, 1)
		flood(r, m.cols-1, m.cols)
		for len(next) > 0 { // breadth first, which keeps the front short
			wave, next = next, wave[:0]
			for _, f := range wave {
				flood(f.row-1, f.left, f.right)
				flood(f.row+1, f.left, f.right)
			}
		}
	}
	return dry
}

// FillHoles turns the enclosed zeros to ones.
func (m *Matrix) FillHoles() { m.Add(m.Enclosed()) }

// Keep clears every cell that is not set in other, which has the same size.
func (m *Matrix) Keep(other *Matrix) { kernel.And(m.words, m.words, other.words) }

// Add sets every cell that is set in other, which has the same size.
func (m *Matrix) Add(other *Matrix) {
	for i, w := range other.words {
		m.words[i] |= w
	}
}

// runStart returns the first column of the run of ones that holds c.
func runStart(row []uint64, c int) int {
	i := c >> 6
	zeros := ^row[i] & (Ones << (^uint(c) & 63))
	for zeros == 0 && i > 0 {
		i--
		zeros = ^row[i]
	}
	return i<<6 + 64 - bits.TrailingZeros64(zeros)
}

func clearRun(row []uint64, left, right int) {
	for i := left >> 6; i<<6 < right; i++ {
		row[i] &^= (Ones >> max(left-i<<6, 0)) &^ (Ones >> min(right-i<<6, 64))
	}
}
