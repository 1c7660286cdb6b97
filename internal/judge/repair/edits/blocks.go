package edits

// Braces also hold values and members, and the statements that were found there are none.

// isCode reports whether a statement runs, so that another can stand before it.
func (p *program) isCode(s *statement) bool {
	before := s.sibling(-1)
	switch {
	case !p.holdsStatements(s.parent), p.isClause(s), p.isBoilerplate(s), p.functionName(s) != "":
		return false
	case p.is(s.first, "case", "default", "class", "super", "export", "@", "#", "{", ";", "=>"), p.is(s.first, "this") && p.is(s.first+1, "("):
		return false
	case before != nil && (p.is(before.first, "do") || p.is(before.first, "@")), p.at(s.first).kind == quoted:
		return false
	}
	// A key or a label has a colon after it.
	return p.Indented || !p.is(s.first+1, ":") && (p.NoSemicolons || p.is(s.last, ";", "}"))
}

func (p *program) holdsStatements(s *statement) bool {
	switch {
	case s.parent == nil:
		return p.Dynamic
	case p.is(s.first, "match", "when") || p.has(p.head(s), "class", "struct", "enum", "interface", "namespace", "when") && p.functionName(s) == "":
		return false
	case p.Indented, p.isLoop(s), p.isBranch(s), p.is(s.first, "try", "catch", "finally", "{"):
		return true
	}
	end := p.head(s).last
	return p.functionName(s) != "" || p.is(end, "=>", "->") || p.is(end, ")") && p.has(p.head(s), "function", "func", "[")
}

// head returns what stands before a statement's body, without the brace.
func (p *program) head(s *statement) stretch {
	if len(s.body) == 0 {
		return s.stretch
	}
	last := s.body[0].first - 1
	if p.is(last, "{") && last > s.first {
		last--
	}
	return stretch{s.first, last}
}

// functionName returns that of a function which a statement defines, or "".
func (p *program) functionName(s *statement) string {
	switch head := p.head(s); {
	case p.is(s.first, "def"):
		return p.at(s.first + 1).text
	case p.Indented, !p.isDefinition(s), p.isClause(s), p.has(head, "new", "switch"):
	case p.is(head.first+2, "=") && (p.is(head.last, "=>") || p.is(head.first+3, "function")):
		return p.at(head.first + 1).text
	default:
		for i := head.first; i < head.last && !p.is(i, "=", ":=", "class", "return"); i = p.skip(i) + 1 {
			if p.at(i).kind == name && p.opens(i+1, "(") && p.skip(i+1) <= head.last && !p.is(i-1, "@", ".") {
				return p.tokens[i].text
			}
		}
	}
	return ""
}

// functionOf returns the innermost definition around a statement, or nil.
func (p *program) functionOf(s *statement) *statement {
	for s = s.parent; s != nil && s.parent != nil; s = s.parent {
		if p.isDefinition(s) && !p.isClause(s) {
			return s
		}
	}
	return nil
}

// inlineBody returns the colon of a Python statement that has its body on its own line, or 0.
func (p *program) inlineBody(s *statement) int {
	isCompound := p.isLoop(s) || p.isBranch(s) || p.isClause(s) || p.is(s.first, "try", "def")
	if parts := p.splitStretch(stretch{s.first, s.headEnd}, ":"); p.Indented && isCompound && len(s.body) == 0 && len(parts) > 1 && !p.has(parts[0], "lambda") {
		return parts[0].last + 1
	}
	return 0
}

// putAtEnd sets code last in a body.
func (p *program) putAtEnd(s *statement, code string) change {
	last := s.lastChild()
	if p.Indented {
		return p.putAfter(last, last.stretch, code)
	}
	return p.after(last.last, "; "+code)
}

// brackets returns the square ones that follow a variable and its members, up to any call or change.
func (p *program) brackets(variable int) (opening []int) {
	for i := variable + 1; ; {
		switch {
		case p.is(i, ".") && p.at(i+1).kind == name:
			i += 2
		case p.opens(i, "[") && !p.startsLine(i):
			opening = append(opening, i)
			if p.has(stretch{i, p.skip(i)}, "(", "++", "--", "=", ":=") || p.tokens[p.skip(i)].line != p.tokens[variable].line {
				return opening
			}
			i = p.skip(i) + 1
		default:
			return opening
		}
	}
}

// isPlainIndex is false for a slice, a key that is a text, and an index that is written as negative.
func (p *program) isPlainIndex(index stretch) bool {
	if index.first > index.last || p.is(index.first, "-", "~", ":", "::") || p.is(index.last, ":", "::", ",") || p.at(index.first).kind == quoted {
		return false
	}
	return len(p.splitStretch(index, ":", "::", ",", "for")) == 1
}
