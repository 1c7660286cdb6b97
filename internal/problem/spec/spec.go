// Package spec reads problem.spec, the description of a problem's input, and gives from it the
// validator, the generator, the shrinker and the traits. docs/folders.md has the grammar.
//
// An input is a tree: a [value] for each slot of the description. Three sources fill one in as
// they walk the description: a text, a generator, and a guide, which is another tree. Whatever
// is generated or shrunk is then a guide for a walk that checks it, so no invalid input gets out.
package spec

import (
	"fmt"
	"slices"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
)

// The limits on a description, and on its inputs.
const (
	longestText = 16 << 10
	deepest     = 16      // of repeats, and of brackets
	mostBits    = 1 << 15 // of a number
	mostValues  = 1 << 23 // in one input; a character of a string counts as one
)

// Spec is a description.
type Spec struct {
	// Function and Arguments are set for a problem in function style.
	Function  string
	Arguments []string
	// Tolerance is 0 unless numbers need only be close.
	Tolerance float64
	AnyOrder  bool
	// Time and Memory are 0 unless they are stated.
	Time    time.Duration
	Memory  int64
	Guessed bool
	// EdgeSpaces may be set if a line of a test starts with a space. Only then do generated lines start or end with one.
	EdgeSpaces bool
	// Lines are those that say what an input is.
	Lines []string

	file   string
	body   []node
	slots  int
	fields []*field
	named  map[string]*variable
	sizes  []string // the name of each length of a [problem.Size]
}

// A place is where something stands in the description, counting from 1.
type place struct{ line, column int }

// A node is a *line, a *repeat or a *rule.
type node interface{ isNode() }

func (*line) isNode()   {}
func (*repeat) isNode() {}
func (*rule) isNode()   {}

// A line is one of the input's, in any of some forms. A table takes several.
type line struct {
	place
	forms [][]*field
	slot  int   // holds which form it has, if there are several
	rule  *rule // may be nil
	// comparisons are the parts of that rule which compare two fields.
	comparisons []comparison
}

// A repeat runs its body for some rounds. Afterwards each slot within it is a list, with an item for each.
type repeat struct {
	place
	count *expression // nil if it runs until the last line, or else the end of the input
	last  string
	body  []node
	slot  int   // holds how many rounds it ran
	inner []int // the slots within it, at any depth
	size  int   // the length of a size that bounds it, if it has no count
	graph *graph
}

// A variable is what a name stands for: a field, or the rows of a repeat.
type variable struct {
	field *field
	rows  *repeat
}

// A field is one value of a line, a list or a table. One that stands for itself has no name.
type field struct {
	place
	name   string
	slot   int
	dims   []*expression // none, the length of a list, or the rows and the columns of a table
	domain domain
	within *repeat // nil at the top
	// optional is set if only one form of its line has it.
	optional bool
	// size is the length of a size that bounds it, if it counts others, and else -1.
	size       int
	remembered bool       // another field takes its values
	total      *formula   // if set, the most that it sums to
	edges      *graph     // if set, the graph whose edges it counts
	ends       *graph     // if set, the graph whose edges start at the items of this list
	columns    []*field   // if set, those of the distinct rows that it counts
	counted    []*formula // the values whose number a rule bounds

	distinct, sorted, joined, symmetric bool
	diagonal, border                    value // may be absent
}

// fault returns an error with a place in the description.
func (s *Spec) fault(at place, text msg.Text) error {
	return msg.Join(": ", msg.Raw(fmt.Sprintf("%s:%d:%d", msg.Printable(s.file), at.line, at.column)), text)
}

// onlyLine returns the line that is all of a repeat's body but for rules, or nil.
func (r *repeat) onlyLine() *line {
	for _, n := range r.body[1:] {
		if _, isRule := n.(*rule); !isRule {
			return nil
		}
	}
	l, _ := r.body[0].(*line)
	return l
}

// fields returns those of all its forms.
func (l *line) fields() []*field {
	if len(l.forms) == 1 {
		return l.forms[0]
	}
	return slices.Concat(l.forms...)
}
