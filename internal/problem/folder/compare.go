package folder

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
)

// Comparison says how a test's answers are compared. Its zero value goes word by word.
type Comparison struct {
	// Args are for the folder's checker.
	Args []string

	anyCase, sameSpaces bool
	anyOrder            bool
	tolerant            bool
	absolute, relative  float64
	// bojSpaces counts spaces as testcase-ac does. With looseEnds, any number of them may end a line.
	bojSpaces, looseEnds bool
}

// Compare judges an answer where there is no checker. A program must spell each word
// as the answer does: 1.0 for 1 fails on a judge.
func (c Comparison) Compare(got, want problem.Value) problem.Match {
	if c.anyOrder {
		got, want = inOrder(got), inOrder(want)
	}
	if got.Kind != problem.Words || want.Kind != problem.Words {
		return c.compareValues(got, want)
	}
	isWord := func(r rune) bool { return !isSpace(r) }
	switch {
	case got == want, want.Text == "null" && got.Text == "None": // a program's output ends in a line end
	case c.bojSpaces:
		if !sameOnBOJ(got.Text, want.Text) && (!c.looseEnds || !sameOnBOJ(trimLines(got.Text), trimLines(want.Text))) {
			return problem.Wrong
		}
	case c.sameSpaces && !slices.Equal(strings.FieldsFunc(got.Text, isWord), strings.FieldsFunc(want.Text, isWord)),
		!slices.EqualFunc(strings.FieldsFunc(got.Text, isSpace), strings.FieldsFunc(want.Text, isSpace), c.sameWord):
		return problem.Wrong
	}
	return problem.Exact
}

// ForChecker returns an answer as the folder's checker expects it.
func (c Comparison) ForChecker(v problem.Value) problem.Value {
	if c.bojSpaces {
		v.Text = trimLines(v.Text)
	}
	return v
}

func isSpace(r rune) bool { return r == ' ' || '\t' <= r && r <= '\r' }

func (c Comparison) sameWord(got, want string) bool {
	if got == want || c.anyCase && strings.EqualFold(got, want) {
		return true
	}
	x, gotNumber := decimal(got)
	y, wantsNumber := decimal(want)
	return c.tolerant && gotNumber && wantsNumber && math.Abs(x-y) <= max(c.absolute, c.relative*math.Abs(y))
}

// decimal reads a finite number in plain or scientific notation.
func decimal(word string) (float64, bool) {
	number, err := strconv.ParseFloat(word, 64)
	return number, err == nil && !strings.ContainsAny(word, "xXnN_")
}

// inOrder sorts the lines of a program's output, or the items of a list. Numbers go by
// their values, so that two which are close get the same place.
func inOrder(v problem.Value) problem.Value {
	var parts [][]string
	switch v.Kind {
	case problem.List:
		var items []json.RawMessage
		_ = json.Unmarshal([]byte(v.Text), &items) // it is valid
		for _, item := range items {
			parts = append(parts, tokens(string(item)))
		}
	case problem.Words:
		for line := range strings.Lines(v.Text) {
			// The mark keeps the lines apart, as the words within each keep their order.
			if words := strings.Fields(line); len(words) > 0 {
				parts = append(parts, append(words, "\x00"))
			}
		}
	default:
		return v
	}
	slices.SortFunc(parts, func(a, b []string) int { return slices.CompareFunc(a, b, compareWords) })
	var texts []string
	for _, part := range parts {
		texts = append(texts, strings.Join(part, " "))
	}
	if v.Kind == problem.List {
		return problem.Returned("[" + strings.Join(texts, ",") + "]")
	}
	return problem.Printed(strings.Join(texts, "\n"))
}

func compareWords(a, b string) int {
	x, _ := decimal(a)
	y, _ := decimal(b)
	return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b))
}

// tokens returns the brackets, commas and scalars of valid JSON.
func tokens(text string) (all []string) {
	for text != "" {
		var token string
		token, text = problem.CutToken(text)
		all = append(all, token)
	}
	return all
}

// compareValues lets 1 stand for 1.0 or for true, but no string for a number.
func (c Comparison) compareValues(got, want problem.Value) problem.Match {
	if got.Kind == problem.Words || want.Kind == problem.Words {
		return problem.Compare(got, want)
	}
	if c.tolerant && slices.EqualFunc(tokens(got.String()), tokens(want.String()), c.sameWord) {
		return problem.Exact
	}
	if strings.Count(got.String(), `"`) != strings.Count(want.String(), `"`) {
		return problem.Wrong
	}
	return problem.Compare(got, want)
}

// AreClose reports whether two answers differ only a little, and only in their numbers.
func AreClose(got, want problem.Value) bool {
	loose := Comparison{tolerant: true, absolute: 1e-4, relative: 1e-4}
	return strings.Contains(got.Text+want.Text, ".") && loose.Compare(got, want) != problem.Wrong
}
