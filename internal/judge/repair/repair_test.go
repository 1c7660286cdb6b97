package repair

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/solution/solutiontest"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/square"
)

const (
	broken = "a = 1 < n\nb = 2 + n\nc = n - 3\n"
	first  = "1 <= n" // an edit of line 1
	second = "2 - n"  // and one of line 2
	third  = "n + 3"
)

// A wrongness says whether a text is wrong on a board, built alone or in a batch.
type wrongness func(has func(string) bool, b *grid.Bitmap, batched bool) bool

// An editable is a fake solution of square whose text decides where it is wrong.
type editable struct {
	*solutiontest.Fake
	text  string
	wrong wrongness
}

func newEditable(text string, batched bool, wrong wrongness, load int) editable {
	has := func(part string) bool { return strings.Contains(text, part) }
	fake := solutiontest.New(builtin.Find("square"), func(r solution.Request) solution.Run {
		if has("n - 4") {
			return solution.Run{Time: solutiontest.Forever}
		}
		res, _ := square.Solve(context.Background(), solutiontest.Board(r, 0), square.Options{})
		if wrong(has, solutiontest.Board(r, 0), batched) {
			return solutiontest.Returns("-1")
		}
		return solutiontest.Returns(strconv.Itoa(res.Box.Area()))
	})
	fake.Load = load
	return editable{fake, text, wrong}
}

func (e editable) Close()         {}
func (e editable) BatchSize() int { return 10 }

func (e editable) Source() *source.File {
	file, _ := source.New("a.py", []byte(e.text))
	return file
}

func (e editable) Rebuild(_ context.Context, text string) (solution.Closable, error) {
	return newEditable(text, false, e.wrong, e.Load), nil
}

func (e editable) BuildVariants(_ context.Context, texts []string) ([]solution.Solution, func(), error) {
	variants := make([]solution.Solution, len(texts))
	for i, text := range texts {
		if !strings.Contains(text, "*") { // as if it did not compile
			variants[i] = newEditable(text, true, e.wrong, e.Load)
		}
	}
	return variants, func() {}, nil
}

func find(t *testing.T, opts Options, load int, wrong wrongness) (patch *Patch, took time.Duration, err error) {
	synctest.Test(t, func(t *testing.T) {
		p := builtin.Find("square")
		tester := &check.Tester{Set: cases.Set{Problem: p, Edition: p.Editions[0], Seed: 1}, Solution: newEditable(broken, false, wrong, load), TimeLimit: time.Second}
		found, searchErr := tester.Search(t.Context(), 0)
		if searchErr != nil || found.Failure == nil {
			t.Fatalf("got %+v, %v", found, searchErr)
		}
		began := time.Now()
		patch, err = Find(t.Context(), tester, found, opts)
		took = time.Since(began)
	})
	return patch, took, err
}

func TestFind(t *testing.T) {
	wide := func(b *grid.Bitmap) bool { return b.Cols() > b.Rows() }
	tall := func(b *grid.Bitmap) bool { return b.Cols() < b.Rows() }
	for name, c := range map[string]struct {
		lines                     []int
		wholeCore, fixed, partial bool
		wrong                     wrongness
	}{
		"one edit": {lines: []int{2}, wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool { return wide(b) && !has(second) }},
		"no edit":  {wrong: func(_ func(string) bool, b *grid.Bitmap, _ bool) bool { return wide(b) }},
		"two edits": {lines: []int{1, 2}, wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool {
			return wide(b) && !has(first) || tall(b) && !has(second)
		}},
		"an edit that mends only a part": {lines: []int{1}, partial: true, wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool {
			return wide(b) && (!has(first) || b.Cols() != 2)
		}},
		"an edit that only dodges the counterexample": {wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool {
			return wide(b) && (!has(first) || b.Cols() != 2 || b.Count() > 0)
		}},
		"an edit that mends a part, and breaks a pass": {wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool {
			return wide(b) && (!has(first) || b.Cols() != 2) || has(first) && b.Rows() == 3 && b.Cols() == 3 && b.Count() == 9
		}},
		"an edit that works only in a batch": {lines: []int{3}, wrong: func(has func(string) bool, b *grid.Bitmap, batched bool) bool {
			return wide(b) && !has(third) && (!has(first) || !batched)
		}},
		"a fault that a batch hides": {lines: []int{2}, wrong: func(has func(string) bool, b *grid.Bitmap, batched bool) bool {
			return wide(b) && !batched && !has(second)
		}},
		"a fix that fails a large case": {lines: []int{2}, wholeCore: true, wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool {
			return wide(b) && !has(second) || b.Rows() == 1000
		}},
		"a better fix behind it": {lines: []int{3}, wholeCore: true, fixed: true, wrong: func(has func(string) bool, b *grid.Bitmap, _ bool) bool {
			return !has(third) && (wide(b) && !has(first) || b.Rows() == 1000)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			patch, _, err := find(t, Options{Time: time.Minute, WholeCore: c.wholeCore}, 0, c.wrong)
			if err != nil {
				t.Fatal(err)
			}
			if patch == nil {
				patch = &Patch{}
			}
			if !slices.Equal(patch.Lines, c.lines) || patch.PassesCore != c.fixed || patch.Unmended > 0 != c.partial {
				t.Errorf("got the lines %v and %q, which passes the core: %v", patch.Lines, patch.Text, patch.PassesCore)
			}
		})
	}
}

func needsThird(has func(string) bool, b *grid.Bitmap, _ bool) bool {
	return b.Count() > 0 && !has(third)
}

func TestFindSaysThatTimeRanOut(t *testing.T) {
	const within = 20 * time.Millisecond
	patch, took, err := find(t, Options{Time: within}, 0, needsThird)
	if patch != nil || !errors.Is(err, ErrOutOfTime) || took > 10*within {
		t.Errorf("got %v and %v after %v", patch, err, took)
	}
}

func TestABusyMachineCostsNoFinding(t *testing.T) {
	const within = 2 * time.Second
	patch, took, err := find(t, Options{Time: within}, 8, needsThird)
	if patch == nil || err != nil || took <= within {
		t.Errorf("got %v and %v after %v", patch, err, took)
	}
}

func TestAStarvedSearchEnds(t *testing.T) {
	const within = 2 * time.Second
	patch, took, err := find(t, Options{Time: within}, 500, needsThird)
	if patch != nil || !errors.Is(err, ErrOutOfTime) || took > 11*within {
		t.Errorf("got %v and %v after %v", patch, err, took)
	}
}
