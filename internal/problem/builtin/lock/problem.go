// Package lockkit holds the cases, mistakes, traces and lesson of Lock and Key.
package lockkit

import (
	"context"
	"embed"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin/kit"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// The judge's limits on M and N.
const (
	least = 3
	most  = 20
)

// The lengths of a size: M and N.
const (
	keySide = iota
	lockSide
)

func size(m, n int) problem.Size { return problem.Size{m, n} }

//go:embed lesson mistakes package
var files embed.FS

// Problem describes the problem.
func Problem() *problem.Problem {
	return &problem.Problem{
		Name: "lock", Korean: "자물쇠", Task: task(), Editions: editions(),
		Samples: []problem.Case{{Name: "example-1", Input: parse("000 100 011", "111 110 101")}},
		Inputs:  inputs(),
		Oracle:  problem.Solver(problem.Typed(Pair.answer)),
		Tutor:   tutor(),
	}
}

func task() problem.Task {
	return problem.Task{
		Title: title(), Prints: problem.Bool,
		Answer: msg.T("whether the key, turned and moved, can open the lock", "열쇠를 돌리고 옮겨서 자물쇠를 열 수 있는지를"),
		Bounds: func(l problem.Limits) msg.Text {
			return msg.T("an M x M key and an N x N lock of 0 (hole) and 1 (bump), %d <= M <= N <= %d",
				"0(홈)과 1(돌기)로 된 M x M 열쇠와 N x N 자물쇠, %d <= M <= N <= %d", l.Smallest[keySide], l.Largest[lockSide])
		},
	}
}

// editions gives the judge's function, and a form of our own for any program.
func editions() []problem.Edition {
	limits := problem.Limits{
		Smallest: size(least, least), Largest: size(most, most),
		Shape: func(s problem.Size) bool { return s[keySide] <= s[lockSide] },
		Time:  10 * time.Second, SameTimeForAll: true, Memory: 512 * problem.MB,
	}
	function := &problem.Function{
		Name: "solution", Returns: problem.Type{Scalar: problem.Bool},
		Params: []problem.Param{kit.BoardParam("key", problem.Int32), kit.BoardParam("lock", problem.Int32)},
	}
	return []problem.Edition{
		{Judge: problem.Programmers, Number: 60059, Limits: limits, Function: function},
		{Judge: problem.Programmers, Number: 60059, Limits: limits},
	}
}

func inputs() problem.Space {
	return problem.Space{
		Format: format, Read: read, ReadAnyShape: readAnyShape, Generators: generators(), DefaultSize: size(4, 6),
		// A sparse key and a nearly full lock have a fair chance to fit.
		Editors: []problem.Editor{
			{Title: msg.T("Key", "열쇠"), Cell: problem.BitCell, ShareOfOnes: 0.3},
			{Title: msg.T("Lock", "자물쇠"), Cell: problem.BitCell, ShareOfOnes: 0.8, GrowsByOnes: true},
		},
		CheckSize: func(s problem.Size) error {
			return packed.CheckSize(int64(s.Longest()), int64(s.Longest()), packed.MaxCells)
		},
		Plan: problem.Plan{
			Edges: []problem.Case{
				{Name: "collision-in-the-box", Input: parse("111 111 111", "111 110 101")},
				{Name: "collision-outside-the-box", Input: parse("010 101 001", "111 101 111")},
				{Name: "opens-only-mirrored", Input: parse("010 100 101", "111 100 011")},
				{Name: "one-bump-one-hole", Input: parse("000 010 000", "111 101 111")},
				{Name: "two-columns-of-holes", Input: parse("111 111 111", "100 100 100")},
				{Name: "nothing-at-all", Input: parse("000 000 000", "000 000 000")},
				{Name: "empty-key-no-holes", Input: parse("000 000 000", "111 111 111")},
			},
			Core: core, Sweep: sweep,
			Tiny:      func(i int) problem.Input { return Pair{kit.Numbered(3, 3, i>>9), kit.Numbered(3, 3, i&511)} },
			TinyCount: 1 << 18,
			SmallSize: func(rng *rand.Rand) problem.Size {
				n := least + rng.IntN([]int{2, 3, 4, 6}[rng.IntN(4)])
				return size(least+rng.IntN(n-least+1), n)
			},
			SurveySizes: surveySizes(),
		},
		Simpler: problem.Typed(Pair.simpler), Traits: inputTraits,
	}
}

func tutor() *problem.Tutor {
	withHoles := slices.DeleteFunc(problem.Undisputed(basicKinds()), func(kind string) bool { return kind == "no-holes" })
	return &problem.Tutor{
		Trace:       func(ctx context.Context, in problem.Input) (scene.Trace, error) { return Trace(ctx, in.(Pair), false) },
		Traits:      answerTraits,
		Instructive: problem.Typed(func(p Pair) bool { return p.holes() > 0 && p.Key.Count() > 0 }),
		Dispute: problem.Dispute{Holds: problem.Typed(Pair.disputed), OtherAnswer: "false", Notice: msg.Notice{ID: "hole-free-lock", Text: msg.T(
			"It answers false for a lock without holes when all four corners of the key are bumps. By the statement such a lock opens, as the key may lie outside it; the judge has accepted both answers.",
			"홈이 없는 자물쇠에 네 꼭짓점이 모두 돌기인 열쇠가 주어지면 false라고 답합니다. 문제대로라면 열쇠를 바깥에 두면 되므로 열리지만, 채점 사이트는 두 답을 모두 통과시켜 왔습니다.")}},
		Guesses: problem.Typed(Pair.guesses), State: state(),
		Probes: slices.Concat(
			problem.Recipes(withHoles, 2, size(3, 3), size(3, 4), size(4, 4), size(3, 5), size(4, 6)),
			problem.Recipes(corners(), 1,
				size(3, 8), size(3, 9), size(4, 10), size(3, 12), size(7, 7), size(3, 16), size(4, 18), size(3, 20)),
			problem.Recipes([]string{"planted"}, 4, size(3, 9), size(3, 14))),
		Files: files, Figures: figures, Origin: "Programmers 60059",
	}
}
