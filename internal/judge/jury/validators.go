package jury

import (
	"cmp"
	"context"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// validate is the folder's [problem.Space.Validate].
func (j *Jury) validate(ctx context.Context, in problem.Input) (known bool, err error) {
	if j.test(in) != nil {
		return true, nil
	}
	for _, source := range j.folder.Validators {
		valid, run, err := j.ask(ctx, source, in)
		if err != nil {
			return false, err
		}
		if !valid {
			j.note(j.invalid, in)
			refusal := msg.T("%s rejects this input: %s", "%s 검증기가 이 입력을 거부합니다: %s", msg.Printable(source.Path), ending(run))
			return false, cmp.Or(j.doubt(ctx, source), msg.Wrap(problem.ErrInvalid, refusal))
		}
	}
	return j.folder.Validators != nil || j.folder.Described != nil && !j.folder.Described.Guessed, nil
}

func (j *Jury) ask(ctx context.Context, validator folder.Program, in problem.Input) (valid bool, run solution.Run, err error) {
	run, err = j.tool(validator).call(ctx, solution.Call{Stdin: textOf(in)})
	valid = err == nil && run.Code == 0
	if validator.Kattis {
		valid = err == nil && run.Code == kattisRight
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.sound[validator.Path] = j.sound[validator.Path] || valid
	return valid, run, err
}

// doubt returns an error if a validator accepts nothing, as one that crashes does. It would excuse every failure.
func (j *Jury) doubt(ctx context.Context, validator folder.Program) error {
	const few = 10
	var inputs []problem.Input
	for _, c := range j.Problem.Samples[:min(len(j.Problem.Samples), few)] {
		inputs = append(inputs, c.Input)
	}
	for i := range min(j.Problem.Inputs.Plan.TinyCount, 5*few) {
		inputs = append(inputs, j.Problem.Inputs.Plan.Tiny(i))
	}
	j.mu.Lock()
	isSound := j.sound[validator.Path]
	j.mu.Unlock()
	if isSound || inputs == nil {
		return nil
	}
	var first solution.Run
	for i, in := range inputs {
		valid, run, err := j.ask(ctx, validator, in)
		if valid || err != nil {
			return err
		}
		if i == 0 {
			first = run
		}
	}
	return folder.About(validator.Path, msg.T("it accepts no input that was tried, not even a test: %s", "테스트를 비롯해 어떤 입력도 받아들이지 않습니다: %s", ending(first)))
}
