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
	lone       bool // one number gave both
}

// number reads a positive whole number, which a spreadsheet may have given a
// ".0". It returns 0 for any other word.
func number(word string) int64 {
	whole, fraction, _ := strings.Cut(word, ".")
	if whole == "" || whole[0] == '0' || len(word) > maxWord || strings.Trim(whole, digits) != "" || strings.Trim(fraction, "0") != "" {
		return 0
	}
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil {
		return math.MaxInt64
	}
	return n
}

// sizeOf returns the size that the line would give, if it has the form of a size line.
func (p *parser) sizeOf(line string) size {
	if !isBlank(line[len(head(line)):]) || strings.ContainsAny(line, "[]{}()=:") {
		return size{}
	}
	words := fields(line)
	if len(words) == 0 || len(words) > 2 {
		return size{}
	}
	s := size{rows: number(words[0]), cols: number(words[len(words)-1]), line: p.line, lone: len(words) == 1}
	if s.rows == 0 || s.cols == 0 {
		return size{}
	}
	return s
}

// sizeLine returns the coming size line, if there is one. Where the line is also
// a row of cells, that reading wins unless the next line fits only the size.
func (p *parser) sizeLine() size {
	line := p.peekLine()
	s := p.sizeOf(line)
	if s.line == 0 || p.goal == oneSafe {
		return s
	}
	_, below := cutLine(p.ahead())
	adjacent, _ := cutLine(below)
	next, text := p.nextLine()
	var isSize bool
	switch {
	case s.lone && p.goal == keyAndLock && len(p.coming) != 1: // whose side would it be?
	case s.lone && p.isRow(line): // such as 10
		isSize = s.rows > 1 && int64(p.width(next)) == s.cols
	case s.rows == 1 && s.cols == 1:
		oneCell := p.cell.IsCell(strings.Trim(strings.TrimRight(next, spacing), " \t\"'`")) || arrayAt("", strings.TrimSpace(text))
		isSize = oneCell && (p.goal != keyAndLock || !isBlank(adjacent))
	default:
		isSize = true
	}
	if !isSize {
		return size{}
	}
	return s
}

// rows reads a size line, or else a block of rows.
func (p *parser) rows() error {
	s := p.sizeLine()
	sizeAllowed := len(p.sizes) == 0 && (len(p.parts) == 0 || len(p.coming) > 0)
	switch {
	case s.line > 0 && sizeAllowed:
		return p.takeSize(s)
	case s.rows > 1 || s.cols > 1:
		return secondSizeLine(s.line)
	}
	titles := p.titles
	into, err := p.newPart()
	if err != nil {
		return err
	}
	p.describe(into)
	switch err := p.block(into); {
	case err != nil:
		return err
	case into.size.line > 0 || into.indexed: // so no title can be a row
		return into.checkSize()
	}
	return p.checkTitles(titles, into.Cols)
}

func (p *parser) takeSize(s size) error {
	p.sizes = []size{s}
	if p.goal == keyAndLock && len(p.coming) != 1 {
		p.sizes = []size{{rows: s.rows, cols: s.rows, line: s.line}, {rows: s.cols, cols: s.cols, line: s.line}}
	}
	for _, s := range p.sizes {
		if err := p.cell.Claim(s.rows, s.cols); err != nil {
			return faultAt(s.line, err)
		}
	}
	p.skipLine()
	return nil
}

// block reads rows, one a line, up to a line that is something else.
func (p *parser) block(into *part) error {
	table, err := p.pandasHeader(into)
	if into.size.line > 0 {
		err = into.sink.Claim(into.size.rows, into.size.cols)
	}
	if err != nil {
		return err
	}
	// Only blank lines can part two grids that have neither names nor sizes.
	partedByBlank := p.goal == keyAndLock && into.role == noRole && into.size.line == 0
	for {
		if err := p.rowLine(into, table); err != nil {
			return err
		}
		full := into.size.line > 0 && int64(into.Rows) >= into.size.rows
		if !full && p.atCell(into) {
			continue
		}
		blank := p.skipBlank(into.Rows == 1 && p.barFollows())
		switch {
		case p.atEnd(), !p.complete() && (full || blank > 0 && partedByBlank), p.endsBlock(into, full, blank > 0):
			return nil
		case blank > 0 && partedByBlank:
			return faultAt(blank, msg.T(
				"blank lines stand in more than one place, so it is unclear where the key ends and the lock begins: keep one, or write key and lock above them",
				"빈 줄이 여러 곳에 있어 열쇠가 어디서 끝나고 자물쇠가 어디서 시작하는지 알 수 없습니다. 한 곳만 남기거나 위에 key, lock이라고 써 주세요"))
		case blank > 0:
			p.blank(blank)
		}
	}
}

// atCell reports whether the coming line starts as a row does. It spares most
// lines of a large grid any closer look.
func (p *parser) atCell(into *part) bool {
	text, opened := p.peek(maxWord/2), false
	for len(text) > 0 && (strings.IndexByte(" \t|\"'", text[0]) >= 0 || !opened && isOpener(text[0])) {
		text, opened = text[1:], opened || isOpener(text[0])
	}
	word := string(text[:wordLen(text)])
	return p.cellsIn(word) > 0 || into.indexed && number(word) > 0
}

// barFollows reports whether the next line with content could be a table's rule.
// Dashes without bars would be a row of missing cells.
func (p *parser) barFollows() bool {
	line, _ := cutLine(strings.TrimSpace(p.ahead()))
	return strings.ContainsAny(line, "|+┼")
}

// endsBlock reports whether the coming line belongs to whatever follows the rows.
func (p *parser) endsBlock(into *part, full, afterBlank bool) bool {
	if !full && p.atCell(into) && !hasLetter(head(p.peekLine())) {
		return false
	}
	line := p.peekLine()
	switch {
	case p.isRow(line) && !p.startsCode():
		return false
	case full && p.sizeOf(line).line > 0, afterBlank && p.isTitle(line),
		p.startsCode(), isResultLabel(line), inputLabel.matches(line), strings.HasSuffix(line, " columns]"):
		return true
	}
	names, _ := heading(line)
	label, _ := p.cutLabel(line)
	return !p.complete() && (len(names) > 0 || knownLabel.matches(label))
}

// rowLine reads a line that holds one row, bare or in brackets.
func (p *parser) rowLine(into *part, table *pandas) error {
	line := p.line
	g := p.gap(false)
	if table != nil {
		index, _ := p.word()
		if err := table.checkIndex(index, into.Rows, line); err != nil {
			return err
		}
		g = p.gap(false)
	}
	var err error
	if isOpener(p.next()) {
		err = p.bracketedRow(into)
	} else {
		err = p.cells(into, g, false)
	}
	if err != nil {
		return err
	}
	p.gap(false)
	if !isLineEnd(p.next()) { // after a bracket, even a comment without words
		p.takeComment()
	}
	if !isLineEnd(p.next()) {
		return into.fault(p.line, p.unexpected(msg.T("the end of the row", "행의 끝")))
	}
	if p.line > line && into.Rows == 0 {
		if next, _ := p.nextLine(); !strings.ContainsAny(next, "[{(") {
			return rowOverLines(line)
		}
	}
	p.skipLine()
	if table != nil && into.Rows == 0 && into.Col != table.cols {
		return table.asPlain
	}
	return into.endRow(line)
}

// A pandas table has a header of exactly 0…c-1 and an index of exactly 0…r-1.
type pandas struct {
	cols    int
	line    int
	asPlain error // what is wrong with the text if it is no such table
	sure    bool  // the header cannot be a row of cells
}

// pandasHeader takes the header of a pandas table, if one comes.
func (p *parser) pandasHeader(into *part) (*pandas, error) {
	line := head(p.peekLine())
	header := strings.Join(fields(line), " ")
	table := &pandas{line: p.line, sure: strings.ContainsAny(line[:max(0, strings.IndexByte(line, '0'))], ",;|")}
	switch {
	case into.size.line > 0 || strings.ContainsAny(line, "[{("):
		return nil, nil
	case strings.HasPrefix(header+" ", "0 1 2 "):
		table.sure = true
		table.asPlain = faultAt(p.line, msg.T(
			`found "2", expected a cell; a header 0, 1, 2, … counts only with an index 0, 1, 2, … before the rows`,
			`"2": 칸의 값이 아닙니다. 머리글 0, 1, 2, …는 각 행 앞에 색인 0, 1, 2, …가 있을 때만 인정됩니다`))
	case header == "0" || header == "0 1":
		next, _ := p.nextLine()
		cols, row := len(fields(line)), fields(next)
		if len(row) != cols+1 || row[0] != "0" || strings.ContainsAny(next, "[{(=:") {
			return nil, nil
		}
		table.asPlain = faultAt(p.line+1, packed.Ragged(cols+1, cols))
	default:
		return nil, nil
	}
	for p.gap(false); !isLineEnd(p.next()); p.gap(false) {
		if word, _ := p.word(); word != strconv.Itoa(table.cols) || int64(table.cols) >= into.Limit {
			return nil, table.asPlain
		}
		table.cols++
	}
	p.skipLine()
	p.skipBlank(true)
	into.indexed = true
	return table, nil
}

func (table *pandas) checkIndex(index string, row, line int) error {
	switch {
	case index == strconv.Itoa(row):
		return nil
	case row == 0 || !table.sure:
		return table.asPlain
	}
	return faultAt(line, msg.T("found %s, expected the index %d, as line %d is a pandas header",
		"%[1]s: %[3]d번째 줄이 pandas 머리글이므로 색인 %[2]d이(가) 와야 합니다", msg.Quote(index), row, table.line))
}
