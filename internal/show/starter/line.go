package starter

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// asRead makes a row of joined characters one string, unless they are digits.
func asRead(f problem.Field) problem.Field {
	if f.Joined && f.Scalar == problem.String {
		f.Joined, f.Options, f.Lengths = false, nil, f.Lengths[:len(f.Lengths)-1]
		if len(f.Lengths) == 0 {
			f.Lengths = nil
		}
	}
	return f
}

// takesRest reports whether a field may be several words, or none.
func takesRest(f problem.Field) bool {
	return f.Scalar == problem.String && (f.Spaced || f.MayBeEmpty)
}

// areAlike reports whether a line is only single words of one sort.
func areAlike(form []problem.Field) bool {
	return !slices.ContainsFunc(form, func(f problem.Field) bool {
		return f.Name == "" || f.Lengths != nil || takesRest(f) || f.Scalar != form[0].Scalar
	})
}

func (p program) line(form []problem.Field) string {
	if len(form) != 1 || form[0].Name == "" {
		return p.values(mapped(form, asRead), "")
	}
	switch f := asRead(form[0]); {
	case len(f.Lengths) == 2:
		return p.table(f)
	case len(form[0].Lengths) == 2: // its rows are strings
		rows := f.Lengths[0]
		f.Lengths = nil
		return p.columns([]problem.Field{f}, rows)
	case !p.readsAtOnce():
		return p.values([]problem.Field{f}, "")
	case f.Lengths != nil:
		return p.declare(f, p.write("row", statement{Cell: p.cell(f), Joined: f.Joined}))
	default:
		return p.declare(f, p.onlyWord(f))
	}
}

// onlyWord is the expression that reads a line of one value.
func (p program) onlyWord(f problem.Field) string {
	return p.parse(f, p.write("word", statement{Spaced: f.Spaced}))
}

// values reads a line into new variables, or with an index into lists that exist.
func (p program) values(form []problem.Field, index string) string {
	isOther := func(f problem.Field) bool { return p.cell(f).Type != p.cell(form[0]).Type }
	if len(form) < 2 || !p.readsAtOnce() || !areAlike(form) || slices.ContainsFunc(form, isOther) {
		return lines(p.write("line", statement{Spaced: slices.ContainsFunc(form, takesRest)}), p.fromTokens(form, index))
	}
	targets := mapped(form, func(f problem.Field) string { return p.spelled[f.Name] + index })
	s := statement{Name: strings.Join(targets, ", "), Cell: p.cell(form[0])}
	if index != "" {
		return p.write("stores", s)
	}
	return p.write("values", s)
}

// fromTokens takes each field from the line that has been read.
func (p program) fromTokens(form []problem.Field, index string) string {
	var code []string
	var before []string // the number of words in each earlier field
	for i, f := range form {
		name, width := p.spelled[f.Name], "1"
		item := p.parse(f, "tokens["+sum(before...)+"]")
		if f.Lengths == nil && takesRest(f) && i == len(form)-1 {
			item = p.parse(f, fmt.Sprintf(p.language.Reading.Rest, sum(before...)))
		}
		switch {
		case f.Name == "":
		case f.Lengths != nil:
			count := p.count(f.Lengths[0])
			code = append(code, p.write("list", statement{Name: name, Cell: p.cell(f), Count: count}), p.items(f, name, p.i, before))
			if !f.Joined {
				width = count
			}
		case index != "":
			code = append(code, p.write("store", statement{Name: name + index, Cell: p.cell(f), Item: item}))
		default:
			code = append(code, p.declare(f, item))
		}
		before = append(before, width)
	}
	return lines(code...)
}

// items fills a list, or a row of a table, from the words after some others.
func (p program) items(f problem.Field, list, index string, before []string) string {
	item := p.parse(f, "tokens["+sum(append(slices.Clone(before), index)...)+"]")
	if f.Joined {
		item = fmt.Sprintf(p.language.Reading.Digit, "tokens["+sum(before...)+"]", index)
	}
	body := p.write("store", statement{Name: list + "[" + index + "]", Cell: p.cell(f), Item: item, Joined: f.Joined})
	return p.write("times", statement{Index: index, Count: p.count(f.Lengths[len(f.Lengths)-1]), Body: body})
}

func (p program) declare(f problem.Field, item string) string {
	return p.write("value", statement{Name: p.spelled[f.Name], Cell: p.cell(f), Item: item, Counts: p.counting[f.Name]})
}

// alternatives tells a line's forms apart by their fixed words, and else by how many words they have.
// Where that is not enough, it leaves the words as they are.
func (p program) alternatives(forms [][]problem.Field) string {
	forms = mapped(forms, func(form []problem.Field) []problem.Field { return mapped(form, asRead) })
	read := p.write("line", statement{Spaced: slices.ContainsFunc(slices.Concat(forms...), takesRest)})
	// A form without a fixed word is tried last, so that it takes what is left.
	slices.SortStableFunc(forms, func(a, b []problem.Field) int { return signOf(a).rank() - signOf(b).rank() })
	var branches []statement
	for i, form := range forms {
		condition, ok := p.condition(signOf(form), mapped(forms[i+1:], signOf))
		if !ok {
			return lines(read, p.unused(forms), p.comment(msg.T("The line has one of several forms. Its words are in tokens.", "이 줄은 형식이 여러 가지입니다. 낱말은 tokens에 있습니다.")))
		}
		branch := statement{Item: condition, Body: p.fromTokens(form, "")}
		if branch.IsEmpty = branch.Body == ""; branch.IsEmpty {
			branch.Body = p.comment(msg.T("It has no values.", "읽을 값이 없습니다."))
		}
		branches = append(branches, branch)
	}
	return lines(read, p.write("branches", statement{Branches: branches}))
}

// unused mentions the counts of forms that are not read, where a language refuses a name that nothing uses.
func (p program) unused(forms [][]problem.Field) string {
	var code []string
	for _, f := range slices.Concat(forms...) {
		if f.Lengths != nil && p.language.Runtime == problem.Go {
			code = append(code, p.write("store", statement{Name: "_", Item: p.count(f.Lengths[0])}))
		}
	}
	return lines(code...)
}

// A sign is what shows that a line has some form.
type sign struct {
	at      int      // the place of its first word that has options
	options []string // nil if there is none
	width   int      // its number of words, or 0 if that varies
}

func signOf(form []problem.Field) (s sign) {
	for i, f := range form {
		if f.Lengths != nil || takesRest(f) {
			return s
		}
		if s.options == nil && f.Options != nil {
			s.at, s.options = i, f.Options
		}
	}
	s.width = len(form)
	return s
}

func (s sign) rank() int {
	switch {
	case s.options != nil:
		return 0
	case s.width > 0:
		return 1
	}
	return 2
}

// condition holds for a form, and not for those that are tried after it.
func (p program) condition(s sign, later []sign) (code string, ok bool) {
	needsWidth := s.width > 0 && (s.options == nil || s.at > 0)
	for _, other := range later {
		sharesWord := slices.ContainsFunc(s.options, func(word string) bool { return slices.Contains(other.options, word) })
		switch {
		case s.options != nil && other.at == s.at && other.options != nil && !sharesWord:
		case s.width > 0 && other.width > 0 && s.width != other.width:
			needsWidth = true
		case s.options == nil || sharesWord:
			return "", false
		}
	}
	if s.at > 0 && s.width == 0 { // a shorter line has no word there
		return "", false
	}
	reading, spelling := p.language.Reading, p.language.Syntax.Spelling
	is := func(word string) string {
		return fmt.Sprintf(reading.Is, fmt.Sprint("tokens[", s.at, "]"), p.quote(word))
	}
	words := strings.Join(mapped(s.options, is), " "+spelling.Or+" ")
	width := fmt.Sprintf(reading.Width, s.width)
	switch {
	case s.options == nil && !needsWidth:
		return spelling.True, true
	case s.options == nil:
		return width, true
	case !needsWidth:
		return words, true
	case len(s.options) > 1:
		words = "(" + words + ")"
	}
	return width + " " + spelling.And + " " + words, true
}
