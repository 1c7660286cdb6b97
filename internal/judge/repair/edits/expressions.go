package edits

import (
	"fmt"
)

// editExpressions rearranges an expression, drops a part of it, or adds what is
// often forgotten.
func (p *program) editExpressions() {
	for i, t := range p.tokens {
		if p.isBoilerplate(t.owner) {
			continue
		}
		switch {
		case p.opens(i, "(") && !p.inForHead(i) || p.opens(i, "{") && !p.opensBlock(i, p.at(t.owner.first).inside):
			p.editList(i)
		case p.opens(i, "["):
			p.editList(i)
			p.editIndex(i)
		case p.is(i, "&&", "||", "and", "or"):
			p.editJunction(i)
		case p.is(i, "+", "-") && p.endsOperand(i-1):
			p.editTerm(i)
		case p.is(i, ",", ">>") && p.isVariable(i-1) && p.isVariable(i+1) && p.operand(i+1) == i+1:
			p.exchange(Order, common, stretch{i - 1, i - 1}, stretch{i + 1, i + 1})
		case p.isVariable(i):
			p.editResult(i)
			p.addOverlap(i)
		}
	}
	for _, s := range p.statements {
		p.keepBest(s)
		p.keepResult(s)
		p.editIdleCounters(s)
	}
	for _, v := range p.variables {
		p.editLikeElsewhere(v)
	}
}

func (p *program) exchange(topic Topic, price cost, a, b stretch) {
	p.add(topic, price, "exchange", p.replace(a.first, a.last, p.text(b)), p.replace(b.first, b.last, p.text(a)))
}

// editList exchanges two arguments or elements, drops one, or adds a neighbour.
func (p *program) editList(open int) {
	items := p.split(open, ",")
	if len(items) > 8 || p.isDefinition(p.tokens[open].owner) && !p.Dynamic {
		return
	}
	if p.is(open-1, "min", "minOf", "MIN", "max") || p.is(open-2, "min") {
		p.editNeighbours(items)
		return
	}
	for n := 1; n < len(items); n++ {
		p.exchange(Order, common, items[n-1], items[n])
		if len(items) == 4 && n > 1 { // a table of directions
			p.exchange(Order, possible, items[n-2], items[n])
		}
	}
	if len(items) == 1 && p.is(open, "(") && p.startsOperand(open) && !p.is(open+1, "int", "long") {
		p.add(Arithmetic, unlikely, "unbracket", p.replace(open, open, ""), p.replace(p.skip(open), p.skip(open), ""))
	}
}

// editNeighbours gives a least of two cells the third that their indexes suggest.
func (p *program) editNeighbours(items []stretch) {
	if len(items) != 2 {
		return
	}
	var rows, cols []string
	for _, cell := range items {
		row := cell.first + 1
		if !p.opens(row, "[") || !p.opens(p.skip(row)+1, "[") || p.skip(p.skip(row)+1) != cell.last {
			return
		}
		rows = append(rows, p.span(cell.first, p.skip(row)))
		cols = append(cols, p.span(p.skip(row)+1, cell.last))
	}
	b := items[1]
	call := p.tokens[items[0].first].inside - 1
	for p.is(call-1, ".", "::") {
		call -= 2
	}
	for _, third := range []string{rows[0] + cols[1], rows[1] + cols[0]} {
		if p.Dynamic || p.is(items[0].first-1, "{") {
			p.add(Neighbours, likely, "", p.after(b.last, ", "+third))
		} else {
			p.add(Neighbours, likely, "", p.before(b.first, p.span(call, items[0].first-1)), p.after(b.last, ", "+third+")"))
		}
	}
}

// editIndex exchanges a row with a column, and counts an index from the other end.
func (p *program) editIndex(open int) {
	index := stretch{open + 1, p.skip(open) - 1}
	if !p.endsOperand(open-1) || index.first > index.last {
		return
	}
	next := p.skip(open) + 1
	if p.opens(next, "[") && p.skip(next) > next+1 {
		p.exchange(Order, likely, index, stretch{next + 1, p.skip(next) - 1})
	}
	if v := p.variableAt(index.last); v != nil && v.counter && (p.opens(next, "[") || p.is(open-1, "]")) {
		if index.first < index.last {
			p.swap(Index, possible, index.first, index.last, v.name)
			return
		}
		for _, size := range p.sizesAt(open) {
			p.add(Index, possible, "", p.before(index.first, size+" - 1 - "))
			p.add(Index, unlikely, "shift by "+size, p.after(index.first, " + "+size))
			p.add(Index, unlikely, "shift by less than "+size, p.after(index.first, " + "+size+" - 1"))
		}
	}
}

// editJunction drops one side of an and or an or.
func (p *program) editJunction(at int) {
	s := p.tokens[at].owner
	ends := func(i int) bool {
		return !s.holds(i) || p.is(i, "&&", "||", "and", "or", "if", "elif", "while", "for", "return", "=", ",", ";", ":", "?", "{", "else")
	}
	last := at
	for !ends(last+1) && p.at(last+1).inside == p.tokens[at].inside {
		last = p.skip(last + 1)
	}
	first := at
	for !ends(first-1) && p.at(first-1).inside == p.tokens[at].inside {
		first--
		if partner := p.tokens[first].partner; partner >= 0 {
			first = min(first, partner)
		}
	}
	if first < at && at < last {
		p.add(Condition, possible, "", p.remove(at, last))
		p.add(Condition, possible, "", change{p.tokens[first].from, p.tokens[at+1].from, ""})
	}
}

// editTerm drops a term of a sum, exchanges two, or brackets them.
func (p *program) editTerm(sign int) {
	if !p.startsOperand(sign+1) && p.at(sign+1).kind != number {
		return
	}
	right := stretch{sign + 1, p.operand(sign + 1)}
	if p.at(right.first).kind != number && !p.is(right.last+1, "*", "/", "//", "%") {
		p.add(Arithmetic, unlikely, "drop "+p.text(right), p.remove(sign, right.last))
	}
	if !p.isVariable(sign-1) && p.at(sign-1).kind != number {
		return
	}
	left := stretch{sign - 1, sign - 1}
	if p.is(sign, "-") && p.isVariable(sign+1) {
		p.exchange(Arithmetic, possible, left, right)
	}
	if p.is(sign-2, "*", "-", "%", "/", "//") || p.is(right.last+1, "*", "%", "/", "//") {
		p.add(Arithmetic, possible, "bracket", p.before(left.first, "("), p.after(right.last, ")"))
	}
}

// editResult squares a value that is returned or printed alone.
func (p *program) editResult(i int) {
	last := p.operand(i)
	alone := p.is(i-1, "return", "(", "<<", ",") && p.endsSum(last)
	if alone && p.printsOrReturns(p.tokens[i].owner) && p.isNumeric(i, last) {
		p.add(Result, likely, "", p.after(last, " * "+p.span(i, last)))
	}
}

// keepBest keeps the best of the values that a loop overwrites.
func (p *program) keepBest(s *statement) {
	value := stretch{s.first + 2, p.expression(s).last}
	if len(s.body) == 0 && value.first <= value.last && p.at(s.first).kind == name && p.is(s.first+1, "=") && p.insideLoop(s) && p.at(value.first).kind != keyword {
		p.add(Assignment, common, "", p.replace(value.first, value.last, fmt.Sprintf(p.Max, p.tokens[s.first].text, p.text(value))))
	}
}
