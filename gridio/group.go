package gridio

import (
	"slices"
	"strings"
)

// A group is a pair of brackets in an outline, with the text around it.
type group struct {
	before, after string
	opener        byte
	values        []value  // the arguments that are marks
	others        []string // and those that hold none
	spreads       bool     // an argument is given row by row, as in *①
}

// A value is an argument such as ① or lock=②.
type value struct{ name, mark string }

// innermost returns the first group that holds a mark. It reports false if there is
// none, or if a mark in it is only a part of an argument, as in (1 - ①).
func innermost(text string) (g group, ok bool) {
	var open [][]int // for each open bracket, its place and those of its commas
	for i := 0; i < len(text); i++ {
		switch b, last := text[i], len(open)-1; {
		case b == '"' || b == '\'':
			i += max(len(plainString.find(text[i:]))-1, 0)
		case isOpener(b):
			open = append(open, []int{i})
		case last < 0:
		case b == ',':
			open[last] = append(open[last], i)
		case isCloser(b) && strings.ContainsAny(text[open[last][0]:i], allMarks):
			return newGroup(text, append(open[last], i))
		case isCloser(b):
			open = open[:last]
		}
	}
	return g, false
}

// newGroup takes the places of the brackets and of the commas between them.
func newGroup(text string, cuts []int) (g group, ok bool) {
	g = group{before: text[:cuts[0]], opener: text[cuts[0]], after: text[cuts[len(cuts)-1]+1:]}
	for i := range len(cuts) - 1 {
		argument := strings.TrimSpace(text[cuts[i]+1 : cuts[i+1]])
		switch found := valueArgument().FindStringSubmatch(argument); {
		case found != nil:
			g.values = append(g.values, value{found[1], found[3]})
			g.spreads = g.spreads || found[2] == "*"
		case strings.ContainsAny(argument, allMarks):
			return g, false
		case argument != "":
			g.others = append(g.others, argument)
		}
	}
	return g, true
}

func (g group) marks() (marks string) {
	for _, v := range g.values {
		marks += v.mark
	}
	return marks
}

func (g group) othersAre(test func(string) bool) bool {
	return !slices.ContainsFunc(g.others, func(other string) bool { return !test(other) })
}

// isData reports whether an argument is only literals and names, and runs nothing.
func isData(argument string) bool { return !runsCode.matches(anyString.remove(argument)) }

// reduce returns the text up to the group's end, with a mark in place of the group
// and its callee. It reports false unless they are known to change no cell.
func (g group) reduce() (text string, ok bool) {
	marks := g.marks()
	one, both := len(marks) == 1, marks == gridMarks || marks == swappedMarks
	if both {
		marks = pairMark
	}
	alone := len(g.others) == 0
	head, name, spaced := cutCallee(g.before)
	isCall := g.opener == '(' && name != ""
	maySpread := one && (alone || isCall && printers.matches(name)) // but [*①, [1, 1]] adds a row
	if !one && !both || g.spreads && !maySpread {
		return "", false
	}
	isMade := constructors.matches(name) && (isCall || !spaced)
	ofType := typeAtEnd.find(g.before)
	switch {
	case one && alone && declaration.matches(g.before+string(g.opener)): // vector<vector<int>> key{①}
		return g.before + " = " + marks, true
	case one && alone && g.opener == '{' && ofType != "": // new int[][]{①}
		return strings.TrimSuffix(g.before, ofType) + marks, true
	case isMade && g.othersAre(option.matches): // np.array(①, dtype=int), vec![①]
		return head + marks, true
	case isCall && alone && (both || solvers.matches(name) && marks != answerMark): // open_lock(①, ②), solution(①)
		return head + answerMark, true
	case !g.othersAre(isData):
		return "", false
	case isCall && one && printers.matches(name): // assertEquals(4, answer)
		return head + marks, true
	case isCall && !spaced:
		return "", false
	case g.opener == '{' && name != "" && !spaced && (both || !alone): // Case{①, 4}
		return head + marks, true
	case g.opener == '{' && both && alone && strings.HasSuffix(strings.TrimRight(g.before, " *"), "("): // f({key: ①, lock: ②})
		return g.before + g.values[0].mark + ", " + g.values[1].mark, true
	}
	return g.before + marks, true // a list, a tuple or an object, or an array's own brackets
}

// cutCallee cuts text before the function or the type that it ends in, such as
// "new Solution().solution", and returns the last name in that.
func cutCallee(text string) (head, name string, spaced bool) {
	found := callee().FindStringSubmatch(text)
	if found == nil {
		return text, "", false
	}
	return strings.TrimSuffix(text, found[0]), found[1], found[2] != ""
}
