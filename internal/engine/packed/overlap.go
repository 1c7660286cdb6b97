package packed

import "math/bits"

// Overlap counts the ones of a matrix that lie over a frame, as the matrix
// slides across it. Moving by one row takes time linear in the width.
type Overlap struct {
	m           *Matrix
	rows, cols  int // of the frame
	top, bottom int // the rows of m that are counted
	before      []int
}

// NewOverlap returns a counter for m over a frame of the given size.
func NewOverlap(m *Matrix, rows, cols int) *Overlap {
	return &Overlap{m: m, rows: rows, cols: cols, top: m.rows, bottom: m.rows, before: make([]int, m.cols+1)}
}

// Seek lays the first row of the matrix on a row of the frame. They must
// overlap, and row must not be less than at the last call.
func (o *Overlap) Seek(row int) {
	for ; o.top > max(-row, 0); o.top-- {
		o.add(o.top-1, 1)
	}
	for ; o.bottom > o.rows-row; o.bottom-- {
		o.add(o.bottom-1, -1)
	}
}

// add keeps before[c] as the number of counted ones left of column c.
func (o *Overlap) add(r, sign int) {
	sum := 0
	for i, w := range o.m.Row(r) {
		counts := o.before[1+i*64 : 1+min(i*64+64, o.m.cols)]
		for c := range counts {
			w = bits.RotateLeft64(w, 1)
			sum += sign & -int(w&1)
			counts[c] += sum
		}
	}
}

// At returns the count with the first column of the matrix on a column of the
// frame. They must overlap.
func (o *Overlap) At(col int) int {
	return o.before[min(o.cols-col, o.m.cols)] - o.before[max(-col, 0)]
}
