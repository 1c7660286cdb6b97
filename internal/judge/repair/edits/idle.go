package edits

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// Some code does nothing: a value is worked out and dropped, or a function is never called.

// These match the functions and the methods that return a new value, and change nothing.
const (
	pureFunctions = `^(?:sorted|reversed|map|filter|max|min|maxOf|minOf|abs|int|str|sum|round|pow|Number|parseInt|stoi|to_string)$`
	pureMethods   = `^(?:replace\w*|[lr]?strip|trim|upper|lower|to\w+Case|toSorted|toReversed|toArray|substr\w*|slice|concat|split|sorted|reversed|multiply|subtract|mod)$`
	// hasEffect matches the calls that take input or an item, which are often made for that alone.
	hasEffect = `(?i)input|read|next|scan|pop|poll|shift|remove|each|print`
)

// expression returns a simple statement without its semicolon.
func (p *program) expression(s *statement) stretch {
	if p.is(s.last, ";") {
		return stretch{s.first, s.last - 1}
	}
	return s.stretch
}

// isIdle reports whether a statement only works out a value.
func (p *program) isIdle(s *statement) bool {
	whole := p.expression(s)
	if len(s.body) > 0 || whole.last <= s.first || !p.isCode(s) || p.at(s.first).kind != name || regex.Of(hasEffect).MatchString(p.text(whole)) {
		return false
	}
	if p.BlocksHaveValues && s.sibling(1) == nil { // it is its block's value
		return false
	}
	start := s.first
	if p.is(start, "std", "Math", "math", "Integer") {
		start += 2
	}
	switch end := p.operand(start); {
	case p.is(end+1, "==", "==="):
		return p.isVariable(start) && len(p.splitStretch(whole, "&&", "||", "?", "and", "or")) == 1
	case end != whole.last || !p.is(end, ")"):
		return false
	case p.tokens[end].partner == start+1:
		isOwn := func(other *statement) bool { return p.functionName(other) == p.tokens[start].text }
		return p.is(s.first, "Math", "math") || regex.Of(pureFunctions).MatchString(p.tokens[start].text) && !slices.ContainsFunc(p.statements, isOwn)
	default:
		// What follows a copy changes only that. A string of C++ does replace in place.
		method := regex.Of(pureMethods)
		isCopied := p.is(start+1, ".") && method.MatchString(p.at(start+2).text) || method.MatchString(p.at(p.tokens[end].partner-1).text)
		return isCopied && (!p.Constructors || p.has(whole, "substr"))
	}
}

// keepResult stores what a statement works out in a variable that it is made of.
func (p *program) keepResult(s *statement) {
	whole := p.expression(s)
	isCall := len(s.body) == 0 && p.at(s.first).kind == name && !p.printsOrReturns(s) && p.opens(s.first+1, "(") && p.skip(s.first+1) == whole.last
	isMapped := p.isVariable(s.first) && p.is(s.first+1, ".") && p.is(s.first+2, "map", "filter")
	switch equals := p.operand(s.first) + 1; {
	case p.isIdle(s) && p.is(equals, "==", "==="):
		p.swap(Dropped, classic, equals, equals, "=")
	case p.isIdle(s), isMapped:
		for i := s.first; i <= whole.last; i++ {
			if p.isVariable(i) && p.visible(p.variableAt(i), s.first) {
				p.storeIn(s, p.span(i, p.lastIndex(i)))
			}
		}
	case isCall && p.isVariable(s.first+2):
		p.storeIn(s, p.tokens[s.first+2].text)
	}
	if isCall {
		p.add(Flow, common, "", p.before(s.first, "return "))
	}
}

// lastIndex returns the last token of a variable with its indexes.
func (p *program) lastIndex(variable int) int {
	for p.opens(variable+1, "[") {
		variable = p.skip(variable + 1)
	}
	return variable
}

func (p *program) storeIn(s *statement, target string) {
	if p.Indented && p.is(s.first, "map", "filter", "reversed") {
		p.add(Dropped, classic, "", p.before(s.first, target+" = list("), p.after(s.last, ")"))
		return
	}
	p.add(Dropped, classic, "", p.before(s.first, target+" = "))
}

// addCall calls a function that nothing calls, before each result. It passes the variables that are named as its parameters.
func (p *program) addCall(function *statement) {
	called := p.functionName(function)
	isCall := func(i int) bool { return p.tokens[i].text == called && p.is(i+1, "(") }
	open := 0
	for i := range p.tokens {
		switch {
		case isCall(i) && !function.holds(i):
			return
		case function.holds(i) && open == 0 && p.opens(i, "("):
			open = i
		}
	}
	if called == "" || open == 0 || !p.matters(function, called) {
		return
	}
	var arguments []string
	for _, parameter := range p.split(open, ",") {
		for i := parameter.first; i <= parameter.last; i++ {
			if p.isVariable(i) {
				arguments = append(arguments, p.tokens[i].text)
				break
			}
		}
	}
	call := called + "(" + strings.Join(arguments, ", ") + ")"
	if !p.Indented {
		call += ";"
	}
	for _, s := range p.statements {
		if p.printsOrReturns(s) && !function.holds(s.first) && !s.parent.bare && !p.insideLoop(s) {
			p.addOn([]int{p.tokens[function.first].line, p.tokens[s.first].line}, NeverCalled, likely, "", p.putBefore(s, call))
		}
	}
}
