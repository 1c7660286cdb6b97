package edits

import (
	"slices"
	"strings"
)

// In C and C++ a local number holds anything until it is set.

// unsetIn returns the whole numbers that a statement declares without a value.
func (p *program) unsetIn(s *statement) (names []int) {
	if p.Language.Probes.Unset == "" || len(s.body) > 0 || !p.is(s.first, "int", "long", "ll") || !p.isCode(s) || s.parent.bare {
		return nil
	}
	for _, part := range p.splitStretch(p.expression(s), ",") {
		if p.isVariable(part.last) && !p.has(part, "=", "*", "&", "(", "[", "{", "double") {
			names = append(names, part.last)
		}
	}
	return names
}

// firstReads returns the statements that read a variable before they could set it, from its declaration to the end of that block.
func (p *program) firstReads(declared int) (reads []*statement) {
	block, met := p.tokens[declared].owner.parent, map[*statement]bool{}
	for _, use := range p.variableAt(declared).uses {
		s := p.tokens[use].owner
		if use <= declared || !block.holds(use) || met[s] {
			continue
		}
		if met[s] = true; p.declares(use) || p.isDeclaration(s) && p.is(use-1, ",") && p.tokens[use].inside == p.tokens[s.first].inside {
			return nil // another variable has its name
		}
		maySet := p.is(use+1, "=") || p.is(use-1, "&", ">>") || p.is(use-1, "(", ",") && p.is(use+1, ")", ",") && !p.onlyReads(use)
		mayBeSkipped := p.has(stretch{s.first, use}, "&&", "||", "?", ";", "and", "or", "{", "sizeof")
		if !maySet && !mayBeSkipped && !p.has(stretch{s.first, use}, "cin", "scanf") {
			reads = append(reads, s)
		}
	}
	return reads
}

// onlyReads reports whether the brackets around a token are those of a condition, or of a call that takes no reference.
func (p *program) onlyReads(i int) bool {
	return p.is(p.tokens[i].inside-1, "if", "while", "max", "min", "abs", "printf", "push", "push_back")
}

// addFirstValues starts a variable that is compared from either end. A trap starts it from 0.
func (p *program) addFirstValues(s *statement) {
	for _, declared := range p.unsetIn(s) {
		isCompared := func(read *statement) bool { return p.is(read.first, "if") || p.has(read.stretch, "max", "min") }
		if !slices.ContainsFunc(p.firstReads(declared), isCompared) {
			continue
		}
		for _, value := range []string{"-2000000000", "2000000000"} {
			p.add(Uninitialised, likely, "", p.after(declared, " = "+value))
		}
	}
}

// probeUnset gives such variables a value that no input has, and looks for it wherever they are read.
func (p *prober) probeUnset(s *statement) {
	const mark = "-1515870811"
	for _, declared := range p.unsetIn(s) {
		p.changes = append(p.changes, p.after(declared, " = "+mark))
		for _, read := range p.firstReads(declared) {
			if p.probeOf[read] > 0 && !read.parent.bare {
				probe := Probe{Tells: ReadsUnset, Line: p.tokens[read.first].line, Subject: p.tokens[declared].text, Other: p.tokens[declared].line}
				p.putFirst(read, strings.Replace(p.spell(p.Language.Probes.Unset, probe), "MARK", mark, 1))
			}
		}
	}
}
