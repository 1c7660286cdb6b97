package gridio

import (
	"bytes"
	"strings"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// A gap is the separators before a word of a row.
type gap struct {
	mark        byte // the last of , ; |
	marks, tabs int
	inQuotes    bool // the mark stands inside quotes
}

// gap takes separators and quotes, and inside brackets also line ends and comments.
func (p *parser) gap(bracketed bool) (g gap) {
	for {
		switch b := p.next(); b {
		case ' ', '\v', '\f', '`', ctrlZ:
		case '\t':
			g.tabs++
		case ',', ';', '|':
			g.mark, g.marks, g.inQuotes = b, g.marks+1, p.quoted
		case '"', '\'':
			p.quoted = !p.quoted
		case '\r', '\n':
			if !bracketed || p.atEnd() {
				return g
			}
			p.skipLine()
			continue
		case '#', '/':
			if p.quoted || !bracketed && !isRemark(p.peekLine()) || !p.takeComment() {
				return g
			}
			continue
		default:
			return g
		}
		p.rest = p.rest[1:]
	}
}

// style names a kind of separator. One row keeps to one: a mix is the sign of
// decimal commas, or of several rows on a line.
func (g gap) style() string {
	switch {
	case g.marks == 0:
		return " "
	case g.inQuotes:
		return `"` + string(rune(g.mark))
	}
	return string([]byte{g.mark})
}

// plainSeparator returns the separator that raw starts with, if it is a usual
// spelling of the style.
func plainSeparator(raw []byte, style string) string {
	for _, sep := range [...]string{", ", ",", " | ", " ", "\t", "; ", ";", "|"} {
		if bytes.HasPrefix(raw, []byte(sep)) && (style == " " && len(sep) == 1 && sep[0] <= ' ' || strings.TrimSpace(sep) == style) {
			return sep
		}
	}
	return ""
}

// cells reads the words of one row into the part. g is the gap before the first.
func (p *parser) cells(into *part, g gap, bracketed bool) error {
	var style string
	for n := 0; ; n, g = n+1, p.gap(bracketed) {
		text, cut := p.word()
		if text == "" {
			return nil
		}
		if err := into.checkGap(g, n, bracketed, &style); err != nil {
			return into.fault(p.line, err)
		}
		if n == 0 && (p.quoted || !bracketed) && into.sink.IsRun(text) && (cut || !p.cellFollows()) {
			err := p.run(into, text, cut)
			p.gap(bracketed)
			return err
		}
		if bracketed && p.next() == '(' && numpyType.matches(text) { // NumPy 2 prints np.int64(1)
			p.take(1)
			text, cut = p.word()
			if p.next() == ')' {
				p.take(1)
			}
		}
		if err := into.add(text, cut); err != nil {
			return into.fault(p.line, err)
		}
		if sep := plainSeparator(p.rest, style); sep != "" && p.isPlain(sep, into) {
			taken := into.sink.AddPlain(p.rest, sep)
			p.rest = p.rest[taken:]
			if n == 0 && taken > 0 { // it took the first separator
				n, style = 1, " "
			}
		}
		if err := into.checkLimit(p.line); err != nil {
			return err
		}
	}
}

// cellFollows reports whether a number is the next word on the line.
func (p *parser) cellFollows() bool {
	if isLineEnd(p.next()) {
		return false
	}
	after := bytes.TrimLeft(p.peek(maxWord), spacing)
	return len(after) > 0 && after[0] >= '0' && after[0] <= '9'
}

// isPlain reports whether checkGap would let the separator pass at this point.
func (p *parser) isPlain(sep string, into *part) bool {
	if sep == "\t" {
		return !into.shifted
	}
	return sep == " " || !p.quoted
}

func (pt *part) add(text string, cut bool) error {
	if strings.Contains(text, "...") || strings.Contains(text, "…") {
		return elided()
	}
	if cut {
		text += "…"
	}
	return pt.sink.Add(text)
}

func emptyCell() error {
	return msg.T("found an empty cell, expected a value", "빈 칸이 있습니다. 값이 있어야 합니다")
}

// checkGap checks the separators before the n-th word of a row.
func (pt *part) checkGap(g gap, n int, bracketed bool, style *string) error {
	if n == 0 {
		if pt.Rows == 0 {
			pt.indent = g.tabs
		}
		pt.shifted = !bracketed && g.tabs != pt.indent
		if g.marks > 1 || g.marks == 1 && g.mark != '|' && !pt.indexed {
			return emptyCell()
		}
		return nil
	}
	switch {
	case g.marks > 1, g.marks == 0 && g.tabs > 1 && !bracketed:
		return emptyCell()
	case pt.shifted && g.marks == 0 && g.tabs == 1:
		pt.Col = 0 // a spreadsheet's row that starts with an empty cell
		return emptyCell()
	case n == 1:
		*style = g.style()
	case g.style() == `"`+*style, `"`+g.style() == *style:
		return msg.T("found separators both inside and outside quotes, expected one cell in each pair: close the quote, and write 1.0, not 1,0",
			"구분자가 따옴표 안팎에 섞여 있습니다. 따옴표를 닫고, 1,0 대신 1.0으로 써 주세요")
	case g.style() != *style:
		return msg.T("found the separator %s after %s, expected one kind in a row: write 1.0, not 1,0, and one row a line",
			"한 행에 구분자가 섞여 있습니다(%[2]s 다음에 %[1]s). 1,0 대신 1.0으로 쓰고, 한 줄에는 한 행만 쓰세요",
			msg.Quote(strings.TrimPrefix(g.style(), `"`)), msg.Quote(strings.TrimPrefix(*style, `"`)))
	}
	return nil
}

// run reads a row whose cells have nothing between them, from its first word.
func (p *parser) run(into *part, text string, cut bool) error {
	for {
		if err := into.sink.AddRun(text, cut); err != nil {
			return into.fault(p.line, err)
		}
		if cut {
			p.rest = p.rest[into.sink.AddPlain(p.rest, ""):]
		}
		if err := into.checkLimit(p.line); err != nil || !cut {
			return err
		}
		text, cut = p.word()
	}
}

func (pt *part) checkLimit(line int) error {
	if err := pt.CheckLimit(); err != nil {
		return faultAt(line, err)
	}
	return nil
}

// endRow checks the length of the row that began on the given line.
func (pt *part) endRow(line int) error {
	var err error
	switch {
	case pt.Col == 0:
		err = msg.T("found an empty row, expected at least one cell", "빈 행이 있습니다. 칸이 하나 이상 있어야 합니다")
	case pt.size.line > 0 && int64(pt.Col) != pt.size.cols:
		err = wrongWidth(pt.size, pt.Col)
	case pt.Rows > 0 && pt.Col != pt.Cols:
		err = packed.Ragged(pt.Col, pt.Cols)
	default:
		pt.sink.EndRow(line)
		return nil
	}
	return &grid.InputError{Line: line, Row: pt.Rows, Col: -1, Err: err}
}

// checkSize checks a whole grid against its size line.
func (pt *part) checkSize() error {
	switch {
	case pt.size.line == 0:
		return nil
	case int64(pt.Cols) != pt.size.cols:
		return faultAt(pt.line, wrongWidth(pt.size, pt.Cols))
	case int64(pt.Rows) != pt.size.rows:
		return wrongHeight(pt.size, pt.Rows)
	}
	return nil
}
