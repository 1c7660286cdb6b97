package packed

import (
	"strconv"
	"unsafe"

	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/msg"
)

// Button is n<<2 | direction. As it is read, n is its distance. In a [Pad], n
// is the index of the button that it names.
type Button uint32

// Directions are the letters of the four directions, in the order of their codes.
const Directions = "UDLR"

// The direction codes.
const (
	Up = iota
	Down
	Left
	Right
)

// MaxDistance is the longest distance that a Button holds, and the most buttons
// that a safe can have.
const MaxDistance = 1<<30 - 1

// NewButton packs a distance of at most MaxDistance and a direction code.
func NewButton(distance, direction int) Button { return Button(distance<<2 | direction) }

// Next returns the index that a button of a Pad names.
func (b Button) Next() int { return int(b >> 2) }

// Pad is the buttons of a safe, row by row. None points off the grid.
type Pad struct {
	rows, cols int
	buttons    []Button
}

// Stray is the first button that points off the grid.
type Stray struct {
	Row, Col int
	Err      error
}

// NewPad takes over buttons as they were read, and links them.
func NewPad(rows, cols int, buttons []Button) (*Pad, *Stray) {
	width := int32(cols)
	ways := kernel.Ways{Step: [4]int32{-width, width, -1, 1}, Gain: [4]int32{Left: 1, Right: -1}}
	for r := range rows {
		row := buttons[r*cols : (r+1)*cols]
		ways.Room = [4]int32{Up: int32(r), Down: int32(rows - 1 - r), Right: width - 1}
		if c := kernel.Link(unsafe.Slice((*uint32)(&row[0]), cols), &ways, r*cols); c < cols {
			return nil, &Stray{r, c, OffGrid(strconv.Itoa(int(row[c]>>2))+Directions[row[c]&3:][:1], rows, cols)}
		}
	}
	return &Pad{rows, cols, buttons}, nil
}

// Rows returns the height.
func (p *Pad) Rows() int { return p.rows }

// Cols returns the width.
func (p *Pad) Cols() int { return p.cols }

// Buttons returns button (r, c) at index r*Cols()+c.
func (p *Pad) Buttons() []Button { return p.buttons }

// Next returns the index of the button that button i names.
func (p *Pad) Next(i int) int { return p.buttons[i].Next() }

// Face returns what is written on button i.
func (p *Pad) Face(i int) (distance int, letter byte) {
	direction := p.buttons[i] & 3
	distance = max(p.Next(i)-i, i-p.Next(i))
	if direction <= Down {
		distance /= p.cols
	}
	return distance, Directions[direction]
}

// OffGrid is the error for a button that points off the grid.
func OffGrid(button string, rows, cols int) error {
	return msg.T("button %s points off the grid, expected it to stay within %d×%d",
		"버튼 %s: 격자 밖을 가리킵니다. %d×%d 격자 안을 가리켜야 합니다", button, rows, cols)
}

// NotAButton is the error for a word that is no button.
func NotAButton(found string) error {
	return msg.T("found %s, expected a distance and U, D, L or R, such as 2D",
		"%s: 버튼이 아닙니다. 2D처럼 거리 뒤에 U, D, L, R 중 하나가 와야 합니다", msg.Quote(found))
}
