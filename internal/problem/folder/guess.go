package folder

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/guess"
	"github.com/gridlock/gridlock/internal/problem/statement"
)

// Begin reads a folder that is yet to be described. It need not exist.
func Begin(dir string, opts Options) (*Folder, error) {
	f := newFolder(dir, opts)
	switch {
	case !f.exists(dir):
		return f, nil
	case f.has(SpecName):
		return nil, About(f.path(SpecName), msg.T("it already exists, and is not overwritten; delete it to guess anew", "이미 있는 파일은 덮어쓰지 않습니다. 다시 추측하려면 이 파일을 지우세요"))
	case f.IsPackage() || f.isTestcaseAC():
		return nil, About(dir, msg.T("this folder can be checked as it is", "이 폴더는 그대로 검사할 수 있습니다"))
	}
	return f, f.loadOwn()
}

// AddSample makes a sample a test, unless one has its input. It returns a free path for the two files, less their endings, or "".
func (f *Folder) AddSample(s statement.Sample) string {
	if slices.ContainsFunc(f.Tests, func(t Test) bool { return slices.Equal(strings.Fields(t.Input), strings.Fields(s.Input)) }) {
		return ""
	}
	for n := 1; ; n++ {
		name := fmt.Sprint("sample-", n)
		isTaken := slices.ContainsFunc(f.Tests, func(t Test) bool { return t.Name == name+".in" })
		if !isTaken && f.entries("", name+".") == nil {
			f.Tests = append(f.Tests, Test{Name: name + ".in", Path: f.path(name + ".in"), Input: s.Input, Answer: &s.Output})
			return f.path(name)
		}
	}
}

// LooksLikeArguments reports whether the tests are a function's, as far as they show it.
func (f *Folder) LooksLikeArguments() bool {
	types, _ := f.signature()
	return slices.ContainsFunc(types, func(t problem.Type) bool { return t.Depth > 0 || t.Scalar == problem.String })
}

// Guess returns the text of a description. The function is "" for a program.
func (f *Folder) Guess(page statement.Page, function string, lang msg.Lang) (string, error) {
	clues := guess.Clues{Page: page, Function: function, Parameters: page.Parameters}
	for _, t := range f.Tests {
		if t.Secret && !f.Unwritten { // a description is shown to students
			continue
		}
		sample := problem.Literal{Text: t.Input}
		if function != "" {
			var err error
			if sample.Args, err = arguments(t.Input); err != nil {
				return "", About(t.Path, err)
			}
		}
		clues.Samples = append(clues.Samples, sample)
	}
	return guess.Describe(clues, lang)
}

// WantsGuess reports whether only a description is missing for inputs of our own.
func (f *Folder) WantsGuess() bool {
	return f.Described == nil && f.References != nil && !f.IsPackage() && !f.isTestcaseAC()
}

// DescribeByGuess stands in for a problem.spec. If nothing fits, the folder stays as it is.
func (f *Folder) DescribeByGuess(function string) {
	text, _ := f.Statement(msg.Korean) // a guess can do without
	page, _ := statement.Read(text)
	described := *f
	described.Unwritten = true
	if text, err := described.Guess(page, function, msg.English); err == nil && described.describe(text) == nil {
		*f = described
	}
}
