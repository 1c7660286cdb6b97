package spec

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
)

// A guide is a source that follows another tree as closely as the description allows: it cuts
// or pads a list to its count, and brings a number into its range. It checks all that it gives.
type guide struct {
	*scope
	tree []value // as it stands in the round at hand
}

// fit returns the valid input that a tree leads to.
func (s *Spec) fit(tree []value) (*scope, error) {
	g := &guide{s.newScope(), slices.Clone(tree)}
	return g.scope, walk(g, s.body)
}

func (g *guide) line(l *line) error {
	form := 0
	if len(l.forms) > 1 {
		form = g.tree[l.slot].toInt()
	}
	for _, f := range g.begin(l, form) {
		if err := g.fill(f, func(row, col int) (value, error) { return g.cell(f, row, col) }); err != nil {
			return err
		}
		if err := g.checkField(f); err != nil {
			return err
		}
	}
	return g.rule(l.rule)
}

func (g *guide) cell(f *field, row, col int) (value, error) {
	v := g.tree[f.slot]
	switch {
	case f.symmetric:
		v = v.item(min(row, col)).item(max(row, col))
	case len(f.dims) == 2:
		v = v.item(row).item(col)
	case len(f.dims) == 1:
		v = v.item(col)
	}
	if fixed := g.fixed(f, row, col); fixed.kind != absent {
		return fixed, nil
	}
	if d, ok := f.domain.(*interval); ok && int(v.places) == d.places && !f.joined && d.holds(g.scope, v) { // nearly every cell
		return v, nil
	}
	v = f.domain.nearest(g.scope, v)
	return v, g.checkCell(f, row, col, v)
}

func (g *guide) repeat(r *repeat) error {
	lists := slices.Clone(g.tree)
	// No judge would set an input with no case at all.
	rounds := max(lists[r.slot].toInt(), 1)
	err := g.collect(r, func(round int) bool { return round < rounds }, func(round int) error {
		r.enter(g.tree, lists, round)
		if err := walk(g, r.body); err != nil {
			return err
		}
		if r.last != "" && r.endsAt(g.values) {
			return g.fault(r.place, msg.T("a round starts with the line that ends them", "반복을 끝내는 줄이 반복 중간에 나옵니다"))
		}
		return nil
	})
	if err != nil {
		return err
	}
	return g.checkRepeat(r)
}

// endsAt reports whether a round's first line would be read as the end of the repeat.
func (r *repeat) endsAt(values []value) bool {
	var text strings.Builder
	writeText(&text, r.body[:1], values)
	first, _, _ := strings.Cut(text.String(), "\n")
	return strings.Join(strings.Fields(first), " ") == r.last
}
