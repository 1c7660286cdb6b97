package guess

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/regex"
)

// A reader follows a layout through one sample. It heeds only the shape of the lines.
type reader struct {
	lines   [][]string // the words of those that are left
	numbers map[*field]int
	// records is set if each field is to get its values.
	records bool
	steps   *int // that the search has left
}

func newReader(text string, steps *int) *reader {
	r := &reader{numbers: map[*field]int{}, steps: steps}
	for line := range strings.Lines(strings.TrimRight(text, " \t\n")) {
		r.lines = append(r.lines, strings.Fields(line))
	}
	return r
}

func (r *reader) clone() *reader {
	return &reader{lines: r.lines, numbers: maps.Clone(r.numbers), steps: r.steps}
}

// peek returns the next line's words. Past the end, lines are blank.
func (r *reader) peek() []string {
	if len(r.lines) == 0 {
		return nil
	}
	return r.lines[0]
}

func (r *reader) next() []string {
	words := r.peek()
	r.lines = r.lines[min(1, len(r.lines)):]
	*r.steps -= 1 + len(words)/8
	return words
}

// value returns a count, which is negative if it has none.
func (r *reader) value(c *count) int {
	if c.isSum {
		return r.value(countOf(c.fields[0], 0)) + r.value(countOf(c.fields[1], 0))
	}
	product := c.factor
	for _, f := range c.fields {
		product *= r.numbers[f]
		if r.numbers[f] < 0 {
			return -1
		}
	}
	return product + c.offset
}

func (r *reader) readAll(lines []*line) bool {
	return !slices.ContainsFunc(lines, func(l *line) bool { return !r.read(l) })
}

func (r *reader) read(l *line) bool {
	switch {
	case *r.steps < 0:
		return false
	case l.body != nil:
		return r.readRepeat(l)
	case l.isMany():
		table := l.forms[0][0]
		return r.times(r.value(table.dims[0]), func() bool { return r.readForm(l.forms[0], r.next()) })
	}
	words := r.next()
	for _, form := range l.forms {
		if len(form) == 0 || form[0].literal == "" || len(words) > 0 && form[0].literal == words[0] {
			return r.readForm(form, words)
		}
	}
	return false
}

func (r *reader) times(rounds int, read func() bool) bool {
	if rounds < 0 || rounds > len(r.lines) {
		return false
	}
	for range rounds {
		if !read() {
			return false
		}
	}
	return true
}

func (r *reader) readRepeat(l *line) bool {
	if l.count != nil {
		return r.times(r.value(l.count), func() bool { return r.readAll(l.body) })
	}
	for left := len(r.lines); left > 0; left = len(r.lines) {
		if l.last != "" && strings.Join(r.peek(), " ") == l.last {
			r.next()
			return true
		}
		if !r.readAll(l.body) || len(r.lines) == left {
			return false
		}
	}
	return l.last == ""
}

func (r *reader) readForm(form []*field, words []string) bool {
	for _, f := range form {
		length := 1
		switch {
		case f.wholeLine:
			words = []string{strings.Join(words, " ")}
			if !regex.Of(`[^\d\s-]`).MatchString(words[0]) {
				return false
			}
		case f.joined && len(words) == 1:
			words = strings.Split(words[0], "")
		case f.joined, f.width != nil && utf8.RuneCountInString(strings.Join(words, "")) != r.value(f.width):
			return false
		}
		if f.dims != nil {
			length = r.value(f.dims[len(f.dims)-1])
		}
		if length < 0 || length > len(words) {
			return false
		}
		r.take(f, words[:length])
		words = words[length:]
	}
	return len(words) == 0
}

func (r *reader) take(f *field, words []string) {
	if r.records {
		f.values = append(f.values, words...)
	}
	if f.dims != nil {
		return
	}
	// A count is small, so a product of two cannot overflow.
	r.numbers[f] = -1
	if n, err := strconv.ParseInt(words[0], 10, 24); err == nil {
		r.numbers[f] = int(n)
	}
}
