package edits

import (
	"slices"
	"strings"
)

// A substitution lists what may have been meant by a token, from the likeliest on.
// Each list has spaces between its words.
type substitution struct {
	topic                    Topic
	likely, common, unlikely string
}

var substitutions = map[string]substitution{
	"<":   {Comparison, "<=", ">", ">= != =="},
	"<=":  {Comparison, "<", ">=", "> == !="},
	">":   {Comparison, ">=", "< == !=", "<="},
	">=":  {Comparison, ">", "<= ==", "< !="},
	"==":  {Comparison, "", "!= >= <= >", "<"},
	"!=":  {Comparison, "", "== > <", ">= <="},
	"===": {Comparison, "==", "!== >= <= >", "<"},
	"!==": {Comparison, "!=", "=== > <", ">= <="},
	"is":  {Comparison, "==", "", ""},

	"+":  {Arithmetic, "", "-", "*"},
	"-":  {Arithmetic, "", "+", ""},
	"*":  {Arithmetic, "", "+ **", ""},
	"**": {Arithmetic, "", "*", ""},
	"/":  {Arithmetic, "", "%", "*"},
	"//": {Arithmetic, "", "%", "*"},
	"%":  {Arithmetic, "", "/ //", ""},
	"^":  {Arithmetic, "**", "+ |", "&"},
	"|":  {Arithmetic, "", "+ ^ &", ""},
	"&":  {Arithmetic, "", "", "| ^ +"},
	"++": {Arithmetic, "", "", "--"},
	"--": {Arithmetic, "", "++", ""},

	"+=": {Assignment, "", "-= =", "^="},
	"-=": {Assignment, "", "+= =", ""},
	"|=": {Assignment, "+=", "^=", "= &="},
	"&=": {Assignment, "", "|= +=", "="},
	"^=": {Assignment, "", "+=", "= |="},
	"*=": {Assignment, "", "+= =", ""},

	"&&": {Condition, "||", "", ""}, "||": {Condition, "&&", "", ""},
	"and": {Condition, "or", "", ""}, "or": {Condition, "and", "", ""},
	"any": {Condition, "all", "", ""}, "all": {Condition, "any", "", ""},
	"some": {Condition, "every", "", ""}, "every": {Condition, "some", "", ""},
	"true": {Constant, "", "false", ""}, "false": {Constant, "", "true", ""},
	"True": {Constant, "", "False", ""}, "False": {Constant, "", "True", ""},
	"min": {Arithmetic, "max", "", ""}, "max": {Arithmetic, "min", "", ""},
	"MIN": {Arithmetic, "MAX", "", ""}, "MAX": {Arithmetic, "MIN", "", ""},
	"minOf": {Arithmetic, "maxOf", "", ""}, "maxOf": {Arithmetic, "minOf", "", ""},
	"ceil": {Division, "floor", "", ""}, "round": {Division, "floor", "", ""},
	"first": {Order, "", "second", ""}, "second": {Order, "", "first", ""},
	"append": {Assignment, "", "", "extend"}, "extend": {Assignment, "", "append", ""},
	"break": {Flow, "continue", "", ""}, "continue": {Flow, "break", "", ""},
	"elif": {Flow, "", "if", ""}, "while": {Flow, "", "", "if"}, "if": {Flow, "", "", "elif while"},
	"until": {OffByOne, "..", "", ""}, "..": {OffByOne, "until", "", ""},
}

// editOperators swaps single operators and keywords.
func (p *program) editOperators() {
	for i, t := range p.tokens {
		if t.kind == quoted || p.isBoilerplate(t.owner) {
			continue
		}
		if s, ok := substitutions[t.text]; ok && p.isOperator(i) {
			p.substitute(i, s.topic, likely, s.likely)
			p.substitute(i, s.topic, common, s.common)
			p.substitute(i, s.topic, unlikely, s.unlikely)
		}
		p.editAssignment(i)
		p.editNegation(i)
		p.editTest(i)
	}
}

func (p *program) substitute(i int, topic Topic, price cost, words string) {
	for word := range strings.FieldsSeq(words) {
		if !p.suits(i, word) {
			continue
		}
		if word == "until" && p.tokens[i-1].to == p.tokens[i].from {
			word = " until "
		}
		p.swap(topic, price, i, i, word)
	}
}

// isOperator rules out the angle brackets and stars of types, and the like.
func (p *program) isOperator(i int) bool {
	if p.StringsAsRefs && (strings.HasPrefix(p.at(i-1).text, `"`) || strings.HasPrefix(p.at(i+1).text, `"`)) {
		return false // no other operator takes a string
	}
	switch p.tokens[i].text {
	case "<":
		return !p.isTypeName(i - 1)
	case ">":
		return !p.isTypeName(i-1) && !p.is(i-1, ">", "<") && !p.endsArrayType(i-1)
	case "*", "**", "&":
		return p.endsOperand(i-1) && !p.isTypeName(i-1)
	}
	return true
}

func (p *program) endsArrayType(i int) bool { return p.is(i, "]") && p.is(i-1, "[") }

func (p *program) isTypeName(i int) bool {
	return p.at(i).kind == keyword && !p.is(i, "true", "false", "True", "False") ||
		p.at(i).kind == name && !p.is(i-1, ".") && (p.named[p.tokens[i].text] == nil || p.isCapitalised(i))
}

// isCapitalised goes by the habit for classes: Queue, but neither N nor MAX.
func (p *program) isCapitalised(i int) bool {
	word := p.tokens[i].text
	return p.CapitalTypes && 'A' <= word[0] && word[0] <= 'Z' && word != strings.ToUpper(word)
}

// suits reports whether the language has a word, and whether it could help at i.
func (p *program) suits(i int, word string) bool {
	switch word {
	case "**":
		return p.Dynamic && p.is(i+1, "2")
	case "/", "//":
		return word == p.Divide
	case "elif":
		return slices.Contains(p.keywords, word)
	case "while":
		return p.tokens[i].owner.first == i && p.is(i+1, "(") && p.is(p.skip(i+1)+1, "{") || p.Indented && p.startsLine(i)
	case "!=", "==", "--":
		loop := p.tokens[i].owner
		return !p.inForHead(i) || word == "--" && p.has(stretch{loop.first, loop.headEnd}, ">", ">=") // or else the loop may never end
	}
	return true
}

func (p *program) editAssignment(i int) {
	if !p.is(i, "=") || p.inForHead(i) {
		return
	}
	s := p.tokens[i].owner
	switch {
	case p.is(s.first, "if", "else", "while") && i <= s.headEnd && !p.NoDeclarations:
		p.swap(Comparison, classic, i, i, "==")
	case p.is(i+1, "+", "-") && p.tokens[i].to == p.tokens[i+1].from && !p.is(i+2, "1"), p.is(i+1, "+"):
		p.swap(Assignment, classic, i, i+1, p.tokens[i+1].text+"=")
	case p.is(i-1, "]") && !p.is(i+1, "{", "new"), p.isVariable(i-1) && !p.declares(i-1) && p.insideLoop(s):
		p.swap(Assignment, common, i, i, "+=")
		p.swap(Assignment, unlikely, i, i, "-=")
	}
}

// editTest changes a comparison together with its constant, or adds the lower bound
// that a test of an index lacks.
func (p *program) editTest(i int) {
	if !p.is(i, "==", "===", "!=", "!==", "<", "<=", ">", ">=") || p.inForHead(i) || !p.isOperator(i) {
		return
	}
	if p.is(i+1, "0", "1", "2") && p.is(i-1, "]", ")") {
		p.swap(Comparison, likely, i, i+1, "!= 1")
		p.swap(Comparison, possible, i, i+1, "== 1")
		p.swap(Comparison, possible, i, i+1, "== 0")
	}
	if !p.isVariable(i-1) || !p.is(i-2, "(", "if", "elif", "and", "or", "&&", "||") {
		return
	}
	index := p.tokens[i-1].text
	if p.is(i, "<", "<=") && p.at(i+1).kind == name {
		p.add(Condition, common, "at least 0", p.before(i-1, index+" >= 0 "+p.And+" "))
	} else if p.is(i, ">", ">=") && p.at(i+1).kind == name {
		p.add(Condition, common, "below 0", p.before(i-1, index+" < 0 "+p.Or+" "))
	}
}

func (p *program) editNegation(i int) {
	switch {
	case p.is(i, "not", "!"), p.is(i, "-") && !p.endsOperand(i-1):
		p.add(Condition, common, "affirm", change{p.tokens[i].from, p.at(i + 1).from, ""})
	case p.Indented && p.is(i, "if", "elif", "while", "and", "or") && !p.is(i+1, "not"):
		p.add(Condition, possible, "negate", p.after(i, " not"))
	case p.is(i-2, "if", "while") && p.is(i-1, "("), p.is(i-1, "&&", "||"), p.BareHeads && p.is(i-1, "if", "for"):
		if p.startsOperand(i) && p.is(p.operand(i)+1, ")", "&&", "||", "{") {
			p.add(Condition, possible, "negate", p.before(i, "!"))
		}
	case p.is(i, "else") && p.is(i+1, "if"):
		p.swap(Flow, common, i, i+1, "if")
	}
}
