package spec

import (
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
)

// SizeNames returns the name of each length of a [problem.Size]. Where nothing is counted, there are none.
func (s *Spec) SizeNames() []string { return s.sizes }

// Layout returns what a program must know to read an input.
func (s *Spec) Layout() []problem.Part { return layout{s, map[*field]span{}}.parts(s.body) }

// A layout follows the description, with the span of each number so far.
type layout struct {
	*Spec
	spans map[*field]span
}

// A span holds every value that a number may have, and perhaps more.
type span struct{ lo, hi value }

func spanOf(values ...value) span {
	return span{slices.MinFunc(values, compare), slices.MaxFunc(values, compare)}
}

func (l layout) parts(nodes []node) (parts []problem.Part) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *line:
			parts = append(parts, l.line(n))
		case *repeat:
			parts = append(parts, l.repeat(n))
		}
	}
	return parts
}

func (l layout) repeat(r *repeat) problem.Part {
	part := problem.Part{Body: l.parts(r.body), Last: r.last}
	if r.count != nil {
		part.Times = new(l.count(r.count))
	}
	for name, v := range l.named {
		if v.rows == r {
			part.Rows = name
		}
	}
	return part
}

func (l layout) line(n *line) (part problem.Part) {
	for _, form := range n.forms {
		var fields []problem.Field
		for i, f := range form {
			if f.name != "" {
				fields = append(fields, l.field(f, i == len(form)-1))
				continue
			}
			for word := range strings.FieldsSeq(f.domain.(choice)[0].String()) {
				fields = append(fields, problem.Field{Scalar: problem.String, Options: []string{word}})
			}
		}
		part.Forms = append(part.Forms, fields)
	}
	return part
}

func (l layout) field(f *field, isLast bool) problem.Field {
	seenAs := problem.Field{Name: f.name, Scalar: problem.String, Joined: f.joined, Spaced: isLast && f.dims == nil && maySpace(f.domain)}
	for _, dim := range f.dims {
		seenAs.Lengths = append(seenAs.Lengths, l.count(dim))
	}
	if f.dims != nil {
		seenAs.MayBeEmpty = l.span(f.dims[len(f.dims)-1]).lo.toInt() <= 0
	}
	origin := f
	for d, ok := f.domain.(seen); ok; d, ok = d.domain.(seen) {
		origin = d.field
	}
	values := present([]value{f.diagonal, f.border, origin.diagonal, origin.border})
	isDecimal := false
	switch d := origin.domain.(type) {
	case *interval:
		all := span{l.span(d.lo).lo, l.span(d.hi).hi}
		values, isDecimal = append(values, all.lo, all.hi), d.places > 0
		if !isDecimal && equal(all.lo, all.hi) {
			seenAs.Options = []string{all.lo.String()}
		}
	case choice:
		values = append(values, d...)
		for _, option := range d {
			seenAs.Options = append(seenAs.Options, option.String())
		}
		seenAs.MayBeEmpty = seenAs.MayBeEmpty || slices.Contains(seenAs.Options, "")
	case *pattern:
		seenAs.MayBeEmpty = seenAs.MayBeEmpty || l.mayBeEmpty(d, d.tree)
		return seenAs
	}
	switch {
	case slices.ContainsFunc(values, func(v value) bool { return v.kind == word }):
	case isDecimal:
		seenAs.Scalar = problem.Double
	default:
		l.spans[f] = spanOf(values...)
		// The least number of so many bits is one further from zero than the greatest.
		seenAs.Bits = max(l.spans[f].lo.plus(numberOf(1)).toBig().BitLen(), l.spans[f].hi.toBig().BitLen())
		seenAs.Scalar = problem.Int64
	}
	return seenAs
}

func (l layout) mayBeEmpty(d *pattern, re *syntax.Regexp) bool {
	mayBe := func(sub *syntax.Regexp) bool { return l.mayBeEmpty(d, sub) }
	switch re.Op {
	case syntax.OpLiteral, syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return false
	case syntax.OpQuest, syntax.OpStar:
		return true
	case syntax.OpRepeat:
		return l.span(d.counts[re.Min-firstCount][0]).lo.toInt() <= 0 || mayBe(re.Sub[0])
	case syntax.OpAlternate:
		return slices.ContainsFunc(re.Sub, mayBe)
	}
	return !slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return !mayBe(sub) })
}

func (l layout) count(e *expression) problem.Count {
	c := problem.Count{Text: e.constant.String(), MayBeNegative: l.span(e).lo.toInt() < 0}
	if e.field != nil {
		c.Text = e.field.name
	} else if e.operator != 0 {
		c.Text, c.Operands = string(e.operator), []problem.Count{l.count(e.left), l.count(e.right)}
	}
	return c
}

// span tries an operator at the ends of its operands' spans, and near zero, where its direction may turn.
func (l layout) span(e *expression) span {
	switch {
	case e.field != nil:
		return l.spans[e.field]
	case e.operator == 0:
		return span{e.constant, e.constant}
	}
	huge := powerOfTen(mostBits / 4)
	var results []value
	rights := l.span(e.right).turningPoints()
	for _, a := range l.span(e.left).turningPoints() {
		for _, b := range rights {
			result := (&expression{operator: e.operator, left: constant(a), right: constant(b)}).evaluate(nil)
			if result.kind != absent {
				results = append(results, result)
			} else if e.operator == '*' || e.operator == '^' && b.toInt() > 0 {
				results = append(results, huge)
			}
		}
	}
	if results == nil {
		return spanOf(numberOf(0))
	}
	return spanOf(results...)
}

func (s span) turningPoints() []value {
	points := []value{s.lo, s.hi}
	for _, near := range []value{numberOf(-1), numberOf(0), numberOf(1), s.hi.minus(numberOf(1))} {
		points = append(points, clamp(near, s.lo, s.hi))
	}
	return points
}
