package guess

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
)

// A line is one of the description's: the forms of a line of input, or else a repeat.
type line struct {
	forms [][]*field
	rules []rule

	body  []*line
	count *count // nil if it repeats until its last line, or else until the input ends
	last  string
	name  string // of its rows
}

// A field is a value, a list or a table. One that stands for itself is a literal.
type field struct {
	name, literal string
	dims          []*count
	joined        bool
	width         *count // of a string, if a count gives that
	wholeLine     bool
	values        []string // all that the samples have

	roles

	subjects []string // what the statement calls it
	at       int      // where it first does
	within   *field   // the number that its values are places within, if that was guessed
	isString bool
	lo, hi   string
	domain   string // if it is no range
	words    string // such as " distinct"
	sources  []msg.Text
}

// roles are what a field does in a layout.
type roles struct {
	counts, countsCases, countsColumns, isWidth, repeated bool
	lineCounts                                            []int // the offset of each count of lines that it gives
	column, columns                                       int   // its place in its line, from 0, and how many fields that has
}

// A rule stands at the end of a line of input, or after a repeat.
type rule struct {
	text   string
	source msg.Text
}

// A count is a factor times some fields, plus an offset. With no field it is the factor.
type count struct {
	fields         []*field
	factor, offset int
	isSum          bool // of two fields, and no product
}

func countOf(f *field, offset int) *count {
	return &count{fields: []*field{f}, factor: 1, offset: offset}
}

func (c *count) String() string {
	if c.isSum {
		return c.fields[0].name + "+" + c.fields[1].name
	}
	var parts []string
	if c.factor != 1 || c.fields == nil {
		parts = append(parts, fmt.Sprint(c.factor))
	}
	for _, f := range c.fields {
		parts = append(parts, f.name)
	}
	if c.offset == 0 {
		return strings.Join(parts, "*")
	}
	return fmt.Sprintf("%s%+d", strings.Join(parts, "*"), c.offset)
}

func lineOf(fields ...*field) *line { return &line{forms: [][]*field{fields}} }

func repeatOf(c *count, body ...*line) *line { return &line{count: c, body: body} }

// isMany reports whether it stands for several lines of input.
func (l *line) isMany() bool {
	return l.body != nil || len(l.forms[0]) > 0 && len(l.forms[0][0].dims) == 2
}

func (f *field) isSingle() bool { return f.dims == nil && !f.repeated }

// fieldsOf returns all that are no literals, in their order.
func fieldsOf(lines []*line) (fields []*field) {
	for _, l := range lines {
		fields = slices.Concat(fields, slices.Concat(l.forms...), fieldsOf(l.body))
	}
	return slices.DeleteFunc(fields, func(f *field) bool { return f.literal != "" })
}

func (g *guesser) fields() []*field { return fieldsOf(g.lines) }

// lineWith returns the line that has a field.
func (g *guesser) lineWith(f *field) *line {
	all := flattened(g.lines)
	return all[slices.IndexFunc(all, func(l *line) bool { return slices.Contains(slices.Concat(l.forms...), f) })]
}

// flattened returns the lines at every depth, each repeat before its body.
func flattened(lines []*line) (all []*line) {
	for _, l := range lines {
		all = append(append(all, l), flattened(l.body)...)
	}
	return all
}

// markRoles notes what each field does in a layout.
func markRoles(lines []*line) {
	for _, f := range fieldsOf(lines) {
		f.roles = roles{}
	}
	mark := func(c *count, ofLines, ofCases bool) {
		for i := 0; c != nil && i < len(c.fields); i++ {
			f := c.fields[i]
			f.counts, f.countsCases = true, f.countsCases || ofCases
			if ofLines {
				f.lineCounts = append(f.lineCounts, c.offset)
			}
		}
	}
	for _, l := range lines {
		markRoles(l.body)
		isCases := len(l.body) > 1 || len(l.body) == 1 && l.body[0].body != nil
		mark(l.count, !isCases, isCases)
		for _, f := range fieldsOf(l.body) {
			f.repeated = f.repeated || !isCases
		}
		for _, form := range l.forms {
			for i, f := range form {
				f.column, f.columns = i, len(form)
			}
		}
		for _, f := range fieldsOf([]*line{l}) {
			mark(f.width, false, false)
			for i, dim := range f.dims {
				mark(dim, i == 0 && len(f.dims) == 2, false)
				if i == 1 && dim.fields != nil {
					dim.fields[0].isWidth, dim.fields[0].countsColumns = true, !f.joined
				}
			}
		}
	}
}
