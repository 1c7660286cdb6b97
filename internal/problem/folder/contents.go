package folder

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The limits on a folder's tests, for whoever writes one.
const (
	MostTests = mostTests
	MostBytes = largestSize
)

// IsPackage reports whether the folder is a Kattis package.
func (f *Folder) IsPackage() bool { return f.has("problem.yaml") && f.has("data") }

// CountsSpaces reports whether answers are compared as on testcase-ac, and not word by word.
func (f *Folder) CountsSpaces() bool { return f.Comparison.bojSpaces }

// Statement returns the Markdown for a language, or else for the other. It is "" if there is none.
func (f *Folder) Statement(lang msg.Lang) (string, error) {
	for _, name := range []string{"problem." + lang.Code() + ".md", "problem.md", "problem.en.md", "problem.ko.md"} {
		for _, subfolder := range []string{"", "statement", "problem_statement"} {
			if path := f.path(subfolder, name); f.exists(path) {
				return f.ReadText(path)
			}
		}
	}
	return "", nil
}

// Description returns the text of problem.spec without its lines of comment, or "".
func (f *Folder) Description() (string, error) {
	if f.Described == nil {
		return "", nil
	}
	text, err := f.ReadText(f.path(SpecName))
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if content := strings.TrimSpace(line); content != "" && content[0] != '#' {
			kept.WriteString(line)
		}
	}
	return strings.TrimRight(kept.String(), "\n"), err
}

// Examples returns the tests that belong beside a statement, in the order of their names: the first
// few that are public and short. Where some are called samples, only those are.
func (f *Folder) Examples() []Test {
	const most, longest = 10, 8 << 10
	examples := slices.DeleteFunc(slices.Clone(f.Tests), func(t Test) bool {
		return t.Secret || t.Maker != nil || len(t.Input) > longest || t.Answer != nil && len(*t.Answer) > longest
	})
	isSample := func(t Test) bool { return strings.Contains(strings.ToLower(t.Name), "sample") }
	if slices.ContainsFunc(examples, isSample) {
		examples = slices.DeleteFunc(examples, func(t Test) bool { return !isSample(t) })
	}
	slices.SortFunc(examples, func(a, b Test) int { return cmp.Or(len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name)) })
	return examples[:min(len(examples), most)]
}

// Answers returns those that the tests have.
func (f *Folder) Answers() (answers []string) {
	for _, t := range f.Tests {
		if t.Answer != nil {
			answers = append(answers, *t.Answer)
		}
	}
	return answers
}

// TypeOf returns a type that holds some answers as JSON. Its scalar is unknown if they show none, or if none fits.
// A whole number gets 64 bits, as other answers may be greater.
func TypeOf(answers []string) (t problem.Type) {
	for _, answer := range answers {
		values, err := arguments(answer)
		if err != nil || len(values) != 1 || !widenType(&t, values[0]) {
			return problem.Type{}
		}
	}
	if t.Scalar == problem.Int32 {
		t.Scalar = problem.Int64
	}
	return t
}
