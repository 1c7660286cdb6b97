package jury

import (
	"context"
	"errors"
	"sync"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// Core returns the cases that a check always runs, each once. However slow the reference is, a seed gives the same.
func (j *Jury) Core(ctx context.Context, seed uint64) ([]problem.Case, error) {
	j.unhurried = true
	j.opts.Progress(msg.T("making the cases", "케이스를 만드는 중"))
	pending := cases.Set{Problem: j.Problem, Edition: j.Problem.Editions[0], Seed: seed}.Core()
	if batch := j.Problem.Inputs.Plan.Batch; batch != nil {
		more, err := batch(ctx, seed, 0)
		if err != nil {
			return nil, err
		}
		for _, c := range more {
			pending = append(pending, cases.Ready(c))
		}
	}
	var list []problem.Case
	seen := map[string]bool{}
	for _, next := range pending {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if c := next.Make(); !seen[textOf(c.Input)] {
			seen[textOf(c.Input)], list = true, append(list, c)
		}
	}
	return list, nil
}

// Generated runs one of the folder's generators with a seed as its argument.
func (j *Jury) Generated(ctx context.Context, generator folder.Program, argument string) (problem.Input, error) {
	t := j.tool(generator)
	run, err := t.call(ctx, solution.Call{Args: []string{argument}})
	if err == nil && run.Status != solution.Answered {
		err = t.failed(run)
	}
	return problem.Literal{Text: inputOf(run)}, err
}

// Solve returns the cases with answers that a verdict may rest on. It leaves out those that a validator
// rejects or that have no answer, and refuses any that is not known to be valid.
func (j *Jury) Solve(ctx context.Context, list []problem.Case) ([]problem.Case, error) {
	j.opts.Progress(msg.T("running the reference on the cases", "기준 풀이로 정답을 구하는 중"))
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	answers, lanes := make([]*problem.Answer, len(list)), check.Lanes()
	var running sync.WaitGroup
	for lane := range lanes {
		running.Go(func() {
			for i := lane; i < len(list) && ctx.Err() == nil; i += lanes {
				var err error
				if answers[i], err = j.solve(ctx, list[i].Input); err != nil {
					stop(err)
				}
			}
		})
	}
	running.Wait()
	var solved []problem.Case
	for i, c := range list {
		if c.Solved = answers[i]; c.Solved != nil {
			solved = append(solved, c)
		}
	}
	return solved, context.Cause(ctx)
}

func (j *Jury) solve(ctx context.Context, in problem.Input) (*problem.Answer, error) {
	known, err := j.Problem.Inputs.IsValid(ctx, in)
	switch {
	case errors.Is(err, problem.ErrInvalid):
		return nil, nil
	case err != nil:
		return nil, err
	case !known:
		return nil, Unproven(j.folder)
	}
	answer, err := j.Problem.Oracle.Answer(ctx, in, true)
	if err != nil || answer.Declined {
		return nil, err
	}
	return &answer, nil
}

// Unproven returns an error if the inputs that are made for a folder are not known to be valid.
func Unproven(f *folder.Folder) error {
	switch {
	case f.Validators != nil:
	case f.Described != nil && f.Described.Guessed:
		return folder.About(f.Dir, msg.T(`its description is only guessed, so its inputs may be invalid and get no answers. If problem.spec is right, delete its line "guessed"`,
			`입력 설명이 추측한 것이라 조건에 맞지 않는 입력일 수 있으므로 정답을 쓰지 않습니다. problem.spec이 맞는다면 "guessed" 줄을 지우세요`))
	case f.Described == nil && f.Generators != nil:
		return folder.About(f.Dir, msg.T("it has no validator, so its generators' inputs may be invalid and get no answers",
			"검증기(validator)가 없어 생성기의 입력이 조건에 맞는지 알 수 없으므로 정답을 쓰지 않습니다"))
	}
	return nil
}
