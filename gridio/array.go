package gridio

import (
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
)

// Pieces of the start of an array.
const (
	filler = `(?:[\s>]|(?:#|//)[^\r\n]*[\r\n]|/\*.*?\*/|\.\.\.[.: ])*`
	// A row's bracket, with the type or constructor before it.
	rowStarts = `(?:new ?)?(?:` + path + `(?:list|` + converters + `)\(\[|` + path + `(?:` + listMakers + `)(?:<\w+>)?\(|(?:vec!|&|@)\[|(?:` + typeName + `|\[\])\s*\{)`
	aCell     = `["']*(?:[-+.]?\d|(?i:true|false)\b)`
	// A wrong first cell must not make an array a title. A name alone is a type, as in [[Int]].
	wrongCell = `np\.(?:u?int|float|bool|str|True|False)\w*\(?[\w.\x27]*\)?[,\]\s]|["']?(?:` + missing + `)["',\]\s]|\w+[, ]+[01]|["']\w?["']\s*,|,|\]\s*[\],]`
)

var (
	nestedStart = newPhrase(`^[\[{(]` + filler + `(?:(?:` + rowStarts + `|[\[{(])` + filler + `(?:` + aCell + `|` + wrongCell + `)|` +
		`["'](?:[01]{40}|[01]{2,}["'][^:]|(?i:\d+[udlr]){2}))`)
	flatStart  = newPhrase(`^[\[{]\s*["']?(?:[01](?:\.0*)?|(?i:true|false|\d+[udlr]))["']?[\s,;\]}]`)
	flatName   = newPhrase(`(?i:` + inputWords + `|` + gridWords + `)\w*(\[\d*\])?("\s*:|\s*=)\s*$`)
	tupleStart = newPhrase(`^\(` + filler + `[\[(]` + filler + `(?:["']?[01]\b|[a-zA-Z]|["']?\d+[a-zA-Z]\b)`)
	otherCall  = newPhrase(`[\w>!]$`)
	listCall   = newPhrase(`(^|\W)(` + listMakers + `)(<.*>)?$`)
	numpyType  = newPhrase(`^np\.(u?int|float|bool|str)\w*$`)
	rowMaker   = newPhrase(`^(?:` + rowStarts + `)`)
	rowEnd     = newPhrase(`^ *(, *dtype=[\w.'"<]+ *)?\)`)
)

// arrayAt reports whether text starts with a grid's array, and not with a type, a
// call or a list that holds arrays. Its line has before in front of it.
func arrayAt(before, text string) bool {
	before = before[max(0, len(before)-maxWord):]
	switch {
	case text == "" || !isOpener(text[0]):
		return false
	case strings.HasPrefix(text, "[[0"), strings.HasPrefix(text, "[[1"):
		return true
	case text[0] == '(' && !listCall.matches(before) && (otherCall.matches(before) || !tupleStart.matches(text)):
		return false
	}
	return nestedStart.matches(text) || flatStart.matches(text) && flatName.matches(before)
}

// holdsArray reports whether an array starts in the first n bytes of text. It tries
// only so many brackets, which keeps a line of nothing else quick.
func holdsArray(text string, n int) bool {
	for i, tried := 0, 0; i < n && tried < maxWrappers; i++ {
		if !isOpener(text[i]) {
			continue
		}
		if arrayAt(text[:i], text[i:]) {
			return true
		}
		tried++
	}
	return false
}

// array reads an array of rows or of strings of cells, or a single row.
func (p *parser) array() error {
	text := p.ahead()
	into, err := p.newPart()
	switch {
	case err != nil:
		return err
	case text[1] != '[' && flatStart.matches(text):
		err = p.rowOnOneLine(into)
	default:
		err = p.arrayRows(into)
	}
	into.lastLine, p.quoted = p.line, false
	return err
}

func (p *parser) rowOnOneLine(into *part) error {
	if err := p.bracketedRow(into); err != nil {
		return err
	}
	if p.line > into.line {
		return rowOverLines(into.line)
	}
	return into.endRow(into.line)
}

func (p *parser) arrayRows(into *part) (err error) {
	closer := closerOf(p.next())
	p.take(1)
	for err == nil {
		g := p.gap(true)
		line := p.line
		switch {
		case p.next() == closer && into.Rows > 0:
			p.take(1)
			return nil
		case g.marks > min(into.Rows, 1): // an empty row
		case p.quoted && !isOpener(p.next()):
			text, cut := p.word()
			err = p.run(into, text, cut)
		default:
			err = p.arrayRow(into, closer)
		}
		if err == nil {
			err = into.endRow(line)
		}
	}
	return err
}

// arrayRow reads a row in brackets, which a maker such as intArrayOf may stand before.
func (p *parser) arrayRow(into *part, closer byte) error {
	if isOpener(p.next()) && string(p.peek(2)) != "[]" {
		return p.bracketedRow(into)
	}
	if into.maker == "" || string(p.peek(len(into.maker))) != into.maker {
		into.maker = rowMaker.find(p.glimpse())
	}
	p.take(max(0, len(into.maker)-1))
	if !isOpener(p.next()) {
		return faultAt(p.line, p.unexpected(msg.T("a row or %s", "행 또는 %s", msg.Quote(string(closer)))))
	}
	if err := p.bracketedRow(into); err != nil || !strings.HasSuffix(into.maker, "([") {
		return err
	}
	// The row is an argument, as in array([0, 1], dtype=uint8).
	end := rowEnd.find(p.glimpse())
	if end == "" {
		return into.fault(p.line, p.unexpected(msg.Raw(msg.Quote(")"))))
	}
	p.take(len(end))
	return nil
}

func (p *parser) bracketedRow(into *part) error {
	closer := closerOf(p.next())
	p.take(1)
	switch err := p.cells(into, p.gap(true), true); {
	case err != nil:
		return err
	case isOpener(p.next()):
		return into.fault(p.line, tooDeep())
	case p.next() != closer:
		return into.fault(p.line, p.unexpected(msg.T("a cell or %s", "칸 또는 %s", msg.Quote(string(closer)))))
	}
	p.take(1)
	return nil
}
