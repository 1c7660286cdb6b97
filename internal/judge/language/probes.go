package language

import (
	"embed"

	"github.com/gridlock/gridlock/internal/regex"
)

//go:embed probes
var probeFiles embed.FS

// Probes is how a copy of a file is made to tell what it does. Each probe has a number, and
// the first time that it has something to tell, it writes a line to standard error:
//
//	<@NUMBER LAST DETAIL>
//
// LAST is the number of the statement that ran last. The number 0 tells of input that is left unread.
// Each text is a format whose first argument is the number. A language leaves out what it cannot tell.
type Probes struct {
	// Before or After names the file in probes/ that defines them, and says where that goes.
	Before, After string

	At   string // stands before a statement
	Bare string // the same, where no braces are around that
	Tell string // tells that a place was reached, such as a handler of exceptions, and leaves LAST as it is
	// These open a bracket around an expression. Their second argument is what is indexed, or is assigned to.
	Index, Store string
	// Operand opens one around the right side of a sum or a product. Its second argument is the left side, and the sign.
	Operand string
	// ReadFails follows a read from a stream, which is its second argument. ScanFails opens a bracket around a comparison.
	ReadFails, ScanFails string
	// ReturnsError opens a bracket around a read that returns its error.
	ReturnsError string
	// Unset stands before a statement that reads a variable, its second argument, which holds MARK until it is set.
	Unset string
	// FallsOff is set if a function may end without the result that it owes.
	FallsOff bool
}

// Around returns a probed text with what it needs.
func (p Probes) Around(text string) string {
	before, _ := probeFiles.ReadFile("probes/" + p.Before) // one of the two is no file
	after, _ := probeFiles.ReadFile("probes/" + p.After)
	// In Python such an import must come first.
	first := regex.Of(`^(?s:.*\n)?from __future__.*\n`).FindString(text)
	return first + string(before) + text[len(first):] + "\n" + string(after)
}
