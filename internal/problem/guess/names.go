package guess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// A statement names the fields in the order of the input, but leaves some out and has other names besides.

// align matches fields with mentions in their order, as well as it can.
func (g *guesser) align(fields []*field, mentions []*mention) (matched map[*field]*mention, score int) {
	likeness := make([][]int, len(fields))
	for i, f := range fields {
		for _, m := range mentions {
			like := g.likeness(f, m)
			if m.isOnFirstLine && like > 0 && f.isSingle() && f.column == i {
				like += 5
			}
			likeness[i] = append(likeness[i], like)
		}
	}
	// best[i][j] is the score of the fields from i on with the mentions from j on.
	best := make([][]int, len(fields)+1)
	for i := range slices.Backward(best) {
		best[i] = make([]int, len(mentions)+1)
		for j := len(mentions) - 1; j >= 0 && i < len(fields); j-- {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness[i][j])
		}
	}
	matched = map[*field]*mention{}
	for i, j := 0, 0; i < len(fields) && j < len(mentions); {
		switch like := likeness[i][j]; {
		case like > 0 && best[i][j] == best[i+1][j+1]+like:
			matched[fields[i]], i, j = mentions[j], i+1, j+1
		case best[i][j] == best[i+1][j]:
			i++
		default:
			j++
		}
	}
	return matched, best[0][0]
}

// likeness is above 0 if a name may be a field's. It is in the units of a layout's cost.
func (g *guesser) likeness(f *field, m *mention) int {
	isItem, score := strings.HasSuffix(m.name, "]"), fieldCost
	for _, c := range g.claimsOn(m.name) {
		if !f.mayMeet(c) {
			return 0
		}
		score = fieldCost + 1
	}
	if m.columns > 0 && m.columns == f.columns && m.column == f.column {
		score += 2
	}
	if m.isWidth && f.isWidth {
		score += 2
	}
	switch {
	case g.mayBeCommand(f) && slices.ContainsFunc(g.claimsOn(m.name), func(c *claim) bool { return c.highs != nil && !regex.Of(`^\d$`).MatchString(c.highs[0].term) }):
		return 0
	case m.countsCases && f.counts:
		return score + 6
	case m.countsCases, f.countsCases && m.lineCounts != nil, isItem && f.isSingle(), (m.counts || m.name == "i" || m.name == "j") && f.dims != nil:
		return 0
	case f.countsCases && m.name != "T" && m.name != "t":
		return 1
	case m.countsLinesAs(f):
		return score + 12
	case m.lineCounts != nil:
		return score - 1
	case !m.countsItems && (f.countsColumns || f.lineCounts == nil && slices.Equal(f.different(), []string{"3"})): // rows of three may follow a 3 by chance
		return score
	case m.counts && f.counts:
		return score + 6
	case isItem:
		return score + 1
	case f.dims != nil: // a list is seldom called by a plain name
		return 1
	}
	return score
}

// mayMeet is false if a value lies beyond a claim's plain numbers.
func (f *field) mayMeet(c *claim) bool {
	if !f.isNumber() || c.isOfDigits() {
		return c.highs == nil || c.isOfLength()
	}
	least, most := f.extremes()
	lo, _ := least.Float64()
	hi, _ := most.Float64()
	if f.dims != nil && (lo == 0 || lo == -1) { // that may mark a cell with no value
		lo = hi
	}
	isBeyond := func(value, sign float64) func(bound) bool {
		return func(b bound) bool {
			limit, err := strconv.ParseFloat(b.term, 64)
			return err == nil && sign*value > sign*limit
		}
	}
	return !slices.ContainsFunc(c.lows, isBeyond(lo, -1)) && !slices.ContainsFunc(c.highs, isBeyond(hi, 1))
}

func (g *guesser) takeNames(mentions []*mention) {
	matched, _ := g.align(g.fields(), mentions)
	for _, f := range g.fields() {
		if m := matched[f]; m != nil {
			f.at = m.at
			g.call(f, m.name)
			g.name(f, strings.TrimRight(m.name, "[]"))
		}
	}
}

// call notes that the statement means a field by a subject.
func (g *guesser) call(f *field, subject string) {
	f.subjects = append(f.subjects, subject)
	if g.called[subject] == nil {
		g.called[subject] = f
	}
}

// name gives a field the first of some names that is free, unless it has one.
func (g *guesser) name(f *field, names ...string) {
	for _, name := range names {
		if f.name == "" && !g.taken[strings.ToLower(name)] {
			f.name, g.taken[strings.ToLower(name)] = name, true
		}
	}
}

func (g *guesser) nameTheRest() {
	for i, f := range g.fields() {
		switch {
		case f.countsCases && g.Function == "":
			g.name(f, "cases")
		case f.counts:
			g.name(f, "n", "m", "k", "q")
		case len(f.dims) == 2:
			g.name(f, "grid", "board")
		case !f.isNumber():
			g.name(f, "s", "t", "word")
		}
		g.name(f, "a", "b", "c", "d", "e", "x", "y", "z", fmt.Sprint("field_", i+1))
	}
}
