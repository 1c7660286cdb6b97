package spec

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
)

// line reads the forms of a line, and any rule after them.
func (p *parser) line() *line {
	l := &line{place: p.place(), forms: [][]*field{nil}}
	for !p.atEnd() && !p.sees(`where\s`) {
		last := len(l.forms) - 1
		if l.forms[last] == nil || !p.take("|") {
			l.forms[last] = append(l.forms[last], p.field(l))
			continue
		}
		if last == 0 {
			l.slot = p.newSlot()
		}
		for _, f := range l.forms[last] {
			f.optional = true
		}
		l.forms = append(l.forms, nil)
	}
	for _, form := range l.forms {
		if form == nil {
			p.fail(msg.T("expected a field, such as n:1..100", "n:1..100 같은 필드가 와야 합니다"))
		}
		for _, f := range form {
			f.optional = len(l.forms) > 1
			if len(f.dims) == 2 && len(l.fields()) > 1 {
				p.failAt(f.place, msg.T("a table needs a line of its own", "표는 한 줄에 따로 적어야 합니다"))
			}
		}
	}
	if p.match(`where\s+`) != "" {
		l.rule = p.rule(l)
	}
	return l
}

func (p *parser) field(l *line) *field {
	f := &field{place: p.place(), size: -1}
	if len(p.open) > 0 {
		f.within = p.open[len(p.open)-1]
	}
	if p.take(`""`) { // a blank line
		f.domain, f.slot = choice{wordOf("")}, p.newSlot()
		return f
	}
	if p.sees(`["\d-]`) {
		f.domain, f.slot = choice{p.option()}, p.newSlot()
		p.expectSpace()
		return f
	}
	if f.name = p.match(namePattern); f.name == "" {
		p.unexpected()
	}
	for len(f.dims) < 2 && p.take("[") {
		f.dims = append(f.dims, p.count())
		p.expect("]")
	}
	if !p.take(":") {
		p.failAt(f.place, msg.T(`expected a field such as n:1..100, or a word within "double quotes"`, `n:1..100 같은 필드나 "큰따옴표"로 감싼 낱말이 와야 합니다`))
	}
	p.skipSpaces()
	f.domain = p.domain(f)
	p.expectSpace()
	for p.err == nil && p.modifier(f) {
		p.expectSpace()
	}

	// Two forms of a line may share a name.
	earlierForms := slices.Concat(l.forms[:len(l.forms)-1]...)
	isSame := func(other *field) bool { return other.name == f.name }
	if at := slices.IndexFunc(earlierForms, isSame); at >= 0 && !slices.ContainsFunc(l.forms[len(l.forms)-1], isSame) {
		f.slot = earlierForms[at].slot
	} else {
		f.slot = p.newSlot()
		p.define(f.place, f.name, &variable{field: f})
	}
	p.fields = append(p.fields, f)
	return f
}

func (p *parser) expectSpace() {
	if !p.sees(`[\s\pZ|]|$`) {
		p.unexpected()
	}
}

func (p *parser) domain(f *field) domain {
	at := p.place()
	switch {
	case p.take("{"):
		return p.choice()
	case p.take("/"):
		return p.pattern(f)
	case p.take("@"):
		other := p.lookUp(at, p.match(namePattern)).field
		if other == nil {
			p.failAt(at, msg.T("@ needs the name of a field", "@ 뒤에는 필드 이름이 와야 합니다"))
			return choice{}
		}
		other.remembered = true
		return seen{other}
	}
	lo, loPlaces := p.bound()
	p.expect("..")
	hi, hiPlaces := p.bound()
	r := &interval{places: max(loPlaces, hiPlaces)}
	r.lo, r.hi = p.scaled(lo, r.places-loPlaces), p.scaled(hi, r.places-hiPlaces)
	if r.lo.constant.kind == number && r.hi.constant.kind == number && compare(r.lo.constant, r.hi.constant) > 0 {
		p.failAt(at, msg.T("the range is empty", "범위에 드는 값이 없습니다"))
	}
	return r
}

// bound reads an expression, or a decimal number as a whole one with so many places.
func (p *parser) bound() (e *expression, places int) {
	if p.sees(`-?\d+\.\d+e`) || !p.sees(`-?\d+\.\d`) {
		return p.expression(false), 0
	}
	text := p.match(`-?\d+\.\d{1,30}`)
	places = len(text) - strings.Index(text, ".") - 1
	v, ok := parseNumber(text, places)
	if !ok {
		p.fail(msg.T("expected a number or a name", "수나 이름이 와야 합니다"))
	}
	v.places = 0
	return constant(v), places
}

func (p *parser) scaled(e *expression, places int) *expression {
	if places == 0 {
		return e
	}
	return p.combine('*', e, constant(powerOfTen(places)))
}

// choice reads the options after "{". They are numbers only if all are.
func (p *parser) choice() (c choice) {
	for first := true; p.err == nil && (first || p.take(",")); first = false {
		p.skipSpaces()
		c = append(c, p.option())
		p.skipSpaces()
	}
	p.expect("}")
	if slices.ContainsFunc(c, func(v value) bool { return v.kind == word }) {
		for i, v := range c {
			c[i] = wordOf(v.String())
		}
	}
	return c
}

func (p *parser) option() value {
	if p.sees(`"`) {
		return wordOf(p.quoted())
	}
	text := p.match(`[^\s\pZ,}"]+`)
	if text == "" {
		p.fail(msg.T("expected a number or a word", "수나 낱말이 와야 합니다"))
	}
	if n, ok := parseNumber(text, 0); ok {
		return n
	}
	return wordOf(text)
}

// modifier reads a word after a field, if there is one.
func (p *parser) modifier(f *field) bool {
	p.skipSpaces()
	at := p.place()
	if p.sees(namePattern + `[:\[]`) {
		return false // the next field may have such a name
	}
	fits := len(f.dims) == 2
	switch p.match(`(?:distinct|sorted|joined|symmetric)\b|diagonal=|border=`) {
	case "":
		return false
	case "distinct":
		f.distinct, fits = true, f.dims != nil || f.within != nil
	case "sorted":
		f.sorted, fits = true, f.dims != nil || f.within != nil
	case "joined":
		f.joined, fits = true, f.dims != nil && isOneCharacter(f.domain)
	case "symmetric":
		f.symmetric = true
	case "diagonal=":
		f.diagonal = p.cell(f)
	case "border=":
		f.border = p.cell(f)
	}
	if !fits {
		p.failAt(at, msg.T("this does not fit the field %s", "%s 필드에는 붙일 수 없습니다", f.name))
	}
	return true
}

// cell reads a value for some of a table's cells. It need not be one that the others may have.
func (p *parser) cell(f *field) value {
	v := p.option()
	if read, ok := f.domain.read(v.String()); ok {
		return read
	}
	return v
}
