package guess

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// A claim is what a statement says of one thing's bounds.
type claim struct {
	// subject is a name in plain notation, or "" for one such as "each number".
	subject string
	// lows and highs have the nearest bound first, as b and then c for a ≤ b ≤ c.
	lows, highs []bound
	at          int
	quote       string
	// usedBy is the last field that took it, if it has no subject.
	usedBy *field
	// isIndirect is set if it is made of a sum that the subject is in.
	isIndirect bool
}

// A bound is a term, plus 1 or minus 1 for each strict comparison.
type bound struct {
	term   string
	offset int
}

// A comparison is two neighbours in a chain, as the statement spells them.
type comparison struct{ left, sign, right, quote string }

// mostClaims keeps the work on a page that is no statement small.
const mostClaims = 200

func (g *guesser) readClaims(text string) []*claim {
	var claims []*claim
	for _, c := range readChains(text) {
		claims = append(claims, c.claims()...)
	}
	claims = append(claims, readSentences(text, g.Parameters)...)
	slices.SortStableFunc(claims, func(a, b *claim) int { return a.at - b.at })
	return claims[:min(len(claims), mostClaims)]
}

func namedOnly(claims []*claim) []*claim {
	return slices.DeleteFunc(claims, func(c *claim) bool { return c.subject == "" })
}

func isName(term string) bool { return regex.Of(`^` + namePattern + `$`).MatchString(term) }

func hasName(term string) bool { return regex.Of(`\b[A-Za-z]`).MatchString(term) }

// A link is the terms between two signs of a chain, and the sign before them.
type link struct {
	sign  string
	terms []string
}

// A chain is comparisons such as "1 ≤ K < N, M ≤ 100".
type chain struct {
	links []link
	at    int
	quote string
}

func readChains(text string) (chains []chain) {
	const (
		sign  = ` ?(?:[≤<≥>]|==) ?`
		terms = termPattern + `(?:, ?` + termPattern + `)*`
		words = `[가-힣][가-힣 ]{0,20}`
	)
	for _, span := range regex.Of(terms+`(?:`+sign+`(?:`+terms+`|`+words+sign+terms+`)){1,8}`).FindAllStringIndex(text, mostClaims) {
		quote := text[span[0]:span[1]]
		signs := append([]string{""}, regex.Of(sign).FindAllString(quote, -1)...)
		var links []link
		for i, part := range regex.Of(sign).Split(quote, -1) {
			l := link{strings.TrimSpace(signs[i]), regex.Of(`, ?`).Split(part, mostSingles)}
			// A comma beside a number ends one chain, and starts another.
			if last := len(l.terms) - 1; last > 0 && (!isName(l.terms[0]) || !isName(l.terms[last])) {
				chains = append(chains, chain{append(links, link{l.sign, l.terms[:1]}), span[0], quote})
				links, l = nil, link{"", l.terms[last:]}
			}
			links = append(links, l)
		}
		chains = append(chains, chain{links, span[0], quote})
	}
	return chains
}

func (ch chain) claims() (claims []*claim) {
	for i, l := range ch.links {
		for _, term := range l.terms {
			c := claim{at: ch.at, quote: ch.quote}
			for j, steps := i-1, 0; j >= 0; j-- {
				steps = c.compare(ch.links[j+1].sign, ch.links[j].terms, steps, "≤<")
			}
			for j, steps := i+1, 0; j < len(ch.links); j++ {
				steps = c.compare(ch.links[j].sign, ch.links[j].terms, steps, "≥>")
			}
			switch {
			case isName(term):
				c.subject, claims = term, append(claims, &c)
			case regex.Of(`^[가-힣]`).MatchString(term):
				claims = append(claims, &c)
			case regex.Of(`^\(?` + namePattern + `(?: ?[+*] ?` + namePattern + `)+\)?$`).MatchString(term):
				// What bounds a sum or a product from above also bounds its parts.
				for _, name := range regex.Of(namePattern).FindAllString(term, mostSingles) {
					claims = append(claims, &claim{subject: name, highs: c.highs, at: c.at, quote: c.quote, isIndirect: true})
				}
			}
		}
	}
	return claims
}

func (ch chain) comparisons() (all []comparison) {
	for i, l := range ch.links[1:] {
		for _, left := range ch.links[i].terms {
			for _, right := range l.terms {
				all = append(all, comparison{left, l.sign, right, ch.quote})
			}
		}
	}
	return all
}

// compare adds the terms beyond a sign as bounds, which are low ones for the signs given. Steps counts the strict signs so far.
func (c *claim) compare(sign string, terms []string, steps int, ofLow string) int {
	if sign == "<" || sign == ">" {
		steps++
	}
	for _, term := range terms {
		if sign == "==" || strings.Contains(ofLow, sign) {
			c.lows = append(c.lows, bound{term, steps})
		}
		if sign == "==" || !strings.Contains(ofLow, sign) {
			c.highs = append(c.highs, bound{term, -steps})
		}
	}
	return steps
}

// equals returns the terms that a claim makes its subject equal to.
func (c *claim) equals() (terms []string) {
	for _, low := range c.lows {
		if slices.Contains(c.highs, low) {
			terms = append(terms, low.term)
		}
	}
	return terms
}

// rank puts a whole range before a bound that is said in passing, as in "a positive integer K".
func (c *claim) rank() int {
	switch {
	case c.isIndirect:
		return 2
	case c.highs == nil:
		return 1
	}
	return 0
}

func (c *claim) has(pattern string) bool { return regex.Of(`(?i)` + pattern).MatchString(c.quote) }

// isOfCount and isOfLength tell by its words what a claim with no subject is about.
func (c *claim) isOfCount() bool {
	return c.has(`개수|갯수|의 수|number of|\d[개명] ?(?:이[상하]|[를을] 넘|보다)|최대 \d+[개명]`) && !c.has(`글자|알파벳`)
}
func (c *claim) isOfDigits() bool { return c.has(`\d ?자리|digits`) }
func (c *claim) isOfLength() bool {
	return c.has(`길이|크기|글자|알파벳|문자|\d ?자[리 를]|length|size|character|letter`)
}

// claimsOn returns those with a subject. A program's list may be called A or A[].
func (g *guesser) claimsOn(subject string) []*claim {
	if g.Function == "" {
		subject = strings.ReplaceAll(subject, "[]", "")
	}
	claims := slices.DeleteFunc(slices.Clone(g.claims), func(c *claim) bool {
		return subject == "" || c.subject != subject && (g.Function != "" || strings.ReplaceAll(c.subject, "[]", "") != subject)
	})
	slices.SortStableFunc(claims, func(a, b *claim) int { return a.rank() - b.rank() })
	return claims
}
