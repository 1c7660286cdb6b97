package jury

import (
	"context"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// The exit statuses of a Kattis package's validators. Testlib's are 0 for right, and 1 or 2 for wrong.
const (
	kattisRight = 42
	kattisWrong = 43
)

// check is the folder's [problem.Checker].
func (j *Jury) check(ctx context.Context, in problem.Input, got, want problem.Value) (problem.Match, error) {
	comparison := j.folder.Comparison
	if test := j.test(in); test != nil {
		comparison = test.Comparison
	}
	if j.folder.Checker == nil {
		return comparison.Compare(got, want), nil
	}
	checker := j.tool(*j.folder.Checker)
	got, want = comparison.ForChecker(got), comparison.ForChecker(want)
	match, _, err := checker.judge(ctx, in, got, want, comparison.Args)
	if match != problem.Wrong || err != nil {
		return match, err
	}
	// A checker that crashes also exits with 1, and would fail every solution.
	match, run, err := checker.judge(ctx, in, want, want, comparison.Args)
	if match == problem.Wrong && err == nil {
		err = folder.About(checker.Path, msg.T("it rejects the right answer itself: %s", "정답 자체를 틀렸다고 판정합니다: %s", ending(run)))
	}
	return problem.Wrong, err
}

// judge calls a checker.
func (t *tool) judge(ctx context.Context, in problem.Input, got, want problem.Value, args []string) (problem.Match, solution.Run, error) {
	call := solution.Call{Files: []string{textOf(in), asFile(got), asFile(want)}}
	right, wrong, malformed := 0, 1, 2
	if t.Kattis {
		const feedbackFolder = "./"
		call = solution.Call{Stdin: asFile(got), Files: []string{textOf(in), asFile(want)}, Args: append([]string{feedbackFolder}, args...)}
		right, wrong, malformed = kattisRight, kattisWrong, kattisWrong
	}
	run, err := t.call(ctx, call)
	switch {
	case err != nil:
		return problem.Wrong, run, err
	case run.Code == right:
		return problem.Exact, run, nil
	case run.Code == wrong, run.Code == malformed:
		return problem.Wrong, run, nil
	}
	return problem.Wrong, run, t.failed(run)
}

// asFile gives a program's output as it is, and a function's result as JSON.
func asFile(v problem.Value) string {
	if v.Kind == problem.Words {
		return v.Text
	}
	return v.String() + "\n"
}
