package gridio

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
)

const maxNoted = 4 // of each kind, so that notes never flood a terminal

// notes holds what was passed over, until the text has proved sound.
type notes struct {
	passed     []error
	morePassed int
	blanks     []string // the numbers of blank lines between rows
}

func (n *notes) note(line int, text msg.Text) {
	if len(n.passed) < maxNoted {
		n.passed = append(n.passed, faultAt(line, text))
	} else {
		n.morePassed++
	}
}

func (n *notes) passOver(line int, text string) {
	n.note(line, msg.T("passed over %s", "건너뛰었습니다: %s", quote(text)))
}

// drop passes over harmless text, with a note if it holds a cell.
func (p *parser) drop(line int, text string) {
	isCells := func(word string) bool { return p.cellsIn(strings.TrimFunc(word, isDecoration)) > 0 }
	if slices.ContainsFunc(fields(text), isCells) && slices.ContainsFunc(fields(numbering.remove(text)), isCells) {
		p.passOver(line, strings.Trim(text, ", "+allMarks))
	}
}

func (n *notes) blank(line int) {
	if len(n.blanks) < maxNoted {
		n.blanks = append(n.blanks, strconv.Itoa(line))
	} else {
		n.blanks = append(n.blanks[:maxNoted], "…")
	}
}

func (n *notes) report(note func(error)) {
	if note == nil {
		return
	}
	for _, passed := range n.passed {
		note(passed)
	}
	if n.morePassed > 0 {
		note(msg.T("passed over text in %s", "%s를 더 건너뛰었습니다", msg.Count(n.morePassed, msg.T("more place", "글"))))
	}
	if len(n.blanks) > 0 {
		note(msg.T("passed over a blank line between rows, at line %s", "행 사이의 빈 줄을 건너뛰었습니다(%s번째 줄)",
			strings.Join(n.blanks, ", ")))
	}
}
