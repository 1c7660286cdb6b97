package spec

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// Drawing again until a rule holds works only for small inputs. So the usual parts of a
// rule are recognised, and a generator then makes them true in what it has drawn.

// planMends looks at each part of a rule between "and"s. It may end a line, or else ends is nil.
func (p *parser) planMends(r *rule, ends *line, part syntax.Expr) {
	switch part := part.(type) {
	case *syntax.ParenExpr:
		p.planMends(r, ends, part.X)
	case *syntax.CallExpr:
		name, f := p.called(part)
		switch {
		case name == "distinct" && f != nil && f.size < 0:
			r.mends = append(r.mends, func(g *generator) {
				g.mendCharacters(f, f.dims == nil && f.within == nil, func() { g.makeDistinct(f) })
			})
		case name == "distinct" && len(part.Args) == 1 && p.columnsOf(part.Args[0]) != nil:
			columns := p.columnsOf(part.Args[0])
			if count := columns[0].within.count; count != nil && count.field != nil {
				count.field.columns = columns
			}
			r.mends = append(r.mends, func(g *generator) { g.makeRowsDistinct(columns) })
		case name == "balanced" && f != nil:
			r.mends = append(r.mends, func(g *generator) { g.mendCharacters(f, true, func() { g.balance(f) }) })
		default:
			p.planGraph(r, name, part.Args)
		}
	case *syntax.BinaryExpr:
		if part.Op == syntax.AND {
			p.planMends(r, ends, part.X)
			p.planMends(r, ends, part.Y)
			return
		}
		if ends != nil && p.fieldOf(part.X) != nil && p.fieldOf(part.Y) != nil {
			ends.comparisons = append(ends.comparisons, comparison{p.fieldOf(part.X), p.fieldOf(part.Y), part.Op})
		}
		p.planComparison(r, part)
	}
}

// fieldOf returns the field that an expression merely names, or nil.
func (p *parser) fieldOf(e syntax.Expr) *field {
	if name, ok := e.(*syntax.Ident); ok && p.named[name.Name] != nil {
		return p.named[name.Name].field
	}
	return nil
}

// called returns the name of a function, and the field that is its first argument, as far as they are plain.
func (p *parser) called(call *syntax.CallExpr) (string, *field) {
	if name, ok := call.Fn.(*syntax.Ident); ok && len(call.Args) > 0 {
		return name.Name, p.fieldOf(call.Args[0])
	}
	return "", nil
}

// part returns the formula of a part of a rule that has been accepted whole.
func (p *parser) part(e syntax.Expr) *formula {
	f, err := p.formula(e)
	if err != nil { // it is an argument with a name or a star
		f, _ = p.formula(&syntax.Ident{Name: "None"})
	}
	return f
}

// planComparison takes those of a number, a cell, a count or a sum with anything else.
func (p *parser) planComparison(r *rule, e *syntax.BinaryExpr) {
	if !slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE}, e.Op) {
		return
	}
	goal := goal{e.Op, p.part(e.Y)}
	var indexes []*formula
	left := e.X
	for index, ok := left.(*syntax.IndexExpr); ok; index, ok = left.(*syntax.IndexExpr) {
		left, indexes = index.X, slices.Insert(indexes, 0, p.part(index.Y))
	}
	if f := p.fieldOf(left); f != nil && indexes != nil && (e.Op == syntax.EQL || e.Op == syntax.NEQ) {
		// It goes first, so that a count leaves its cell alone.
		r.mends = slices.Insert(r.mends, 0, func(g *generator) { g.mendCharacters(f, true, func() { g.pin(f, indexes, goal) }) })
	}
	if f := p.fieldOf(e.X); f != nil && f.size < 0 && f.isWholeNumber() && e.Op != syntax.NEQ {
		// In "a <= b and b < n", b must be mended first. Two plain fields soon meet their rule by chance.
		isPlain := p.fieldOf(e.Y) != nil
		r.mends = slices.Insert(r.mends, 0, func(g *generator) {
			if g.loose || !isPlain {
				g.mendNumber(f, goal)
			}
		})
	}
	call, ok := e.X.(*syntax.CallExpr)
	if !ok {
		return
	}
	switch name, f := p.called(call); {
	case f == nil || e.Op == syntax.NEQ:
	case name == "count" && len(call.Args) == 2:
		counted := p.part(call.Args[1])
		f.counted = append(f.counted, counted)
		r.mends = append(r.mends, func(g *generator) {
			g.mendCharacters(f, len(g.valueOf(counted).word) == 1, func() { g.mendCount(f, g.valueOf(counted), goal) })
		})
	case name == "sum" && f.size < 0:
		r.mends = append(r.mends, func(g *generator) { g.mendSum(f, goal) })
	case name == "sum" && e.Op != syntax.GT && e.Op != syntax.GE:
		f.total = goal.other
	}
}

// A goal is the rest of a comparison, as in "<= n".
type goal struct {
	operator syntax.Token
	other    *formula
}

// excess returns by how much a number must fall to meet a goal, which is negative if it must rise.
func (g *generator) excess(have value, to goal) value {
	want := g.valueOf(to.other)
	switch {
	case want.kind != number:
		return numberOf(0)
	case to.operator == syntax.LT:
		want = want.minus(numberOf(1))
	case to.operator == syntax.GT:
		want = want.plus(numberOf(1))
	}
	isCeiling := to.operator == syntax.LT || to.operator == syntax.LE
	if above := compare(have, want) > 0; to.operator != syntax.EQL && above != isCeiling {
		return numberOf(0)
	}
	return have.minus(want)
}

// mendCharacters runs a mend, and if asked lets it see each string of a pattern as a list of characters.
func (g *generator) mendCharacters(f *field, asked bool, mend func()) {
	var words []*value
	if _, isPattern := f.domain.(*pattern); isPattern && asked {
		words = g.values[f.slot].leaves()
	}
	for _, w := range words {
		characters := listOf(nil)
		for _, r := range w.word {
			characters.items = append(characters.items, wordOf(string(r)))
		}
		*w = characters
	}
	mend()
	for _, w := range words {
		*w = wordOf(strings.Join(wordsOf(*w).words, ""))
	}
}

func (g *generator) pin(f *field, indexes []*formula, to goal) {
	cell := &g.values[f.slot]
	for _, index := range indexes {
		i := g.valueOf(index).toInt()
		if i < 0 {
			i += len(cell.items)
		}
		if i < 0 || i >= len(cell.items) {
			return
		}
		cell = &cell.items[i]
	}
	want := g.valueOf(to.other)
	if cell.kind != want.kind || cell.places > 0 {
		return
	}
	if to.operator == syntax.EQL {
		*cell = want
	} else if equal(*cell, want) {
		*cell = g.otherThan(f, []value{want})
	}
	g.pinned[cell] = true
}

// otherThan draws a cell of a field that is none of some values, if it soon finds one.
func (g *generator) otherThan(f *field, avoided []value) (v value) {
	defer func(before bool) { g.loose = before }(g.loose)
	for range mostRedraws {
		if d, ok := f.domain.(*pattern); ok {
			v = d.drawCharacter(g, f)
		} else {
			v = f.domain.draw(g, f)
		}
		if !choice(avoided).holds(nil, v) {
			break
		}
		g.loose = true
	}
	return v
}

// freeCells returns those of a field that nothing has fixed, in a mixed order. It puts the fixed ones in place.
func (g *generator) freeCells(f *field) (free []*value) {
	v := &g.values[f.slot]
	fixed := map[*value]bool{}
	for r := 0; len(f.dims) == 2 && r < len(v.items); r++ {
		for c := range v.items[r].items {
			if must := g.fixed(f, r, c); must.kind != absent {
				v.items[r].items[c], fixed[&v.items[r].items[c]] = must, true
			}
		}
	}
	free = slices.DeleteFunc(v.leaves(), func(cell *value) bool { return fixed[cell] || g.pinned[cell] })
	g.rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	return free
}

// mendCount keeps clear of the other values that rules count, where it can.
func (g *generator) mendCount(f *field, counted value, to goal) {
	var reserved choice
	for _, other := range f.counted {
		reserved = append(reserved, g.valueOf(other))
	}
	free, have := g.freeCells(f), 0
	for _, cell := range g.values[f.slot].leaves() {
		if equal(*cell, counted) {
			have++
		}
	}
	excess := g.excess(numberOf(have), to).toInt()
	for _, mayTakeReserved := range []bool{false, true} {
		for _, cell := range free {
			switch isCounted := equal(*cell, counted); {
			case excess > 0 && isCounted:
				*cell, excess = g.otherThan(f, reserved), excess-1
			case excess < 0 && !isCounted && cell.kind == counted.kind && (mayTakeReserved || !reserved.holds(nil, *cell)):
				*cell, excess = counted, excess+1
			}
		}
	}
}

// mendNumber draws a number anew from the part of its range that meets a goal.
func (g *generator) mendNumber(f *field, to goal) {
	v := &g.values[f.slot]
	r, ok := f.domain.(*interval)
	if !ok || v.kind != number {
		return
	}
	excess := g.excess(*v, to)
	lo, hi := r.bounds(g.scope)
	switch nearest := clamp(v.minus(excess), lo, hi); {
	case excess.toInt() == 0:
	case to.operator == syntax.EQL:
		*v = nearest
	case excess.toInt() > 0:
		*v = g.number(f, lo, nearest)
	default:
		*v = g.number(f, nearest, hi)
	}
}

// mendSum takes an even share from each value, and then the rest from as few as it can.
func (g *generator) mendSum(f *field, to goal) {
	r, ok := f.domain.(*interval)
	if !ok || r.places > 0 {
		return
	}
	lo, hi := r.bounds(g.scope)
	free, have := g.freeCells(f), numberOf(0)
	for _, cell := range g.values[f.slot].leaves() {
		have = have.plus(*cell)
	}
	excess := g.excess(have, to)
	for _, evenly := range []bool{true, false} {
		for i := 0; i < len(free) && excess.toInt() != 0; i++ {
			share := excess
			if evenly {
				share = excess.over(numberOf(len(free) - i))
			}
			mended := clamp(free[i].minus(share), lo, hi)
			*free[i], excess = mended, excess.minus(free[i].minus(mended))
		}
	}
}

// balance closes each bracket of a field in turn. Where they are odd, the last goes.
func (g *generator) balance(f *field) {
	v := &g.values[f.slot]
	isBracket := func(c *value) bool { return len(c.word) == 1 && strings.ContainsAny(c.word, opening+closing) }
	cells := slices.DeleteFunc(v.leaves(), func(c *value) bool { return !isBracket(c) })
	if len(cells)%2 == 1 {
		cells[len(cells)-1].word, cells = "", cells[:len(cells)-1]
	}
	var open []int
	for i, cell := range cells {
		if len(open) == len(cells)-i || len(open) > 0 && strings.Contains(closing, cell.word) {
			cell.word, open = string(closing[open[len(open)-1]]), open[:len(open)-1]
		} else {
			kind := strings.Index(opening+closing, cell.word) % len(opening)
			cell.word, open = string(opening[kind]), append(open, kind)
		}
	}
}
