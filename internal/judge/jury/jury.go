// Package jury makes a folder into a whole problem, by running the folder's own programs:
// its references, checker, validators and generators. Whatever goes wrong with them is an
// error that matches [problem.ErrFaulty], and never a verdict.
package jury

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// Options say how to build a folder's programs.
type Options struct {
	// Reference builds a solution for any of the editions.
	Reference func(ctx context.Context, path string, editions []problem.Edition) (Program, error)
	// Tool builds a program that reads standard input, for that edition.
	Tool func(ctx context.Context, path string, edition problem.Edition) (Program, error)
	// TimeLimit is the user's own, or 0. A reference gets no less.
	TimeLimit time.Duration
	// Progress is told what is going on. It must be quick.
	Progress func(status msg.Text)
}

// Jury is a folder's programs, ready to run. The caller must Close it.
type Jury struct {
	// Problem is the folder's, with all its parts.
	Problem *problem.Problem
	// LeastTime is the least time limit that the reference's own time calls for, or 0.
	LeastTime time.Duration

	folder *folder.Folder
	opts   Options
	// life ends with Close. Tools are built under it, as a check that is cut short may be followed by another.
	life context.Context
	end  context.CancelFunc

	unhurried  bool // no search ends by the clock
	references []reference
	distrusts  bool          // the guessed description, so that only the tests run
	builders   chan struct{} // has an item for each tool that is being built

	mu                 sync.Mutex
	tests              map[string]*folder.Test // by their input
	tools              map[string]*tool        // by their path
	built              []Program
	disagreed, invalid map[string]bool // the inputs
	sound              map[string]bool // the paths of the validators that have accepted an input
}

// Prepare completes a problem that [folder.Folder.Problem] gave. Every reference must pass the tests.
func Prepare(ctx context.Context, f *folder.Folder, p problem.Problem, opts Options) (*Jury, error) {
	j := &Jury{Problem: &p, folder: f, opts: opts, tests: map[string]*folder.Test{}, tools: map[string]*tool{}}
	j.disagreed, j.invalid, j.sound = map[string]bool{}, map[string]bool{}, map[string]bool{}
	j.builders = make(chan struct{}, check.Lanes())
	j.life, j.end = context.WithCancel(context.WithoutCancel(ctx))
	p.Oracle, p.Checker, p.Inputs.Validate = oracle{j}, j.check, j.validate
	inputs := p.Inputs
	p.Inputs.Generators = nil // a reference is tried on the tests alone
	// These are built while the references and the solution are.
	if f.Checker != nil {
		j.tool(*f.Checker)
	}
	for _, generator := range f.Generators {
		j.tool(generator)
	}
	if err := j.seat(ctx); err != nil {
		j.Close()
		return nil, err
	}
	p.Inputs = inputs
	notice, err := j.distrust(ctx)
	if err != nil {
		j.Close()
		return nil, err
	}
	if notice.ID != "" {
		j.distrusts = true
		p.Inputs.Generators, p.Tried, p.Unproven = nil, notice, j.unproven()
		return j, nil
	}
	if p.Inputs.Described() {
		p.Inputs.Plan.Batch = j.evolve
	} else if j.references != nil && (f.Generators != nil || len(p.Samples) < len(f.Tests)) {
		p.Inputs.Plan.Batch = j.batch
	}
	p.Tried, p.Unproven = j.tried(), j.unproven()
	return j, nil
}

// Close ends every process that is left, and removes every file.
func (j *Jury) Close() {
	j.end()
	for _, t := range j.tools {
		<-t.done
	}
	for _, p := range j.built {
		p.Close()
	}
}

// keep takes note of a program that is to be closed.
func (j *Jury) keep(p Program) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.built = append(j.built, p)
}

// test returns the one that has an input, or nil.
func (j *Jury) test(in problem.Input) *folder.Test {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.tests[textOf(in)]
}

// addTest keeps the first of two tests with one input, unless only the second has an answer.
func (j *Jury) addTest(t folder.Test) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if known := j.tests[t.Input]; known == nil || known.Answer == nil {
		j.tests[t.Input] = &t
	}
}

// textOf relies on every input of a folder being a literal, or embedding one.
func textOf(in problem.Input) string {
	return in.(interface{ Spelling() problem.Literal }).Spelling().Text
}

// tried says what a pass rests on.
func (j *Jury) tried() msg.Notice {
	tests := msg.Count(len(j.Problem.Samples), msg.T("test", "테스트"))
	switch {
	case j.Problem.Inputs.Described() && j.folder.Described.Guessed:
		return msg.Notice{ID: "tried", Text: msg.T("The cases were the folder's %s, and inputs made from a description that is only guessed: %s. The solution may fail on others that the problem allows.",
			"폴더의 %s와, 추측한 입력 설명(%s)으로 만든 입력을 검사했습니다. 문제가 허용하는 다른 입력에서는 틀릴 수 있습니다.", tests, msg.Printable(strings.Join(j.folder.Described.Lines, "; ")))}
	case j.Problem.Inputs.Described():
		return msg.Notice{ID: "tried", Text: msg.T("The cases were the folder's %s, and inputs made from its description: the smallest, random ones, and extremes of size and value.",
			"폴더의 %s와 입력 설명으로 만든 입력(가장 작은 입력, 무작위 입력, 크기와 값이 극단적인 입력)을 검사했습니다.", tests)}
	case j.Problem.Inputs.Plan.Batch != nil:
		return msg.Notice{ID: "tried", Text: msg.T("The cases were the folder's %s, and inputs from its generators.",
			"폴더의 %s와 폴더의 생성기가 만든 입력을 검사했습니다.", tests)}
	case j.references == nil:
		return msg.Notice{ID: "only-tests", Text: msg.T("Only the folder's %s ran, as it has no reference. The solution may fail on other inputs.",
			"기준 풀이가 없어 폴더의 %s만 검사했습니다. 다른 입력에서는 틀릴 수 있습니다.", tests)}
	}
	text := msg.T("Only the folder's %s ran. The solution may fail on other inputs.", "폴더의 %s만 검사했습니다. 다른 입력에서는 틀릴 수 있습니다.", tests)
	if j.folder.WantsGuess() {
		text = msg.T("%s Describe them in a problem.spec.", "%s problem.spec에 입력 형식을 적어 보세요.", text)
	}
	return msg.Notice{ID: "only-tests", Text: text}
}

// unproven says why a failure is only a difference.
func (j *Jury) unproven() msg.Text {
	if d := j.folder.Described; j.folder.Unwritten {
		return msg.T("The folder has no problem.spec, so this input follows a guess: %s. To amend or confirm that, run gridlock init on the folder, and edit the problem.spec that it writes.",
			"폴더에 problem.spec이 없어 추측한 입력 설명에 따른 입력입니다: %s. 고치거나 확정하려면 이 폴더에 gridlock init을 실행하고, 만들어진 problem.spec을 편집하세요.", msg.Printable(strings.Join(d.Lines, "; ")))
	} else if d != nil {
		return msg.T("This input follows a description that is only guessed: %s. If the problem does not allow the input, amend problem.spec. If the description is right, delete its line \"guessed\". The reference may be the wrong one, too.",
			"추측한 입력 설명에 따른 입력입니다: %s. 문제의 조건에 맞지 않는 입력이라면 problem.spec을 고치고, 설명이 맞는다면 그 파일에서 \"guessed\" 줄을 지우세요. 기준 풀이가 틀렸을 수도 있습니다.", msg.Printable(strings.Join(d.Lines, "; ")))
	}
	return msg.T("Nothing shows that the problem allows this input. If it does, the solution or the reference is wrong. To say so, make it a test, or give the folder a problem.spec or a validator.",
		"문제의 조건에 맞는 입력인지 확인할 방법이 없습니다. 조건에 맞는다면 풀이나 기준 풀이가 틀린 것입니다. 맞는 입력이라면 테스트로 추가하거나 폴더에 problem.spec이나 검증기(validator)를 넣으세요.")
}
