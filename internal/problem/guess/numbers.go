package guess

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// usualCount is how far a count goes if nothing says more.
const usualCount = "10"

// isNumber is false for digits that start with a needless zero, or are too many to be meant as a number.
func isNumber(word string) bool {
	whole, fraction, hasPoint := strings.Cut(strings.TrimPrefix(word, "-"), ".")
	isPlain := whole == "0" || whole != "" && whole[0] != '0'
	return isPlain && len(word) <= 100 && hasPoint == (fraction != "") && strings.Trim(whole+fraction, "0123456789") == ""
}

func (f *field) isNumber() bool {
	return !f.isString && !f.wholeLine && f.width == nil && !slices.ContainsFunc(f.values, func(v string) bool { return !isNumber(v) })
}

// different returns its values once each, in order.
func (f *field) different() []string { return slices.Compact(slices.Sorted(slices.Values(f.values))) }

// extremes are those of a field of numbers.
func (f *field) extremes() (least, most *big.Rat) {
	all := []*big.Rat{}
	for _, v := range f.different() {
		n, _ := new(big.Rat).SetString(v) // it is a number
		all = append(all, n)
	}
	if len(all) == 0 {
		return big.NewRat(1, 1), big.NewRat(1, 1)
	}
	return slices.MinFunc(all, (*big.Rat).Cmp), slices.MaxFunc(all, (*big.Rat).Cmp)
}

func (f *field) places() (most int) {
	for _, v := range f.values {
		_, fraction, _ := strings.Cut(v, ".")
		most = max(most, len(fraction))
	}
	return most
}

// takeOwnValues gives a field a domain that every sample fits.
func (f *field) takeOwnValues() {
	if !f.isNumber() {
		f.domain = f.ownWords()
		return
	}
	least, most := f.extremes()
	f.lo, f.hi = least.FloatString(f.places()), most.FloatString(f.places())
}

func (g *guesser) proposeDomains() {
	at := 0 // how far the statement has come
	for _, f := range g.fields() {
		f.at = max(f.at, at)
		if f.isNumber() && !g.isStringOfDigits(f) {
			g.proposeRange(f)
		} else {
			g.proposeWords(f)
		}
		if f.subjects != nil {
			at = f.at
		}
	}
}

// isTold reports whether some words come right before a field's name.
func (g *guesser) isTold(f *field, words string) bool {
	return g.says(`(?:` + words + `) ` + f.name + `\b`)
}

// namedClaims returns those on a field, or with the suffix ".length" those on its length.
func (g *guesser) namedClaims(f *field, suffix string) (claims []*claim) {
	for _, subject := range f.subjects {
		claims = append(claims, g.claimsOn(subject+suffix)...)
	}
	if len(claims) == 0 {
		return nil
	}
	return claims
}

// proposeRange goes from what is said of a field by name, to what is said of no name, and then to defaults.
func (g *guesser) proposeRange(f *field) {
	claims := g.namedClaims(f, "")
	if claims == nil {
		claims = g.claimsOnSize(f)
	}
	hasHigh := g.proposeBound(f, claims, true)
	if !hasHigh && !f.counts && g.proposeKinds(f) {
		return
	}
	if !hasHigh && g.mayBeVertex(f) && g.proposeIndex(f) {
		return
	}
	for _, c := range g.unnamedClaims(f) {
		if !hasHigh && g.proposeBound(f, []*claim{c}, true) {
			hasHigh, c.usedBy, claims = true, f, append(claims, c)
		}
	}
	hasLow := g.proposeBound(f, claims, false)
	switch {
	case hasHigh && hasLow:
		return
	case hasHigh:
	case len(f.dims) == 2 && len(f.values) >= 2*len(f.different()) && len(f.different()) <= 10:
		f.domain = f.choice() // the kinds of a board's cells
		return
	case !f.counts && len(f.dims) < 2 && !hasLow && f.hi != "0" && g.proposeIndex(f):
		return
	case f.counts && len(f.hi) < len(usualCount):
		f.hi = usualCount
	}
	if least, _ := f.extremes(); !hasLow && least.Cmp(big.NewRat(1, 1)) > 0 {
		f.lo = big.NewRat(1, 1).FloatString(f.places())
	}
	f.sources = append(f.sourcesOrSamples(), byDefault())
}

// claimsOnSize returns those on the "length" of a number: |x|, or 원소의 크기.
func (g *guesser) claimsOnSize(f *field) (claims []*claim) {
	if f.subjects == nil || f.dims != nil && g.Function == "" {
		return nil
	}
	for _, c := range g.claimsOn(f.subjects[0] + ".length") {
		size := *c
		if c.lows == nil && c.highs != nil {
			size.lows = []bound{{"-" + c.highs[0].term, -c.highs[0].offset}}
		}
		claims = append(claims, &size)
	}
	return claims
}

// unnamedClaims returns those that may be a field's, the likeliest first.
func (g *guesser) unnamedClaims(f *field) (claims []*claim) {
	var earlier []*claim
	for _, c := range g.claims {
		isOfSize := c.isOfCount() || c.isOfLength()
		isOtherSide := c.usedBy != nil && c.usedBy.counts && f.column == c.usedBy.column+1 && g.says(`가로|세로|각각|each|both`)
		switch {
		case c.subject != "" || c.highs == nil:
		case f.countsCases && !c.has(`케이스|데이터|case|^ ?이 [수값]`):
		case f.counts && (c.usedBy != nil && !isOtherSide || !isOfSize && !c.has(`^ ?이 [수값]`)):
		case !f.counts && f.isNumber() && c.usedBy != nil && c.usedBy.counts, !f.isNumber() && !c.isOfLength():
		case c.has(`번호|번까지`) && hasName(c.highs[0].term) && !g.mayBeVertex(f) && len(f.dims) != 1:
		case !f.counts && f.isNumber() && c.isOfCount():
			if !slices.ContainsFunc(g.fields()[slices.Index(g.fields(), f):], func(later *field) bool { return later.counts }) {
				earlier = append(earlier, c)
			}
		case c.usedBy != nil || c.at < f.at:
			earlier = slices.Insert(earlier, 0, c)
		default:
			claims = append(claims, c)
		}
	}
	return append(claims, earlier...)
}

// proposeBound takes the first of the claims' high or low bounds that fits.
func (g *guesser) proposeBound(f *field, claims []*claim, high bool) bool {
	part := &f.lo
	if high {
		part = &f.hi
	}
	for _, c := range claims {
		for _, term := range g.spellBounds(f, c, high, 0) {
			isDecimal := strings.Contains(term, ".") && !strings.Contains(term, "e")
			if (!isDecimal || f.places() > 0) && propose(g, part, term) {
				f.sources = append(f.sources, fromStatement(c.quote))
				return true
			}
		}
	}
	return false
}

// spellBounds returns a claim's as a description spells them. After a name come that name's own bounds.
func (g *guesser) spellBounds(f *field, c *claim, high bool, depth int) (terms []string) {
	bounds, dropped := c.lows, 0
	if high {
		bounds = c.highs
	}
	for _, b := range bounds {
		// Two ends of an edge have one range, and a rule compares them.
		if other := g.called[b.term]; other != nil && f.repeated && other.repeated {
			dropped = b.offset
			continue
		}
		if term, ok := g.spell(b.term); ok {
			terms = append(terms, f.shifted(term, b.offset-dropped))
		}
		for _, further := range g.claimsOn(b.term) {
			if depth < 2 && len(terms) < mostSingles {
				for _, term := range g.spellBounds(f, further, high, depth+1) {
					terms = append(terms, f.shifted(term, b.offset-dropped))
				}
			}
		}
	}
	return terms
}

// spell puts the names of fields in a term.
func (g *guesser) spell(term string) (spelled string, ok bool) {
	ok = true
	spelled = regex.Of(`\b`+namePattern).ReplaceAllStringFunc(term, func(subject string) string {
		if f := g.called[subject]; f != nil {
			return f.name
		}
		ok = false
		return subject
	})
	return regex.Rewrite(spelled, ` `, "", `^-\((\w+)\)$`, "-$1"), ok
}

// shifted moves a bound by some of the field's least steps.
func (f *field) shifted(term string, steps int) string {
	number, err := strconv.ParseFloat(term, 64)
	if places := f.places(); err == nil && places > 0 && f.isNumber() {
		return strconv.FormatFloat(number+float64(steps)*math.Pow10(-places), 'f', places, 64)
	}
	return plus(term, steps)
}

func plus(term string, offset int) string {
	if offset == 0 {
		return term
	}
	if n, err := strconv.ParseInt(term, 10, 63); err == nil {
		return fmt.Sprint(n + int64(offset))
	}
	return fmt.Sprintf("%s%+d", term, offset)
}
