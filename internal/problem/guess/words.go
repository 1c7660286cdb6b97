package guess

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/regex"
)

// fewKinds is the most words or characters that are taken for all that there are.
const fewKinds = 6

// A class is characters that a statement may name together.
type class struct{ pattern, words string }

var classes = []class{
	{"a-z", `소문자|lower-?case`},
	{"A-Z", `대문자|대소문자|upper-?case|capital`},
	{"0-9", `숫자로|숫자와|와 숫자|, 숫자|digits`},
}

// choice is the domain of just the values that a field has.
func (f *field) choice() string {
	var options []string
	for _, word := range f.different() {
		if f.isString || !regex.Of(`^[\w.*+-]+$`).MatchString(word) {
			word = strconv.Quote(word)
		}
		options = append(options, word)
	}
	return "{" + strings.Join(options, ",") + "}"
}

// characters returns those of a field's values once each, in order, and how many there are in all.
func (f *field) characters() (different string, all int) {
	seen := map[rune]bool{}
	for _, r := range strings.Join(f.values, "") {
		seen[r], all = true, all+1
	}
	return string(slices.Sorted(maps.Keys(seen))), all
}

func (f *field) lengths() (least, most int) {
	for i, v := range f.values {
		length := utf8.RuneCountInString(v)
		if i == 0 || length < least {
			least = length
		}
		most = max(most, length)
	}
	return least, most
}

// escaped is for within a pattern's brackets.
func escaped(characters string) string { return regex.Rewrite(characters, `[\\\[\]^/-]`, `\$0`) }

// repeated spells how often a part of a pattern stands.
func repeated(least, most string) string {
	switch {
	case least != most:
		return "{" + least + "," + most + "}"
	case least == "1":
		return ""
	}
	return "{" + least + "}"
}

// ownWords is a domain with just the characters of the samples. A line's spaces may have been lost in reading it.
func (f *field) ownWords() string {
	characters, _ := f.characters()
	switch {
	case f.joined, f.isTruth():
		return f.choice()
	case f.wholeLine:
		return "/[" + escaped(characters) + " ]*/"
	}
	return "/[" + escaped(characters+"a") + "]*/"
}

func (f *field) isTruth() bool {
	return !f.isString && !slices.ContainsFunc(f.values, func(v string) bool { return v != "true" && v != "false" })
}

// alphabet returns what stands in brackets for a field's characters. It reports whether the statement names them.
func (g *guesser) alphabet(f *field) (alphabet string, told bool) {
	characters, all := f.characters()
	if e := g.listing(strings.Split(characters, "")); e != nil && len(strings.Join(e.items, "")) == len(e.items) {
		return escaped(strings.Join(slices.Sorted(slices.Values(e.items)), "")), true
	}
	if digits := g.baseOf(f); digits != "" {
		return digits, true
	}
	var named, whole string
	rest := characters
	for _, c := range classes {
		has := regex.Of(`[` + c.pattern + `]`)
		if has.MatchString(characters) && g.tells(c.words) {
			named += c.pattern
		}
		if has.MatchString(characters) {
			whole, rest = whole+c.pattern, has.ReplaceAllString(rest, "")
		}
	}
	if kinds := utf8.RuneCountInString(characters); named == "" && kinds <= fewKinds && all >= 2*kinds || characters == "01" {
		return escaped(characters), false
	}
	if characters == "" {
		return "a-z", false
	}
	return whole + escaped(rest), named != ""
}

func (g *guesser) proposeWords(f *field) {
	alphabet, told := g.alphabet(f)
	_, longest := f.lengths()
	unquoted := &field{values: f.values}
	isOfValue := func(c *claim) bool { return c.highs != nil && !c.isOfLength() && unquoted.mayMeet(c) }
	switch {
	case f.isTruth():
		f.domain = "{false,true}"
	case f.width == nil && (f.joined || longest > 1 || g.namedClaims(f, ".length") == nil) && g.proposeListed(f):
	case f.joined && told:
		propose(g, &f.domain, "/["+alphabet+"]/")
	case f.joined:
	case f.width != nil:
		propose(g, &f.domain, fmt.Sprintf("/[%s]{%s}/", alphabet, f.width))
	case g.proposeClock(f), g.proposeSeen(f), g.proposeRecord(f), g.proposeNumbers(f):
	case f.isString && unquoted.isNumber() && slices.ContainsFunc(g.namedClaims(f, ""), isOfValue):
		propose(g, &f.domain, "/"+g.patternOfPart(unquoted)+"/")
	case (g.areFewWords(f, alphabet, told) || longest == 1 && !told) && propose(g, &f.domain, f.choice()):
	default:
		g.proposeString(f, alphabet)
	}
}

// areFewWords reports whether a field's values recur so often that they seem to be all that there are.
// Rows of a board may recur too. If the statement names their letters, it must also quote the words.
func (g *guesser) areFewWords(f *field, alphabet string, told bool) bool {
	kinds := len(f.different())
	_, longest := f.lengths()
	isRow := longest >= 4 && !regex.Of(`\pL`).MatchString(alphabet)
	isUnquoted := func(word string) bool { return !g.tells(`['"‘“]` + regexp.QuoteMeta(word) + `['"’”]`) }
	recur := kinds > 1 && kinds <= 2*fewKinds && len(f.values) >= 2*kinds
	return recur && !isRow && (!told || !slices.ContainsFunc(f.different(), isUnquoted))
}

// proposeSeen is for words that name something which an earlier list has brought in.
func (g *guesser) proposeSeen(f *field) bool {
	for _, earlier := range g.fields() {
		if earlier == f {
			break
		}
		isOfNames := !earlier.isSingle() && strings.HasPrefix(earlier.domain, "/") && len(earlier.different()) > 2
		if isOfNames && len(f.different()) > 1 && g.lineWith(earlier) != g.lineWith(f) && propose(g, &f.domain, "@"+earlier.name) {
			return true
		}
	}
	return false
}

// proposeString bounds a string's length, and keeps any separators between its parts.
func (g *guesser) proposeString(f *field, alphabet string) {
	shortest, longest := f.lengths()
	least, most := strconv.Itoa(min(shortest, 1)), strconv.Itoa(max(longest, 1))
	if shortest == longest && (len(f.different()) > 2 || g.says(`\b`+most+` ?글자[가로인]`)) {
		least = most
	}
	pattern := func(least, most string) string {
		if f.isNumber() && !g.isTold(f, `문자열|string`) && !regex.Of(`(?m)^0`).MatchString(strings.Join(f.values, "\n")) {
			return "/" + regex.Rewrite("["+alphabet+"]", `0-`, "1-", `^\[01\]$`, "1") + "[" + alphabet + "]" + repeated(plus(least, -1), plus(most, -1)) + "/"
		}
		return "/[" + alphabet + "]" + repeated(least, most) + "/"
	}
	if shortest == longest && g.says(`모든 \S+ 길이[는가] (?:같|동일)|(?:all|words) (?:of|have) the same length`) && propose(g, &f.domain, pattern(most, most)) {
		return
	}
	if !propose(g, &f.domain, pattern(least, most)) {
		return
	}
	for _, c := range slices.Concat(g.namedClaims(f, ".length"), g.namedClaims(f, ""), g.unnamedClaims(f)) {
		highs := g.spellBounds(f, c, true, 0)
		if at := slices.IndexFunc(highs, func(high string) bool { return propose(g, &f.domain, pattern(least, high)) }); at >= 0 {
			most, c.usedBy, f.sources = highs[at], f, append(f.sources, fromStatement(c.quote))
			for _, low := range g.spellBounds(f, c, false, 0) {
				// An empty line is no input that a program would get.
				if (low != "0" || g.Function != "") && propose(g, &f.domain, pattern(low, most)) {
					break
				}
			}
			break
		}
	}
	if total, err := strconv.ParseFloat(most, 64); err == nil {
		g.proposeSentence(f, alphabet, int(min(total, 1e6)))
	}
}

// isStringOfDigits tells a number in another base, or of very many digits, from one with a range.
func (g *guesser) isStringOfDigits(f *field) bool {
	switch _, longest := f.lengths(); {
	case f.counts || g.Function != "" || longest < 2:
		return false
	case g.namedClaims(f, "") != nil && !slices.ContainsFunc(g.namedClaims(f, ""), (*claim).isOfDigits):
		return false
	case g.namedClaims(f, ".length") != nil && g.isTold(f, `문자열|string`):
		return true
	}
	return g.baseOf(f) != "" || g.says(`(?:수의 길이|\d ?자리)[^.]{0,20}(?:넘지|이하)|최대 \d+ ?자리`) && len(g.fields()) <= 2
}

// baseOf returns the digits of a field that the statement gives in base 2 or 8, or "".
func (g *guesser) baseOf(f *field) string {
	for _, base := range []class{{"01", `[2이]진수|binary`}, {"0-7", `[8팔]진수|octal`}} {
		if g.says(base.words) && regex.Of(`^[`+base.pattern+`]+$`).MatchString(strings.Join(f.values, "")) {
			return base.pattern
		}
	}
	return ""
}
