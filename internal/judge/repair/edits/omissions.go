package edits

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// editOmissions adds the few statements that are often left out, and can be told
// from what stands around them.
func (p *program) editOmissions() {
	for _, s := range p.statements {
		switch {
		case p.is(s.first, "if"):
			p.addReset(s)
		case p.is(s.first, "def"):
			p.addReturn(s)
		case p.is(s.first, "return"):
			p.keepCallbackResult(s)
		case p.Indented:
			p.assignTogether(s)
		}
		p.startFromTheBoard(s)
		p.addFirstValues(s)
		if p.isDefinition(s) {
			p.addCall(s)
		}
	}
	p.uncomment()
}

// startFromTheBoard lets the best value so far start at the board's greatest cell, for
// loops that never reach the first row or column.
func (p *program) startFromTheBoard(s *statement) {
	sides := p.splitStretch(s.stretch, "=", ";")
	if p.GreatestCell == "" || len(s.body) > 0 || len(sides) != 2 || p.insideLoop(s) || !p.isVariable(sides[0].last) {
		return
	}
	if value := p.text(sides[1]); value != "0" && !strings.HasSuffix(value, "[0][0]") {
		return
	}
	for _, v := range p.variables {
		if v.rank == 2 && p.visible(v, s.first) {
			p.add(Unreached, likely, "", p.replace(sides[1].first, sides[1].last, fmt.Sprintf(p.GreatestCell, v.name)))
		}
	}
}

// uncomment brings back a call that was switched off while debugging.
func (p *program) uncomment() {
	call := regexp.MustCompile(`(?m)^[ \t]*((?://|#)[ \t]*)(?:\w+ *= *)?(\w+)\(.*\);?[ \t]*$`)
	for _, at := range call.FindAllStringSubmatchIndex(p.Text, -1) {
		if !strings.Contains(strings.ToLower(p.Text[at[4]:at[5]]), "print") {
			p.add(Commented, classic, "", change{at[2], at[3], ""})
		}
	}
}

// counted returns what a statement adds to, or "".
func (p *program) counted(s *statement) string {
	if len(s.body) > 0 || !p.isVariable(s.first) || !p.is(p.operand(s.first)+1, "++", "+=") {
		return ""
	}
	return p.span(s.first, p.operand(s.first))
}

// addReset gives an if that counts a run an else that ends it.
func (p *program) addReset(s *statement) {
	if next := s.sibling(1); len(s.body) == 0 || next != nil && p.isClause(next) {
		return
	}
	count := p.counted(s.body[0])
	switch {
	case count == "":
	case p.Indented:
		p.addAt(s, Assignment, common, p.putAfter(s, s.stretch, "else:\n    "+count+" = 0"))
	default:
		p.addAt(s, Assignment, common, p.after(s.last, " else { "+count+" = 0; }"))
	}
}

// addReturn ends a Python function that can run off its end.
func (p *program) addReturn(s *statement) {
	if len(s.body) == 0 || p.is(s.lastChild().first, "return") {
		return
	}
	results := []string{"False", "True"}
	for _, child := range s.body {
		if p.is(child.first+1, "=") {
			results = append(results, p.tokens[child.first].text)
		}
	}
	for _, result := range results {
		p.addOn([]int{p.tokens[s.last].line}, Result, likely, "", p.putAfter(s.lastChild(), s.stretch, "return "+result))
	}
}

// keepCallbackResult stores what a return would only hand to forEach.
func (p *program) keepCallbackResult(s *statement) {
	callsForEach := func(outer *statement) bool { return p.has(stretch{outer.first, outer.headEnd - 1}, "forEach") }
	inCallback := s.parent.within(callsForEach)
	for _, v := range p.variables {
		if inCallback && p.is(v.uses[0]+2, "true", "false") && p.visible(v, s.first) {
			p.add(Flow, classic, "", p.replace(s.first, s.first, v.name+" ="))
		}
	}
}

// assignTogether joins two Python assignments, where the second reads what the first has changed.
func (p *program) assignTogether(s *statement) {
	next := s.sibling(1)
	if next == nil || !p.isVariable(s.first) || !p.isVariable(next.first) || !p.is(s.first+1, "=", "+=") || !p.is(next.first+1, "=", "+=") {
		return
	}
	if s.last < s.first+2 || next.last < next.first+2 || !slices.ContainsFunc(p.variableAt(s.first).uses, next.holds) {
		return
	}
	value := func(s *statement) string {
		if p.is(s.first+1, "+=") {
			return p.tokens[s.first].text + " + " + p.span(s.first+2, s.last)
		}
		return p.span(s.first+2, s.last)
	}
	both := p.tokens[s.first].text + ", " + p.tokens[next.first].text + " = " + value(s) + ", " + value(next)
	lines := []int{p.tokens[s.first].line, p.tokens[next.first].line}
	p.addOn(lines, StaleValue, common, "", p.replace(s.first, next.last, both))
}
