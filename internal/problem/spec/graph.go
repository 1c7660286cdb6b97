package spec

import (
	"reflect"
	"slices"

	"go.starlark.net/syntax"
)

// A graph is a repeat whose rounds are edges, and what the rules ask of it.
type graph struct {
	from, to *field
	vertices *interval

	simple, connected, acyclic bool
	noLoops, rising            bool // for rising, no edge goes to a lower vertex
	start, goal                *formula
	builtAt                    *rule // the last rule that speaks of it, or nil
}

// A comparison is one of two fields, in a rule.
type comparison struct {
	left, right *field
	operator    syntax.Token
}

// findGraph takes two neighbouring fields for the ends of edges if they have one range, which a name bounds.
func (r *repeat) findGraph() {
	l := r.onlyLine()
	for i := 0; l != nil && len(l.forms) == 1 && i+1 < len(l.forms[0]) && r.graph == nil; i++ {
		from, to := l.forms[0][i], l.forms[0][i+1]
		if d, ok := from.domain.(*interval); ok && d.hi.fields() != nil && reflect.DeepEqual(d, to.domain) {
			r.setGraph(from, to)
		}
	}
}

func (r *repeat) setGraph(from, to *field) {
	d, ok := from.domain.(*interval)
	l := r.onlyLine()
	if !ok || l == nil || !from.isWholeNumber() || !to.isWholeNumber() || from.optional {
		return
	}
	r.graph = &graph{from: from, to: to, vertices: d}
	for _, c := range l.comparisons {
		if c.left == from && c.right == to {
			r.graph.noLoops = r.graph.noLoops || c.operator == syntax.NEQ || c.operator == syntax.LT
			r.graph.rising = r.graph.rising || c.operator == syntax.LE || c.operator == syntax.LT
		}
	}
	if r.count != nil && r.count.field != nil && !d.hi.names(r.count.field) {
		r.count.field.edges = r.graph
	}
}

// planGraph takes note of a call in a rule, if it speaks of a graph.
func (p *parser) planGraph(r *rule, function string, args []syntax.Expr) {
	switch {
	case len(args) == 3 && (function == "connected" || function == "tree"):
		args = args[1:]
	case len(args) == 2 && (function == "simple" || function == "acyclic"), len(args) == 4 && function == "reach":
	default:
		return
	}
	from, to := p.fieldOf(args[0]), p.fieldOf(args[1])
	if from != nil && to != nil && len(from.dims) == 1 && len(to.dims) == 1 {
		p.planListedGraph(from, to).demand(p, r, function, args)
		return
	}
	if from == nil || to == nil || from.within == nil || from.within != to.within || slices.Contains(p.open, from.within) {
		return
	}
	edges := from.within
	if edges.graph == nil || edges.graph.from != from {
		edges.graph = nil
		edges.setGraph(from, to)
	}
	edges.graph.demand(p, r, function, args)
}

// planListedGraph returns the graph whose edges have their ends in two lists, or nil.
func (p *parser) planListedGraph(from, to *field) *graph {
	d, ok := from.domain.(*interval)
	if from.ends == nil && ok && d.places == 0 && from.dims[0].field != nil && from.dims[0].field == to.dims[0].field && from.within == to.within &&
		(from.within == nil || slices.Contains(p.open, from.within)) && !from.optional && !to.optional && reflect.DeepEqual(d, to.domain) {
		from.ends = &graph{from: from, to: to, vertices: d}
		from.dims[0].field.edges = from.ends
		p.makeSizes(d.hi, false)
	}
	return from.ends
}

// demand adds what a call in a rule asks of a graph, which may be nil.
func (w *graph) demand(p *parser, r *rule, function string, args []syntax.Expr) {
	if w == nil {
		return
	}
	w.simple = w.simple || function == "simple" || function == "tree"
	w.connected = w.connected || function == "connected" || function == "tree"
	w.acyclic = w.acyclic || function == "acyclic"
	w.noLoops = w.noLoops || w.simple || w.acyclic
	if function == "reach" {
		w.start, w.goal = p.part(args[2]), p.part(args[3])
	}
	// It is built once for each rule, with all that any of them asks.
	if w.builtAt != r {
		w.builtAt = r
		r.mends = append(r.mends, func(g *generator) { g.buildGraph(w) })
	}
}

// order returns the first vertex and how many there are, which is 0 while that is not known.
func (w *graph) order(s *scope) (first value, count int) {
	lo, hi := w.vertices.bounds(s)
	return lo, max(hi.minus(lo).toInt()+1, 0)
}

// edgeCounts returns how few and how many edges the graph can have.
func (w *graph) edgeCounts(s *scope) (fewest, most int) {
	_, n := w.order(s)
	most = mostValues
	if w.connected {
		fewest = max(n-1, 0)
	}
	if n > 0 && (w.simple || w.noLoops && n == 1) {
		most = int(min(int64(n)*int64(n-1)/2, mostValues))
	}
	return fewest, most
}

// buildGraph replaces the edges that were drawn with as many that have all that is asked.
func (g *generator) buildGraph(w *graph) {
	first, n := w.order(g.scope)
	starts, ends := g.values[w.from.slot].items, g.values[w.to.slot].items
	if _, most := w.edgeCounts(g.scope); n < 2 || n > mostValues || len(starts) == 0 || len(starts) > most || starts[0].kind != number {
		return
	}
	// Edges join places in this order, from the earlier to the later.
	vertexAt := g.rng.Perm(n)
	if w.rising || g.rng.IntN(3) == 0 {
		slices.Sort(vertexAt)
	}
	pathLength := g.placePath(w, vertexAt, first, len(starts))
	edges := g.edgesFor(w, n, len(starts), pathLength)
	isDirected := w.acyclic || w.rising || g.rng.IntN(4) == 0
	for i := pathLength; i < len(edges) && !isDirected; i++ {
		if g.rng.IntN(2) == 0 {
			edges[i] = [2]int{edges[i][1], edges[i][0]}
		}
	}
	if g.rng.IntN(3) > 0 {
		g.rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	}
	for i, e := range edges {
		starts[i], ends[i] = first.plus(numberOf(vertexAt[e[0]])), first.plus(numberOf(vertexAt[e[1]]))
	}
}

// placePath puts the start of a path that must exist first in the order, and its goal at the place that it returns.
func (g *generator) placePath(w *graph, vertexAt []int, first value, edges int) int {
	if w.start == nil {
		return 0
	}
	start, goal := g.valueOf(w.start).minus(first).toInt(), g.valueOf(w.goal).minus(first).toInt()
	if start == goal || min(start, goal) < 0 || max(start, goal) >= len(vertexAt) {
		return 0
	}
	length := min(edges, len(vertexAt)-1)
	if g.shape != path {
		length = 1 + g.rng.IntN(length)
	}
	for _, move := range [][2]int{{start, 0}, {goal, length}} {
		at := slices.Index(vertexAt, move[0])
		vertexAt[at], vertexAt[move[1]] = vertexAt[move[1]], vertexAt[at]
	}
	return length
}

// edgesFor returns a path of some length, then the rest of a tree if one is called for, and then any edges.
func (g *generator) edgesFor(w *graph, n, count, pathLength int) (edges [][2]int) {
	met := map[[2]int]bool{}
	add := func(a, b int) {
		if e := [2]int{min(a, b), max(a, b)}; len(edges) < count && !met[e] && (a != b || !w.noLoops) {
			edges = append(edges, e)
			if w.simple {
				met[e] = true
			}
		}
	}
	for to := 1; to < n && len(edges) < count; to++ {
		switch {
		case to <= pathLength, g.shape == path:
			add(to-1, to)
		case g.shape == star:
			add(0, to)
		case w.connected:
			add(g.rng.IntN(to), to)
		}
	}
	// Chance finds the last edges of a dense graph too slowly.
	if w.simple && int64(n)*int64(n) < 8*int64(count) {
		for _, pair := range g.rng.Perm(n * n) {
			add(pair/n, pair%n)
		}
	}
	for len(edges) < count {
		add(g.rng.IntN(n), g.rng.IntN(n))
	}
	return edges
}
