package squarekit

import (
	"context"
	"strconv"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// The most cells that a panel shows.
const (
	panelRows = 16
	panelCols = 16
)

// cellByCell is the largest table that a page fills one cell a step.
const cellByCell = 64

func title() msg.Text { return msg.T("Largest Square", "가장 큰 정사각형") }

// A table holds numbers for the cells of a window.
type table struct {
	window, whole grid.Box
	caption       msg.Text
	values        []int
}

// newTable picks the window around a box.
func newTable(caption msg.Text, b board, box grid.Box) *table {
	cols := panelCols
	if box.Height >= 1000 { // long numbers
		cols = 10
	}
	window := scene.Window(scene.Whole(b), box, panelRows, cols)
	return &table{window, scene.Whole(b), caption, make([]int, window.Area())}
}

func (t *table) index(r, c int) int { return (r-t.window.Row)*t.window.Width + c - t.window.Col }

func (t *table) at(r, c int) int {
	if !scene.Inside(t.window, r, c) {
		return 0
	}
	return t.values[t.index(r, c)]
}

// panel shows the first filled cells, in reading order, with some in a tone of their own.
func (t *table) panel(filled int, tone func(r, c int) scene.Tone) scene.Panel {
	return scene.NewPanel(scene.Partial(t.caption, t.window, t.whole), t.window, func(r, c int) scene.Cell {
		if t.index(r, c) >= filled {
			return scene.Cell{Text: "."}
		}
		cell := scene.Cell{Text: strconv.Itoa(t.at(r, c)), Tone: tone(r, c)}
		if cell.Tone == scene.Blank {
			cell.Tone = scene.Bit(t.at(r, c) > 0).Tone
		}
		return cell
	})
}

func noTone(int, int) scene.Tone { return scene.Blank }

// rowByRow returns the minor frames that fill a table.
func (t *table) rowByRow(b board) []scene.Frame {
	var frames []scene.Frame
	for i := range t.window.Height {
		row := t.window.Row + i
		frames = append(frames, scene.Frame{Minor: true, Title: msg.T("Filling row %d", "%d행 채우기", row), Panels: []scene.Panel{
			boardPanel(b, t.window, grid.Box{}),
			t.panel((i+1)*t.window.Width, func(r, _ int) scene.Tone { return toneIf(r == row, scene.Focus) }),
		}})
	}
	return frames
}

func toneIf(yes bool, tone scene.Tone) scene.Tone {
	if yes {
		return tone
	}
	return scene.Blank
}

// fillSides runs the DP over just what the window depends on: no square is
// larger than the best, so nothing further away than its side matters.
func (t *table) fillSides(ctx context.Context, b board, best int) error {
	w := t.window
	top, left := max(w.Row-best, 0), max(w.Col-best, 0)
	sides := make([]int32, w.Col+w.Width-left)
	for r := top; r < w.Row+w.Height; r++ {
		if err := progress.Step(ctx, r-top, w.Row+w.Height-top); err != nil {
			return err
		}
		row := (*packed.Matrix)(b).Row(r)
		var side, upLeft int32
		for i, up := range sides {
			side = (min(up, upLeft, side) + 1) * int32(packed.Bit(row, left+i))
			sides[i], upLeft = side, up
		}
		for c := w.Col; c < w.Col+w.Width && r >= w.Row; c++ {
			t.values[t.index(r, c)] = int(sides[c-left])
		}
	}
	return nil
}

// Trace explains the largest square, which is box. Any shapes are outlined too.
func Trace(ctx context.Context, b board, box grid.Box, shapes []grid.Box) (scene.Trace, error) {
	t := newTable(msg.T("DP table", "DP 표"), b, box)
	if err := t.fillSides(ctx, b, box.Width); err != nil {
		return scene.Trace{}, err
	}
	overview := overviewOf(b, t.window, box, shapes)
	frames := []scene.Frame{opening(b, t.window, overview)}
	if t.window == t.whole && len(t.values) <= cellByCell {
		for i := range t.values {
			f := t.worked(b, i/b.Cols(), i%b.Cols(), i+1)
			f.Minor, f.Panels = true, append([]scene.Panel{boardPanel(b, t.window, grid.Box{})}, f.Panels...)
			frames = append(frames, f)
		}
	} else {
		frames = append(frames, t.rowByRow(b)...)
	}
	frames = append(frames, scene.Frame{
		Title: msg.T("The DP table", "DP 표"),
		Text: []msg.Text{msg.T("Each cell holds the side of the largest square that has its bottom-right corner there. A 0 stays 0. A 1 gets one more than the least of its upper, left and upper-left neighbours. The greatest value is %d.",
			"각 칸에는 그 칸을 오른쪽 아래 꼭짓점으로 하는 가장 큰 정사각형의 한 변을 적습니다. 0은 그대로 0이고, 1은 위, 왼쪽, 왼쪽 위 세 칸 중 최솟값에 1을 더합니다. 가장 큰 값은 %d입니다.", box.Width)},
		Panels: []scene.Panel{t.panel(len(t.values), noTone)},
	})

	text := msg.T("The board has no ones, so there is no square and the area is 0.", "보드에 1이 없으므로 정사각형도 없고 넓이는 0입니다.")
	if !box.Empty() {
		frames = append(frames, t.worked(b, box.Row+box.Height-1, box.Col+box.Width-1, len(t.values)))
		text = msg.T("The largest square has side %d, with its top-left cell at row %d, column %d (counting from 0). Its area is %[1]d × %[1]d = %[4]d.",
			"가장 큰 정사각형은 한 변이 %d이고, 왼쪽 위 칸이 %d행 %d열(인덱스는 0부터)입니다. 넓이는 %[1]d × %[1]d = %[4]d입니다.", box.Width, box.Row, box.Col, box.Area())
	}
	frames = append(frames, result(b, t.window, box, overview, msg.T("The largest square", "가장 큰 정사각형"), text))
	return scene.Trace{Title: title(), Answer: strconv.Itoa(box.Area()), Frames: frames}, nil
}

// worked shows one cell with its three neighbours.
func (t *table) worked(b board, row, col, filled int) scene.Frame {
	up, left, upLeft := t.at(row-1, col), t.at(row, col-1), t.at(row-1, col-1)
	text := msg.T("It holds 1. Above is %d, to the left %d, and to the upper left %d, so it gets min(%[1]d, %[2]d, %[3]d) + 1 = %[4]d.",
		"이 칸은 1입니다. 위는 %d, 왼쪽은 %d, 왼쪽 위는 %d이므로 min(%[1]d, %[2]d, %[3]d) + 1 = %[4]d입니다.", up, left, upLeft, t.at(row, col))
	switch {
	case !b.At(row, col):
		text = msg.T("It holds 0, so no square ends here.", "이 칸은 0이므로 여기서 끝나는 정사각형은 없습니다.")
	case row == 0 || col == 0:
		text = msg.T("%s Cells outside the board count as 0.", "%s 보드 밖의 칸은 0으로 칩니다.", text)
	}
	panel := t.panel(filled, func(r, c int) scene.Tone {
		if r == row && c == col {
			return scene.Focus
		}
		return toneIf(b.At(row, col) && scene.Inside(grid.Box{Row: row - 1, Col: col - 1, Height: 2, Width: 2}, r, c), scene.Near)
	})
	return scene.Frame{
		Title: msg.T("One cell: row %d, column %d", "한 칸 계산하기: %d행 %d열", row, col), Text: []msg.Text{text}, Panels: []scene.Panel{panel},
		Legend: scene.Used([]scene.Key{
			{Tone: scene.Focus, Meaning: msg.T("the cell", "계산하는 칸")},
			{Tone: scene.Near, Meaning: msg.T("its neighbours", "이웃한 칸")},
		}, panel),
	}
}
