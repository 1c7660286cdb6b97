package guess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// Some of what a statement says of its fields fits no range: "R + W ≤ 30", "i ≤ |S|", "N은 홀수". Those become rules.

func (g *guesser) proposeConditions() {
	for _, ch := range readChains(g.text) {
		for _, c := range ch.comparisons() {
			g.proposeCondition(c)
		}
	}
	for _, found := range regex.Of(`(`+namePattern+`) ?≠ ?(`+namePattern+`|0)`).FindAllStringSubmatch(g.text, mostSingles) {
		g.proposeCondition(comparison{found[1], "≠", found[2], found[0]})
	}
	for _, f := range g.fields() {
		g.proposeTraits(f)
		g.proposeFixedParts(f)
		g.proposeUnequal(f)
	}
}

// proposeCondition passes over what a range or another rule has said.
func (g *guesser) proposeCondition(c comparison) {
	left, inLeft := g.inStarlark(c.left)
	right, inRight := g.inStarlark(c.right)
	fields := slices.Concat(inLeft, inRight)
	if left == "" || right == "" || fields == nil {
		return
	}
	last := slices.MaxFunc(fields, func(a, b *field) int { return slices.Index(g.fields(), a) - slices.Index(g.fields(), b) })
	isRange := c.sign != "≠" && slices.ContainsFunc(fields, func(f *field) bool {
		return (left == last.name || right == last.name) && regex.Of(`\b`+f.name+`\b`).MatchString(last.lo+" "+last.hi)
	})
	isPlainlyMet := regex.Of(`^\d$`).MatchString(left) && strings.Contains(right, "+") || !strings.Contains(last.domain, ",") && c.sign == "=="
	if isRange || isPlainlyMet || left == right || len(fields) == 1 && c.sign != "≠" {
		return
	}
	sign := regex.Rewrite(c.sign, `≤`, "<=", `≥`, ">=", `≠`, "!=")
	g.proposeRule(g.lineWith(last), fromStatement(c.quote), left+" "+sign+" "+right)
}

// inStarlark spells a term of single values, and returns their fields. The text is "" if it has anything else.
func (g *guesser) inStarlark(term string) (text string, fields []*field) {
	ok := !strings.ContainsAny(term, "^/")
	text = regex.Of(`\b`+namePattern).ReplaceAllStringFunc(term, func(subject string) string {
		number, word := g.called[subject], g.called[strings.TrimSuffix(subject, ".length")]
		switch {
		case number != nil && number.isNumber() && number.dims == nil:
			fields = append(fields, number)
			return number.name
		case number == nil && word != nil && !word.isNumber() && word.dims == nil:
			fields = append(fields, word)
			return "len(" + word.name + ")"
		}
		ok = false
		return subject
	})
	if !ok {
		return "", nil
	}
	return text, fields
}

// proposeTraits takes what one sentence says of a field: that it is even, odd, a multiple or never 0.
func (g *guesser) proposeTraits(f *field) {
	value := f.name
	if !f.isNumber() {
		value = "len(" + f.name + ")"
	}
	traits := []struct{ words, ofOne, ofMany string }{
		{`짝수(?:이|입|\)|$)|is even|an even`, value + " % 2 == 0", ""},
		{`홀수(?:이|입|\)|$)|is odd|an odd`, value + " % 2 == 1", ""},
		{`(\w+)의 배수|multiple of (\w+)`, value + " % $1$2 == 0", ""},
		{`0이 아[니닌닙]|non-?zero`, value + " != 0", "count(" + f.name + ", 0) == 0"},
	}
	for _, t := range traits {
		rule := t.ofOne
		if f.dims != nil {
			rule = t.ofMany
		}
		if quote := g.sentenceOn(f, t.words); quote != "" && rule != "" && (t.ofMany == "" || regex.Of(`^[-0]`).MatchString(f.lo) && f.domain == "") {
			g.proposeRule(g.lineWith(f), fromStatement(quote), regex.Of(t.words).ReplaceAllString(quote, rule))
		}
	}
}

// proposeFixedParts takes what is said of a list's first item, of its sum, and of a word that it always has.
func (g *guesser) proposeFixedParts(f *field) {
	l := g.lineWith(f)
	if f.repeated {
		l = g.repeatAround(l)
	}
	if l == nil || f.isSingle() {
		return
	}
	if found := regex.Of(`\b` + f.name + `\[0\](?: ?==? ?|[은는] 항상 )(\d+)`).FindStringSubmatch(g.text); found != nil {
		g.proposeRule(l, fromStatement(found[0]), f.name+"[0] == "+found[1])
	}
	if found := regex.Of(`\b` + f.name + `(?:\[\])?\.sum(?: ?==? ?|[은는] )(\w+)`).FindStringSubmatch(g.text); found != nil {
		g.proposeRule(l, fromStatement(found[0]), "sum("+f.name+") == "+found[1])
	}
	if !strings.HasPrefix(f.domain, "/") {
		return
	}
	for _, word := range regex.Of(`[A-Za-z]{3,}`).FindAllString(g.text, mostClaims) {
		if slices.Contains(f.values, word) && g.proposeRule(l, fromStatement(word), fmt.Sprintf("count(%s, %q) == 1", f.name, word)) {
			return
		}
	}
}

// repeatAround returns the repeat of just that line, or nil.
func (g *guesser) repeatAround(row *line) *line {
	for _, l := range flattened(g.lines) {
		if slices.Equal(l.body, []*line{row}) {
			return l
		}
	}
	return nil
}

// proposeUnequal is for two single values of one range, such as a start and a goal.
func (g *guesser) proposeUnequal(f *field) {
	for _, earlier := range g.fields()[:slices.Index(g.fields(), f)] {
		isAlike := f.isSingle() && earlier.isSingle() && isName(f.hi) && f.hi == earlier.hi
		hasList := slices.ContainsFunc(g.fields(), func(other *field) bool { return !other.isSingle() })
		if isAlike && (!hasList || g.sentenceOn(f, ofDistinct) != "") {
			g.proposeRule(g.lineWith(f), g.distinctHint(), earlier.name+" != "+f.name)
		}
	}
}

// sentenceOn returns some words from a sentence that names a field, or from any if there is no other field.
func (g *guesser) sentenceOn(f *field, words string) string {
	for _, sentence := range regex.Of(sentencePattern).FindAllString(g.text, mostClaims) {
		names := regex.Of(`\b`+namePattern).FindAllString(sentence, -1)
		isOfIt := slices.ContainsFunc(names, func(name string) bool {
			return g.called[name] == f || g.called[strings.TrimSuffix(name, ".length")] == f && !f.isNumber()
		})
		if found := regex.Of(words).FindString(sentence); found != "" && (isOfIt || len(g.fields()) == 1) {
			return found
		}
	}
	return ""
}
