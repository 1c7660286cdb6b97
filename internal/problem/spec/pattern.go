package spec

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlock/gridlock/internal/msg"
)

// A pattern is the strings that match a regular expression, whose counts may be names or large.
// Go's own counts end at 1000, so each stands in the tree as {i,}, and means counts[i-firstCount].
type pattern struct {
	text            string
	tree            *syntax.Regexp
	counts          [][2]*expression // the least and the most, which is nil for any
	size            int              // the length of a size that bounds a free count, or -1
	spaced          bool             // it may hold a space, and so takes the rest of its line
	hasLiteralSpace bool
}

// firstCount keeps clear of {0,} and {1,}, which the parser may take for * and +.
const firstCount = 2

// unbounded is the most that is generated for * and +.
const unbounded = 100

// pattern reads what follows the first slash.
func (p *parser) pattern(f *field) *pattern {
	at, start := p.place(), p.rest
	d := &pattern{size: -1}
	var plain strings.Builder
	for p.err == nil && !p.take("/") {
		if !p.take("{") {
			part := p.match(`\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|.`)
			if part == "" {
				p.expect("/")
			}
			plain.WriteString(part)
			continue
		}
		least := p.count()
		most := least
		if p.take(",") {
			if most = nil; !p.sees(`\}`) {
				most = p.count()
			}
		}
		p.expect("}")
		fmt.Fprintf(&plain, "{%d,}", firstCount+len(d.counts))
		d.counts = append(d.counts, [2]*expression{least, most})
	}
	var err error
	if d.tree, err = syntax.Parse(plain.String(), syntax.Perl); err != nil {
		fault, _ := errors.AsType[*syntax.Error](err)
		p.failAt(at, msg.T("the pattern is malformed (%s)", "정규식이 잘못되었습니다(%s)", string(fault.Code)))
		return d
	}
	d.text = "/" + start[:len(start)-len(p.rest)]
	free := false
	d.visit(d.tree, func(re *syntax.Regexp) {
		d.hasLiteralSpace = d.hasLiteralSpace || re.Op == syntax.OpLiteral && slices.Contains(re.Rune, ' ')
		d.spaced = d.spaced || d.hasLiteralSpace || re.Op != syntax.OpLiteral && takes(re, ' ')
		free = free || re.Op == syntax.OpStar || re.Op == syntax.OpPlus
	})
	for _, c := range d.counts {
		free = free || c[0] != c[1] && c[1].fields() == nil
	}
	if free {
		d.size = p.newSize(f.name)
	}
	return d
}

func (d *pattern) visit(re *syntax.Regexp, f func(*syntax.Regexp)) {
	f(re)
	for _, sub := range re.Sub {
		d.visit(sub, f)
	}
}

// takes reports whether a part of a pattern is one character, and may be that one.
func takes(re *syntax.Regexp, r rune) bool {
	for i := 0; re.Op == syntax.OpCharClass && i < len(re.Rune); i += 2 {
		if re.Rune[i] <= r && r <= re.Rune[i+1] {
			return true
		}
	}
	return re.Op == syntax.OpAnyChar || re.Op == syntax.OpAnyCharNotNL
}

// repeats returns how often a part may repeat its own, if it does. Most is -1 for any number.
func (d *pattern) repeats(values []value, re *syntax.Regexp) (least, most int, ok bool) {
	switch {
	case re.Op == syntax.OpQuest:
		return 0, 1, true
	case re.Op == syntax.OpStar:
		return 0, -1, true
	case re.Op == syntax.OpPlus:
		return 1, -1, true
	case re.Op != syntax.OpRepeat:
		return 0, 0, false
	}
	count := d.counts[re.Min-firstCount]
	least, most = max(count[0].evaluate(values).toInt(), 0), -1
	if count[1] != nil {
		most = max(count[1].evaluate(values).toInt(), 0)
	}
	return least, most, true
}

func (d *pattern) read(text string) (value, bool) { return wordOf(text), true }

// nearest fills the spaces at the ends of a program's line. A judge's input has none, though its statement seldom says so.
func (d *pattern) nearest(s *scope, v value) value {
	inner := strings.Trim(v.word, " ")
	if len(inner) == len(v.word) || s.EdgeSpaces || s.Function != "" || d.hasLiteralSpace {
		return v
	}
	filler := string(append(d.simplestCharacters(), ' ')[0])
	leading := len(v.word) - len(strings.TrimLeft(v.word, " "))
	filled := wordOf(strings.Repeat(filler, leading) + inner + strings.Repeat(filler, len(v.word)-leading-len(inner)))
	if d.holds(s, filled) {
		return filled
	}
	return v
}

func (d *pattern) describe(*scope) string { return d.text }

func (d *pattern) holds(s *scope, v value) bool {
	m := matcher{pattern: d, values: s.values, text: []rune(v.word), steps: 1000 + 200*len(v.word)}
	return v.kind == word && slices.Contains(m.ends(d.tree, []int{0}), len(m.text))
}

// A matcher follows all ways through a pattern at once, so it never backtracks.
type matcher struct {
	*pattern
	values []value
	text   []rune
	steps  int // that are left, so that no pattern takes long
}

// ends returns where a part can end, from where it starts. Both are in order.
func (m *matcher) ends(re *syntax.Regexp, starts []int) (ends []int) {
	if m.steps -= 1 + len(starts); m.steps < 0 {
		return nil
	}
	if least, most, ok := m.repeats(m.values, re); ok {
		return m.repeatedEnds(re.Sub[0], starts, least, most)
	}
	switch re.Op {
	case syntax.OpConcat, syntax.OpCapture:
		for _, sub := range re.Sub {
			starts = m.ends(sub, starts)
		}
		return starts
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			ends = append(ends, m.ends(sub, starts)...)
		}
		slices.Sort(ends)
		return slices.Compact(ends)
	case syntax.OpLiteral:
		for _, at := range starts {
			found, want := string(m.text[at:min(at+len(re.Rune), len(m.text))]), string(re.Rune)
			if found == want || re.Flags&syntax.FoldCase != 0 && strings.EqualFold(found, want) {
				ends = append(ends, at+len(re.Rune))
			}
		}
		return ends
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL, syntax.OpNoMatch:
		for _, at := range starts {
			if at < len(m.text) && takes(re, m.text[at]) {
				ends = append(ends, at+1)
			}
		}
		return ends
	}
	return starts // an anchor says nothing, as the whole string must match
}

func (m *matcher) repeatedEnds(re *syntax.Regexp, starts []int, least, most int) (ends []int) {
	for round := 0; len(starts) > 0 && (most < 0 || round <= most); round++ {
		if round >= least {
			// An end that was reached in fewer rounds leads to all that this one would.
			starts = slices.DeleteFunc(slices.Clone(starts), func(end int) bool {
				at, known := slices.BinarySearch(ends, end)
				if !known {
					ends = slices.Insert(ends, at, end)
				}
				return known
			})
		}
		starts = m.ends(re, starts)
	}
	return ends
}

func (d *pattern) draw(g *generator, f *field) value {
	var text strings.Builder
	d.write(g, f, d.tree, &text)
	return wordOf(text.String())
}

func (d *pattern) write(g *generator, f *field, re *syntax.Regexp, text *strings.Builder) {
	if least, most, ok := d.repeats(g.values, re); ok {
		for n := d.drawCount(g, f, re, least, most); n > 0 && g.spend(1) == nil; n-- {
			d.write(g, f, re.Sub[0], text)
		}
		return
	}
	switch re.Op {
	case syntax.OpAlternate:
		d.write(g, f, re.Sub[g.option(f, len(re.Sub))], text)
	case syntax.OpLiteral:
		// The parser folds [Aa] into one letter of either case.
		if re.Flags&syntax.FoldCase != 0 && g.option(f, 2) == 1 {
			text.WriteString(strings.ToLower(string(re.Rune)))
		} else {
			text.WriteString(string(re.Rune))
		}
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		if g.characters[re] == nil {
			g.characters[re] = characters(re)
		}
		text.WriteRune(g.characters[re][g.option(f, len(g.characters[re]))])
	default:
		for _, sub := range re.Sub {
			d.write(g, f, sub, text)
		}
	}
}

func (d *pattern) drawCount(g *generator, f *field, re *syntax.Regexp, least, most int) int {
	if most < 0 {
		most = least + unbounded
	}
	wanted := most
	if d.size >= 0 {
		wanted = g.size[d.size]
	}
	isOneOfMany := f.dims != nil || f.within != nil || re.Op == syntax.OpQuest || len(re.Sub[0].Sub) == 0 && re != d.tree
	return g.count(least, most, wanted, isOneOfMany)
}

// characters lists those that a class gives. Of an open one such as [^a], they are only the visible ones of ASCII.
func characters(re *syntax.Regexp) (all []rune) {
	first, last := '!', '~'
	if re.Op == syntax.OpCharClass && len(re.Rune) > 0 && re.Rune[len(re.Rune)-1] < unicode.MaxRune {
		last = re.Rune[len(re.Rune)-1]
	}
	for r := first; r <= last; r++ {
		if takes(re, r) && unicode.IsPrint(r) {
			all = append(all, r)
		}
	}
	if all == nil || takes(re, ' ') { // early, so that a narrow style has it too
		all = slices.Insert(all, min(2, len(all)), ' ')
	}
	return all
}

// drawCharacter draws one of the pattern's first class.
func (d *pattern) drawCharacter(g *generator, f *field) value {
	var text strings.Builder
	d.visit(d.tree, func(re *syntax.Regexp) {
		if re.Op == syntax.OpCharClass && text.Len() == 0 {
			d.write(g, f, re, &text)
		}
	})
	return wordOf(text.String())
}

// simplestCharacters returns the first two of each class.
func (d *pattern) simplestCharacters() (simplest []rune) {
	d.visit(d.tree, func(re *syntax.Regexp) {
		if re.Op == syntax.OpCharClass {
			all := characters(re)
			simplest = append(simplest, all[:min(len(all), 2)]...)
		}
	})
	return simplest
}
