package cli

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/run/confine"
	"github.com/gridlock/gridlock/internal/run/runner"
)

// A judging says how a solution is run and judged. check and grade share it.
type judging struct {
	env
	budget, timeLimit, diagnose time.Duration
	memory, stack, seed         int64
	style                       problem.Style
	judge                       problem.Judge
	against, entry              string
	maxSize                     pair
	unconfined                  bool

	folder  *folder.Folder // nil for a built-in problem
	guesses bool           // a folder's description, if it has none
}

const defaultDiagnose = 10 * time.Second

// size returns the lengths that a size flag was given, or nil.
func (p pair) size() problem.Size {
	if p.a == 0 {
		return nil
	}
	return problem.Size{p.a, p.b}
}

func seedFlag(to *int64) pflag.Value {
	*to = 1
	return wholeNumber(to, 0, math.MaxInt64)
}

func defineStyle(flags flagSet, to *problem.Style) {
	style := choiceOf(to, "auto|function|stdin", problem.AnyStyle, problem.FunctionStyle, problem.StdinStyle)
	flags.add("style", style, msg.T("how the file takes its input", "풀이가 입력을 받는 방식"))
}

func judgeFlag(to *problem.Judge) pflag.Value {
	return choiceOf(to, "auto|programmers|boj|leetcode", "", problem.Programmers, problem.BOJ, problem.LeetCode)
}

// define keeps the budget that is already set as its default.
func (c *judging) define(flags flagSet) {
	flags.text("against", &c.against, msg.T("take the right answers from the solution in `FILE`", "`FILE`의 풀이가 내는 답을 정답으로 삼습니다"))
	flags.text("entry", &c.entry, msg.T("call the function `NAME`, in both files", "두 파일 모두에서 `NAME` 함수를 호출합니다"))
	flags.add("judge", judgeFlag(&c.judge), msg.T("the edition, where the file doesn't show it", "채점 사이트(파일만으로 알 수 없을 때)"))
	defineStyle(flags, &c.style)
	flags.add("budget", duration(&c.budget, 0), msg.T("time for more cases after the fixed ones (default %s)", "기본 케이스 뒤에 더 검사할 시간(기본값 %s)", c.budget.String()))
	flags.add("max-size", sizeFlag(&c.maxSize), msg.T("make no larger input", "이보다 큰 입력은 만들지 않습니다"))
	flags.add("time-limit", duration(&c.timeLimit, time.Nanosecond), msg.T("for one case, exactly (default: the judge's)", "케이스 하나의 정확한 제한 시간(기본값: 채점 사이트 기준)"))
	flags.add("memory-limit", byteSize(&c.memory), msg.T("beyond the runtime's own (default: the judge's)", "런타임이 쓰는 몫을 뺀 메모리 제한(기본값: 채점 사이트 기준)"))
	flags.add("stack-limit", byteSize(&c.stack), msg.T("the stack's size (default: the judge's)", "스택 크기(기본값: 채점 사이트 기준)"))
	flags.add("seed", seedFlag(&c.seed), msg.T("the same seed gives the same cases (default 1)", "시드가 같으면 케이스도 같습니다(기본값 1)"))
	c.reader.encoding.define(flags)
	flags.toggle("unconfined", &c.unconfined, msg.T("run the code with your own rights", "코드를 격리하지 않고 내 권한으로 실행합니다"))
}

// confinement returns nil if code is to run with the user's rights, or must.
func (c *judging) confinement(ctx context.Context) (*runner.Confinement, error) {
	if c.unconfined {
		return nil, nil
	}
	if err := confine.Probe(ctx); err != nil {
		return nil, cmp.Or(ctx.Err(), error(msg.T("code cannot be confined here (%s)", "이 컴퓨터에서는 코드를 격리할 수 없습니다(%s)", msg.Of(err))))
	}
	return &runner.Confinement{}, nil
}

// specFor says how to run a solution of the problem that the user called name.
func (c *judging) specFor(cmd *cobra.Command, p *problem.Problem, name string) (runner.Spec, error) {
	site, err := chosenJudge(cmd, p, name, c.judge)
	if err != nil {
		return runner.Spec{}, err
	}
	editions, err := p.Choose(problem.Choice{Judge: site, Entry: c.entry, Largest: c.maxSize.size(), OtherProblem: c.against != "" && c.folder == nil})
	if err != nil {
		return runner.Spec{}, usage(cmd, msg.Of(err))
	}
	return runner.Spec{Editions: editions, Style: c.style, Encoding: c.reader.encoding.value, Memory: c.memory, Stack: c.stack}, nil
}

func (c *judging) options() judge.Options {
	return judge.Options{Seed: uint64(c.seed), Budget: c.budget, TimeLimit: c.timeLimit}
}

// buildReference builds the file of --against, in whichever edition it is.
func (c *judging) buildReference(ctx context.Context, p *problem.Problem, spec runner.Spec) (*runner.Program, error) {
	renamed, _ := p.Choose(problem.Choice{Entry: c.entry, OtherProblem: true}) // no judge is named, so some edition fits
	spec.Path, spec.Command, spec.Style, spec.Editions = c.against, nil, problem.AnyStyle, slices.Concat(renamed, p.Editions)
	program, err := runner.Build(ctx, spec)
	if fault, ok := errors.AsType[*solution.CompileError](err); ok {
		said := msg.Printable(msg.Clip(strings.Join(strings.Fields(fault.Output), " "), 300))
		err = msg.T("the reference does not compile: %s", "기준 풀이가 컴파일되지 않습니다: %s", said)
	}
	if err != nil {
		return nil, about(c.against, err)
	}
	return program, nil
}
