package safe

import (
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// Direction is the letter on a button.
type Direction byte

// The four directions.
const (
	Up    Direction = 'U'
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
)

// Button names the button that must be pressed after it. With a distance of 0
// it names itself.
type Button struct {
	Distance  int
	Direction Direction
}

// String returns the button as it is written, such as "2D".
func (b Button) String() string { return strconv.Itoa(b.Distance) + string(rune(b.Direction)) }

// Grid is the buttons of a safe. It never changes, and none of its buttons
// points off it.
type Grid packed.Pad

func (g *Grid) pad() *packed.Pad { return (*packed.Pad)(g) }

// FromRows copies rows of equal length, with at most 2²⁸ buttons in all. A
// ragged row or a bad button is reported as a [*grid.InputError].
func FromRows(rows [][]Button) (*Grid, error) {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return nil, packed.ErrEmpty
	}
	height, width := len(rows), len(rows[0])
	if err := packed.CheckWork(msg.T("a safe", "금고"), int64(height)*int64(width), packed.MaxButtons); err != nil {
		return nil, err
	}
	buttons := make([]packed.Button, 0, height*width)
	for r, row := range rows {
		if len(row) != width {
			return nil, &grid.InputError{Row: r, Col: -1, Err: packed.Ragged(len(row), width)}
		}
		for c, b := range row {
			direction := strings.IndexByte(packed.Directions, byte(b.Direction))
			if direction < 0 || b.Distance < 0 {
				return nil, &grid.InputError{Row: r, Col: c, Err: packed.NotAButton(b.String())}
			}
			if b.Distance > packed.MaxDistance {
				return nil, &grid.InputError{Row: r, Col: c, Err: packed.OffGrid(b.String(), height, width)}
			}
			buttons = append(buttons, packed.NewButton(b.Distance, direction))
		}
	}
	pad, stray := packed.NewPad(height, width, buttons)
	if stray != nil {
		return nil, &grid.InputError{Row: stray.Row, Col: stray.Col, Err: stray.Err}
	}
	return (*Grid)(pad), nil
}

// Rows returns the height of the safe.
func (g *Grid) Rows() int { return g.pad().Rows() }

// Cols returns the width of the safe.
func (g *Grid) Cols() int { return g.pad().Cols() }

// At returns a button, or the zero Button outside the safe.
func (g *Grid) At(row, col int) Button {
	if row < 0 || row >= g.Rows() || col < 0 || col >= g.Cols() {
		return Button{}
	}
	distance, letter := g.pad().Face(row*g.Cols() + col)
	return Button{distance, Direction(letter)}
}
