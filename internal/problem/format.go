package problem

import (
	"bufio"

	"github.com/gridlock/gridlock/grid"
)

// Layout is what stands around and between the cells of a board.
type Layout struct{ Open, Cell, Row, Close string }

// Write writes a board. A failed write shows when w is flushed.
func (l Layout) Write(w *bufio.Writer, b *grid.Bitmap) {
	line := []byte(l.Open)
	for r := range b.Rows() {
		for c := range b.Cols() {
			if c > 0 {
				line = append(line, l.Cell...)
			}
			digit := byte('0')
			if b.At(r, c) {
				digit = '1'
			}
			line = append(line, digit)
		}
		if _, err := w.Write(line); err != nil {
			return
		}
		line = append(line[:0], l.Row...)
	}
	_, _ = w.WriteString(l.Close)
}

// FormatArrays writes an input as the arguments of a function.
func FormatArrays(w *bufio.Writer, in Input) {
	for i, g := range in.Grids() {
		if i > 0 {
			_, _ = w.WriteString(", ")
		}
		Layout{Open: "[[", Cell: ",", Row: "],[", Close: "]]"}.Write(w, g)
	}
	_ = w.WriteByte('\n')
}

// FormatCharacters writes an input as LeetCode's test box takes it: a line for each
// argument, with its cells in quotes.
func FormatCharacters(w *bufio.Writer, in Input) {
	for _, g := range in.Grids() {
		Layout{Open: `[["`, Cell: `","`, Row: `"],["`, Close: `"]]` + "\n"}.Write(w, g)
	}
}
