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
	used        bool
}

// A bound is a term, plus 1 or minus 1 for each strict comparison.
type bound struct {
	term   string
	offset int
}

// mostClaims keeps the work on a page that is no statement small.
const mostClaims = 200

func (g *guesser) readClaims(text string) []*claim {
	claims := slices.Concat(readChains(text), readSentences(text, g.Parameters))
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

// readChains reads comparisons such as "1 ≤ K < N, M ≤ 100".
func readChains(text string) (claims []*claim) {
	const (
		sign  = ` ?(?:[≤<≥>]|==) ?`
		terms = termPattern + `(?:, ?` + termPattern + `)*`
		words = `[가-힣][가-힣 ]{0,20}`
	)
	for _, span := range regex.Of(terms+`(?:`+sign+`(?:`+terms+`|`+words+sign+terms+`)){1,8}`).FindAllStringIndex(text, mostClaims) {
		quote := text[span[0]:span[1]]
		signs := append([]string{""}, regex.Of(sign).FindAllString(quote, -1)...)
		var chain []link
		for i, part := range regex.Of(sign).Split(quote, -1) {
			l := link{strings.TrimSpace(signs[i]), regex.Of(`, ?`).Split(part, mostSingles)}
			// A comma beside a number ends one chain, and starts another.
			if last := len(l.terms) - 1; last > 0 && (!isName(l.terms[0]) || !isName(l.terms[last])) {
				claims = append(claims, claimsOf(append(chain, link{l.sign, l.terms[:1]}), span[0], quote)...)
				chain, l = nil, link{"", l.terms[last:]}
			}
			chain = append(chain, l)
		}
		claims = append(claims, claimsOf(chain, span[0], quote)...)
	}
	return claims
}

func claimsOf(chain []link, at int, quote string) (claims []*claim) {
	for i, l := range chain {
		for _, term := range l.terms {
			c := &claim{subject: term, at: at, quote: quote}
			if isWords := regex.Of(`^[가-힣]`).MatchString(term); isWords {
				c.subject = ""
			} else if !isName(term) {
				continue
			}
			for j, steps := i-1, 0; j >= 0; j-- {
				steps = c.compare(chain[j+1].sign, chain[j].terms, steps, "≤<")
			}
			for j, steps := i+1, 0; j < len(chain); j++ {
				steps = c.compare(chain[j].sign, chain[j].terms, steps, "≥>")
			}
			claims = append(claims, c)
		}
	}
	return claims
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

// equals returns the term that a claim makes its subject equal to, or "".
func (c *claim) equals() string {
	for _, low := range c.lows {
		if slices.Contains(c.highs, low) {
			return low.term
		}
	}
	return ""
}

func (c *claim) has(pattern string) bool { return regex.Of(`(?i)` + pattern).MatchString(c.quote) }

// isOfCount and isOfLength tell by its words what a claim with no subject is about.
func (c *claim) isOfCount() bool {
	return c.has(`개수|갯수|의 수|number of|\d[개명] ?(?:이[상하]|[를을] 넘|보다)|최대 \d+[개명]`) && !c.has(`글자|알파벳`)
}
func (c *claim) isOfLength() bool {
	return c.has(`길이|크기|글자|알파벳|문자|\d ?자[리 를]|length|size|character|letter`)
}

// claimsOn returns those with a subject. A program's list may be called A or A[].
func (g *guesser) claimsOn(subject string) []*claim {
	if g.Function == "" {
		subject = strings.ReplaceAll(subject, "[]", "")
	}
	return slices.DeleteFunc(slices.Clone(g.claims), func(c *claim) bool {
		return subject == "" || c.subject != subject && (g.Function != "" || strings.ReplaceAll(c.subject, "[]", "") != subject)
	})
}
