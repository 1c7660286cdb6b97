package guess

import "slices"

// A number with no bounds of its own is often that of a vertex, or a place in a list.

// mayBeVertex reports whether a field stands where the statement would have the number of a vertex.
func (g *guesser) mayBeVertex(f *field) bool {
	if f.counts || f.dims != nil || !g.isUntold() && !g.tells(`번호|번 |정점|간선|노드|vert|edge|node|numbered|labeled`) {
		return false
	}
	if f.repeated {
		return f.columns > 1 && f.columns < 5 && f.column < 2
	}
	isAfterFirstLine := slices.Index(g.fields(), f) > f.column
	hasList := slices.ContainsFunc(g.fields(), func(other *field) bool { return other.dims != nil })
	isEndOfQuestion := f.columns == 2 && g.says(`번호`) && isAfterFirstLine && !hasList
	return isEndOfQuestion || g.isTold(f, `번호|정점|노드|vertex|node`)
}

// proposeIndex bounds a field by the first earlier number that its values stay within.
func (g *guesser) proposeIndex(f *field) bool {
	least, _ := g.withOtherEnd(f).extremes()
	for _, size := range g.fields() {
		if size == f || f.places() > 0 {
			break
		}
		ranges := [][2]string{{"1", size.name}}
		if least.Sign() == 0 {
			ranges = [][2]string{{"0", size.name + "-1"}, {"0", size.name}}
		}
		for _, r := range ranges {
			indexed := *f
			indexed.lo, indexed.hi, indexed.within = r[0], r[1], size
			mayBound := size.counts || g.says(`번호`) || g.mayBeVertex(f) || f.repeated && size.hasStatedRange()
			if !size.countsCases && size.isSingle() && mayBound && propose(g, f, indexed) {
				if !size.hasStatedRange() && len(size.hi) < len(usualCount) && !hasName(size.hi) {
					size.hi = usualCount
				}
				return true
			}
		}
	}
	return false
}

func (f *field) hasStatedRange() bool {
	return f.sources != nil && !slices.Contains(f.sources, byDefault())
}

// withOtherEnd adds to the end of an edge the values of its other end, as both are numbered alike.
func (g *guesser) withOtherEnd(f *field) *field {
	row := g.lineWith(f).forms[0]
	if !f.repeated || f.column > 1 || len(row) < 2 || !row[0].isNumber() || !row[1].isNumber() || !g.tells(ofGraph) {
		return f
	}
	return &field{values: slices.Concat(row[0].values, row[1].values)}
}
