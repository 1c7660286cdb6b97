package edits

import (
	"strconv"
	"strings"
)

// roomy is the least number that is taken for the capacity of an array.
const roomy = 10

// editNumbers changes a whole number.
func (p *program) editNumbers(side int) {
	for i, t := range p.tokens {
		n, err := strconv.Atoi(t.text)
		if t.kind != number || err != nil || n > 1<<30 {
			continue
		}
		// An array of more than a few times the input's cells has not overflowed.
		if roomy <= n && n <= 4*side*side+roomy {
			p.editCapacity(i, n)
		}
		p.editNumber(i, n)
		if n <= 1 && p.isCompared(i) && !p.inForHead(i) {
			p.swap(DigitOrText, likely, i, i, "'"+t.text+"'")
		}
	}
}

func (p *program) isCompared(i int) bool { return p.is(i-1, "==", "!=", "===", "!==") }

func (p *program) editNumber(i, n int) {
	topic, near := Constant, common
	addend := p.is(i-1, "+", "-") && p.endsOperand(i-2)
	if addend || p.inForHead(i) {
		topic, near = OffByOne, likely
	}
	if p.inForHead(i) && !addend {
		topic = LoopBound
	}
	if n == 1 && p.is(i-1, "=", ",") && p.isAssignment(p.tokens[i].owner) && p.tokens[i].inside == p.at(p.tokens[i].owner.first).inside {
		p.swap(topic, likely, i, i, "0") // where a count starts
	}
	if addend && !p.is(i+1, "*", "/", "//", "%", "**") {
		p.add(topic, likely, "drop "+p.tokens[i-1].text+p.tokens[i].text, p.remove(i-1, i))
	}
	others := []int{n + 1, n - 1}
	if addend && n == 1 {
		others, near = []int{2}, possible
	}
	for _, other := range others {
		if other >= 0 {
			p.swap(topic, near, i, i, strconv.Itoa(other))
		}
	}
	if !addend && !p.is(i-1, "-") && n <= 1 {
		p.swap(topic, possible, i, i, "-1")
	}
	if !addend && p.is(i-1, "-") {
		p.swap(topic, common, i-1, i, "0")
	}
	if n != 4 && p.inForHead(i) && p.is(i+1, ";", ")") && p.is(i-1, "<", "(") {
		p.swap(topic, likely, i, i, "4") // the four turns
	}
	if n > 1 && !addend {
		p.swap(topic, unlikely, i, i, "0")
		p.swap(topic, unlikely, i, i, "1")
	}
	const exampleSide = 3
	fillsList := n == 0 && p.is(i-1, ",") && p.is(i+1, ")") && p.isDeclaration(p.tokens[i].owner)
	if p.inForHead(i) && n > 1 || n == exampleSide || fillsList || p.is(i-1, "*", "^", "%", "/", "//") || p.is(i+1, "-") {
		p.editNumberToName(i)
	}
}

// editNumberToName undoes a number from the example that stands for a variable, as
// in range(3) or side * 2.
func (p *program) editNumberToName(i int) {
	for _, size := range p.sizesAt(i) {
		p.swap(Constant, possible, i, i, size)
	}
	if p.is(i, "2") && p.isVariable(i-2) {
		p.swap(Result, likely, i-1, i, "* "+p.tokens[i-2].text)
	}
}

func (p *program) editCapacity(i, n int) {
	for _, larger := range []int{n + 1, n + 10, 3 * n, 10 * n} {
		p.swap(ShortArray, classic, i, i, strconv.Itoa(larger))
	}
	if n <= 2000 {
		p.swap(ShortArray, likely, i, i, strconv.Itoa(max(n*n, 1000*n)+n))
	}
}

// editStrings changes a string to a phrase that the answer needs, or to another of
// the file's, and a digit to a number.
func (p *program) editStrings(phrases []string) {
	var literals []int
	for i, t := range p.tokens {
		if t.kind == quoted && len(t.text) > 2 && strings.ContainsRune(`"'`, rune(t.text[0])) && t.text[0] == t.text[len(t.text)-1] {
			literals = append(literals, i)
		}
	}
	content := func(i int) string { return p.tokens[i].text[1 : len(p.tokens[i].text)-1] }
	for n, i := range literals {
		quote := p.tokens[i].text[:1]
		put := func(topic Topic, price cost, text string) { p.swap(topic, price, i, i, quote+text+quote) }
		switch text := content(i); {
		case text == "0", text == "1":
			p.swap(DigitOrText, likely, i, i, text)
			put(Constant, common, strings.Trim("01", text))
		case len(text) == 1 && strings.ContainsAny(text, "UDLRudlr"):
			for _, direction := range "UDLR" {
				put(Spelling, possible, string(direction))
			}
		case strings.Trim(text, ", ") == "":
			put(Spelling, common, " ")
		case len(text) > 4 && !strings.Contains(text, "%"):
			for _, phrase := range phrases {
				put(Spelling, likely, phrase+text[len(strings.TrimSuffix(text, `\n`)):])
			}
		}
		for _, j := range literals[n+1 : min(n+4, len(literals))] {
			if (len(content(i)) == 1) == (len(content(j)) == 1) {
				p.exchange(Spelling, common, stretch{i, i}, stretch{j, j})
			}
		}
	}
}
