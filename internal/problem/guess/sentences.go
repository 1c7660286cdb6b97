package guess

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// A phrase gives bounds in words. In its pattern LO and HI stand for terms.
type phrase struct {
	pattern string
	strict  bool
}

// phrases has the longer of two that overlap first.
var phrases = []phrase{
	{pattern: `LO ?[번개도]? ?(?:부터|에서|[과와]) ?HI ?[번개도]? ?(?:까지|사이)|LO ?~ ?HI`},
	{pattern: `LO ?보다 (?:크거나 같|같거나 [크큰]|작지 않)\S*|LO ?\p{Hangul}{0,2} ?이상|최소 LO`},
	{pattern: `HI ?보다 (?:작거나 같|같거나 작|크지 않)\S*|HI ?\p{Hangul}{0,2} ?(?:이하|이내)|최대 (?:길이|크기|값)?[은는]? ?HI|HI ?\p{Hangul}{0,3} (?:넘|초과하)(?:지|지는|어가지) ?(?:않|못)\S*`},
	{pattern: `LO ?보다 [크큰]\S*|HI ?보다 작\S*|HI ?\p{Hangul}{0,2} ?미만`, strict: true},
	{pattern: `between LO and HI|from LO to HI|range (?:of )?\[LO, ?HI\]`},
	{pattern: `(?:at least|(?:not?|never) (?:less|smaller) than|greater than or equal to) LO`},
	{pattern: `(?:at most|up to|(?:not?|never|n't) (?:be )?(?:exceed\w*|(?:more|greater|larger|longer) than)|less than or equal to) HI`},
	{pattern: `(?:greater|larger) than LO|(?:less|smaller) than HI`, strict: true},
}

const sentencePattern = `(?:[^.\n]|\.[\w.])+`

const namesPattern = namePattern + `(?:(?:,| ?[과와]|,? and) ?` + namePattern + `)*`

// An event is a phrase with its bounds, or else a new subject.
type event struct {
	start, end  int
	lows, highs []bound
	names       string
}

// readSentences reads bounds such as "N은 100보다 작거나 같은 자연수이다".
func readSentences(text string, parameters []string) (claims []*claim) {
	for _, span := range regex.Of(sentencePattern).FindAllStringIndex(text, 5*mostClaims) {
		const longest = 2000
		sentence := text[span[0]:min(span[1], span[0]+longest)]
		for _, clause := range clauses(sentence) {
			claims = append(claims, clause.claims(sentence, span[0], parameters)...)
		}
	}
	return claims
}

// clauses joins each subject with the bounds that follow it.
func clauses(sentence string) []event {
	all := []event{{}}
	for _, e := range events(sentence) {
		last := &all[len(all)-1]
		if e.lows == nil && e.highs == nil || last.lows != nil && e.lows != nil || last.highs != nil && e.highs != nil {
			last.end, all = e.start, append(all, e)
			last = &all[len(all)-1]
		} else {
			last.lows, last.highs = append(last.lows, e.lows...), append(last.highs, e.highs...)
		}
		last.end = len(sentence)
	}
	return all
}

func events(sentence string) (all []event) {
	add := func(e event) {
		if !slices.ContainsFunc(all, func(other event) bool { return e.start < other.end && other.start < e.end }) {
			all = append(all, e)
		}
	}
	for _, p := range phrases {
		pattern := regex.Of(strings.NewReplacer("LO", `(?P<low>`+termPattern+`)`, "HI", `(?P<high>`+termPattern+`)`).Replace(p.pattern))
		for _, found := range pattern.FindAllStringSubmatchIndex(sentence, -1) {
			e, step := event{start: found[0], end: found[1]}, 0
			if p.strict {
				step = 1
			}
			if low := pattern.ExpandString(nil, "$low", sentence, found); len(low) > 0 {
				e.lows = []bound{{string(low), step}}
			}
			if high := pattern.ExpandString(nil, "$high", sentence, found); len(high) > 0 {
				e.highs = []bound{{string(high), -step}}
			}
			add(e)
		}
	}
	subject := regex.Of(`(` + namesPattern + `) ?(?:은|는|도| ?:|\(|(?:is|are|will|does|do|must|has|contains|consists)\b)|[가-힣]+[은는도] `)
	for _, found := range subject.FindAllStringSubmatchIndex(sentence, -1) {
		// A verb may end as a subject does.
		if !regex.Of(`(?:[하되지있없내않같작가오드치니또]|이루)[은는도] $|적어도`).MatchString(sentence[found[0]:found[1]]) {
			add(event{start: found[0], end: found[1], names: string(subject.ExpandString(nil, "$1", sentence, found))})
		}
	}
	slices.SortFunc(all, func(a, b event) int { return a.start - b.start })
	return all
}

func (e event) claims(sentence string, at int, parameters []string) (claims []*claim) {
	// The word before a subject may say what it counts.
	start := strings.LastIndex(strings.TrimRight(sentence[:e.start], " "), " ") + 1
	if e.names != "" {
		start = e.start
	}
	c := claim{lows: e.lows, highs: e.highs, at: at + e.start, quote: sentence[start:max(e.end, start)]}
	switch {
	case c.has(`정답|답[은이]|결과|(?:방법|경우)의 수|합[은이]|answer`):
		return nil
	case c.has(`절[댓대]값|absolute value`) && e.highs != nil:
		c.lows = append(c.lows, bound{"-(" + e.highs[0].term + ")", -e.highs[0].offset})
	case c.has(`음이 아닌|음수가 아닌|또는 0|0 또는|non-?negative`):
		c.lows = append(c.lows, bound{term: "0"})
	case c.has(`자연수|양의 정수|양수|positive`):
		c.lows = append(c.lows, bound{term: "1"})
	}
	if c.lows == nil && c.highs == nil {
		return nil
	}
	if after := regex.Of(`(?:[은는의인] (?:자연수|(?:양의 )?정수)) (` + namesPattern + `)`).FindStringSubmatch(c.quote); e.names == "" && after != nil {
		e.names = after[1]
	}
	for _, name := range regex.Of(`(?:,| ?[과와]|,? and) ?`).Split(e.names, mostSingles) {
		one := c
		// In English a subject may be any word, as in "each number is".
		if !regex.Of(`^[A-Za-z][a-z]{2,}$`).MatchString(name) || slices.Contains(parameters, name) || c.has(`[가-힣]`) {
			one.subject = name
		}
		claims = append(claims, &one)
	}
	if claims == nil {
		return []*claim{&c}
	}
	return claims
}
