// Package cases chooses a problem's cases, and puts them in order.
package cases

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridlock/gridlock/internal/problem"
)

// Set is the cases of one edition of a problem, under the user's seed.
type Set struct {
	Problem *problem.Problem
	Edition problem.Edition
	Seed    uint64
}

// Pending is a case that is made on demand, as a few of them together are large.
type Pending struct {
	Size problem.Size
	Make func() problem.Case
}

// Ready wraps a case that is already made.
func Ready(c problem.Case) Pending {
	return Pending{c.Input.Size(), func() problem.Case { return c }}
}

func (s Set) pending(r problem.Recipe) Pending {
	return Pending{r.Size, func() problem.Case { return s.Problem.Make(r) }}
}

// Core returns the cases that always run: the examples, then small before large,
// and last the disputed ones. They are the same on every machine.
func (s Set) Core() []Pending {
	p := s.Problem
	var examples, middle, disputed []Pending
	for _, c := range p.Examples {
		examples = append(examples, Ready(c))
	}
	for _, c := range p.Edges {
		middle = append(middle, Ready(c))
	}
	for i := range p.TinyCore {
		middle = append(middle, s.tiny(i))
	}
	for _, r := range p.Core {
		if p.Generator(r.Kind).Disputed {
			disputed = append(disputed, s.pending(r.Under(s.Seed)))
		} else {
			middle = append(middle, s.pending(r.Under(s.Seed)))
		}
	}
	slices.SortStableFunc(middle, func(a, b Pending) int { return cmp.Compare(a.Size.Cells(), b.Size.Cells()) })
	return slices.Concat(examples, middle, disputed)
}

func (s Set) tiny(i int) Pending {
	return Ready(problem.Case{Name: fmt.Sprint("tiny-", i), Input: s.Problem.Tiny(i)})
}

// Extra returns the cases that follow the core, without end: tiny and seeded ones in turn.
func (s Set) Extra() iter.Seq[Pending] {
	p := s.Problem
	return func(yield func(Pending) bool) {
		rng := rand.New(rand.NewPCG(s.Seed, 0))
		kinds := problem.Undisputed(p.Generators)
		// A large prime stride visits every tiny case once, and spreads the first few.
		const stride = 1_000_003
		left := p.TinyCount - p.TinyCore
		for i := 0; ; i++ {
			if i < left && !yield(s.tiny(p.TinyCore+i*stride%left)) {
				return
			}
			r := problem.Recipe{Kind: kinds[i%len(kinds)], Size: p.RandomSize(rng), Seed: uint64(rng.Uint32())}
			if !yield(s.pending(r)) {
				return
			}
		}
	}
}

// Probes returns the small cases that tell the wrong models apart.
func (s Set) Probes() []Pending {
	var list []Pending
	for _, r := range s.Problem.Probes {
		list = append(list, s.pending(r.Under(s.Seed)))
	}
	return list
}
