package guess

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// Chance seldom makes a valid time, command or sentence out of their characters. So such a string is described by its parts.

// clocks are the patterns of times and dates, the narrower first. Every month has a 28th.
var clocks = []string{
	`([01][0-9]|2[0-3]):[0-5][0-9]`,
	`([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]`,
	`[0-5][0-9]:[0-5][0-9]`,
	`20[0-2][0-9]\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])`,
	`20[0-2][0-9]-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])`,
}

// clockOf returns the pattern that all of some values match, or "".
func clockOf(values []string) string {
	for _, clock := range clocks {
		if values != nil && !slices.ContainsFunc(values, func(v string) bool { return !regex.Of(`^` + clock + `$`).MatchString(v) }) {
			return clock
		}
	}
	return ""
}

func (g *guesser) proposeClock(f *field) bool {
	clock := clockOf(f.values)
	return clock != "" && propose(g, &f.domain, "/"+clock+"/")
}

// A shape is the strings with the same separators, column by column.
type shape struct {
	command    string // the first part, if that decides the rest
	separators []string
	columns    []*field
}

// proposeRecord describes strings of a few shapes, such as "I 16", "3 + 4" or "Enter id7 Ann".
func (g *guesser) proposeRecord(f *field) bool {
	const (
		part       = `\d\d:\d\d(?::\d\d)?|\d{4}[.-]\d\d[.-]\d\d|[[:alnum:]]+`
		mostShapes = 8
		mostParts  = 6
	)
	firsts := &field{}
	for _, v := range f.values {
		firsts.values = append(firsts.values, regex.Of(part).FindString(v))
	}
	areCommands := !firsts.isNumber() && (2*len(firsts.different()) <= len(f.values) || g.listing(firsts.different()) != nil)
	var shapes []*shape
	for _, v := range f.values {
		separators, parts := regex.Of(part).Split(v, -1), regex.Of(part).FindAllString(v, -1)
		if len(shapes) > mostShapes || len(parts) < 2 || len(parts) > mostParts {
			return false
		}
		own := &shape{separators: separators, columns: singles(len(parts))}
		if areCommands {
			own.command = parts[0]
		}
		at := slices.IndexFunc(shapes, func(s *shape) bool { return s.command == own.command && slices.Equal(s.separators, separators) })
		if at < 0 {
			at, shapes = len(shapes), append(shapes, own)
		}
		for i, p := range parts {
			shapes[at].columns[i].values = append(shapes[at].columns[i].values, p)
		}
	}
	// The words of a sentence are all alike, and are as many only by chance.
	isWordsOnly := !regex.Of(`\d`).MatchString(strings.Join(f.values, ""))
	isList := len(shapes) > 1 && len(f.values) == len(shapes) && len(shapes[0].columns) != len(shapes[1].columns)
	if len(shapes) == 0 || isWordsOnly && len(f.values) < 3*len(shapes) || isList {
		return false
	}
	var forms []string
	for _, s := range shapes {
		form := quotedInPattern(s.separators[0])
		for i, column := range s.columns {
			if i == 0 && areCommands {
				form += s.command
			} else {
				form += g.patternOfPart(column)
			}
			form += quotedInPattern(s.separators[i+1])
		}
		forms = append(forms, form)
	}
	return propose(g, &f.domain, "/"+strings.Join(forms, "|")+"/")
}

func quotedInPattern(text string) string {
	return strings.ReplaceAll(regexp.QuoteMeta(text), "/", `\/`)
}

func (g *guesser) patternOfPart(column *field) string {
	shortest, longest := column.lengths()
	switch kinds := column.different(); {
	case clockOf(kinds) != "":
		return clockOf(kinds)
	case !column.isNumber() && g.listing(kinds) != nil:
		return "(" + strings.ReplaceAll(quotedInPattern(strings.Join(g.listing(kinds).items, "\n")), "\n", "|") + ")"
	case len(kinds) == 1 && (kinds[0] == "1" || !column.isNumber()):
		return kinds[0]
	case column.isNumber():
		digits := "[1-9]"
		if longest > 1 {
			digits += "[0-9]" + repeated("0", strconv.Itoa(longest-1))
		}
		if kinds[0] == "0" {
			return "(0|" + digits + ")"
		}
		return digits
	case len(kinds) <= fewKinds && (2*len(kinds) <= len(column.values) || longest == 1):
		return "(" + strings.Join(kinds, "|") + ")"
	case shortest < longest:
		shortest = 1
	}
	alphabet, _ := g.alphabet(column)
	return "[" + alphabet + "]" + repeated(strconv.Itoa(shortest), strconv.Itoa(longest))
}

// proposeNumbers describes a list of numbers within one string, such as "5,-6,3".
func (g *guesser) proposeNumbers(f *field) bool {
	all := strings.Join(f.values, "\n")
	separator := regex.Of(`[ ,]`).FindString(all)
	numbers := &field{values: regex.Of(`[ ,\n]`).Split(strings.ReplaceAll(all, "-", ""), -1)}
	if separator == "" || !numbers.isNumber() {
		return false
	}
	number := g.patternOfPart(numbers)
	if strings.Contains(all, "-") {
		number = "-?" + regex.Rewrite(number, `^\(0\|(.*)\)$`, "$1") // with no -0
	}
	return propose(g, &f.domain, fmt.Sprintf("/%s(%s%[1]s){1,%[3]s}/", number, separator, usualCount))
}

// proposeSentence describes any number of parts, as in a sentence or a sum, so that no separator stands first, last or twice.
func (g *guesser) proposeSentence(f *field, alphabet string, total int) {
	letters, between := regex.Of(`^(?:a-z|A-Z|0-9)+`).FindString(alphabet), `[^[:alnum:]]`
	separators := alphabet[len(letters):]
	if letters == "" && strings.Contains(alphabet, " ") {
		letters, separators, between = strings.ReplaceAll(alphabet, " ", ""), " ", " "
	}
	if letters == "" || separators == "" {
		return
	}
	parts := &field{}
	fewest, most := total, 0
	for _, v := range f.values {
		own := regex.Of(between).Split(v, -1)
		parts.values, fewest, most = append(parts.values, own...), min(fewest, len(own)), max(most, len(own))
	}
	shortest, longest := parts.lengths()
	if shortest < longest {
		shortest = 1
	}
	if fewest < most || len(f.values) == 1 {
		fewest, most = 1, max(most, total/(longest+1))
	}
	part := "[" + letters + "]" + repeated(strconv.Itoa(shortest), strconv.Itoa(longest))
	propose(g, &f.domain, fmt.Sprintf("/%s([%s]%s)%s/", part, separators, part, repeated(strconv.Itoa(fewest-1), strconv.Itoa(most-1))))
}

// isFormula reports whether brackets pair up around other characters, as in 2(a+b) or [1,2]. Chance would make no valid one.
func (f *field) isFormula() bool {
	all := strings.Join(f.values, "")
	isUneven := func(v string) bool {
		return strings.Count(v, "(") != strings.Count(v, ")") || strings.Count(v, "[") != strings.Count(v, "]") || strings.Count(v, "{") != strings.Count(v, "}")
	}
	return !f.joined && strings.ContainsAny(all, "([{") && strings.Trim(all, "()[]{}") != "" && !slices.ContainsFunc(f.values, isUneven)
}
