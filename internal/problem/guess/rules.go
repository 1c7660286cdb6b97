package guess

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/regex"
)

// Samples share much by chance, and a needless rule hides the faults that only other inputs
// show. So most rules are proposed only on a hint in the statement, or where there is no statement.

// Words that hint at a rule.
const (
	ofDistinct   = `(?:서로|모두) 다[르른릅]|중복[^.]{0,20}(?:없|않)|같아서는 안|한 번씩만|\[\] ?≠ ?\w+\[\]|(?:같은|동일한|두 번 이상)[^.]{0,30}(?:없|않)|겹치지|distinct|unique|different|no two`
	ofRepeats    = `(?:중복|같은|같을|여러 [번개]|많을|동명이인)[^.]{0,20}수도? 있|may (?:contain|have|be) (?:dup|multi|repe)|not necessarily`
	ofSorted     = `오름차순|증가하는|정렬(?:되|된)|비내림차순|sorted|ascending|increasing|non-?decreasing`
	ofGraph      = `정점|간선|노드|그래프|트리|도로|연결|관계|선수|비교|버스|vert|edge|node|graph|tree|road|connect|prereq`
	ofConnected  = `연결(?:된)? 그래프|(?:항상|모든|임의의)[^.]{0,40}(?:경로|연결|갈 수|이동|도달)|경로가 존재하는 경우만|스패닝|is connected|connected graph|reachable`
	ofReach      = `(?:항상|경우만)|always|guaranteed`
	ofAcyclic    = `사이클|순환|선수|선행|먼저 (?:지어|풀|해야|푸|들어|세워)|순서[를는]|무겁|비교|모순|acyclic|cycle|DAG|prerequisite`
	ofUndirected = `양방향|무방향|방향(?:이|성이)? ?없|undirected|bi-?directional|two-way`
	ofIntervals  = `시작|구간|진입|번째? ?\S{0,3}부터 \w+ ?번|start|interval|range`
	ofNoWay      = `없|않|불가|못|-1|INF|impossible|no |not `
	ofBorder     = `가장자리|테두리|둘레|둘러|바깥|첫 행|border|boundary|surround`
	ofCorners    = `\([01], ?[01]\)|시작|top-left|좌측 상단|왼쪽 위`
	ofSome       = `하나 이상|[1한] ?개 이상|적어도|최소|at least`
)

// hint returns where a rule would be from, or nothing if there is no reason for it.
func (g *guesser) hint(text, pattern string) msg.Text {
	if g.isUntold() {
		return fromSamples()
	}
	if found := regex.Of(`(?i)` + pattern).FindString(text); found != "" {
		return fromStatement(found)
	}
	return msg.Text{}
}

func (g *guesser) inputHint(pattern string) msg.Text { return g.hint(g.text, pattern) }
func (g *guesser) storyHint(pattern string) msg.Text {
	return g.hint(g.text+"\n"+g.Page.Story, pattern)
}

func (g *guesser) proposeRule(l *line, source msg.Text, text string) bool {
	isSaid := func(r rule) bool { return r.text == text || r.text == strings.Replace(text, "!=", "<", 1) }
	return !source.IsZero() && !slices.ContainsFunc(l.rules, isSaid) && propose(g, &l.rules, append(slices.Clone(l.rules), rule{text, source}))
}

func (g *guesser) proposeWord(f *field, source msg.Text, word string) bool {
	if source.IsZero() || !propose(g, &f.words, f.words+" "+word) {
		return false
	}
	f.sources = append(f.sourcesOrSamples(), source)
	return true
}

func (g *guesser) proposeRules() {
	for _, l := range flattened(g.lines) {
		if len(l.body) == 1 && len(l.body[0].forms) == 1 {
			g.proposeOfRows(l, l.body[0])
		}
		for _, f := range fieldsOf(l.body) {
			g.proposeSum(l, f)
		}
		for _, f := range slices.Concat(l.forms...) {
			g.proposeMark(l, f)
			switch {
			case len(f.dims) == 2:
				g.proposeOfTable(l, f)
			case len(f.dims) == 1:
				g.proposeOrder(f)
				g.proposeSum(l, f)
			case f.literal == "" && regex.Of(`^[][(){}<>]+$`).MatchString(strings.Join(f.values, "")):
				g.proposeRule(l, fromSamples(), "balanced("+f.name+")")
			}
		}
	}
}

func (g *guesser) distinctHint() msg.Text {
	if g.says(ofRepeats) {
		return msg.Text{}
	}
	return g.inputHint(ofDistinct)
}

func (g *guesser) proposeOrder(f *field) {
	if len(f.values) < 3 || g.isUntold() && len(f.different()) < 4 {
		return
	}
	isPermutation := f.within != nil && len(f.dims) == 1 && f.dims[0].String() == f.within.name && g.storyHint(`순열|permutation|한 번씩`) != (msg.Text{})
	if isPermutation || strings.HasPrefix(f.domain, "@") {
		g.proposeWord(f, fromSamples(), "distinct")
	} else {
		g.proposeWord(f, g.distinctHint(), "distinct")
	}
	g.proposeWord(f, g.inputHint(ofSorted), "sorted")
}

// proposeMark is for a 0 or a -1 below the statement's range. It marks one place, or a table's diagonal.
func (g *guesser) proposeMark(l *line, f *field) {
	isAbove := func(c *claim) bool {
		return c.lows != nil && (c.lows[0].term == "1" || c.lows[0].term == plus(f.lo, 1))
	}
	if f.dims == nil || f.domain != "" || f.lo != "0" && f.lo != "-1" || !slices.ContainsFunc(slices.Concat(g.namedClaims(f, ""), g.unnamedClaims(f)), isAbove) {
		return
	}
	if g.says(`(?:경우|[으하]면)\S* ` + f.lo) { // it may stand anywhere, as for "no way"
		return
	}
	counted := fmt.Sprintf("count(%s, %s) == ", f.name, f.lo)
	if len(f.dims) == 2 && g.proposeRule(l, fromSamples(), fmt.Sprintf("%s[-1][-1] == %s and %s1", f.name, f.lo, counted)) {
		return
	}
	_ = g.proposeRule(l, fromSamples(), counted+"1") || len(f.dims) == 2 && g.proposeRule(l, fromSamples(), counted+f.dims[0].String())
}

func (g *guesser) proposeSum(l *line, f *field) {
	for _, c := range g.namedClaims(f, ".sum") {
		if highs := g.spellBounds(f, c, true, 0); highs != nil {
			g.proposeRule(l, fromStatement(c.quote), fmt.Sprintf("sum(%s) <= %s", f.name, highs[0]))
		}
	}
}

// proposeOfRows is for a repeat of one line.
func (g *guesser) proposeOfRows(repeat, row *line) {
	fields := fieldsOf([]*line{row})
	if slices.ContainsFunc(fields, func(f *field) bool { return f.dims != nil }) {
		return
	}
	if len(fields) == 1 {
		g.proposeOrder(fields[0])
		return
	}
	isGraph := false
	for i, a := range fields {
		for _, b := range fields[i+1:] {
			g.proposeComparison(row, a, b)
		}
		if i+1 < len(fields) && !isGraph {
			isGraph = g.proposeOfGraph(repeat, row, a, fields[i+1])
		}
	}
	if isGraph || len(fields) == 0 {
		return
	}
	switch {
	case g.says(ofSorted) && g.proposeWord(fields[0], g.inputHint(ofSorted), "sorted") && g.says(`증가하는|strictly`):
		g.proposeWord(fields[0], fromSamples(), "distinct")
	case g.isUntold() || !fields[0].isNumber():
		g.proposeWord(fields[0], g.distinctHint(), "distinct")
	case !g.says(`좌표|점|칸|쌍|point|cell|pair`) && g.proposeWord(fields[0], g.distinctHint(), "distinct"):
		g.proposeWord(fields[1], g.distinctHint(), "distinct")
	default:
		g.proposeRule(repeat, g.distinctHint(), fmt.Sprintf("distinct(zip(%s, %s))", fields[0].name, fields[1].name))
	}
}

// proposeComparison takes the statement's, and else that of an interval's ends.
func (g *guesser) proposeComparison(row *line, a, b *field) {
	for _, pair := range [][2]*field{{a, b}, {b, a}} {
		for _, c := range g.namedClaims(pair[0], "") {
			if at := slices.IndexFunc(c.highs, func(high bound) bool { return g.called[high.term] == pair[1] }); at >= 0 {
				sign := []string{" <= ", " < "}[min(-c.highs[at].offset, 1)]
				g.proposeRule(row, fromStatement(c.quote), pair[0].name+sign+pair[1].name)
				return
			}
		}
	}
	isAlike := a.isNumber() && a.hi == b.hi || clockOf(slices.Concat(a.values, b.values)) != ""
	mayBeEnds := isAlike && b.column == a.column+1 && a.columns <= 3 && !g.tells(ofUndirected+`|간선|트리|edge|tree|도로|버스|친구`)
	if mayBeEnds && len(a.values) > 2 && len(row.rules) == 0 {
		hint := g.storyHint(ofIntervals)
		_ = g.proposeRule(row, hint, a.name+" < "+b.name) || g.proposeRule(row, hint, a.name+" <= "+b.name)
	}
}

func (g *guesser) proposeOfTable(l *line, f *field) {
	const fewestCells = 9
	if len(f.values) < fewestCells {
		return
	}
	first, kinds := f.values[0], f.different()
	spelled := func(v string) string {
		if f.isNumber() {
			return v
		}
		return strconv.Quote(v)
	}
	if f.dims[0].String() == f.dims[1].String() && !f.joined && (g.proposeWord(f, fromSamples(), "symmetric") || first == "0") {
		g.proposeWord(f, fromSamples(), "diagonal="+spelled(first))
	}
	border := g.storyHint(ofBorder)
	if len(f.values) >= 30 { // so many cells do not agree by chance
		border = cmp.Or(border, fromSamples())
	}
	hasBorder := len(kinds) > 1 && g.proposeWord(f, border, "border="+spelled(first))
	if len(kinds) > 10 || !strings.HasPrefix(f.domain, "{") {
		g.proposeWord(f, g.distinctHint(), "distinct")
		return
	}
	if len(kinds) == 2 && !hasBorder && f.words == "" {
		g.proposeRule(l, g.storyHint(ofCorners), fmt.Sprintf("%s[0][0] == %s and %[1]s[-1][-1] == %[2]s", f.name, spelled(first)))
	}
	for _, kind := range kinds {
		counted := fmt.Sprintf("count(%s, %s)", f.name, spelled(kind))
		if len(kinds) == 2 || !g.proposeRule(l, fromSamples(), counted+" == 1") {
			g.proposeRule(l, g.inputHint(ofSome), counted+" >= 1")
		}
	}
}
