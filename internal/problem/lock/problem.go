// Package lockkit holds the cases, mistakes, traces and lesson of Lock and Key.
package lockkit

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/kit"
	"github.com/gridlock/gridlock/lock"
)

// Pair is one input.
type Pair struct{ Key, Lock *grid.Bitmap }

// The judge's limits on M and N.
const (
	least = 3
	most  = 20
)

func parse(key, lock string) Pair { return Pair{kit.Parse(key), kit.Parse(lock)} }

func size(m, n int) check.Size { return check.Size{A: m, B: n} }

// Problem describes the problem to check and gen.
func Problem() *check.Problem[Pair] {
	gens := generators()
	all := check.Undisputed(gens)
	withHoles := slices.DeleteFunc(slices.Clone(all), func(kind string) bool { return kind == "no-holes" })
	corners := []string{"top-left", "bottom-right"}
	return &check.Problem[Pair]{
		Info:   check.Info{Name: "lock", Params: []string{"key", "lock"}, DefaultSize: size(4, 6), TimeLimit: 10 * time.Second, Flat: true},
		Answer: func(p Pair) string { return strconv.FormatBool(p.solve().Opens) },
		Cells:  func(p Pair) int { return p.Key.Rows() * p.Lock.Rows() },
		Write: func(w *bufio.Writer, p Pair) {
			_, _ = fmt.Fprintln(w, p.Key.Rows(), p.Lock.Rows())
			for _, b := range []*grid.Bitmap{p.Key, p.Lock} {
				check.WriteRows(w, b, check.Layout{Cell: " ", Row: "\n", Close: "\n"})
			}
		},
		Grids:   func(p Pair) []*grid.Bitmap { return []*grid.Bitmap{p.Key, p.Lock} },
		Trace:   trace,
		Lesson:  lesson,
		Telling: func(p Pair) bool { return p.holes() > 0 },

		Examples: []check.Case[Pair]{{Name: "example-1", In: parse("000 100 011", "111 110 101")}},
		Edges: []check.Case[Pair]{
			{Name: "collision-in-the-box", In: parse("111 111 111", "111 110 101")},
			{Name: "collision-outside-the-box", In: parse("010 101 001", "111 101 111")},
			{Name: "opens-only-mirrored", In: parse("010 100 101", "111 100 011")},
			{Name: "one-bump-one-hole", In: parse("000 010 000", "111 101 111")},
			{Name: "two-columns-of-holes", In: parse("111 111 111", "100 100 100")},
			{Name: "nothing-at-all", In: parse("000 000 000", "000 000 000")},
			{Name: "empty-key-no-holes", In: parse("000 000 000", "111 111 111")},
		},
		Generators: gens,
		Judged:     func(s check.Size) bool { return least <= s.A && s.A <= s.B && s.B <= most },
		Possible: func(s check.Size) error {
			return cmp.Or(packed.CheckSize(int64(s.A), int64(s.A), packed.MaxCells), packed.CheckSize(int64(s.B), int64(s.B), packed.MaxCells))
		},

		Core: slices.Concat(
			check.Recipes(all, 2, size(3, 3), size(3, 4)),
			check.Recipes(all, 1, size(4, 4), size(3, 6), size(5, 7), size(8, 11)),
			everySize(withHoles),
			check.Recipes(corners, 1, size(3, 20), size(19, 20)),
			check.Recipes([]string{"turn-90", "turn-270", "empty-key", "no-holes", "all-holes"}, 1, size(20, 20)),
			check.Recipes([]string{"four-corners"}, 2, size(3, 3), size(4, 6))),
		Suite: slices.Concat(
			check.Recipes(append(all, "four-corners"), 1, size(3, 3), size(4, 7)),
			check.Recipes(corners, 1, size(3, 20), size(11, 12), size(20, 20)),
			check.Recipes([]string{"planted", "spoiled", "empty-key"}, 1, size(9, 14), size(20, 20))),
		Probes: slices.Concat(
			check.Recipes(withHoles, 2, size(3, 3), size(3, 4), size(4, 4), size(3, 5), size(4, 6)),
			check.Recipes([]string{"top-left", "top-right", "bottom-left", "bottom-right"}, 1,
				size(3, 8), size(3, 9), size(4, 10), size(3, 12), size(7, 7), size(3, 16), size(4, 18), size(3, 20)),
			check.Recipes([]string{"planted"}, 4, size(3, 9), size(3, 14))),

		Tiny:      func(i int) Pair { return Pair{kit.Numbered(3, 3, i>>9), kit.Numbered(3, 3, i&511)} },
		TinyCount: 1 << 18,
		RandomSize: func(rng *rand.Rand) check.Size {
			n := least + rng.IntN([]int{2, 3, 4, 6, 9, most - least + 1}[rng.IntN(6)])
			return size(least+rng.IntN(n-least+1), n)
		},
		Simpler: simpler,
		Dispute: check.Dispute[Pair]{Covers: Pair.disputed, OtherAnswer: "false", Notice: check.Notice{ID: "hole-free-lock", Text: msg.T(
			"It answers false for a lock without holes when all four corners of the key are bumps. By the statement such a lock opens, as the key may lie outside it; the judge has accepted both answers.",
			"홈이 없는 자물쇠에 네 모서리가 모두 돌기인 열쇠가 주어지면 false라고 답합니다. 문제대로라면 열쇠를 바깥에 두면 되므로 열리지만, 채점 사이트는 두 답을 모두 통과시켜 왔습니다.")}},
		Mistakes: mistakes(),
		Models:   newModels().guess,
	}
}

// everySize gives each M and N a lock that opens at a far offset, and one of
// the kinds in turn. Every kind at every size would keep a usual Python
// solution busy for many minutes.
func everySize(kinds []string) []check.Recipe {
	var list []check.Recipe
	for n := least; n <= most; n++ {
		for m := least; m <= n; m++ {
			far, shut := []string{"bottom-right", "top-left"}[(n-m)%3/2], []string{"spoiled", "outer-collision", "collision"}[(m+n)%3]
			list = append(list, check.Recipes([]string{far, shut}, 1, size(m, n))...)
			if (m+n)%2 == 0 || m == least {
				list = append(list, check.Recipe{Kind: kinds[len(list)%len(kinds)], Size: size(m, n), Seed: 2})
			}
		}
	}
	return list
}

func (p Pair) solve() lock.Result {
	res, _ := lock.Solve(context.Background(), p.Key, p.Lock, lock.Options{}) // a pair that was made here is sound
	return res
}

func (p Pair) holes() int { return p.Lock.Rows()*p.Lock.Cols() - p.Lock.Count() }

func (p Pair) disputed() bool {
	r, c := p.Key.Rows()-1, p.Key.Cols()-1
	return p.holes() == 0 && p.Key.At(0, 0) && p.Key.At(0, c) && p.Key.At(r, 0) && p.Key.At(r, c)
}

// orient returns a board turned o%4 quarter turns clockwise, and mirrored first if o ≥ 4.
func orient(b *grid.Bitmap, o int) *grid.Bitmap {
	m := (*packed.Matrix)(b)
	if o >= 4 {
		m = m.Transpose()
	}
	for range o % 4 {
		m = m.Turn()
	}
	return (*grid.Bitmap)(m)
}
