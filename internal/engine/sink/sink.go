// Package sink packs the cells of a text as they are read, with fast paths for
// rows in their plainest forms. It knows no grammar beyond a cell's.
package sink

import (
	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
)

// A Sink takes the cells of one grid: zeros and ones, or buttons.
type Sink interface {
	// IsCell reports whether a word is exactly one cell.
	IsCell(text string) bool
	// IsRun reports whether a word starts as two or more cells with nothing between.
	IsRun(text string) bool
	// Weigh returns how many of a word's characters belong to cells.
	Weigh(text string) int

	// Claim passes on what a size line says, or refuses it.
	Claim(rows, cols int64) error
	// Add takes one cell.
	Add(text string) error
	// AddRun takes cells with nothing between them. The word may go on.
	AddRun(text string, cut bool) error
	// AddPlain is the fast path. It takes sep and a cell from the start of raw,
	// for as long as both are in their plainest form and another sep follows,
	// and returns the number of bytes taken.
	AddPlain(raw []byte, sep string) int
	// EndRow closes a row that began on the given line.
	EndRow(line int)

	Extent() *Shape
}

// A Shape is how far a Sink has got.
type Shape struct {
	Limit      int64
	Rows, Cols int // complete rows, and the length of the first
	Col        int // cells in the open row
	padding    int // a row counts up to a multiple of this
}

// Extent returns the Shape of the Sink that holds it.
func (s *Shape) Extent() *Shape { return s }

func (s *Shape) padded(cells int) int64 {
	return int64((cells + s.padding - 1) &^ (s.padding - 1))
}

// CheckLimit refuses more cells than the limit.
func (s *Shape) CheckLimit() error {
	switch {
	case int64(s.Rows)*s.padded(s.Cols)+s.padded(s.Col) <= s.Limit:
		return nil
	case s.padding == 1:
		return msg.Wrap(grid.ErrTooLarge, msg.T("too large: the limit is %d buttons", "너무 큽니다. 한도는 버튼 %d개입니다", s.Limit))
	}
	return msg.Wrap(grid.ErrTooLarge, msg.T("too large: the limit is %d cells, with each row padded to a multiple of 64",
		"너무 큽니다. 한도는 %d칸입니다(각 행은 64의 배수로 올려서 셉니다)", s.Limit))
}

func (s *Shape) closeRow() {
	s.Rows, s.Cols, s.Col = s.Rows+1, s.Col, 0
}
