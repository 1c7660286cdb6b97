package edits

import (
	"sort"
	"strings"
)

// Code for rows is copied for columns, and a slip with it. So the same edit is also
// made in two places that look alike, and in all of them.

// nearLines is how far apart the two axes of one idea usually stand.
const nearLines = 3

func (p *program) addTwins() {
	groups := map[string][]Edit{}
	var keys []string
	for _, e := range p.edits {
		if e.twin == "" || e.cost == remote {
			continue
		}
		for _, key := range p.likenesses(e) {
			if groups[key] == nil {
				keys = append(keys, key)
			}
			groups[key] = append(groups[key], e)
		}
	}
	for _, key := range keys {
		p.joinGroup(groups[key])
	}
}

// likenesses returns the keys that an edit shares with its twins.
func (p *program) likenesses(e Edit) []string {
	if e.cost == classic {
		return []string{e.twin}
	}
	c := e.changes[len(e.changes)-1]
	i := sort.Search(len(p.tokens)-1, func(i int) bool { return p.tokens[i].to >= c.to })
	// Rows and columns differ in their names, and in little else.
	place := p.shape(p.tokens[i].owner.first) + " " + p.shape(p.tokens[i].inside)
	if p.inForHead(i) && p.Indented {
		place += p.shape(i + 1)
	}
	keys := []string{e.twin + " in " + place}
	// A whole expression may recur in any kind of place.
	if old, _, ok := strings.Cut(e.twin, " to "); ok && strings.ContainsAny(old, "[(") {
		keys = append(keys, e.twin)
	}
	if old, other, ok := strings.Cut(e.twin, " to "); ok && e.Topic == WrongName && e.cost <= common {
		// Two names may also have changed places.
		keys = append(keys, min(old, other)+" and "+max(old, other)+" in "+place)
	}
	return keys
}

func (p *program) shape(i int) string {
	if p.at(i).kind == name {
		return "name"
	}
	return p.at(i).text
}

// joinGroup joins neighbours in pairs, then each cluster of neighbours, then all.
func (p *program) joinGroup(group []Edit) {
	sort.SliceStable(group, func(a, b int) bool { return group[a].changes[0].from < group[b].changes[0].from })
	near := func(a, b Edit) bool { return b.Lines[0]-a.Lines[0] <= nearLines }
	start := 0
	for i := 1; i <= len(group); i++ {
		if i < len(group) && near(group[i-1], group[i]) {
			p.joinAll(group[i-1 : i+1])
			continue
		}
		p.joinAll(group[start:i])
		start = i
	}
	p.joinAll(group)
}

func (p *program) joinAll(edits []Edit) {
	if len(edits) < 2 {
		return
	}
	all := edits[0]
	for _, e := range edits[1:] {
		joined, ok := merge(all, e)
		if !ok {
			return
		}
		all = joined
	}
	if all.cost > likely {
		all.cost++
	}
	p.edits = append(p.edits, all)
}
