package edits

import (
	"fmt"
	"slices"
	"strings"
)

// Some statements come in pairs, and the second is often left out: one takes back what the
// first has added, sets again what the last case has used, or keeps an index within its list.

func (p *program) editMissingTwins(clues Clues) {
	for _, s := range p.statements {
		p.addUndo(s)
		if p.isLoop(s) && !p.insideLoop(s) && len(s.body) > 0 && !s.bare {
			p.addResets(s)
		}
		if line := p.tokens[s.first].line; line == clues.Line || slices.Contains(clues.OutOfRange, line) {
			p.addGuard(s)
		}
	}
}

// undoing returns the change that makes a simple statement do the opposite, if it changes a list or a table.
func (p *program) undoing(s *statement) (change, bool) {
	if len(s.body) > 0 || !p.isVariable(s.first) {
		return change{}, false
	}
	opposites := map[string]string{"+=": "-=", "-=": "+=", "++": "--", "--": "++", p.True: p.False, "1": "0"}
	switch end := p.operand(s.first); {
	case p.is(end, "]") && opposites[p.at(end+1).text] != "":
		return p.replace(end+1, end+1, opposites[p.tokens[end+1].text]), true
	case p.is(end, "]") && p.is(end+1, "=") && opposites[p.at(end+2).text] != "" && end+3 >= s.last:
		return p.replace(end+2, end+2, opposites[p.tokens[end+2].text]), true
	case p.is(end, ")"):
		method := p.tokens[end].partner - 1
		removals := map[string]string{"append": "pop()", "push": "pop()", "push_back": "pop_back()"}
		return p.replace(method, end, removals[p.at(method).text]), removals[p.at(method).text] != ""
	}
	return change{}, false
}

// addUndo copies a statement, with the loops that hold nothing else, to further down its block.
func (p *program) addUndo(s *statement) {
	opposite, ok := p.undoing(s)
	if !ok {
		return
	}
	whole := s
	for len(whole.parent.body) == 1 && (p.isLoop(whole.parent) || p.isBranch(whole.parent)) {
		whole = whole.parent
	}
	from, to := p.tokens[whole.first].from, p.tokens[whole.last].to
	code := p.Text[from:opposite.from] + opposite.text + p.Text[opposite.to:to]
	code = strings.ReplaceAll(code, "\n"+p.indent(whole.first), "\n")
	for next := whole.sibling(1); next != nil && whole.parent.parent != nil; next = next.sibling(1) {
		// It is most often due at once, or last of all.
		price, after := possible, next.sibling(1)
		if next == whole.sibling(1) || after == nil || p.is(after.first, "return") {
			price = likely
		}
		if !p.is(next.first, "return") && (after == nil || !p.isClause(after)) {
			p.addAt(s, NeverUndone, price, p.putAfter(next, next.stretch, code))
		}
	}
}

// addResets starts each round of a loop by setting again a variable that is older than the loop.
func (p *program) addResets(loop *statement) {
	// The loop over the cases reads, or has loops of its own.
	if !slices.ContainsFunc(loop.body, p.isLoop) && !p.has(loop.stretch, "input", "cin", "scanf", "readLine", "nextInt") {
		return
	}
	for _, v := range p.variables {
		made := p.tokens[v.uses[0]].owner
		isUsed := slices.ContainsFunc(v.uses, func(use int) bool {
			return loop.holds(use) || p.functionOf(p.tokens[use].owner) != p.functionOf(loop) && !made.holds(use)
		})
		if made.first > loop.first || len(made.body) > 0 || v.size || v.counter || !isUsed || !p.visible(v, loop.first) {
			continue
		}
		var resets []string
		if equals := p.skip(v.uses[0]) + 1; p.is(equals, "=") && !p.has(made.stretch, ",") || p.Indented && p.is(made.first+1, "=") {
			resets = append(resets, p.span(v.uses[0], made.last))
		}
		for _, format := range p.Resets {
			resets = append(resets, fmt.Sprintf(format, v.name))
		}
		lines := []int{p.tokens[made.first].line, p.tokens[loop.first].line}
		for i, reset := range resets {
			p.addOn(lines, NeverReset, min(common+cost(i), possible), "", p.putBefore(loop.body[0], reset))
		}
	}
}

// addOverlap takes off what two prefix sums of a table both hold.
func (p *program) addOverlap(first int) {
	sign := p.operand(first) + 1
	second := sign + 1
	if !p.is(sign, "+") || p.at(second).text != p.tokens[first].text || p.indexes(first) != 2 || p.indexes(second) != 2 {
		return
	}
	row := func(cell int) string { return p.span(cell, p.skip(cell+1)) }
	column := func(cell int) string { return p.span(p.skip(cell+1)+1, p.operand(cell)) }
	for _, overlap := range []string{row(first) + column(second), row(second) + column(first)} {
		p.add(Neighbours, common, "", p.after(p.operand(second), " - "+overlap))
	}
}

// addGuard passes over a round of a loop in which a statement's indexes lie outside their lists.
func (p *program) addGuard(s *statement) {
	var bounds []string
	for i := s.first; i <= s.headEnd; i++ {
		for _, open := range p.brackets(i) {
			if index := (stretch{open + 1, p.skip(open) - 1}); p.isVariable(i) && p.isPlainIndex(index) {
				bounds = append(bounds, fmt.Sprintf("%[1]s < 0 %[2]s %[1]s >= %[3]s", p.text(index), p.Or, fmt.Sprintf(p.Length, p.span(i, open-1))))
			}
		}
	}
	if bounds != nil && p.insideLoop(s) && !p.isClause(s) && !s.parent.bare {
		// It would also hide a loop that runs one too far, so the edits of that come first.
		p.addAt(s, NoBound, possible, p.putBefore(s, fmt.Sprintf(p.Skip, strings.Join(bounds, " "+p.Or+" "))))
	}
}
