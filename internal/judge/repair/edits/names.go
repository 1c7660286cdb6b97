package edits

import "slices"

// editNames puts another variable in the place of one.
func (p *program) editNames() {
	for i := range p.tokens {
		v := p.variableAt(i)
		if v == nil || p.declares(i) || p.countsItsLoop(i) {
			continue
		}
		for _, other := range p.variables {
			if other != v && p.fits(v, other, i) && p.visible(other, i) {
				p.swap(WrongName, p.kinship(v, other, i), i, i, other.name)
			}
		}
		p.editAxis(i, v)
	}
}

// fits reports whether other could be indexed as v is at token i.
func (p *program) fits(v, other *variable, i int) bool {
	// A grid that is only ever passed on shows no rank.
	passedOn := min(v.rank, other.rank) == 0 && p.is(i-1, "(", ",", "=", "return", "*") && !p.is(i+1, "[") && !v.counter && !v.size && !other.counter && !other.size
	return other.rank == v.rank || passedOn
}

// countsItsLoop reports whether a token is a for statement's own counter in its
// head. Another name there would only make the loop endless.
func (p *program) countsItsLoop(i int) bool {
	return p.inForHead(i) && p.counterOf(p.tokens[i].owner) == p.tokens[i].text
}

// kinship says how easily one name is written for another.
func (p *program) kinship(v, other *variable, i int) cost {
	switch {
	case p.inForHead(i) && v.counter && other.name == p.counterOf(p.tokens[i].owner):
		return classic // as in for (j = 0; j < n; i++)
	case len(v.uses) == 1 && alike(v.name, other.name):
		return classic // a typing error
	case p.inForHead(i) && v.size && other.size && !v.counter && !other.counter && v.rank == other.rank:
		return likely // the other axis's length
	case v.counter && other.counter && p.usesBeside(v, i) > 1 && p.usesBeside(other, i) == 0:
		return likely // a test for the row, copied for the column
	case len(other.uses) == 1 && other.rank == v.rank && p.declares(other.uses[0]):
		return common // it was made for something
	case p.is(i-1, "[") && p.is(i+1, "]") && p.isOfThisRound(other, i) && !p.isOfThisRound(v, i) && !v.counter:
		return likely // a search that looks at its start, and not at the vertex that it has reached
	case v.rank != other.rank:
		return unlikely
	case v.counter && other.counter, v.size && other.size && v.counter == other.counter, v.rank > 0:
		return common
	case slices.Contains(v.companions, other.name), len(v.name)+len(other.name) > 2 && alike(v.name, other.name):
		return common
	}
	return remote
}

// isOfThisRound reports whether a plain variable is set, before a token, in a while loop around it.
func (p *program) isOfThisRound(v *variable, i int) bool {
	return v.rank == 0 && slices.ContainsFunc(v.uses, func(use int) bool {
		loop := p.tokens[use].owner.parent
		return use < i && p.is(use+1, "=") && loop.parent != nil && p.is(loop.first, "while") && loop.holds(i)
	})
}

// usesBeside counts a variable's uses among the few tokens around one.
func (p *program) usesBeside(v *variable, i int) (count int) {
	const reach = 4
	for _, use := range v.uses {
		if i-reach <= use && use <= i+reach && p.tokens[use].line == p.tokens[i].line {
			count++
		}
	}
	return count
}

// alike reports whether two names have the same letters, but for one.
func alike(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	left := []rune(a)
	for _, letter := range b {
		if i := slices.Index(left, letter); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return len(left) <= 1
}

// editAxis turns the number of a grid's rows into that of its columns, and back.
func (p *program) editAxis(i int, v *variable) {
	last := i
	if p.opens(i+1, "[") {
		last = p.skip(i + 1)
	}
	measured := p.is(i-2, "len") && p.is(last+1, ")") || p.is(last+1, ".") && p.is(last+2, "length", "size")
	switch {
	case !measured:
	case last > i:
		p.add(WrongName, likely, "rows", change{p.tokens[i].to, p.tokens[last].to, ""})
	case v.rank != 1:
		p.add(WrongName, likely, "columns", p.after(i, "[0]"))
	}
}
