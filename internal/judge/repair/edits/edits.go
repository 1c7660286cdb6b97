// Package edits lists the small changes that might mend a solution, the likeliest
// first. It only proposes: an edit may not even compile, and none means anything
// until it has been run.
//
// It reads all seven languages by their tokens, brackets and indentation, and has
// no grammar of any: what differs between them is a [language.Syntax].
// Each family of edits is one file, and each is the reverse of a slip that beginners make.
package edits

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
)

// Edit is one change, in one place or in a few that belong together.
type Edit struct {
	Topic Topic
	Lines []int // of the original, from 1, in order

	changes []change // in order, and apart
	cost    cost
	// twin is equal for edits that make the same change in different places.
	twin   string
	joined bool
}

// A change replaces the bytes [from, to) of the text.
type change struct {
	from, to int
	text     string
}

// A cost says how far an edit is from the slips that people make most.
type cost int

const (
	classic cost = iota // a language's own trap, which is seldom written on purpose
	likely
	common
	possible
	unlikely
	remote
)

// Clues are what is known of the failure.
type Clues struct {
	// Line is where the solution crashed, or 0.
	Line int
	// Side is the greater length of the failing input.
	Side int
	// Stuck is set if the solution never ends.
	Stuck bool
	// Phrases are the words that a right solution prints.
	Phrases []string
	// Huge is set if the right or the wrong answer has a large number.
	Huge bool
	Seen
}

// Seen is what watching the runs has shown of some lines.
type Seen struct {
	NotRun, OutOfRange []int // on the counterexample
	Suspect            []int // running these goes best with failing
}

// mostCode bounds the code, in bytes without comments or indentation. It is ten times
// a usual solution, and has more edits than any search could try.
const mostCode = 12 << 10

func isTooLong(file *source.File) bool {
	return len(strings.Join(strings.Fields(file.Code), " ")) > mostCode
}

// List returns the edits of a file. No two of them give the same text.
func List(file *source.File, clues Clues) []Edit {
	if isTooLong(file) {
		return nil
	}
	p := parse(file)
	p.editTraps()
	p.editOperators()
	p.editNumbers(clues.Side)
	p.editStrings(clues.Phrases)
	p.editBounds()
	p.editNames()
	p.editExpressions()
	p.editStatements()
	p.editOmissions()
	p.editMissingTwins(clues)
	p.addTwins()

	_, origins := p.origins(clues.Line)
	clues.Suspect = append(origins, clues.Suspect...)
	list := p.edits
	for i, e := range list {
		list[i].cost = p.costBy(clues, e)
	}
	slices.SortStableFunc(list, func(a, b Edit) int { return cmp.Or(cmp.Compare(a.cost, b.cost), b.arraysGrown()-a.arraysGrown()) })
	seen := map[uint64]bool{}
	seed := maphash.MakeSeed()
	seen[maphash.String(seed, file.Text)] = true
	return slices.DeleteFunc(list, func(e Edit) bool {
		hash := maphash.String(seed, e.Apply(file.Text))
		repeated := seen[hash]
		seen[hash] = true
		return repeated
	})
}

// Origins returns the lists that a line indexes, and the other lines that make them. A crash often comes from there.
func Origins(file *source.File, line int) (names []string, lines []int) {
	if isTooLong(file) {
		return nil, nil
	}
	return parse(file).origins(line)
}

func (p *program) origins(line int) (names []string, lines []int) {
	for _, v := range p.variables {
		use := slices.IndexFunc(v.uses, func(use int) bool { return p.tokens[use].line == line && p.indexes(use) > 0 })
		if use < 0 {
			continue
		}
		// Of several that have its name, the last before the line is most likely the one.
		for _, made := range slices.Backward(v.uses[:use]) {
			s := p.tokens[made].owner
			if len(s.body) == 0 && (p.declares(made) || p.is(made+1, "=") || p.is(made-1, ">", ">>") && p.isDeclaration(s)) {
				names, lines = append(names, v.name), append(lines, p.tokens[made].line)
				break
			}
		}
	}
	return names, slices.DeleteFunc(distinct(lines), func(other int) bool { return other == line })
}

// costBy returns an edit's cost in the light of the clues.
func (p *program) costBy(clues Clues, e Edit) cost {
	isSuspect := slices.ContainsFunc(e.Lines, func(line int) bool { return line == clues.Line || slices.Contains(clues.Suspect, line) })
	runs := e.Topic == Placement || slices.ContainsFunc(e.Lines, func(line int) bool { return !slices.Contains(clues.NotRun, line) })
	switch {
	case (e.Topic == TooNarrow || e.Topic == LargeConstant) && clues.Huge:
		return classic
	case isSuspect || clues.Stuck && p.inEndlessLoop(e):
		return max(e.cost-1, min(e.cost, likely))
	case !runs, clues.Stuck && e.cost > classic:
		return remote
	}
	return e.cost
}

// Apply returns the edited text.
func (e Edit) Apply(text string) string {
	var edited strings.Builder
	at := 0
	for _, c := range e.changes {
		edited.WriteString(text[at:c.from])
		edited.WriteString(c.text)
		at = c.to
	}
	edited.WriteString(text[at:])
	return edited.String()
}

// inEndlessLoop reports whether an edit is in a loop that has no end by its nature.
func (p *program) inEndlessLoop(e Edit) bool {
	return slices.ContainsFunc(p.statements, func(s *statement) bool {
		at := e.changes[0].from
		if !p.isLoop(s) || at < p.tokens[s.first].from || at > p.tokens[s.last].to {
			return false
		}
		return !p.is(s.first, "for") || p.BareHeads || !p.Indented && at <= p.tokens[s.headEnd].to
	})
}

// arraysGrown counts the sizes that an edit raises. Such edits go first, the widest
// first of all: they are proposed only for an input that could overflow an array, and
// such a fault may show only where each edit takes a build of its own.
func (e Edit) arraysGrown() int {
	if e.Topic != ShortArray {
		return 0
	}
	return len(e.changes)
}

// Likeliest reports whether the edit undoes one of the commonest slips.
func (e Edit) Likeliest() bool { return e.cost <= likely }

// Likely reports whether the edit undoes one of the usual slips.
func (e Edit) Likely() bool { return e.cost <= common }

// Joined reports whether the edit came from [Join].
func (e Edit) Joined() bool { return e.joined }

// Join returns two edits as one, with the first's topic, unless they overlap.
func Join(a, b Edit) (Edit, bool) {
	both, ok := merge(a, b)
	both.joined = true
	return both, ok
}

func merge(a, b Edit) (Edit, bool) {
	both := a
	both.changes = slices.Concat(a.changes, b.changes)
	both.Lines = distinct(slices.Concat(a.Lines, b.Lines))
	both.cost = max(a.cost, b.cost)
	return both, sortApart(both.changes)
}

func distinct(lines []int) []int { return slices.Compact(slices.Sorted(slices.Values(lines))) }

// sortApart sorts changes, and reports whether none overlaps another.
func sortApart(changes []change) bool {
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Or(a.from-b.from, a.to-b.to) })
	for i := 1; i < len(changes); i++ {
		if changes[i].from < changes[i-1].to {
			return false
		}
	}
	return true
}

// add proposes an edit. Its lines are those of its changes.
func (p *program) add(topic Topic, price cost, twin string, changes ...change) {
	var lines []int
	for _, c := range changes {
		lines = append(lines, p.lineAt(c.from))
	}
	p.addOn(lines, topic, price, twin, changes...)
}

// addAt proposes an edit that is told by the first line of a statement, wherever its changes are.
func (p *program) addAt(s *statement, topic Topic, price cost, changes ...change) {
	p.addOn([]int{p.tokens[s.first].line}, topic, price, "", changes...)
}

func (p *program) addOn(lines []int, topic Topic, price cost, twin string, changes ...change) {
	if len(changes) > 0 && sortApart(changes) {
		p.edits = append(p.edits, Edit{Topic: topic, Lines: distinct(lines), changes: changes, cost: price, twin: twin})
	}
}

// swap proposes other text for the tokens from first to last.
func (p *program) swap(topic Topic, price cost, first, last int, text string) {
	p.add(topic, price, p.span(first, last)+" to "+text, p.replace(first, last, text))
}

func (p *program) replace(first, last int, text string) change {
	return change{p.tokens[first].from, p.tokens[last].to, text}
}

// remove also takes the space before the tokens.
func (p *program) remove(first, last int) change {
	return change{p.tokens[first-1].to, p.tokens[last].to, ""}
}

func (p *program) before(i int, text string) change {
	return change{p.tokens[i].from, p.tokens[i].from, text}
}

func (p *program) after(i int, text string) change {
	return change{p.tokens[i].to, p.tokens[i].to, text}
}
