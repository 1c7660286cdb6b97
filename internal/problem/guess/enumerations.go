package guess

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// An enumeration is values that a statement lists as the only ones: "U, D, L 중 하나", "0 또는 1", "'a' and 'b' only".
type enumeration struct {
	items []string
	quote string
}

func readEnumerations(text string) (all []enumeration) {
	const (
		item    = `['"‘“][^'"’”\n]{1,20}['"’”]|-?\w+|[.*#+]`
		between = `(?:,? (?:or|and) |, ?| ?(?:또는|혹은|[과와]|이?나) ?)`
		list    = `(?:` + item + `)(?:` + between + `(?:` + item + `)){1,25}`
		korean  = `(` + list + `) ?(?:[둘셋넷] )?(?:중|으?로만|만|으?로 (?:이루어|구성|주어)|입니다|이다|이[며고]|\))`
		alone   = `(?m:^("\w+"(?:, ?"\w+"){1,25})$)`
		english = `(?:one of|either|only(?: of)?|consists? of|is) (?:the )?(?:characters |letters )?(` + list + `)`
	)
	for _, found := range regex.Of(korean+`|`+english+`|`+alone).FindAllStringSubmatch(text, mostClaims) {
		e := enumeration{quote: found[0]}
		for _, each := range regex.Of(item).FindAllString(regex.Rewrite(strings.Join(found[1:], ""), ` (?:or|and) `, " "), -1) {
			e.items = append(e.items, regex.Rewrite(each, `^['"‘“](.*)['"’”]$`, "$1"))
		}
		all = append(all, e)
	}
	return all
}

// listing returns the shortest enumeration that has all of some values, or nil.
func (g *guesser) listing(values []string) (shortest *enumeration) {
	for _, e := range g.enumerations {
		isMissing := func(value string) bool { return !slices.Contains(e.items, value) }
		if !slices.ContainsFunc(values, isMissing) && (shortest == nil || len(e.items) < len(shortest.items)) {
			shortest = &e
		}
	}
	return shortest
}

// proposeListed gives a field the values of an enumeration that has all of its own.
func (g *guesser) proposeListed(f *field) bool {
	e := g.listing(f.different())
	if e == nil || len(f.values) == 0 {
		return false
	}
	listed := &field{values: e.items, isString: f.isString}
	if listed.isNumber() != f.isNumber() || !propose(g, &f.domain, listed.choice()) {
		return false
	}
	f.sources = append(f.sources, fromStatement(e.quote))
	return true
}

// isOfLetters tells "L, R 중 하나" from "두 정수 A, B로 이루어져 있다".
func (e enumeration) isOfLetters() bool {
	return regex.Of(`중$|만$|^(?:one of|either|only)`).MatchString(e.quote)
}

// proposeKinds is for a number that stands for a kind: a flag such as 1 or -1, a command, or a board's cell.
func (g *guesser) proposeKinds(f *field) bool {
	if g.proposeListed(f) {
		return true
	}
	isFlag := f.repeated && len(f.different()) == 2 && len(f.values) >= 6 && !g.mayBeVertex(f)
	if isFlag || g.mayBeCommand(f) {
		f.domain = f.choice()
	}
	return f.domain != ""
}

// mayBeCommand reports whether a field starts its rows with one of a few numbers, and the statement speaks of commands.
func (g *guesser) mayBeCommand(f *field) bool {
	isKind := f.repeated && f.column == 0 && f.columns > 1 && regex.Of(`^(?:01|12|123)$`).MatchString(strings.Join(f.different(), ""))
	return isKind && len(f.values) >= 3 && g.says(`쿼리|명령|연산|[012][이가인] 경우|[012][과와] \S+ \S+ 차례로|quer|command|operation`)
}
