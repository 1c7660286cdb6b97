package guess

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/regex"
)

// An item is a JSON value: a word, or a list of items.
type item struct {
	word             string
	isString, isList bool
	items            []item
}

// UnmarshalJSON keeps a number as it is spelled.
func (it *item) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		it.isList = true
		return json.Unmarshal(data, &it.items)
	case '"':
		it.isString = true
		return json.Unmarshal(data, &it.word)
	}
	it.word = string(data)
	return nil
}

// below returns the items of all the lists.
func below(lists []item) (items []item) {
	for _, list := range lists {
		items = append(items, list.items...)
	}
	return items
}

// lengths are those of lists, or of strings.
func lengths(items []item) (all []string) {
	for _, it := range items {
		all = append(all, fmt.Sprint(len(it.items)+utf8.RuneCountInString(it.word)))
	}
	return all
}

func hasList(items []item) bool {
	return slices.ContainsFunc(items, func(it item) bool { return it.isList })
}

// layOutArguments describes each in turn, after the lengths that it needs.
func (g *guesser) layOutArguments() {
	arguments := make([][]item, len(g.Samples[0].Args)) // each has its value in every sample
	for _, sample := range g.Samples {
		var values []item
		if json.Unmarshal([]byte("["+strings.Join(sample.Args, ",")+"]"), &values) != nil || len(values) != len(arguments) {
			return
		}
		for i, v := range values {
			arguments[i] = append(arguments[i], v)
		}
	}
	if len(g.Parameters) != len(arguments) {
		g.Parameters = nil
		for i := range arguments {
			g.Parameters = append(g.Parameters, fmt.Sprint("arg", i+1))
		}
	}
	// The constraints may name an only argument, where the samples do not.
	if at := slices.IndexFunc(g.claims, func(c *claim) bool { return strings.HasSuffix(c.subject, ".length") }); at >= 0 && slices.Equal(g.Parameters, []string{"arg1"}) {
		g.Parameters = []string{regex.Of(`\w+`).FindString(g.claims[at].subject)}
	}
	// A number such as n may count or bound an earlier list.
	var rest []int
	for i, name := range g.Parameters {
		g.taken[strings.ToLower(name)] = true
		if regex.Of(`^[nNmM]$`).MatchString(name) && !hasList(arguments[i]) {
			g.layOut(name, arguments[i])
		} else {
			rest = append(rest, i)
		}
	}
	for _, i := range rest {
		g.layOut(g.Parameters[i], arguments[i])
	}
	markRoles(g.lines)
}

func (g *guesser) fieldOf(name string, items []item, subjects ...string) *field {
	f := &field{name: name}
	for _, it := range items {
		f.values, f.isString = append(f.values, it.word), f.isString || it.isString
	}
	// A statement may say "xs is at most 9" of the items. Of strings, it would then mean another length.
	for i, subject := range subjects {
		if i == 0 || !f.isString {
			g.call(f, subject)
		}
	}
	return f
}

func (g *guesser) layOut(name string, values []item) {
	if !hasList(values) {
		g.lines = append(g.lines, lineOf(g.fieldOf(name, values, name)))
		return
	}
	rows, length := below(values), g.countOf(name+".length", lengths(values))
	widths, isEven := widthsOf(values)
	var l *line
	switch fixed := slices.Compact(lengths(rows)); {
	case !hasList(rows):
		f := g.fieldOf(name, rows, name+"[]", name)
		f.dims, l = []*count{length}, lineOf(f)
		if length.fields == nil { // its few items may have names, but share one domain
			for _, each := range append(g.recordNames(name), name+"[0]") {
				g.call(f, each)
			}
		}
		if f.isString && isEven && f.mayBeBoard(widths) {
			f.values, f.joined = strings.Split(strings.Join(f.values, ""), ""), true
			f.dims = append(f.dims, g.countOf(name+"[].length", widths))
		}
	case len(fixed) == 1 && (len(rows[0].items) <= 4 && g.areRecords(name, values) || len(g.recordNames(name)) == len(rows[0].items)):
		l = repeatOf(length, g.record(name, rows))
		l.name = name
	case isEven:
		f := g.fieldOf(name, below(rows), name+"[][]", name+"[]", name)
		f.dims, l = append([]*count{length}, g.countOf(name+"[].length", widths)), lineOf(f)
	default:
		width := &field{values: lengths(rows)}
		g.call(width, name+"[].length")
		f := g.fieldOf(name, below(rows), name+"[][]", name+"[]")
		f.dims, l = append(f.dims, countOf(width, 0)), repeatOf(length, lineOf(width), lineOf(f))
	}
	g.lines = append(g.lines, l)
}

// mayBeBoard is for strings that are equally long within each sample. Times and dates are so too, but in all samples alike.
func (f *field) mayBeBoard(widths []string) bool {
	characters, all := f.characters()
	isVaried := len(slices.Compact(slices.Clone(widths))) > 1 && len(f.values) >= 3*len(widths)
	return all >= 12 && !slices.Contains(widths, "1") && !strings.ContainsAny(characters, " :") && (len(characters) <= fewKinds || isVaried)
}

// widthsOf returns the length of the rows in each sample, and whether they are all that long.
func widthsOf(tables []item) (widths []string, isEven bool) {
	for _, table := range tables {
		own := slices.Compact(lengths(table.items))
		if len(own) != 1 {
			return nil, false
		}
		widths = append(widths, own[0])
	}
	return widths, true
}

// areRecords tells rows such as edges from those of a board that is as wide in every sample.
func (g *guesser) areRecords(name string, tables []item) bool {
	for _, c := range g.claimsOn(name + "[].length") {
		return slices.ContainsFunc(c.equals(), func(term string) bool { return !hasName(term) })
	}
	if g.tells(`(?:^|\s)열의 (?:개수|길이|크기)[^.\n]{0,20}이하`) {
		return false
	}
	return g.recordNames(name) != nil || slices.ContainsFunc(tables, func(t item) bool { return len(t.items) > 0 && len(t.items) != len(t.items[0].items) })
}

// recordNames finds those in "edges[i] = [a, b]", or in "costs의 원소는 [a, b, cost]".
func (g *guesser) recordNames(name string) []string {
	const names = `[\[(](` + namePattern + `(?:, ?` + namePattern + `)+)[\])]`
	found := regex.Of(`\b` + name + `(?:\[\]|\.length)?[^.\n\[]{0,60}` + names).FindStringSubmatch(g.text + "\n" + plainNotation(g.Page.Story))
	if found == nil {
		return nil
	}
	return regex.Of(`, ?`).Split(found[1], -1)
}

func (g *guesser) record(name string, rows []item) *line {
	var fields []*field
	names := g.recordNames(name)
	for i := range rows[0].items {
		var column []item
		for _, row := range rows {
			column = append(column, row.items[i])
		}
		f := g.fieldOf("", column, fmt.Sprintf("%s[][%d]", name, i), name+"[][]")
		if len(names) == len(rows[0].items) {
			g.call(f, names[i])
			g.name(f, strings.TrimRight(names[i], "[]"))
		}
		fields = append(fields, f)
	}
	return lineOf(fields...)
}

// countOf returns an earlier number that a length equals in every sample, or else gives the length a line.
func (g *guesser) countOf(subject string, values []string) *count {
	var aliases []string
	claims := g.claimsOn(subject)
	for _, c := range claims {
		aliases = append(aliases, c.equals()...)
	}
	for _, earlier := range g.fields() {
		for offset := 0; offset >= -1 && earlier.dims == nil && earlier.isNumber(); offset-- {
			isSame := slices.EqualFunc(earlier.values, values, func(a, b string) bool { return plus(a, offset) == b })
			isNamed := slices.ContainsFunc(aliases, func(term string) bool { return g.called[regex.Rewrite(term, ` ?- ?1$`, "")] == earlier })
			if isSame && (isNamed || len(claims) == 0 || offset == 0 && g.isTwin(earlier, claims[0])) {
				if offset == 0 {
					g.call(earlier, subject)
				}
				return countOf(earlier, offset)
			}
		}
	}
	f := &field{values: values}
	g.call(f, subject)
	for _, term := range aliases {
		if n, isFixed := slices.Compact(slices.Clone(values)), !hasName(term); isFixed && len(n) == 1 && n[0] == term {
			var fixed count
			_, _ = fmt.Sscan(term, &fixed.factor) // it is a length
			return &fixed
		}
		if isName(term) && !strings.Contains(term, ".") {
			g.call(f, term)
			g.name(f, term)
		}
	}
	g.lines = append(g.lines, lineOf(f))
	return countOf(f, 0)
}

// isTwin reports whether a length that equals an earlier one in every sample does so by no chance, though it has a claim of its own.
func (g *guesser) isTwin(earlier *field, own *claim) bool {
	isOtherSide := slices.Contains(earlier.subjects, strings.Replace(own.subject, "[]", "", 1))
	if isOtherSide {
		return false
	}
	if len(earlier.different()) > 1 && own.equals() != nil && regex.Of(`^[nNmM]?$`).MatchString(earlier.name) {
		return true
	}
	// "A and B have at most 9 items" bounds both at once.
	return slices.ContainsFunc(g.namedClaims(earlier, ""), func(other *claim) bool {
		return other.quote == own.quote && strings.HasSuffix(other.subject, ".length")
	})
}
