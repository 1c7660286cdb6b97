package check_test

import (
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/runner"
	lockkit "github.com/gridlock/gridlock/internal/problem/lock"
	safekit "github.com/gridlock/gridlock/internal/problem/safe"
	squarekit "github.com/gridlock/gridlock/internal/problem/square"
)

// A subject is a kit, and what it takes to hold it to the rules of every kit.
type subject[In any] struct {
	*check.Problem[In]
	read func(context.Context, io.Reader, gridio.Options) (In, error)
	size func(In) check.Size
}

func TestLock(t *testing.T) {
	subject[lockkit.Pair]{
		lockkit.Problem(),
		func(ctx context.Context, r io.Reader, opts gridio.Options) (p lockkit.Pair, err error) {
			p.Key, p.Lock, err = gridio.ReadKeyLock(ctx, r, opts)
			return p, err
		},
		func(p lockkit.Pair) check.Size {
			if p.Key.Rows() != p.Key.Cols() || p.Lock.Rows() != p.Lock.Cols() {
				return check.Size{}
			}
			return check.Size{A: p.Key.Rows(), B: p.Lock.Rows()}
		},
	}.test(t)
}

func TestSafe(t *testing.T) {
	subject[*packed.Pad]{
		safekit.Problem(),
		func(ctx context.Context, r io.Reader, opts gridio.Options) (*packed.Pad, error) {
			g, err := gridio.ReadSafe(ctx, r, opts)
			return (*packed.Pad)(g), err
		},
		func(p *packed.Pad) check.Size { return check.Size{A: p.Rows(), B: p.Cols()} },
	}.test(t)
}

func TestSquare(t *testing.T) {
	subject[*grid.Bitmap]{
		squarekit.Problem(), gridio.ReadBoard,
		func(b *grid.Bitmap) check.Size { return check.Size{A: b.Rows(), B: b.Cols()} },
	}.test(t)
}

func (s subject[In]) test(t *testing.T) {
	t.Parallel()
	t.Run("generators", s.generators)
	t.Run("limits", s.limits)
	t.Run("models", s.models)
	t.Run("moves", s.moves)
}

func (s subject[In]) generators(t *testing.T) {
	styles, sides := []runner.Style{runner.Stdin}, []int{1, 2, 3, 4, 5, 6, 10, 11}
	if s.Params != nil {
		styles = append(styles, runner.Function)
	}
	for _, g := range s.Generators {
		for i := range len(sides) * len(sides) {
			r := check.Recipe{Kind: g.Name, Size: check.Size{A: sides[i/len(sides)], B: sides[i%len(sides)]}}
			in, again := s.Follow(r, 1), s.Follow(r, 1)
			if s.size(in) != r.Size || s.Judged(r.Size) && s.IsDisputed(in) != g.Disputed {
				t.Errorf("%v: the size is %v, and disputed is %v", r, s.size(in), s.IsDisputed(in))
			}
			for _, style := range styles {
				text := s.Text(in, style)
				if text != s.Text(again, style) {
					t.Errorf("%v is not deterministic", r)
				}
				if back, err := s.read(t.Context(), strings.NewReader(text), gridio.Options{}); err != nil || s.Text(back, style) != text {
					t.Errorf("%v: %q does not read back: %v", r, text, err)
				}
			}
		}
	}
}

func (s subject[In]) limits(t *testing.T) {
	for _, r := range slices.Concat(s.Core, s.Suite, s.Probes) {
		if !s.Judged(r.Size) {
			t.Errorf("%v is outside the limits", r)
		}
	}
	for _, c := range slices.Concat(s.Examples, s.Edges) {
		if !s.Judged(s.size(c.In)) || s.IsDisputed(c.In) {
			t.Errorf("%s is outside the limits, or disputed", c.Name)
		}
	}
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 1000 {
		if size := s.RandomSize(rng); !s.Judged(size) || !s.Judged(s.size(s.Tiny(i*(s.TinyCount-1)/999))) {
			t.Errorf("%v or a tiny case is outside the limits", size)
		}
	}
}

func (s subject[In]) models(t *testing.T) {
	guesses := s.Models(s.Examples[0].In)
	for _, m := range s.Mistakes {
		if m.ID != "deep-recursion" && !slices.ContainsFunc(guesses, func(g check.Guess) bool { return g.Mistake == m.ID }) {
			t.Errorf("%s has no model", m.ID)
		}
	}
	for seed := range uint64(4) {
		var suite, core []func() In
		for _, c := range slices.Concat(s.Examples, s.Edges) {
			suite = append(suite, func() In { return c.In })
		}
		for _, r := range s.Suite {
			suite = append(suite, func() In { return s.Follow(r, seed) })
		}
		for _, c := range s.CoreCases(seed) {
			core = append(core, func() In { return c().In })
		}
		for name, cases := range map[string][]func() In{"suite": suite, "core": core} {
			for _, i := range s.survivors(cases) {
				t.Errorf("seed %d: the %s misses model %d of %s", seed, name, i, guesses[i].Mistake)
			}
		}
	}
}

// survivors returns the models that no undisputed case shows to be wrong. One
// that reads out of bounds may be lucky, so that does not count.
func (s subject[In]) survivors(cases []func() In) (left []int) {
	for i := range s.Models(s.Examples[0].In) {
		left = append(left, i)
	}
	for i := 0; i < len(cases) && len(left) > 0; i++ {
		if in := cases[i](); !s.IsDisputed(in) {
			guesses, expected := s.Models(in), s.Answer(in)
			left = slices.DeleteFunc(left, func(m int) bool { return guesses[m].Answer != "" && guesses[m].Answer != expected })
		}
	}
	return left
}

// moves follows random chains of moves to their end, and inspects a sample of
// the moves at each step.
func (s subject[In]) moves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, kind := range check.Undisputed(s.Generators) {
		for _, size := range []check.Size{{A: 3, B: 3}, {A: 4, B: 7}, {A: 6, B: 6}, {A: 14, B: 14}} {
			if !s.Judged(size) {
				continue
			}
			in, seen := s.Follow(check.Recipe{Kind: kind, Size: size}, 1), map[string]bool{}
			for moves := s.Simpler(in); len(moves) > 0; moves = s.Simpler(in) {
				text, from := s.Text(in, runner.Stdin), in
				if seen[text] || len(seen) > 2000 {
					t.Fatalf("%s: the moves go on for ever, through %q", kind, text)
				}
				seen[text] = true
				for _, i := range rng.Perm(len(moves))[:min(len(moves), 20)] {
					if next, ok := moves[i](); ok {
						if in = next; !s.Judged(s.size(in)) || s.Cells(in) > s.Cells(from) {
							t.Fatalf("%s: a move leads from %q to the size %v", kind, text, s.size(in))
						}
					}
				}
				if s.Text(from, runner.Stdin) != text {
					t.Fatalf("%s: a move changed its input %q", kind, text)
				}
			}
		}
	}
}
