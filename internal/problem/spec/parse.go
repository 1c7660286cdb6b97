package spec

import (
	"cmp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

const namePattern = `[\pL_][\pL\pN_]*`

// A parser reads a description. After its first error it takes no more text.
type parser struct {
	*Spec
	lines  []string
	number int    // of the line at hand, from 1
	rest   string // of that line
	open   []*repeat
	depth  int
	call   place
	err    error
}

// Parse reads a description. Its errors name the file, the line and the column.
func Parse(file, text string) (*Spec, error) {
	s := &Spec{file: file, named: map[string]*variable{}}
	if len(text) > longestText {
		return nil, s.fault(place{1, 1}, msg.T("too long: the limit is %d KB", "너무 깁니다. 한도는 %d KB입니다", longestText>>10))
	}
	p := &parser{Spec: s, lines: strings.Split(text, "\n")}
	s.body = p.block(-1)
	if len(s.fields) == 0 {
		p.failAt(place{1, 1}, msg.T("it describes no input; a line may read n:1..100", "입력에 대한 설명이 없습니다. n:1..100처럼 적으세요"))
	}
	for _, name := range s.Arguments {
		p.lookUp(p.call, name)
	}
	if p.err != nil {
		return nil, p.err
	}
	return s, nil
}

// block reads the lines that are indented further than their head.
func (p *parser) block(head int) (nodes []node) {
	own := -1
	for p.err == nil && p.number < len(p.lines) {
		text := p.lines[p.number]
		content := strings.TrimLeftFunc(text, unicode.IsSpace)
		indent := utf8.RuneCountInString(strings.ReplaceAll(text[:len(text)-len(content)], "\t", "    "))
		isBlank := content == "" || content[0] == '#'
		if !isBlank && indent <= head {
			break
		}
		p.number, p.rest = p.number+1, content
		if isBlank {
			continue
		}
		if own >= 0 && indent != own {
			p.fail(msg.T("this line is not indented as those before it", "들여쓰기가 앞의 줄들과 다릅니다"))
		}
		own = indent
		if !p.directive() {
			p.Lines = append(p.Lines, withoutComment(content))
			nodes = append(nodes, p.statement(indent))
		}
	}
	return nodes
}

// withoutComment is for showing a line. A "#" that is a value has no space on both sides.
func withoutComment(line string) string {
	code, _, _ := strings.Cut(line, " # ")
	return strings.TrimSpace(code)
}

// directive reads a line that says nothing of the input, if this is one.
func (p *parser) directive() bool {
	at := p.place()
	if p.sees(`\w+\s+(?:=|times\b)`) { // a name may be such a word
		return false
	}
	switch strings.TrimSpace(p.match(`(?:version|guessed|limit|output|call)(?:\s+|$)`)) {
	case "":
		return false
	case "version":
		if p.match(`1\b`) == "" {
			p.fail(msg.T("this gridlock reads only version 1", "이 gridlock은 버전 1만 읽습니다"))
		}
	case "guessed":
		p.Guessed = true
	case "limit":
		p.limits()
	case "output":
		p.output()
	case "call":
		p.call, p.Function = at, p.match(`[A-Za-z_]\w*`)
		p.expect("(")
		p.Arguments = strings.FieldsFunc(p.match(`[^()]*`), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		p.expect(")")
		if p.Function == "" || len(p.Arguments) == 0 {
			p.failAt(at, msg.T("expected a function and its arguments, such as solution(n, xs)", "solution(n, xs)처럼 함수와 인자를 적어야 합니다"))
		}
	}
	p.expectEnd()
	return true
}

func (p *parser) limits() {
	for first := true; p.err == nil && (first || !p.atEnd()); first = false {
		amount, _ := strconv.ParseFloat(p.match(`\d{1,6}(?:\.\d+)?`), 64) // 0 is refused below
		p.skipSpaces()
		switch unit := strings.ToLower(p.match(`(?i:ms|s|mb|gb)\b`)); {
		case amount < 0.001 || unit == "":
			p.fail(msg.T("expected limits such as 2s 256MB", "2s 256MB처럼 제한을 적어야 합니다"))
		case unit == "mb":
			p.Memory = int64(amount * problem.MB)
		case unit == "gb":
			p.Memory = int64(amount * 1024 * problem.MB)
		case unit == "ms":
			p.Time = time.Duration(amount * float64(time.Millisecond))
		default:
			p.Time = time.Duration(amount * float64(time.Second))
		}
	}
}

func (p *parser) output() {
	for first := true; p.err == nil && (first || !p.atEnd()); first = false {
		if p.take("any-order") {
			p.AnyOrder = true
			continue
		}
		p.Tolerance = 0
		if p.match(`tolerance\s+`) != "" {
			p.Tolerance, _ = strconv.ParseFloat(p.match(`\d*\.?\d+(?:e-\d{1,2})?`), 64) // 0 is refused below
		}
		if p.Tolerance == 0 {
			p.fail(msg.T("expected any-order, or a tolerance such as: tolerance 1e-6", "any-order나 tolerance 1e-6 같은 허용 오차가 와야 합니다"))
		}
	}
}

// statement reads the rest of the line, and any block below it.
func (p *parser) statement(indent int) node {
	at := p.place()
	if p.match(`where\s+`) != "" {
		return p.rule(nil)
	}
	name := strings.TrimRight(p.match(namePattern+`\s*=\s*`), "= \t")
	r := &repeat{place: at}
	switch {
	case p.match(`until\s+`) != "":
		if !p.take("EOF") {
			r.last = strings.Join(strings.Fields(p.quoted()), " ")
		}
		r.size = p.newSize(cmp.Or(name, "rounds"))
	case p.sees(`[^:"#]*\stimes\b`):
		r.count = p.count()
		p.expect("times")
	case name != "":
		p.fail(msg.T("only a repeat can have a name before =", "= 앞의 이름은 반복에만 붙일 수 있습니다"))
	default:
		return p.line()
	}
	p.skipSpaces()
	p.expect(":")
	p.repeatBody(r, indent)
	if name != "" && p.err == nil {
		if r.onlyLine() == nil {
			p.failAt(at, msg.T("only a repeat of one line has rows to name", "한 줄을 반복할 때만 행의 목록에 이름을 붙일 수 있습니다"))
		}
		p.define(at, name, &variable{rows: r})
	}
	return r
}

func (p *parser) repeatBody(r *repeat, indent int) {
	defer p.deeper()()
	r.slot = p.newSlot()
	p.open = append(p.open, r)
	switch {
	case p.err != nil:
	case p.atEnd():
		r.body = p.block(indent)
	default:
		r.body = []node{p.statement(indent)}
	}
	p.open = p.open[:len(p.open)-1]
	if p.slots == r.slot+1 {
		p.failAt(r.place, msg.T("it repeats nothing; indent the lines below it", "반복할 내용이 없습니다. 아래 줄을 들여 쓰세요"))
	}
	if p.err == nil {
		r.findGraph()
	}
	if r.graph != nil {
		p.makeSizes(r.graph.vertices.hi, false)
	}
}

// count reads an expression whose fields then count others.
func (p *parser) count() *expression {
	e := p.expression(true)
	p.makeSizes(e, true)
	return e
}

// makeSizes gives a length of the size to each field of an expression, and to those that bound
// these in turn, as the vertices do the edges. One that only bounds must be small enough to count.
func (p *parser) makeSizes(e *expression, counts bool) {
	for _, f := range e.fields() {
		if p.err != nil || f.size >= 0 {
			continue
		}
		d, isInterval := f.domain.(*interval)
		if isInterval && !counts && (d.hi.constant.toInt() > mostValues || d.lo.constant.toInt() < 0) {
			continue
		}
		if isInterval {
			p.makeSizes(d.lo, false)
			p.makeSizes(d.hi, false)
		}
		f.size = p.newSize(f.name)
	}
}

func (p *parser) newSize(name string) int {
	p.sizes = append(p.sizes, name)
	return len(p.sizes) - 1
}

func (p *parser) newSlot() int {
	for _, r := range p.open {
		r.inner = append(r.inner, p.slots)
	}
	p.slots++
	return p.slots - 1
}

func (p *parser) define(at place, name string, v *variable) {
	if p.named[name] != nil {
		p.failAt(at, msg.T("the name %s is taken already", "이미 쓰인 이름입니다: %s", name))
	}
	p.named[name] = v
}

func (p *parser) lookUp(at place, name string) *variable {
	if v := p.named[name]; v != nil {
		return v
	}
	p.failAt(at, msg.T("no earlier field is named %s", "앞에서 정의하지 않은 이름입니다: %s", msg.Printable(name)))
	return &variable{}
}
