package edits

import "slices"

// A wrong index is copied along with its expression, so these edits mend it wherever that recurs.

// editLikeElsewhere gives an array the indexes that it has in another place, where those are the same plus more.
func (p *program) editLikeElsewhere(v *variable) {
	var references []stretch
	for _, use := range v.uses {
		if opening := p.brackets(use); len(opening) > 0 && p.is(use+1, "[") && !p.declares(use) {
			references = append(references, stretch{use, p.skip(opening[len(opening)-1])})
		}
	}
	for _, own := range references {
		for _, other := range references {
			lacks := func(t token) bool { return !p.has(other, t.text) }
			isOffset := p.indexes(own.first) == p.indexes(other.first) && other.last-other.first >= own.last-own.first+2*p.indexes(own.first)
			if isOffset && !slices.ContainsFunc(p.tokens[own.first:own.last], lacks) {
				p.swap(Index, likely, own.first, own.last, p.text(other))
			}
		}
	}
}

// editIdleCounters lets the counters of a loop, and of the one within it, replace other names there, if it never uses them.
func (p *program) editIdleCounters(loop *statement) {
	var renamings [][]Edit
	for s := loop; len(s.body) > 0 && p.is(s.first, "for") && len(renamings) < 2; s = s.body[0] {
		counter := p.named[p.counterOf(s)]
		inBody := func(use int) bool { return use > s.headEnd && use <= s.last }
		if counter == nil || slices.ContainsFunc(counter.uses, inBody) {
			break
		}
		var own []Edit
		for _, v := range p.variables {
			e := Edit{Topic: WrongName, cost: likely}
			for _, use := range v.uses {
				if inBody(use) && v.rank == 0 && p.is(p.tokens[use].inside, "[") {
					e.changes, e.Lines = append(e.changes, p.replace(use, use, counter.name)), distinct(append(e.Lines, p.tokens[use].line))
				}
			}
			if e.changes != nil {
				own = append(own, e)
			}
		}
		renamings, p.edits = append(renamings, own), append(p.edits, own...)
	}
	for i := 0; len(renamings) == 2 && i < len(renamings[0]); i++ {
		for _, inner := range renamings[1] {
			p.joinAll([]Edit{renamings[0][i], inner})
		}
	}
}
