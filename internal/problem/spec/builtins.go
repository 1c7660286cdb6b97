package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// builtins returns the functions that a rule has besides Starlark's own.
func builtins() starlark.StringDict {
	all := starlark.StringDict{
		weighName:     starlark.NewBuiltin("", weigh),
		timesName:     starlark.NewBuiltin("*", times),
		remainderName: starlark.NewBuiltin("%", remainder),
	}
	add := func(name string, arguments int, f func(starlark.Tuple) (starlark.Value, error)) {
		all[name] = starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			if len(args) != arguments {
				return nil, fmt.Errorf("%s takes %d arguments", name, arguments)
			}
			return f(args)
		})
	}
	ofGraph := func(name string, arguments, first int, holds func(g *edgeList, args starlark.Tuple) bool) {
		add(name, arguments, func(args starlark.Tuple) (starlark.Value, error) {
			g, err := newEdgeList(args[first], args[first+1])
			return starlark.Bool(err == nil && holds(g, args)), err
		})
	}
	add("count", 2, func(args starlark.Tuple) (starlark.Value, error) {
		return starlark.MakeInt(count(args[0], args[1])), nil
	})
	add("sum", 1, func(args starlark.Tuple) (starlark.Value, error) { return sum(args[0]) })
	add("distinct", 1, func(args starlark.Tuple) (starlark.Value, error) { return starlark.Bool(isDistinct(args[0])), nil })
	add("balanced", 1, func(args starlark.Tuple) (starlark.Value, error) { return starlark.Bool(isBalanced(args[0])), nil })
	ofGraph("simple", 2, 0, func(g *edgeList, _ starlark.Tuple) bool { return g.isSimple() })
	ofGraph("acyclic", 2, 0, func(g *edgeList, _ starlark.Tuple) bool { return g.isAcyclic() })
	ofGraph("reach", 4, 0, func(g *edgeList, args starlark.Tuple) bool { return g.reaches(g.vertex(args[2]), g.vertex(args[3])) })
	ofGraph("connected", 3, 1, func(g *edgeList, args starlark.Tuple) bool { return g.connects(args[0]) })
	ofGraph("tree", 3, 1, func(g *edgeList, args starlark.Tuple) bool {
		return g.connects(args[0]) && len(g.edges) == max(len(g.vertices)-1, 0)
	})
	return all
}

// parts returns the items of a list, or the characters of a string.
func parts(v starlark.Value) (all []starlark.Value) {
	switch v := v.(type) {
	case starlark.String:
		for _, r := range string(v) {
			all = append(all, starlark.String(r))
		}
	case starlark.Iterable:
		all = slices.Collect(starlark.Elements(v))
	}
	return all
}

// count looks into lists and strings, at any depth.
func count(within, wanted starlark.Value) (found int) {
	if same, _ := starlark.Equal(within, wanted); same { // what cannot be compared is not the same
		return 1
	}
	if text, ok := within.(starlark.String); ok {
		if part, ok := wanted.(starlark.String); ok && utf8.RuneCountInString(string(part)) == 1 {
			return strings.Count(string(text), string(part))
		}
		return 0
	}
	for _, part := range parts(within) {
		found += count(part, wanted)
	}
	return found
}

func sum(of starlark.Value) (total starlark.Value, err error) {
	if _, isList := of.(starlark.Iterable); !isList {
		return of, nil
	}
	total = starlark.MakeInt(0)
	for _, part := range parts(of) {
		if part, err = sum(part); err != nil {
			return nil, err
		}
		if total, err = starlark.Binary(syntax.PLUS, total, part); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func isDistinct(v starlark.Value) bool {
	all, met := parts(v), map[string]bool{}
	for _, part := range all {
		met[part.String()] = true
	}
	return len(met) == len(all)
}

const opening, closing = "([{<", ")]}>"

// isBalanced passes over all that is no bracket.
func isBalanced(v starlark.Value) bool {
	var open []int
	for _, part := range parts(v) {
		text, _ := starlark.AsString(part)
		if len(text) != 1 {
			continue
		}
		if kind := strings.Index(opening, text); kind >= 0 {
			open = append(open, kind)
		} else if kind := strings.Index(closing, text); kind >= 0 {
			if len(open) == 0 || open[len(open)-1] != kind {
				return false
			}
			open = open[:len(open)-1]
		}
	}
	return len(open) == 0
}

// An edgeList is a graph whose vertices are numbered as they are met.
type edgeList struct {
	vertices map[key]int
	edges    [][2]int
}

func newEdgeList(from, to starlark.Value) (*edgeList, error) {
	_, isList := from.(starlark.Iterable)
	starts, ends := parts(from), parts(to)
	if !isList || len(starts) != len(ends) {
		return nil, errors.New("the ends of edges must be two lists of one length; put the rule after their repeat")
	}
	g := &edgeList{vertices: make(map[key]int, len(starts)), edges: make([][2]int, 0, len(starts))}
	for i := range starts {
		g.edges = append(g.edges, [2]int{g.vertex(starts[i]), g.vertex(ends[i])})
	}
	return g, nil
}

func (g *edgeList) vertex(v starlark.Value) int {
	var k key
	if starlark.AsInt(v, &k.n) != nil {
		k.text = v.String()
	}
	number, known := g.vertices[k]
	if !known {
		number = len(g.vertices)
		g.vertices[k] = number
	}
	return number
}

// isSimple takes an edge and its reverse as the same.
func (g *edgeList) isSimple() bool {
	met := make(map[[2]int]bool, len(g.edges))
	for _, e := range g.edges {
		if e[0] != e[1] {
			met[[2]int{min(e[0], e[1]), max(e[0], e[1])}] = true
		}
	}
	return len(met) == len(g.edges)
}

func (g *edgeList) neighbours(bothWays bool) [][]int {
	next := make([][]int, len(g.vertices))
	for _, e := range g.edges {
		next[e[0]] = append(next[e[0]], e[1])
		if bothWays {
			next[e[1]] = append(next[e[1]], e[0])
		}
	}
	return next
}

// reached marks the vertices that can be reached from one.
func (g *edgeList) reached(from int, bothWays bool) []bool {
	next, reached := g.neighbours(bothWays), make([]bool, len(g.vertices))
	reached[from] = true
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, to := range next[queue[0]] {
			if !reached[to] {
				reached[to], queue = true, append(queue, to)
			}
		}
	}
	return reached
}

func (g *edgeList) reaches(from, to int) bool { return g.reached(from, false)[to] }

// connects reports whether the edges join so many vertices into one part.
func (g *edgeList) connects(vertices starlark.Value) bool {
	n, err := starlark.AsInt32(vertices)
	if len(g.edges) == 0 {
		return err == nil && n <= 1
	}
	return n == len(g.vertices) && !slices.Contains(g.reached(0, true), false)
}

// isAcyclic takes off vertices that no edge enters, and sees whether any are left.
func (g *edgeList) isAcyclic() bool {
	next, entering := g.neighbours(false), make([]int, len(g.vertices))
	for _, e := range g.edges {
		entering[e[1]]++
	}
	var free []int
	for v, edges := range entering {
		if edges == 0 {
			free = append(free, v)
		}
	}
	for i := 0; i < len(free); i++ {
		for _, to := range next[free[i]] {
			if entering[to]--; entering[to] == 0 {
				free = append(free, to)
			}
		}
	}
	return len(free) == len(g.vertices)
}
