package gridio

import (
	"bytes"
	"strings"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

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

// cells reads the words of one row into the part, up to a token that is no word.
func (p *parser) cells(into *part, bracketed bool) error {
	var style string
	for n := 0; ; n++ {
		if bracketed {
			p.skipFiller()
		}
		t := p.peek(0)
		if t.kind != word {
			return nil
		}
		p.next()
		if err := into.checkGap(t, n, bracketed, &style); err != nil {
			return into.fault(t.line, err)
		}
		if n == 0 && (t.quoted || !bracketed) && into.sink.isRun(t.text) && (t.cut || p.peek(0).kind != word) {
			return p.run(into, t)
		}
		if bracketed && strings.HasPrefix(t.text, "np.") && p.peek(0).text == "(" && p.peek(2).text == ")" {
			t = p.peek(1) // np.int64(1), as NumPy 2 prints a cell in a list
			p.skip(3)
		}
		if err := into.add(t); err != nil {
			return into.fault(t.line, err)
		}
		if sep := plainSeparator(p.raw(), style); sep != "" && p.isPlain(sep, into) {
			taken := into.sink.addPlain(p.rest, sep)
			if p.rest = p.rest[taken:]; n == 0 && taken > 0 { // it took the first separator
				n, style = 1, " "
			}
		}
		if err := into.checkLimit(t.line); err != nil {
			return err
		}
	}
}

// isPlain reports whether checkGap would let the separator pass at this point.
func (p *parser) isPlain(sep string, into *part) bool {
	if sep == "\t" {
		return !into.shifted
	}
	return sep == " " || !p.quoted
}

func (pt *part) add(t token) error {
	if strings.Contains(t.text, "...") || strings.Contains(t.text, "…") {
		return elided()
	}
	if t.cut {
		t.text += "…"
	}
	return pt.sink.add(t.text)
}

func elided() error {
	return msg.T(`found "...", expected every cell: the printing left some out (in NumPy, print a.tolist())`,
		`"...": 출력할 때 일부 칸이 생략되었습니다. 모든 칸이 필요합니다(NumPy에서는 a.tolist()를 출력하세요)`)
}

func emptyCell() error {
	return msg.T("found an empty cell, expected a value", "빈 칸이 있습니다. 값이 있어야 합니다")
}

// checkGap checks the separators before the n-th word of a row.
func (pt *part) checkGap(t token, n int, bracketed bool, style *string) error {
	g := t.gap
	if n == 0 {
		if pt.rows == 0 {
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
		pt.col = 0 // a spreadsheet's row that starts with an empty cell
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

// run reads a row whose cells have nothing between them, from its first token.
func (p *parser) run(into *part, t token) error {
	for {
		if err := into.sink.addRun(t.text, t.cut); err != nil {
			return into.fault(t.line, err)
		}
		if raw := p.raw(); t.cut && raw != nil {
			p.rest = raw[into.sink.addPlain(raw, ""):]
			r, _ := p.look()
			t.cut = !endsWord(r)
		}
		if err := into.checkLimit(t.line); err != nil || !t.cut {
			return err
		}
		t = p.next()
	}
}

func (pt *part) checkLimit(line int) error {
	if !pt.overLimit() {
		return nil
	}
	text := msg.T("too large: the limit is %d buttons", "너무 큽니다. 한도는 버튼 %d개입니다", pt.limit)
	if pt.padding > 1 {
		text = msg.T("too large: the limit is %d cells, with each row padded to a multiple of 64",
			"너무 큽니다. 한도는 %d칸입니다(각 행은 64의 배수로 올려서 셉니다)", pt.limit)
	}
	return faultAt(line, msg.Wrap(grid.ErrTooLarge, text))
}

// endRow checks the length of the row that began on the given line.
func (pt *part) endRow(line int) error {
	var err error
	switch {
	case pt.col == 0:
		err = msg.T("found an empty row, expected at least one cell", "빈 행이 있습니다. 칸이 하나 이상 있어야 합니다")
	case pt.size.line > 0 && int64(pt.col) != pt.size.cols:
		err = msg.T("found %s, expected %d as the size line (line %d) says",
			"%s가 있습니다. 크기 줄(%[3]d번째 줄)대로라면 %[2]d개여야 합니다",
			msg.Count(pt.col, msg.T("cell", "칸")), pt.size.cols, pt.size.line)
	case pt.rows > 0 && pt.col != pt.cols:
		err = packed.Ragged(pt.col, pt.cols)
	default:
		pt.sink.endRow(line)
		return nil
	}
	return &grid.InputError{Line: line, Row: pt.rows, Col: -1, Err: err}
}
