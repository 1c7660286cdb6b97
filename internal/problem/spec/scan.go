package spec

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/regex"
)

// place returns where the rest of the line starts.
func (p *parser) place() place {
	return place{p.number, 1 + utf8.RuneCountInString(p.lines[p.number-1]) - utf8.RuneCountInString(p.rest)}
}

func (p *parser) fail(text msg.Text) { p.failAt(p.place(), text) }

func (p *parser) failAt(at place, text msg.Text) {
	if p.err == nil {
		p.err = p.fault(at, text)
	}
	p.rest = ""
}

// deeper bounds the nesting. What it returns undoes it.
func (p *parser) deeper() func() {
	if p.depth++; p.depth > deepest {
		p.fail(msg.T("nested too deeply: the limit is %d", "너무 깊이 중첩되어 있습니다. 한도는 %d입니다", deepest))
	}
	return func() { p.depth-- }
}

func anchored(pattern string) *regexp.Regexp { return regex.Of(`^(?:` + pattern + `)`) }

func (p *parser) sees(pattern string) bool { return anchored(pattern).MatchString(p.rest) }

// match takes what a pattern finds at the start of the rest, which may be nothing.
func (p *parser) match(pattern string) string {
	found := anchored(pattern).FindString(p.rest)
	p.rest = p.rest[len(found):]
	return found
}

func (p *parser) take(text string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, text)
	return found
}

func (p *parser) expect(text string) {
	if !p.take(text) {
		p.fail(msg.T("expected %s", "여기에 와야 하는 것: %s", msg.Quote(text)))
	}
}

func (p *parser) skipSpaces() { p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace) }

// atEnd skips spaces, and reports whether at most a comment is left.
func (p *parser) atEnd() bool {
	p.skipSpaces()
	return p.rest == "" || p.rest[0] == '#'
}

func (p *parser) expectEnd() {
	if !p.atEnd() {
		p.unexpected()
	}
}

func (p *parser) unexpected() {
	p.fail(msg.T("unexpected %s", "여기에 올 수 없는 내용입니다: %s", msg.Quote(msg.Clip(p.rest, 20))))
}

// quoted reads a word within double quotes.
func (p *parser) quoted() string {
	at := p.place()
	text, err := strconv.Unquote(p.match(`"(?:[^"\\]|\\.)*"`))
	if err != nil || strings.TrimSpace(text) == "" || strings.ContainsAny(text, "\r\n") || !utf8.ValidString(text) {
		p.failAt(at, msg.T(`expected a word within "double quotes"`, `"큰따옴표"로 감싼 낱말이 와야 합니다`))
	}
	return text
}
