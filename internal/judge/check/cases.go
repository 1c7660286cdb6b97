package check

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"
)

// core returns the cases that always run: the examples, then small before large,
// and last the disputed ones.
func (p *Problem[In]) core(seed uint64) []pending[In] {
	type entry struct {
		cells int
		make  pending[In]
	}
	var entries []entry
	for _, c := range p.Edges {
		entries = append(entries, entry{p.Cells(c.In), ready(c)})
	}
	for i := range p.TinyCore {
		c := p.tiny(i)
		entries = append(entries, entry{p.Cells(c.In), ready(c)})
	}
	var disputed []pending[In]
	for _, r := range p.Core {
		if c := p.lazy(r.under(seed)); p.generator(r.Kind).Disputed {
			disputed = append(disputed, c)
		} else {
			entries = append(entries, entry{r.Size.A * r.Size.B, c})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.cells, b.cells) })

	var cases []pending[In]
	for _, c := range p.Examples {
		cases = append(cases, ready(c))
	}
	for _, e := range entries {
		cases = append(cases, e.make)
	}
	return append(cases, disputed...)
}

func (p *Problem[In]) tiny(i int) Case[In] {
	return Case[In]{Name: fmt.Sprint("tiny-", i), In: p.Tiny(i)}
}

// extra alternates tiny and seeded cases until the deadline.
func (p *Problem[In]) extra(seed uint64, deadline time.Time) iter.Seq[pending[In]] {
	return func(yield func(pending[In]) bool) {
		rng, kinds := rand.New(rand.NewPCG(seed, 0)), Undisputed(p.Generators)
		// A large prime stride visits every tiny case once, and spreads the first few.
		const stride = 1_000_003
		left := p.TinyCount - p.TinyCore
		for i := 0; time.Now().Before(deadline); i++ {
			if i < left && !yield(ready(p.tiny(p.TinyCore+i*stride%left))) {
				return
			}
			if !yield(p.lazy(Recipe{kinds[i%len(kinds)], p.RandomSize(rng), uint64(rng.Uint32())})) {
				return
			}
		}
	}
}
