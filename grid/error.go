package grid

import (
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// ErrTooLarge matches, in [errors.Is], every refusal of a size past a limit.
var ErrTooLarge = packed.ErrTooLarge

// InputError says what is wrong with some input, and where. Its message counts
// rows and columns from 1, as it does lines.
type InputError struct {
	Line     int   // in the text, from 1; 0 if there is none
	Row, Col int   // in the grid, from 0; -1 if there is none
	Err      error // what was found and what was expected
}

func (e *InputError) Error() string {
	if e.Err == nil {
		return "bad input"
	}
	return msg.At(e.Line, e.Row, e.Col, msg.Of(e.Err)).EN
}

// Unwrap returns the cause.
func (e *InputError) Unwrap() error { return e.Err }
