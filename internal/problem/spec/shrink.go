package spec

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
)

// A move edits a copy of an input's tree. A guide then fits the rest to the edit, and checks the result.

// A shrinker lists the moves of one input.
type shrinker struct {
	*Inputs
	input         *Input
	tree          []value
	cuts, changes []problem.Move
}

// A step leads into one round of a repeat.
type step struct {
	repeat *repeat
	round  int
}

// A view points at the value of each slot, as it stands in one round.
type view []*value

func viewOf(tree []value, steps []step) view {
	v := make(view, len(tree))
	for slot := range tree {
		v[slot] = &tree[slot]
	}
	for _, s := range steps {
		v = v.within(s.repeat, s.round)
	}
	return v
}

func (v view) within(r *repeat, round int) view {
	inner := slices.Clone(v)
	for _, slot := range r.inner {
		inner[slot] = &v[slot].items[round]
	}
	return inner
}

// simpler lists the cuts of counts, the outermost first, and then the changes of values.
func (in *Inputs) simpler(input *Input) []problem.Move {
	tree, err := in.treeOf(input.Literal)
	if err != nil { // a spelling may be ambiguous
		return nil
	}
	s := &shrinker{Inputs: in, input: input, tree: tree.values}
	s.listCuts(in.body, nil)
	s.listJointChanges()
	for _, f := range in.fields {
		if f.size < 0 {
			s.listChanges(f)
		}
	}
	return append(s.cuts, s.changes...)
}

// move returns the input itself where an edit leads to no valid one.
func (s *shrinker) move(edit func(tree []value)) problem.Move {
	return func() problem.Input {
		tree := cloned(s.tree)
		edit(tree)
		fitted, err := s.fit(tree)
		if err != nil {
			return s.input
		}
		return s.spell(fitted)
	}
}

// spans yields the halves of a length, then its quarters and so on, each from the end.
func spans(length int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for width := length; width > 0; width = min(width-1, (width+1)/2) {
			for to := length; to > 0; to -= width {
				if !yield(max(to-width, 0), to) {
					return
				}
			}
		}
	}
}

func (s *shrinker) listCuts(block []node, steps []step) {
	v := viewOf(s.tree, steps)
	add := func(length int, edit func(v view, from, to int)) {
		for from, to := range spans(length) {
			s.cuts = append(s.cuts, s.move(func(tree []value) { edit(viewOf(tree, steps), from, to) }))
		}
	}
	for _, n := range block {
		switch n := n.(type) {
		case *line:
			for _, f := range n.fields() {
				if f.size >= 0 {
					add(v[f.slot].toInt(), func(v view, from, to int) { newCut(f, v, from, to).apply(block, v) })
				}
			}
		case *repeat:
			if n.count == nil {
				add(v[n.slot].toInt(), func(v view, from, to int) {
					v.dropRounds(n, func(round int) bool { return from <= round && round < to })
				})
			}
			for round := 0; n.hasCounts() && round < v[n.slot].toInt(); round++ {
				s.listCuts(n.body, append(slices.Clone(steps), step{n, round}))
			}
		}
	}
}

func (r *repeat) hasCounts() bool {
	return r.onlyLine() == nil || slices.ContainsFunc(r.singles(), func(f *field) bool { return f.size >= 0 })
}

// listJointChanges lowers the numbers of all fields at once. One by one, numbers that must keep their order or their sum would creep.
func (s *shrinker) listJointChanges() {
	add := func(edit func(cells []*value)) {
		s.changes = append(s.changes, s.move(func(tree []value) {
			var cells []*value
			for _, f := range s.fields {
				if d, ok := f.domain.(*interval); ok && f.size < 0 && d.hi.fields() == nil {
					cells = append(cells, tree[f.slot].leaves()...)
				}
			}
			edit(cells)
		}))
	}
	add(rank)
	for _, divisor := range []int{1_000_000, 1000, 10, 3, 2} {
		add(func(cells []*value) {
			for _, cell := range cells {
				*cell = cell.over(numberOf(divisor))
			}
		})
	}
}

func (s *shrinker) listChanges(f *field) {
	cells := s.tree[f.slot].leaves()
	add := func(edit func(cells []*value)) {
		s.changes = append(s.changes, s.move(func(tree []value) { edit(tree[f.slot].leaves()) }))
	}
	set := func(from, to int, v value) {
		if slices.ContainsFunc(cells[from:to], func(cell *value) bool { return !equal(*cell, v) }) {
			add(func(cells []*value) {
				for _, cell := range cells[from:to] {
					*cell = v
				}
			})
		}
	}
	switch d := f.domain.(type) {
	case *interval:
		for from, to := range spans(len(cells)) {
			set(from, to, numberOf(0)) // the guide brings it into the range
		}
		add(rank)
		for i, cell := range cells {
			for _, lower := range towardsZero(*cell) {
				s.changes = append(s.changes, s.move(func(tree []value) { s.replace(tree, *cell, lower) }))
				set(i, i+1, lower)
			}
		}
	case choice:
		for from, to := range spans(len(cells)) {
			set(from, to, d[0])
		}
		for i, cell := range cells {
			for _, earlier := range d[:max(slices.IndexFunc(d, func(option value) bool { return equal(option, *cell) }), 0)] {
				set(i, i+1, earlier)
			}
		}
	case *pattern:
		for _, cell := range cells {
			for shorter := range simplerWords(cell.word, d) {
				s.changes = append(s.changes, s.move(func(tree []value) { s.replace(tree, *cell, wordOf(shorter())) }))
			}
		}
	}
}

// replace changes a value wherever it stands but in a count, which keeps equal values equal.
func (s *shrinker) replace(tree []value, old, simpler value) {
	for _, f := range s.fields {
		for _, cell := range tree[f.slot].leaves() {
			if f.size < 0 && cell.kind == old.kind && equal(*cell, old) {
				*cell = simpler
			}
		}
	}
}

// towardsZero returns a number with fewer digits, and then numbers ever nearer to it, so that taking the first that fails is a bisection.
func towardsZero(v value) (lower []value) {
	const mostSteps = 64
	if v.toInt() < 0 {
		lower = append(lower, numberOf(0).minus(v))
	}
	if tenth := v.over(numberOf(10)); tenth.toInt() != 0 {
		lower = append(lower, tenth)
	}
	for step := v.over(numberOf(2)); step.toInt() != 0 && len(lower) < mostSteps; step = step.over(numberOf(2)) {
		lower = append(lower, v.minus(step))
	}
	return lower
}

// rank brings positive numbers down as far as they keep their order.
func rank(cells []*value) {
	slices.SortFunc(cells, func(a, b *value) int { return compare(*a, *b) })
	before, ranked := numberOf(0), 0
	for _, cell := range cells {
		if compare(*cell, before) > 0 {
			before, ranked = *cell, ranked+1
		}
		if ranked > 0 {
			*cell = numberOf(ranked)
		}
	}
}

// simplerWords yields ways to cut a word, and then to lower its characters.
func simplerWords(text string, d *pattern) iter.Seq[func() string] {
	runes := []rune(text)
	return func(yield func(func() string) bool) {
		for from, to := range spans(len(runes)) {
			if !yield(func() string { return string(runes[:from]) + string(runes[to:]) }) {
				return
			}
		}
		for at := 1; at+2 <= len(runes); at += 2 { // a pair of brackets may stand anywhere
			if !yield(func() string { return string(runes[:at]) + string(runes[at+2:]) }) {
				return
			}
		}
		for _, simple := range d.simplestCharacters() {
			for i, r := range runes {
				isFirst := slices.Index(runes, r) == i
				if r > simple && (isFirst && !yield(func() string { return strings.ReplaceAll(text, string(r), string(simple)) }) ||
					!yield(func() string { return string(runes[:i]) + string(simple) + string(runes[i+1:]) })) {
					return
				}
			}
		}
	}
}

// vary returns an input with a few values drawn anew.
func (in *Inputs) vary(rng *rand.Rand, from problem.Input) problem.Input {
	input := from.(*Input)
	tree, err := in.treeOf(input.Literal)
	if err != nil {
		return input
	}
	g := in.newGenerator(rng, style{spread: []spread{anywhere, small}[rng.IntN(2)]}, input.size)
	g.values, g.had = cloned(tree.values), tree.had
	free := slices.DeleteFunc(slices.Clone(in.fields), func(f *field) bool { return f.size >= 0 || len(tree.values[f.slot].leaves()) == 0 })
	if len(free) == 0 {
		return input
	}
	s := &shrinker{Inputs: in, input: input, tree: tree.values}
	return s.move(func(tree []value) {
		for range 1 + rng.IntN(3) {
			f := free[rng.IntN(len(free))]
			if cells := tree[f.slot].leaves(); cells != nil {
				g.redraw(f, cells[rng.IntN(len(cells))])
			}
		}
	})()
}

// redraw changes one cell, or one character of it.
func (g *generator) redraw(f *field, cell *value) {
	d, isPattern := f.domain.(*pattern)
	if runes := []rune(cell.word); isPattern && len(runes) > 0 {
		at := g.rng.IntN(len(runes))
		cell.word = string(runes[:at]) + d.drawCharacter(g, f).word + string(runes[at+1:])
	} else {
		*cell = g.otherThan(f, []value{*cell})
	}
}
