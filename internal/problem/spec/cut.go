package spec

import "slices"

// A cut lowers a count, and drops some places from all that it counts: rows, columns, rounds or
// characters. Where it bounds values too, as vertices, those places are the values that go.
type cut struct {
	count    *field
	from, to int
	left     int // the count afterwards
}

func newCut(count *field, v view, from, to int) cut {
	*v[count.slot] = v[count.slot].minus(numberOf(to - from))
	return cut{count, from, to, v[count.slot].toInt()}
}

func (c cut) drops(place int) bool { return c.from <= place && place < c.to }

func (c cut) apply(nodes []node, v view) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *line:
			for _, f := range n.fields() {
				c.dropListedEdges(f.ends, v)
				c.applyToField(f, v[f.slot])
			}
		case *repeat:
			c.dropRounds(n, v)
			for round := range v[n.slot].toInt() {
				c.apply(n.body, v.within(n, round))
			}
		}
	}
}

// firstVertex reports whether a field's values are places that the count bounds, and returns the first.
func (c cut) firstVertex(f *field) (int, bool) {
	d, ok := f.domain.(*interval)
	if !ok || f.size >= 0 || d.places > 0 {
		return 0, false
	}
	offset, ok := d.hi.offsetFrom(c.count)
	return offset + 1, ok
}

func (c cut) applyToField(f *field, v *value) {
	first, isVertex := c.firstVertex(f)
	isCounted := func(dim int) bool { return dim < len(f.dims) && f.dims[dim].names(c.count) }
	switch {
	case isCounted(0) && isVertex && f.distinct: // a permutation loses the values, wherever they stand
		v.items = slices.DeleteFunc(v.items, func(item value) bool { return item.kind == number && c.drops(item.toInt()-first) })
	case isCounted(0):
		v.items = without(v.items, c)
	}
	for row := 0; isCounted(1) && row < len(v.items); row++ {
		v.items[row].items = without(v.items[row].items, c)
	}
	d, isPattern := f.domain.(*pattern)
	countsCharacters := isPattern && slices.ContainsFunc(d.counts, func(count [2]*expression) bool { return count[1].names(c.count) })
	for _, cell := range v.leaves() {
		if isVertex && cell.toInt()-first >= c.from {
			*cell = numberOf(max(cell.toInt()-(c.to-c.from), first+c.from-1))
		}
		if runes := []rune(cell.word); countsCharacters && len(runes) > c.left {
			cell.word = string(without(runes, c))
		}
	}
}

// dropListedEdges drops those that name a vertex which goes, with their count. The graph may be nil.
func (c cut) dropListedEdges(w *graph, v view) {
	if w == nil {
		return
	}
	first, isVertex := c.firstVertex(w.from)
	starts, ends := v[w.from.slot], v[w.to.slot]
	if !isVertex {
		return
	}
	kept := 0
	for i, start := range starts.items {
		if !c.drops(start.toInt()-first) && !c.drops(ends.items[i].toInt()-first) {
			starts.items[kept], ends.items[kept] = start, ends.items[i]
			kept++
		}
	}
	starts.items, ends.items, *v[w.from.dims[0].field.slot] = starts.items[:kept], ends.items[:kept], numberOf(kept)
}

// without drops a cut's places from a list, which may be shorter than the count.
func without[T any](list []T, c cut) []T {
	to := min(c.to, len(list))
	return slices.Delete(list, max(to-(c.to-c.from), 0), to)
}

// dropRounds drops those that name a vertex which goes, with their own count. Otherwise it drops those that the count counts.
func (c cut) dropRounds(r *repeat, v view) {
	namesDropped := func(round int) bool {
		return slices.ContainsFunc(r.singles(), func(f *field) bool {
			first, isVertex := c.firstVertex(f)
			cell := v[f.slot].items[round]
			return isVertex && cell.kind == number && c.drops(cell.toInt()-first)
		})
	}
	switch counted := r.count.names(c.count); {
	case counted && r.graph == nil:
		to := min(c.to, v[r.slot].toInt())
		v.dropRounds(r, func(round int) bool { return to-(c.to-c.from) <= round && round < to })
	case counted, r.count == nil:
		v.dropRounds(r, namesDropped)
	case r.count.field != nil && r.graph != nil:
		v.dropRounds(r, namesDropped)
		*v[r.count.field.slot] = *v[r.slot]
	}
}

func (v view) dropRounds(r *repeat, drops func(round int) bool) {
	var kept []int
	for round := range v[r.slot].toInt() {
		if !drops(round) {
			kept = append(kept, round)
		}
	}
	for _, slot := range r.inner {
		items := make([]value, len(kept))
		for i, round := range kept {
			items[i] = v[slot].items[round]
		}
		v[slot].items = items
	}
	*v[r.slot] = numberOf(len(kept))
}
