package folder

import (
	"context"
	"io"
	"path/filepath"
	"slices"

	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// Problem returns all that can be known without running a program, so it has no oracle yet.
// Its samples are the tests that are files. The judge is the user's choice, or "".
func (f *Folder) Problem(judge problem.Judge) (*problem.Problem, error) {
	absolute, _ := filepath.Abs(f.Dir) // it was just read
	p := &problem.Problem{Name: filepath.Base(absolute), OfUser: true}
	limits := f.Limits
	// Without a reference, no input that we make has an answer.
	if f.Described != nil && f.References != nil {
		p.Inputs = f.Described.Space()
		limits.Smallest, limits.Largest = f.Described.Smallest, f.Described.Largest
	}
	types, noFunction := f.signature()
	p.Editions = f.editions(limits, types, judge)
	p.Editions[0].NoFunction = noFunction
	for _, t := range f.Tests {
		if t.Maker != nil {
			continue
		}
		in, err := f.input(t.Input, types, p.Inputs.Described())
		if err != nil {
			return nil, About(t.Path, err)
		}
		p.Samples = append(p.Samples, problem.Case{Name: t.Name, Input: in, Secret: t.Secret})
	}
	p.Inputs.Read = func(_ context.Context, r io.Reader, _ gridio.Options) (problem.Input, error) {
		text, err := f.readCase(r)
		if err != nil {
			return nil, err
		}
		return f.input(f.withoutStrayBlanks(text), types, p.Inputs.Described())
	}
	return p, nil
}

func (f *Folder) readCase(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, largestFile+1))
	if err != nil {
		return "", err
	}
	if len(data) > largestFile {
		return "", tooLarge()
	}
	text, err := f.decode(data)
	return WholeLines(text), err
}

// withoutStrayBlanks drops the blank lines that the description lacks, as a solution may read by lines.
func (f *Folder) withoutStrayBlanks(text string) string {
	if f.Described == nil || f.Described.Function != "" || !regex.Of(`(?m)^\s*\n`).MatchString(text) {
		return text
	}
	return f.Described.Respell(text)
}

// editions leave it to the solution which judge it is for. Only a description rules out a style.
func (f *Folder) editions(limits problem.Limits, types signature, judge problem.Judge) []problem.Edition {
	program := problem.Edition{Judge: f.Judge, Limits: limits}
	if judge == problem.BOJ {
		program.Judge = judge
	}
	if types == nil {
		return []problem.Edition{program}
	}
	plain := &problem.Function{Name: "solution", Params: types.params(), Inferred: true}
	method := &problem.Function{Params: plain.Params, Inferred: true, AsOnLeetCode: true}
	functions := []problem.Edition{{Judge: problem.Programmers, Limits: limits, Function: plain}, {Judge: problem.LeetCode, Limits: limits, Function: method}}
	if f.Described == nil {
		return append([]problem.Edition{program}, functions...)
	}
	for i, name := range f.Described.Arguments {
		plain.Params[i].Name = name
	}
	if name := f.Described.Function; name != plain.Name { // it most likely comes from LeetCode
		plain.Name, plain.AsOnLeetCode, method.Name = name, true, name
	}
	return functions
}

// input has arguments if the text holds such as the function takes. A description must allow it, and measures it if asked.
func (f *Folder) input(text string, types signature, measured bool) (problem.Input, error) {
	literal := problem.Literal{Text: text}
	if wider := slices.Clone(types); types != nil {
		if args, err := arguments(text); err == nil && (f.Described != nil || wider.widen(args) == nil) {
			literal.Args = args
		}
	}
	if f.Described == nil {
		return literal, nil
	}
	in, err := f.Described.Read(literal)
	if err != nil || !measured {
		return literal, err
	}
	return in, nil
}

// signature returns the types of a function that could take every test. If there is none, it may say why.
func (f *Folder) signature() (types signature, whyNot msg.Text) {
	if f.OnlyPrograms {
		return nil, whyNot
	}
	if f.Described != nil {
		types = make(signature, len(f.Described.Arguments))
		for _, args := range f.Described.Examples() {
			_ = types.widen(args) // rows of mixed types serve a language without types all the same
		}
		return types, whyNot
	}
	for _, t := range f.Tests {
		args, err := arguments(t.Input)
		if err == nil {
			err = types.widen(args)
		}
		if err != nil {
			return nil, msg.T("no function can take %s: %s", "함수로는 %s 입력을 받을 수 없습니다. %s", msg.Printable(t.Name), msg.Of(err))
		}
	}
	return types, whyNot
}

// TakesNoInput reports whether a solution has nothing to read.
func (f *Folder) TakesNoInput() bool {
	return f.Generators == nil && f.Described == nil && !slices.ContainsFunc(f.Tests, func(t Test) bool { return t.Input != "" || t.Maker != nil })
}
