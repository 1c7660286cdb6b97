package guess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// A statement names the fields in the order of the input, but leaves some out and has other names besides.

// A mention is a name, and what the words around it say.
type mention struct {
	name                             string
	at                               int
	counts, countsCases, countsItems bool
	lineCounts                       []int // as -1 for "N-1 lines"
	// column and columns are its place in the first list of names that it is in, such as "u, v, w".
	column, columns        int
	isOnFirstLine, isWidth bool
}

func (m *mention) countsLinesAs(f *field) bool {
	return slices.ContainsFunc(m.lineCounts, func(offset int) bool { return slices.Contains(f.lineCounts, offset) })
}

const mostMentions = 40

// mentions returns the names in the part on the input, and then the others that have bounds.
func (g *guesser) mentions() (all []*mention) {
	find := func(name string, at int) *mention {
		if i := slices.IndexFunc(all, func(m *mention) bool { return m.name == name }); i >= 0 {
			return all[i]
		}
		all = append(all, &mention{name: name, at: at})
		return all[len(all)-1]
	}
	for _, span := range regex.Of(`\b`+namePattern).FindAllStringIndex(g.text, 50*mostMentions) {
		name := g.text[span[0]:span[1]]
		before, after := g.text[max(span[0]-60, 0):span[0]], g.text[span[1]:min(span[1]+60, len(g.text))]
		if !g.mayName(name, before, after) {
			continue
		}
		m := find(name, span[0])
		if lines := regex.Of(`^ ?([-+] ?1)? ?(?:개[의에]? ?)?(?:줄|행|lines|rows)`).FindStringSubmatch(after); lines != nil {
			offset, _ := strconv.Atoi(strings.ReplaceAll(lines[1], " ", "")) // 0 if there is none
			m.lineCounts = append(m.lineCounts, offset)
		}
		m.isWidth = m.isWidth || regex.Of(`(?:가로|(?:^|\s)열|너비|width|columns)[^.,]{0,12}$`).MatchString(before)
		m.countsItems = m.countsItems || m.isWidth || regex.Of(`^ ?(?:개의 (?:정수|수|숫자|자연수)|개씩|\*|integers|numbers)`).MatchString(after) || regex.Of(`\*[^.,]{0,12}$`).MatchString(before)
		m.counts = m.counts || m.countsItems || m.lineCounts != nil || regex.Of(`^ ?[개명]`).MatchString(after) || regex.Of(`(?:개수|[^개]의 수|크기|길이) ?$`).MatchString(before)
		m.countsCases = m.countsCases || regex.Of(`(?:케이스|데이터)의? ?(?:개수|수|갯수)\S* ?(?:나타내는 )?(?:정수|자연수)? ?$`).MatchString(before) ||
			regex.Of(`^[^.]{0,50}number of (?:test )?cases`).MatchString(after) || regex.Of(`number of (?:test )?cases,? $`).MatchString(before)
	}
	for _, c := range g.claims {
		if c.subject != "" && c.highs != nil && !strings.Contains(c.subject, ".") && len(c.subject) <= 4 {
			find(c.subject, len(g.text))
		}
	}
	placeInLists(all, g.text)
	if span := regex.Of(`(?i)^[^.]{0,12}(?:첫(?:째| ?번째)? 줄|first line)(?:[^.]|\.\w)*?(?:주어|입력|\.|$)`).FindStringIndex(g.text); span != nil && !regex.Of(`각 |부터|each`).MatchString(g.text[:span[1]]) {
		for _, m := range all {
			m.isOnFirstLine = m.at < span[1] && !strings.HasSuffix(m.name, "]")
		}
	}
	// "The list A has the items A[]" speaks of one field.
	lists := slices.Clone(all)
	all = slices.DeleteFunc(all, func(m *mention) bool {
		return !m.counts && slices.ContainsFunc(lists, func(other *mention) bool { return other.name == m.name+"[]" })
	})
	return all[:min(len(all), mostMentions)]
}

// mayName tells a name from a word, a label, an index or a letter that the input has.
func (g *guesser) mayName(name, before, after string) bool {
	switch {
	case strings.Contains(name, "."), regex.Of(`^[aAI] [a-z]{2}`).MatchString(name + after), regex.Of(`['"‘’“]$`).MatchString(before):
		return false
	case regex.Of(`^(?:[-+]\d)? ?(?:번|['"’”-]|th\b)`).MatchString(after) && !regex.Of(`^-\d ?(?:개|줄|lines)`).MatchString(after):
		return false
	case name == "i" || name == "j":
		return g.isBounded(name) && !strings.Contains(g.text, "[]") || regex.Of(`수 $|\bi(?:,|[과와]) $`).MatchString(before)
	case g.isBounded(name):
		return true
	case slices.ContainsFunc(g.enumerations, func(e enumeration) bool { return slices.Contains(e.items, name) && e.isOfLetters() }):
		return false
	}
	isLetter := slices.ContainsFunc(g.Samples, func(s problem.Literal) bool { return strings.Contains(s.Text, name) })
	return regex.Of(`^[A-Za-z]\d?(?:\[\])*$`).MatchString(name) && (!isLetter || regex.Of(`(?:문자열|단어|정수|string) $`).MatchString(before))
}

// placeInLists notes which names stand together, as those of one line of the input do.
func placeInLists(all []*mention, text string) {
	text = regex.Rewrite(text, ` ?\([^()]*[≤<≠][^()]*\)`, "", `[≤<] ?`+namesPattern+` ?[≤<]`, "")
	for _, list := range regex.Of(namesPattern).FindAllString(text, 50*mostMentions) {
		names := regex.Of(namePattern).FindAllString(strings.ReplaceAll(list, " and ", " "), -1)
		for _, m := range all {
			if at := slices.Index(names, m.name); at >= 0 && len(names) > 1 && m.columns == 0 {
				m.column, m.columns = at, len(names)
			}
		}
	}
}

// isBounded reports whether a long word is a name. In English most are not.
func (g *guesser) isBounded(name string) bool {
	return slices.ContainsFunc(g.claimsOn(name), func(c *claim) bool { return c.has(`[≤<]`) || c.has(`[가-힣]`) })
}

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
