package edits

// editBounds moves an index, a bound or a result by one, and gives loops other ranges.
func (p *program) editBounds() {
	for i, t := range p.tokens {
		if p.isBoilerplate(t.owner) || !p.startsOperand(i) {
			continue
		}
		if last := p.operand(i); p.isNumeric(i, last) && p.endsSum(last) && !p.isTarget(i, last) {
			p.editByOne(i, last)
		}
	}
	for _, s := range p.statements {
		if p.is(s.first, "for") {
			p.editRange(s)
		}
	}
}

// isNumeric reports whether an operand could be a whole number.
func (p *program) isNumeric(first, last int) bool {
	v := p.variableAt(first)
	switch {
	case p.is(first, "("), p.is(first, "len", "min", "max", "int", "Math", "std"), p.is(last, "length", "size"), p.is(last-2, "size", "length"):
		return true
	case v == nil || v.rank == isObject && p.is(last, ")"):
		return false
	}
	return p.indexes(first) == v.rank || v.rank == isObject && last > first
}

// endsSum reports whether a token ends a sum, so that one more term can follow it.
func (p *program) endsSum(last int) bool {
	return last == p.lastOfHead(last) || p.is(last+1, ")", "]", "}", ",", ";", ":", "{", "<", "<=", ">", ">=", "==", "!=", "===", "<<", "&&", "||", "and", "or", "..", "until")
}

// isTarget reports whether an operand is set or declared, and not read.
func (p *program) isTarget(first, last int) bool {
	if p.isVariable(first) && (p.declares(first) || p.countsItsLoop(first)) || p.is(first-1, "&", ">>", "++", "--", "global") {
		return true
	}
	s := p.tokens[first].owner
	for i := last + 1; i <= s.headEnd && p.at(i).inside == p.tokens[first].inside && !p.is(i, ";", ":"); i = p.skip(i) + 1 {
		if p.is(i, "=") && p.is(last+1, ",") {
			return true
		}
	}
	return false
}

func (p *program) editByOne(first, last int) {
	price := possible
	bracket := p.tokens[first].inside
	if p.inForHead(first) || p.is(bracket-1, "range") || p.is(bracket, "[") || p.printsOrReturns(p.tokens[first].owner) {
		price = common
	}
	for _, term := range []string{" + 1", " - 1"} {
		if p.is(first-1, "*") && p.is(first-2, "]") || p.is(first-1, "+") && p.at(first-2).kind == quoted {
			// The term belongs to the length of a list, or to the number within a text.
			p.add(OffByOne, common, term, p.before(first, "("), p.after(last, term+")"))
		} else {
			p.add(OffByOne, price, term, p.after(last, term))
		}
	}
}

func (p *program) printsOrReturns(s *statement) bool {
	return p.is(s.first, "return", "print", "printf", "cout", "std", "System", "console", "fmt", "println")
}

// editRange rewrites the start or the end of a loop from the lengths in scope.
func (p *program) editRange(loop *statement) {
	start, end, ok := p.rangeOf(loop)
	if !ok {
		return
	}
	sizes := p.sizesAt(loop.first)
	sizes = sizes[:min(len(sizes), 3)]
	for _, n := range sizes {
		for _, from := range []string{"1 - " + n, n + " - 1", n} {
			p.editStart(start, end, from)
		}
		for _, to := range []string{n, "2 * " + n, n + " * " + n} {
			p.swap(LoopBound, unlikely, end.first, end.last, to)
		}
		p.add(LoopBound, unlikely, "further by "+n, p.after(end.last, " + "+n))
		for _, m := range sizes {
			if m < n {
				p.swap(LoopBound, unlikely, end.first, end.last, n+" + "+m)
				p.swap(LoopBound, unlikely, end.first, end.last, n+" + "+m+" - 1")
			}
			if m != n && start.first > 0 {
				p.add(LoopBound, unlikely, "overhang "+m+n, p.replace(start.first, start.last, "1 - "+m), p.replace(end.first, end.last, n))
			} else if m != n {
				p.add(LoopBound, unlikely, "overhang "+m+n, p.replace(end.first, end.last, "1 - "+m+", "+n))
			}
		}
	}
	p.editStart(start, end, "0")
	p.editStart(start, end, "1")
}

func (p *program) editStart(start, end stretch, from string) {
	price := unlikely
	if len(from) == 1 && from[0] <= '9' {
		price = common
	}
	if start.first > 0 {
		p.swap(LoopBound, price, start.first, start.last, from)
	} else if from != "0" {
		p.add(LoopBound, price, "start at "+from, p.before(end.first, from+", "))
	}
}

// rangeOf finds the bounds of a counting loop. The start is zero where Python's range has none.
func (p *program) rangeOf(loop *statement) (start, end stretch, ok bool) {
	head := stretch{loop.first + 1, loop.headEnd}
	if p.opens(head.first, "(") {
		head = stretch{head.first + 1, p.skip(head.first) - 1}
	}
	if call := head.first + 2; p.is(call, "range") && p.opens(call+1, "(") {
		switch bounds := p.split(call+1, ","); len(bounds) {
		case 1:
			return stretch{}, bounds[0], true
		case 2:
			return bounds[0], bounds[1], true
		}
	}
	parts := p.splitStretch(head, ";")
	if len(parts) != 3 {
		return start, end, false
	}
	first, test := p.splitStretch(parts[0], "=", ":="), p.splitStretch(parts[1], "<", "<=")
	if len(first) != 2 || len(test) != 2 {
		return start, end, false
	}
	return first[1], test[1], true
}
