package kit

import (
	"strconv"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// The most cells that a panel shows.
const (
	panelRows = 16
	panelCols = 16
)

// A Table holds the numbers that a trace shows, for the cells of a window on the whole board.
type Table struct {
	Window, Whole grid.Box
	caption       msg.Text
	values        []int
}

// NewTable picks the window around a box.
func NewTable(caption msg.Text, b board, box grid.Box) *Table {
	cols := panelCols
	if box.Height >= 1000 { // long numbers
		cols = 10
	}
	window := scene.Window(scene.Whole(b), box, panelRows, cols)
	return &Table{window, scene.Whole(b), caption, make([]int, window.Area())}
}

func (t *Table) index(r, c int) int { return (r-t.Window.Row)*t.Window.Width + c - t.Window.Col }

// Set stores the number of a cell in the window.
func (t *Table) Set(r, c, value int) { t.values[t.index(r, c)] = value }

// At returns the number of a cell, or 0 outside the window.
func (t *Table) At(r, c int) int {
	if !scene.Inside(t.Window, r, c) {
		return 0
	}
	return t.values[t.index(r, c)]
}

// Panel shows the first filled cells, in reading order, with some in a tone of their own.
func (t *Table) Panel(filled int, tone func(r, c int) scene.Tone) scene.Panel {
	return scene.NewPanel(scene.Partial(t.caption, t.Window, t.Whole), t.Window, func(r, c int) scene.Cell {
		if t.index(r, c) >= filled {
			return scene.Cell{Text: "."}
		}
		cell := scene.Cell{Text: strconv.Itoa(t.At(r, c)), Tone: tone(r, c)}
		if cell.Tone == scene.Blank {
			cell.Tone = scene.Bit(t.At(r, c) > 0).Tone
		}
		return cell
	})
}

// NoTone picks out no cell.
func NoTone(int, int) scene.Tone { return scene.Blank }

// RowByRow returns the minor frames that fill a table.
func (t *Table) RowByRow(b board) []scene.Frame {
	var frames []scene.Frame
	for i := range t.Window.Height {
		row := t.Window.Row + i
		frames = append(frames, scene.Frame{Minor: true, Title: msg.T("Filling row %d", "%d행 채우기", row), Panels: []scene.Panel{
			BoardPanel(b, t.Window, grid.Box{}),
			t.Panel((i+1)*t.Window.Width, func(r, _ int) scene.Tone { return ToneIf(r == row, scene.Focus) }),
		}})
	}
	return frames
}

// ToneIf returns the tone, or none.
func ToneIf(yes bool, tone scene.Tone) scene.Tone {
	if yes {
		return tone
	}
	return scene.Blank
}
