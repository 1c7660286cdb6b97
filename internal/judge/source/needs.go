package source

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// A notebook holds trials, plots and scraps beside its solution. This file finds
// the statements that the solution needs, by the names that they set and use:
// its backward slice.

// A statement is a line at the left edge of a cell, with the lines that continue it.
type statement struct {
	File
	cell          *cell
	line          int      // of the joined text, from 1
	isFunction    bool     // its body runs later, and sees the names as they are then
	defines       []string // the names whose earlier values it discards
	changes       []string // those whose values it may change
	uses          []string
	alwaysNeeded  bool
	reads, prints bool
}

// neededBy returns the solution in a cell, and what that needs of the notebook, in order.
func neededBy(root *cell, cells []*cell, editions []problem.Edition, style problem.Style) []*statement {
	edition, err := root.code.Edition(editions, style)
	isProgram := root.isFile || err != nil || edition.Function == nil
	var all []*statement
	for _, c := range cells {
		runsWithRoot := !c.isFile && !root.isFile && (!isProgram || c.number < root.number)
		if runsWithRoot || c == root {
			all = append(all, c.statements...)
		}
	}

	needed, solution := map[*statement]bool{}, nameSet{}
	for _, s := range all {
		switch {
		case s.cell == root && !isProgram && s.isFunction && s.HasFunction(editions):
			needed[s] = true
			solution.add(s.defines)
		case s.alwaysNeeded, s.cell == root && (isProgram || s.isStrayReturn()):
			needed[s] = true
		}
	}
	isTrial := func(s *statement) bool { return !needed[s] && !s.isFunction && solution.hasAny(s.uses) }
	all = slices.DeleteFunc(all, isTrial)
	for before := 0; len(needed) > before; { // a function may use what is set after it
		before = len(needed)
		addSetters(needed, all, isProgram)
	}
	return slices.DeleteFunc(all, func(s *statement) bool { return !needed[s] })
}

// isStrayReturn reports whether it is a part of a function that has lost its indentation.
func (s *statement) isStrayReturn() bool { return !s.isFunction && matches(`\breturn\b`, s.Code) }

// addSetters goes backwards, and adds what sets a name that a needed statement uses.
func addSetters(needed map[*statement]bool, all []*statement, isProgram bool) {
	wanted, usedAtOnce, setLater := nameSet{}, nameSet{}, nameSet{}
	for s := range needed {
		if s.isFunction {
			wanted.add(s.uses)
		}
	}
	for _, s := range slices.Backward(all) {
		if !needed[s] && !wanted.hasAny(s.defines) && (s.isFunction || !wanted.hasAny(s.changes)) {
			continue
		}
		needed[s] = true
		// A cell that reads is taken whole, as even a line whose value is never used moves the input on.
		if isProgram && s.cell.reads && !s.cell.isWhole {
			for _, beside := range s.cell.statements {
				needed[beside] = true
			}
		}
		for _, name := range s.defines {
			wanted[name], setLater[name] = false, true
		}
		runsHere := !s.isFunction || usedAtOnce.hasAny(s.defines)
		for _, name := range s.uses {
			wanted[name] = wanted[name] || runsHere || !setLater[name]
			usedAtOnce[name] = usedAtOnce[name] || runsHere
		}
	}
}

func readsAndPrints(statements []*statement) bool {
	reads := slices.ContainsFunc(statements, func(s *statement) bool { return s.reads })
	return reads && slices.ContainsFunc(statements, func(s *statement) bool { return s.prints })
}

// linkCalls counts a call such as fill(table) as a change of what the function
// changes, and finds the cells that do something.
func linkCalls(cells []*cell) {
	functions := map[string]*statement{}
	isOwn := func(name string) bool { return functions[name] != nil }
	for _, c := range cells {
		for _, s := range c.statements {
			if s.isFunction && len(s.defines) > 0 {
				functions[s.defines[0]] = s
				continue
			}
			c.acts = c.acts || s.prints || slices.ContainsFunc(s.uses, isOwn)
			for _, call := range regex.Of(`(?m)^\s*(`+name+`)\((.*)`).FindAllStringSubmatch(s.Code, -1) {
				if called := functions[call[1]]; called != nil && len(called.changes) > 0 {
					s.changes = slices.Concat(s.changes, called.changes, namesIn(call[2]))
				}
			}
		}
	}
}

func statementsOf(c *cell) (all []*statement) {
	goesOn := regex.Of(`^(?:$|[\s{.]|(?:else|elif|except|catch|finally)\b)`)
	unfinished := regex.Of(`^(?:@|template\b)|[\\=,]\s*$|=>\s*$`)
	text, code := strings.Split(c.code.Text, "\n"), strings.Split(c.code.Code, "\n")
	from, depth, started := 0, 0, false
	for i := range len(code) + 1 {
		if i == len(code) || started && depth <= 0 && !goesOn.MatchString(code[i]) && !unfinished.MatchString(code[i-1]) {
			s := &statement{cell: c, line: c.first + from}
			s.Language, s.Text, s.Code = c.code.Language, strings.Join(text[from:i], "\n"), strings.Join(code[from:i], "\n")+"\n"
			s.findNames()
			all, from, depth = append(all, s), i, 0
		}
		if i < len(code) {
			depth, started = depth+opened(code[i]), started || strings.TrimSpace(code[i]) != ""
		}
	}
	return all
}

// opened counts the brackets that code leaves open.
func opened(code string) (depth int) {
	for _, r := range code {
		switch r {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
	}
	return depth
}

type nameSet map[string]bool

func (set nameSet) add(names []string) {
	for _, name := range names {
		set[name] = true
	}
}

func (set nameSet) hasAny(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return set[name] })
}

func without(names, others []string) []string {
	set := nameSet{}
	set.add(others)
	return slices.DeleteFunc(names, func(name string) bool { return set[name] })
}
