package gridio

import (
	"math"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// A size is what a size line says. Its line is 0 if there is none.
type size struct {
	rows, cols int64
	line       int
}

// number reads a positive whole number, which a spreadsheet may have given a ".0".
func number(t token) (n int64, ok bool) {
	text, fraction, _ := strings.Cut(t.text, ".")
	if t.kind != word || t.cut || text == "" || text[0] == '0' ||
		strings.Trim(text, digits) != "" || strings.Trim(fraction, "0") != "" {
		return 0, false
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		n = math.MaxInt64
	}
	return n, true
}

// peekSize returns the numbers of the coming line, if it has the form of a size
// line, and how many they are.
func (p *parser) peekSize() (s size, words int) {
	first, ok := number(p.peek(0))
	if !ok {
		return size{}, 0
	}
	s = size{first, first, p.peek(0).line}
	if p.peek(1).endsLine() && p.goal == oneSafe {
		return s, 1
	}
	if s.cols, ok = number(p.peek(1)); ok && p.peek(2).endsLine() {
		return s, 2
	}
	return size{}, 0
}

// sizeLine takes a size line, if one comes. Of all size lines only "1 1" is also
// a row of cells, and the plain reading wins unless a lone cell comes next.
func (p *parser) sizeLine() size {
	s, words := p.peekSize()
	if s.rows == 1 && s.cols == 1 && p.goal != oneSafe {
		next := p.nextLine()
		t := p.peek(next)
		lone := p.cell.isCell(t.text) && t.gap.marks == 0 && p.peek(next+1).endsLine() || p.depth(next) >= 2
		if !lone || p.goal == keyAndLock && t.line > s.line+1 {
			return size{}
		}
	}
	p.skip(words)
	return s
}

// block reads rows, one a line, up to a line that is something else. It also
// stops after maxRows if that is positive, and at a blank line if asked.
func (p *parser) block(into *part, maxRows int64, stopAtBlank bool) error {
	table, err := p.pandasHeader(into)
	if err != nil {
		return err
	}
	for maxRows == 0 || int64(into.rows) < maxRows {
		blank := p.skipBlank(into.rows == 0 || into.rows == 1 && p.hasBar())
		if into.rows > 0 && blank > 0 && stopAtBlank || p.endsBlock(into, blank > 0) {
			break
		}
		if into.rows > 0 && blank > 0 {
			if p.goal == keyAndLock && into.name == unnamed && into.size.line == 0 {
				return faultAt(blank, msg.T(
					"blank lines stand in more than one place, so it is unclear where the key ends and the lock begins: keep one, or write key and lock above them",
					"빈 줄이 여러 곳에 있어 열쇠가 어디서 끝나고 자물쇠가 어디서 시작하는지 알 수 없습니다. 한 곳만 남기거나 위에 key, lock이라고 써 주세요"))
			}
			p.blanks.add(blank)
		}
		if err := p.rowLine(into, table); err != nil {
			return err
		}
	}
	return nil
}

// hasBar reports whether the next line with content is a table's rule.
// Dashes without bars would be a row of missing cells.
func (p *parser) hasBar() bool {
	i := 0
	for p.peek(i).kind == newline {
		i++
	}
	for end := i + p.ruleLength(i); i < end; i++ {
		if t := p.peek(i); t.gap.mark == '|' || strings.ContainsAny(t.text, "+┼") {
			return true
		}
	}
	return false
}

// endsBlock reports whether the coming line belongs to whatever follows the rows.
func (p *parser) endsBlock(into *part, afterBlank bool) bool {
	t := p.peek(0)
	switch {
	case t.kind == end:
		return true
	case into.rows == 0:
		return false
	case into.size.line > 0 && int64(into.rows) >= into.size.rows:
		if s, words := p.peekSize(); words > 0 && (s.rows > 1 || s.cols > 1 || into.cols != 2) {
			return true
		}
	}
	if t.kind == word && (p.cell.isCell(t.text) || t.cut) {
		return false
	}
	if p.peek(1).endsLine() && strings.Trim(t.text, "01") == "" || t.kind == opener && p.cell.isCell(p.peek(1).text) {
		return false
	}
	if p.label() != noLabel || p.startsArray() {
		return true
	}
	return p.goal == keyAndLock && len(p.parts) == 1 && (p.heading().names != nil || p.prefix().tokens > 0 || afterBlank && p.isTitle())
}

// rowLine reads a line that holds one row, bare or in brackets.
func (p *parser) rowLine(into *part, table *pandas) error {
	first := p.peek(0)
	if table != nil {
		if err := table.index(p.next(), into); err != nil {
			return err
		}
	}
	var err error
	if first.kind == opener {
		err = p.bracketedRow(into)
	} else {
		err = p.cells(into, false)
	}
	if err != nil {
		return err
	}
	if first.kind == opener && isComment(p.peek(0)) {
		p.skipLine()
	} else if t := p.peek(0); !t.endsLine() {
		return into.fault(t.line, unexpected(t, msg.T("the end of the row", "행의 끝")))
	} else {
		p.next()
		if first.kind == opener && t.line > first.line && into.rows == 0 && p.peek(p.afterBlank(0)).kind != opener {
			return rowOverLines(first.line)
		}
	}
	if table != nil && into.rows == 0 && into.col != table.cols {
		return table.asPlain
	}
	return into.endRow(first.line)
}

func rowOverLines(line int) error {
	return faultAt(line, msg.T("found one pair of brackets around several lines, expected a pair around each row",
		"괄호 한 쌍이 여러 줄을 감싸고 있습니다. 행마다 괄호로 감싸 주세요"))
}

// A pandas table has a header of exactly 0…c-1 and an index of exactly 0…r-1.
type pandas struct {
	cols    int
	line    int
	asPlain error // what is wrong with the text if it is no such table
	sure    bool  // the header cannot be a row of cells
}

func (p *parser) pandasHeader(into *part) (*pandas, error) {
	first := p.peek(0)
	if first.text != "0" || into.size.line > 0 {
		return nil, nil
	}
	cols := 1
	for cols < 3 && p.peek(cols).text == strconv.Itoa(cols) {
		cols++
	}
	table := &pandas{line: first.line, sure: cols == 3 || first.gap.marks > 0}
	if cols < 3 {
		next := p.nextLine()
		if !p.peek(cols).endsLine() || p.peek(next).text != "0" || p.lineLength(next, cols+2) != cols+1 {
			return nil, nil
		}
		table.asPlain = faultAt(p.peek(next).line, packed.Ragged(cols+1, cols))
	} else {
		table.asPlain = faultAt(first.line, msg.T(
			`found "2", expected a cell; a header 0, 1, 2, … counts only with an index 0, 1, 2, … before the rows`,
			`"2": 칸의 값이 아닙니다. 머리글 0, 1, 2, …는 각 행 앞에 색인 0, 1, 2, …가 있을 때만 인정됩니다`))
	}
	for ; !p.peek(0).endsLine(); table.cols++ {
		if p.next().text != strconv.Itoa(table.cols) || int64(table.cols) >= into.limit {
			return nil, table.asPlain
		}
	}
	p.next()
	if p.peek(p.afterBlank(0)).kind == end {
		return nil, table.asPlain
	}
	into.indexed = true
	return table, nil
}

func (table *pandas) index(t token, into *part) error {
	switch {
	case t.text == strconv.Itoa(into.rows):
		return nil
	case into.rows == 0 || !table.sure:
		return table.asPlain
	}
	return faultAt(t.line, msg.T("found %s, expected the index %d, as line %d is a pandas header",
		"%[1]s: %[3]d번째 줄이 pandas 머리글이므로 색인 %[2]d이(가) 와야 합니다", msg.Quote(t.text), into.rows, table.line))
}
