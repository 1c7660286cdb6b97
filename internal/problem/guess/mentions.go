package guess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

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
		find(name, span[0]).read(before, after)
	}
	for _, c := range g.claims {
		if c.subject != "" && c.highs != nil && !strings.Contains(c.subject, ".") && len(c.subject) <= 4 {
			find(c.subject, len(g.text))
		}
	}
	placeInLists(all, g.text)
	for _, m := range all {
		m.isOnFirstLine = m.at < g.endOfFirstLine() && !strings.HasSuffix(m.name, "]")
	}
	// "The list A has the items A[]" speaks of one field.
	lists := slices.Clone(all)
	all = slices.DeleteFunc(all, func(m *mention) bool {
		return !m.counts && slices.ContainsFunc(lists, func(other *mention) bool { return other.name == m.name+"[]" })
	})
	return all[:min(len(all), mostMentions)]
}

// read takes the words on either side of the name, at one of its places.
func (m *mention) read(before, after string) {
	follows := func(words string) bool { return regex.Of(`(?:` + words + `)$`).MatchString(before) }
	precedes := func(words string) bool { return regex.Of(`^(?:` + words + `)`).MatchString(after) }
	if lines := regex.Of(`^ ?([-+] ?1)? ?(?:개[의에]? ?)?(?:줄|행|lines|rows)`).FindStringSubmatch(after); lines != nil {
		offset, _ := strconv.Atoi(strings.ReplaceAll(lines[1], " ", "")) // 0 if there is none
		m.lineCounts = append(m.lineCounts, offset)
	}
	if follows(`(?:가로|(?:^|\s)열|너비|width|columns)[^.,]{0,12}`) {
		m.isWidth = true
	}
	if m.isWidth || follows(`\*[^.,]{0,12}`) || precedes(` ?(?:개의 (?:정수|수|숫자|자연수)|개씩|\*|integers|numbers)`) {
		m.countsItems = true
	}
	if m.countsItems || m.lineCounts != nil || follows(`(?:개수|[^개]의 수|크기|길이) ?`) || precedes(` ?[개명]`) {
		m.counts = true
	}
	const ofCases = `(?:케이스|데이터)의? ?(?:개수|수|갯수)\S* ?(?:나타내는 )?(?:정수|자연수)? ?|number of (?:test )?cases,? `
	if follows(ofCases) || precedes(`[^.]{0,50}number of (?:test )?cases`) {
		m.countsCases = true
	}
}

// endOfFirstLine returns how far the statement speaks of the input's first line alone, which may be 0.
func (g *guesser) endOfFirstLine() int {
	words := regex.Of(`(?i)^[^.]{0,12}(?:첫(?:째| ?번째)? 줄|first line)(?:[^.]|\.\w)*?(?:주어|입력|\.|$)`).FindString(g.text)
	if regex.Of(`각 |부터|each`).MatchString(words) {
		return 0
	}
	return len(words)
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
