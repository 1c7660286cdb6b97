package edits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/regex"
)

// Probing is the one edit that is to change nothing: it makes a copy of a file tell what it does.

// A Probe is a place in a file that can tell something.
type Probe struct {
	Tells Event
	Line  int
	// Subject is the text of what is indexed or assigned to, or a function's name.
	Subject string
	// Branch is the number of the probe before the condition that leads straight to a statement, or 0.
	Branch int
	// Other is the line that takes the result of a function that falls off its end, or declares what is not set. It may be 0.
	Other int
	// IsIdle is set for a statement that only works out a value.
	IsIdle bool
	// Ends is set for a statement that gives a result, or leaves a loop.
	Ends bool
	// IsEarly is set for a return on a condition, before a loop that it skips.
	IsEarly bool
	// Matters is set for a function that is no spare: it is no method of a library's, no main, and does not print.
	Matters bool
}

// Event is what a probe tells.
type Event int

// The events.
const (
	LeavesInput Event = iota // only the probe 0
	Runs
	Enters // a function
	Catches
	BadIndex
	BadStore
	Overflows
	ReadFails
	OpensFile // in place of standard input or output
	FallsOff
	ReadsUnset
)

// A prober collects the probes, and the changes that put them in.
type prober struct {
	*program
	probes  []Probe
	changes []change
	probeOf map[*statement]int // the number of the probe before each statement
}

// Probed returns a file's text with probes, and those by their numbers. It may not compile.
func Probed(file *source.File) (string, []Probe) {
	if isTooLong(file) {
		return "", nil
	}
	p := &prober{program: parse(file), probes: []Probe{{}}, probeOf: map[*statement]int{}}
	for _, s := range p.statements {
		p.probeStatement(s)
	}
	for _, s := range p.statements {
		if p.probeOf[s] > 0 || p.is(s.first, "elif", "else") {
			p.probeIndexes(s)
			p.probeStore(s)
			p.probeRead(s)
			p.probeOperands(s)
			p.probeUnset(s)
		}
	}
	// A function that ends where another does gets its last probe first.
	for _, s := range slices.Backward(p.statements) {
		p.probeEnd(s)
	}
	sortApart(p.changes)
	return file.Language.Probes.Around(Edit{changes: p.changes}.Apply(file.Text)), p.probes
}

// spell numbers a probe, and returns its code.
func (p *prober) spell(format string, probe Probe) string {
	p.probes = append(p.probes, probe)
	if strings.Count(format, "%") == 1 {
		return fmt.Sprintf(format, len(p.probes)-1)
	}
	return fmt.Sprintf(format, len(p.probes)-1, probe.Subject)
}

// putFirst moves no line where braces make the blocks, as a sanitizer names lines by their numbers.
func (p *prober) putFirst(s *statement, code string) {
	if p.Indented {
		p.changes = append(p.changes, p.putBefore(s, code))
	} else {
		p.changes = append(p.changes, p.before(s.first, code+" "))
	}
}

func (p *prober) probeStatement(s *statement) {
	how, line := p.Language.Probes, p.tokens[s.first].line
	if p.isCode(s) {
		probe, format := Probe{Tells: Runs, Line: line, Branch: p.branchOf(s.parent), Ends: p.ends(s.first), IsEarly: p.isEarly(s.first, s.parent)}, how.At
		probe.IsIdle = p.isIdle(s)
		if s.parent.bare {
			format = how.Bare
		}
		p.probeOf[s] = len(p.probes)
		p.putFirst(s, p.spell(format, probe))
	}
	colon := p.inlineBody(s)
	if probe, format := p.onEntry(s); format != "" && colon > 0 {
		p.changes = append(p.changes, p.after(colon, " "+p.spell(format, probe)+";"))
	} else if format != "" && len(s.body) > 0 && !s.bare && p.isCode(s.body[0]) {
		p.putFirst(s.body[0], p.spell(format, probe))
	} else if format != "" && p.is(s.last-1, "{") && p.is(s.last, "}") {
		p.changes = append(p.changes, p.before(s.last, p.spell(format, probe)))
	}
	if colon > 0 {
		probe := Probe{Tells: Runs, Line: line, Branch: p.branchOf(s), Ends: p.ends(colon + 1), IsEarly: p.isEarly(colon+1, s)}
		p.changes = append(p.changes, p.after(colon, " "+p.spell(how.At, probe)+";"))
	}
}

// onEntry returns the probe that starts the body of a function or a handler. Its format is "" for any other statement.
func (p *prober) onEntry(s *statement) (Probe, string) {
	line := p.tokens[s.first].line
	switch name := p.functionName(s); {
	case p.is(s.first, "except", "catch") && !p.has(s.stretch, "raise", "throw"):
		return Probe{Tells: Catches, Line: line}, p.Language.Probes.Tell
	case name != "":
		return Probe{Tells: Enters, Line: line, Subject: name, Matters: p.matters(s, name)}, p.Language.Probes.At
	}
	return Probe{}, ""
}

func (p *program) matters(function *statement, name string) bool {
	const spare = `(?i)^(?:main|__.*|toString|compare.*|equals|hashCode|get.*|set.*|.*(?:print|show|debug|test|log).*)$`
	return !regex.Of(spare).MatchString(name) && !p.has(function.stretch, "print", "println", "printf", "cout", "log")
}

// branchOf returns the probe before the if that a statement is, or is a clause of.
func (p *prober) branchOf(s *statement) int {
	for s != nil && p.is(s.first, "elif", "else") {
		s = s.sibling(-1)
	}
	if s == nil || !p.is(s.first, "if") {
		return 0
	}
	return p.probeOf[s]
}

func (p *prober) ends(first int) bool {
	return p.is(first, "break", "exit", "puts") || p.printsOrReturns(&statement{stretch: stretch{first, first}})
}

func (p *prober) isEarly(first int, branch *statement) bool {
	if !p.is(first, "return", "exit") || !p.is(branch.first, "if") || p.insideLoop(branch) {
		return false
	}
	return slices.ContainsFunc(branch.parent.body, func(later *statement) bool { return later.first > first && p.isLoop(later) })
}

// probeIndexes passes over an index that is plainly meant to be negative, and a slice.
func (p *prober) probeIndexes(s *statement) {
	for i := s.first; i <= s.headEnd && p.Language.Probes.Index != ""; i++ {
		if !p.isVariable(i) && !p.is(i, "self", "this") {
			continue
		}
		for _, open := range p.brackets(i) {
			isStored := !p.Indented && p.is(p.skip(open)+1, "=") // that makes an array longer
			if index := (stretch{open + 1, p.skip(open) - 1}); !isStored && p.isPlainIndex(index) {
				probe := Probe{Tells: BadIndex, Line: p.tokens[open].line, Subject: p.span(i, open-1)}
				p.changes = append(p.changes, p.after(open, p.spell(p.Language.Probes.Index, probe)), p.before(p.skip(open), ")"))
			}
		}
	}
}

// probeStore watches what a sum or a product gives to a variable.
func (p *prober) probeStore(s *statement) {
	sides := p.splitStretch(s.stretch, "=", ";")
	if p.Language.Probes.Store == "" || len(s.body) > 0 || len(sides) != 2 || len(p.splitStretch(s.stretch, ",")) > 1 {
		return
	}
	target, value := sides[0], sides[1]
	if p.isDeclaration(s) {
		target.first = target.last
	}
	if p.isVariable(target.first) && !p.has(s.stretch, "auto", "case", "default", "=>", "new") && len(p.splitStretch(value, "+", "*", "<<")) > 1 {
		probe := Probe{Tells: BadStore, Line: p.tokens[s.first].line, Subject: p.text(target)}
		p.changes = append(p.changes, p.before(value.first, p.spell(p.Language.Probes.Store, probe)), p.after(value.last, ")"))
	}
}

// probeOperands watches each sum or product that starts an expression, if its left side can be read twice.
func (p *prober) probeOperands(s *statement) {
	for i := s.first; i <= s.headEnd && p.Language.Probes.Operand != ""; i++ {
		if !p.isVariable(i) || !p.is(i-1, "=", "+=", "return", "(", ",", "?", ":") && i != s.first {
			continue
		}
		left := stretch{i, p.operand(i)}
		sign, right := left.last+1, stretch{left.last + 2, s.last - 1}
		if !p.is(sign, "+", "*", "+=", "*=") || p.has(left, "(", "++", "--") || p.at(right.first).kind != name {
			continue
		}
		if p.is(sign, "+", "*") {
			right.last = p.operand(right.first)
		}
		isWhole := p.is(sign, "*") || p.is(right.last+1, ";", ")", ",", ":", "+", "-")
		if isWhole && right.last <= s.headEnd && !p.is(right.last+1, "++", "--") && !p.inForHead(i) {
			probe := Probe{Tells: Overflows, Line: p.tokens[sign].line, Subject: fmt.Sprintf("%s, '%c'", p.text(left), p.tokens[sign].text[0])}
			p.changes = append(p.changes, p.before(right.first, p.spell(p.Language.Probes.Operand, probe)), p.after(right.last, ")"))
		}
	}
}

func (p *prober) probeRead(s *statement) {
	how, probe := p.Language.Probes, Probe{Tells: ReadFails, Line: p.tokens[s.first].line}
	switch parts := p.splitStretch(s.stretch, ">>"); {
	case how.ReturnsError != "" && regex.Of(`^fmt\.(?:S|Fs)can`).MatchString(p.text(s.stretch)) && p.operand(s.first) == s.last:
		p.changes = append(p.changes, p.before(s.first, p.spell(how.ReturnsError, probe)), p.after(s.last, ")"))
	case len(s.body) > 0 || !p.is(s.last, ";"):
	case how.ReadFails != "" && len(parts) > 1 && p.is(parts[0].last, "cin"):
		probe.Subject = p.text(parts[0])
		p.changes = append(p.changes, p.before(s.last, p.spell(how.ReadFails, probe)))
	case p.has(s.stretch, "freopen") && p.has(s.stretch, "stdin", "stdout") && !s.parent.bare && !strings.Contains(p.text(s.stretch), "/dev/"):
		probe.Tells = OpensFile
		p.putFirst(s, p.spell(how.Tell, probe))
	case how.ScanFails != "" && p.is(s.first, "scanf") && p.skip(s.first+1) == s.last-1:
		wanted := len(p.split(s.first+1, ",")) - 1
		p.changes = append(p.changes, p.before(s.first, p.spell(how.ScanFails, probe)), p.before(s.last, fmt.Sprintf(" < %d)", wanted)))
	}
}

// probeEnd is for a function that returns a value elsewhere, and does not end in a return.
func (p *prober) probeEnd(s *statement) {
	name := p.functionName(s)
	if !p.Language.Probes.FallsOff || name == "" || name == "main" || len(s.body) == 0 || p.is(s.lastChild().first, "return") {
		return
	}
	for i := s.first; i <= s.last; i++ {
		if p.is(i, "return") && !p.endsLine(i) && !p.is(i+1, ";", "}", "None") && p.functionOf(p.tokens[i].owner) == s {
			last := s.lastChild()
			code := p.spell(p.Language.Probes.At, Probe{Tells: FallsOff, Line: p.tokens[last.first].line, Subject: name, Other: p.onlyCaller(s, name)})
			p.changes = append(p.changes, p.putAtEnd(s, code))
			return
		}
	}
}

// onlyCaller returns the line that calls a function from outside it, or 0 if there are none or several.
func (p *prober) onlyCaller(function *statement, name string) int {
	var lines []int
	for i, t := range p.tokens {
		if t.text == name && p.is(i+1, "(") && !function.holds(i) {
			lines = append(lines, t.line)
		}
	}
	if len(lines) != 1 {
		return 0
	}
	return lines[0]
}
