// Package safekit holds the cases, mistakes, traces and lesson of Safe.
package safekit

import (
	"context"
	"embed"
	"math/rand/v2"
	"time"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin/kit"
	"github.com/gridlock/gridlock/internal/problem/scene"
	"github.com/gridlock/gridlock/safe"
)

//go:embed lesson mistakes package
var files embed.FS

// Problem describes the problem.
func Problem() *problem.Problem {
	limits := problem.Limits{
		Smallest: kit.Size(2, 2), Largest: kit.Size(1000, 1000),
		Shape: func(s problem.Size) bool { return s[kit.Rows] == s[kit.Cols] },
		Time:  2 * time.Second, Memory: 512 * problem.MB,
	}
	return &problem.Problem{
		Name: "safe", Korean: "금고", Task: task(),
		Editions: []problem.Edition{{Judge: problem.BOJ, Number: 14932, Limits: limits}},
		Samples: []problem.Case{
			{Name: "example-1", Input: input{parse("2D 3R 1D 1L 4D/1U 3D 2L 1R 2D/1D 2U 1D 2L 1L/4R 2R 1L 2U 1U/2R 2R 2U 4U 4L")}},
			{Name: "example-2", Input: input{parse("1R 1R 1D/1D 1L 1D/2U 1U 1L")}},
			{Name: "example-3", Input: input{parse("1R 1R 1L/1R 1R 1L/1R 1R 1L")}},
		},
		Inputs: inputs(),
		Oracle: problem.Solver(ofPad(func(p pad) string { return solve(p, false).String() })),
		Tutor:  tutor(),
	}
}

func task() problem.Task {
	return problem.Task{
		Title: title(), Prints: problem.String,
		Answer: msg.T("the only start's row and column (from 1), THIEF LOVE IT! for several, or TOO SAFE for none",
			"시작 버튼이 하나면 그 행과 열(1부터)을, 여럿이면 THIEF LOVE IT!을, 없으면 TOO SAFE를"),
		Bounds: func(l problem.Limits) msg.Text {
			return msg.T("N x N buttons such as 2D or 15L, %d <= N <= %d", "2D, 15L 같은 버튼 N x N개, %d <= N <= %d", l.Smallest[kit.Rows], l.Largest[kit.Rows])
		},
	}
}

func inputs() problem.Space {
	return problem.Space{
		Format: format, Read: read, ReadAnyShape: readAnyShape, Generators: generators(), DefaultSize: kit.Size(5, 5),
		Editors: []problem.Editor{{Title: msg.T("Buttons", "버튼"), Cell: problem.ButtonCell, FirstIndex: 1}},
		CheckSize: func(s problem.Size) error {
			if !packed.Fits(int64(s[kit.Rows]), int64(s[kit.Cols]), packed.MaxButtons) {
				return msg.T("%d×%d is too large: the limit is %d buttons", "크기 %d×%d: 너무 큽니다. 한도는 버튼 %d개입니다", s[kit.Rows], s[kit.Cols], packed.MaxButtons)
			}
			return nil
		},
		Plan: problem.Plan{
			Edges: []problem.Case{
				{Name: "two-pairs", Input: input{parse("1R 1L/1R 1L")}},
				{Name: "two-tails-one-pair", Input: input{parse("1R 1L/1U 1U")}},
				{Name: "start-off-the-diagonal", Input: input{parse("1D 1L/1R 1L")}},
				{Name: "one-source-three-cycles", Input: input{parse("1R 1R 1L/1R 1R 2L/1R 1R 2L")}},
			},
			Core: core, Sweep: sweep,
			Tiny:     func(i int) problem.Input { return input{tiny(i)} },
			TinyCore: 1 << 4, TinyCount: 1<<4 + 1<<18,
			SmallSize: func(rng *rand.Rand) problem.Size {
				return kit.Squares(3 + rng.IntN([]int{2, 3, 5, 10, 10, 40}[rng.IntN(6)]))[0]
			},
			SurveySizes: kit.Squares(2, 3, 3, 4, 4, 5, 6, 7, 8, 12),
		},
		Simpler: ofPad(simpler), Traits: inputTraits,
	}
}

func tutor() *problem.Tutor {
	return &problem.Tutor{
		Trace: func(ctx context.Context, in problem.Input) (scene.Trace, error) {
			return Trace(ctx, (*safe.Grid)(in.(input).pad))
		},
		Traits: answerTraits,
		Dispute: problem.Dispute{Holds: ofPad(hasZero), Notice: msg.Notice{ID: "zero-distance", Text: msg.T(
			"It fails on a button with distance 0, which names itself and so can only be pressed last. The statement never mentions 0, so the judge may not test it.",
			"거리가 0인 버튼을 제대로 처리하지 못합니다. 이런 버튼은 자기 자신을 가리키므로 마지막에만 누를 수 있습니다. 문제에 0에 대한 말이 없어 채점 사이트에는 이런 입력이 없을 수도 있습니다.")}},
		Guesses: ofPad(models), OverflowMistake: overflow,
		Probes: problem.Recipes(problem.Undisputed(basicKinds()), 3, kit.Squares(3, 4, 2, 5, 6)...),
		Files:  files, Figures: figures, Origin: "BOJ 14932", PackageCore: packageCore,
	}
}
