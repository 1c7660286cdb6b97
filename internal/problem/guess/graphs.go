package guess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// proposeOfGraph reports whether two fields are the ends of edges.
func (g *guesser) proposeOfGraph(repeat, row *line, a, b *field) bool {
	n := strings.TrimSuffix(a.hi, "-1")
	if !isName(n) || a.lo != b.lo || a.hi != b.hi || !g.isUntold() && !g.tells(ofGraph) {
		return false
	}
	if slices.ContainsFunc(g.fields(), func(f *field) bool { return len(f.dims) == 2 && f.dims[0].String() == n && f.dims[1].String() == n }) {
		return false // that table is the graph, and these are questions
	}
	ends, backwards := a.name+", "+b.name, b.name+", "+a.name
	defer g.proposeOfQuestion(repeat, ends)
	if repeat.count != nil && repeat.count.String() == n+"-1" {
		// With edges that all lead away from a root, no vertex has two parents.
		parent := g.hint(g.text, `부모|parent`)
		for _, order := range []string{ends, backwards} {
			_, child, _ := strings.Cut(order, ", ")
			if !g.isUntold() && g.proposeRule(repeat, parent, fmt.Sprintf("tree(%s, %s) and acyclic(%[2]s) and distinct(%s)", n, order, child)) {
				return true
			}
		}
		if g.proposeRule(repeat, fromSamples(), fmt.Sprintf("tree(%s, %s)", n, ends)) {
			return true
		}
	}
	if g.says(ofRepeats) || !g.proposeRule(repeat, cmp.Or(g.distinctHint(), fromSamples()), "simple("+ends+")") {
		g.proposeRule(row, fromSamples(), a.name+" != "+b.name)
	}
	connected := g.storyHint(ofConnected)
	// A problem with costs says what to print where there is no way, if that can be.
	if a.columns > 2 && g.Page.Output != "" && !regex.Of(`(?i)`+ofNoWay).MatchString(g.Page.Output) {
		connected = cmp.Or(connected, fromSamples())
	}
	g.proposeRule(repeat, connected, fmt.Sprintf("connected(%s, %s)", n, ends))
	if !g.tells(ofUndirected) {
		g.proposeRule(repeat, g.storyHint(ofAcyclic), "acyclic("+ends+")")
	}
	return true
}

// proposeOfQuestion is for a line of two vertices, right after the edges.
func (g *guesser) proposeOfQuestion(edges *line, ends string) {
	all := flattened(g.lines)
	next := slices.Index(all, edges) + 2 // past the line of an edge
	if next >= len(all) || len(all[next].forms) != 1 || len(all[next].forms[0]) != 2 {
		return
	}
	from, to := all[next].forms[0][0].name, all[next].forms[0][1].name
	if !slices.ContainsFunc(edges.rules, func(r rule) bool { return strings.HasPrefix(r.text, "tree") }) {
		g.proposeRule(all[next], g.inputHint(ofReach), fmt.Sprintf("reach(%s, %s, %s)", ends, from, to))
	}
	if !g.says(`같을 수|may be (?:equal|the same)`) {
		g.proposeRule(all[next], fromSamples(), from+" != "+to)
	}
}
