// Package safekit holds the cases, mistakes, traces and lesson of Safe.
package safekit

import (
	"bufio"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/safe"
)

type pad = *packed.Pad

// Problem describes the problem to check and gen.
func Problem() *check.Problem[pad] {
	gens := generators()
	all, zeros := check.Undisputed(gens), []string{"zero-end", "zero-stop"}
	large := []string{"snake", "snake-back", "path", "long-cycle", "separate-cycle", "random"}
	return &check.Problem[pad]{
		Info:   check.Info{Name: "safe", DefaultSize: check.Size{A: 5, B: 5}, TimeLimit: 2 * time.Second},
		Answer: func(p pad) string { return solve(p, false).String() },
		Cells:  func(p pad) int { return len(p.Buttons()) },
		Write:  write,
		Trace:  trace,
		Lesson: lesson,

		Examples: []check.Case[pad]{
			{Name: "example-1", In: parse("2D 3R 1D 1L 4D/1U 3D 2L 1R 2D/1D 2U 1D 2L 1L/4R 2R 1L 2U 1U/2R 2R 2U 4U 4L")},
			{Name: "example-2", In: parse("1R 1R 1D/1D 1L 1D/2U 1U 1L")},
			{Name: "example-3", In: parse("1R 1R 1L/1R 1R 1L/1R 1R 1L")},
		},
		Edges: []check.Case[pad]{
			{Name: "two-pairs", In: parse("1R 1L/1R 1L")},
			{Name: "two-tails-one-pair", In: parse("1R 1L/1U 1U")},
			{Name: "start-off-the-diagonal", In: parse("1D 1L/1R 1L")},
			{Name: "one-source-three-cycles", In: parse("1R 1R 1L/1R 1R 2L/1R 1R 2L")},
		},
		Generators: gens,
		Judged:     func(s check.Size) bool { return s.A == s.B && 2 <= s.A && s.A <= 1000 },
		Possible: func(s check.Size) error {
			if !packed.Fits(int64(s.A), int64(s.B), packed.MaxButtons) {
				return msg.T("%d×%d is too large: the limit is %d buttons", "크기 %d×%d: 너무 큽니다. 한도는 버튼 %d개입니다", s.A, s.B, packed.MaxButtons)
			}
			return nil
		},

		Core: slices.Concat(
			check.Recipes(all, 2, check.Squares(3, 4)...),
			check.Recipes(all, 1, check.Squares(5, 6, 7, 10, 11, 12, 21, 40, 120)...),
			check.Recipes([]string{"path", "two-cycles", "two-tails", "funnel"}, 1, check.Squares(300)...),
			check.Recipes(large, 1, check.Squares(1000)...),
			check.Recipes(zeros, 1, check.Squares(2, 3, 6)...)),
		Suite: slices.Concat(
			check.Recipes(append(all, zeros...), 1, check.Squares(3, 4, 7, 15)...),
			check.Recipes([]string{"path", "two-tails"}, 1, check.Squares(120)...),
			check.Recipes(large[:5], 1, check.Squares(1000)...)),
		Probes: check.Recipes(all, 3, check.Squares(3, 4, 2, 5, 6)...),

		Tiny: tiny, TinyCore: 1 << 4, TinyCount: 1<<4 + 1<<18,
		RandomSize: func(rng *rand.Rand) check.Size {
			return check.Squares(3 + rng.IntN([]int{2, 3, 5, 10, 10, 40}[rng.IntN(6)]))[0]
		},
		Simpler: simpler,
		Dispute: check.Dispute[pad]{Covers: hasZero, Notice: check.Notice{ID: "zero-distance", Text: msg.T(
			"It fails on a button with distance 0, which names itself and so can only be pressed last. The statement never mentions 0, so the judge may not test it.",
			"거리가 0인 버튼을 제대로 처리하지 못합니다. 이런 버튼은 자기 자신을 가리키므로 마지막에만 누를 수 있습니다. 문제에 0에 대한 말이 없어 채점 사이트에는 이런 입력이 없을 수도 있습니다.")}},
		Mistakes: mistakes(),
		Models:   models,
		Overflow: overflow,
	}
}

func solve(p pad, components bool) safe.Result {
	res, _ := safe.Solve(context.Background(), (*safe.Grid)(p), safe.Options{Components: components}) // a Pad is always sound
	return res
}

// parse reads a safe that is written in this package, with slashes between rows.
func parse(text string) pad {
	g, _ := gridio.ReadSafe(context.Background(), strings.NewReader(strings.ReplaceAll(text, "/", "\n")), gridio.Options{})
	return (*packed.Pad)(g)
}

func face(p pad, i int) string {
	distance, letter := p.Face(i)
	return strconv.Itoa(distance) + string(rune(letter))
}

func write(w *bufio.Writer, p pad) {
	line := strconv.AppendInt(nil, int64(p.Rows()), 10)
	if p.Cols() != p.Rows() {
		line = strconv.AppendInt(append(line, ' '), int64(p.Cols()), 10)
	}
	for i := range p.Buttons() {
		if i%p.Cols() == 0 {
			_, _ = w.Write(line)
			line = append(line[:0], '\n')
		} else {
			line = append(line, ' ')
		}
		distance, letter := p.Face(i)
		line = append(strconv.AppendInt(line, int64(distance), 10), letter)
	}
	_, _ = w.Write(append(line, '\n'))
}

func hasZero(p pad) bool {
	for i, b := range p.Buttons() {
		if b.Next() == i {
			return true
		}
	}
	return false
}

// tiny enumerates the safes of 2×2 and then of 3×3, without distance 0.
func tiny(i int) pad {
	w := newWiring(2, 2)
	if i >= 1<<4 {
		w, i = newWiring(3, 3), i-1<<4
	}
	for at := range w.next {
		w.next[at], i = w.neighbour(at, i%w.choices()), i/w.choices()
	}
	return w.pad()
}
