package cases

import (
	"iter"
	"math/rand/v2"

	"github.com/gridlock/gridlock/internal/problem"
)

// Extra returns the cases that follow the core: the problem's sweep, and then random
// ones without end. It is empty if the edition allows no size.
//
// A run of small cases follows each large one. The runs start short, so that a
// slow solution meets both sorts, and double until both take a like share of the time.
func (s Set) Extra() iter.Seq[Pending] {
	return func(yield func(Pending) bool) {
		if !s.Edition.Allows(s.Edition.Smallest) {
			return
		}
		sweep := s.Problem.Sweep(s.Edition.Largest)
		d := dealer{
			Set:   s,
			rng:   rand.New(rand.NewPCG(s.Seed, 0)),
			kinds: problem.Undisputed(s.Problem.Generators),
			large: s.planned(sweep.Large),
			small: s.planned(sweep.Small),
		}
		for run := max(sweep.Pace/8, 1); ; run = min(2*run, sweep.Pace) {
			if !yield(d.nextLarge()) {
				return
			}
			for range run {
				if !yield(d.nextSmall()) {
					return
				}
			}
		}
	}
}

// A dealer hands out the extra cases.
type dealer struct {
	Set
	rng          *rand.Rand
	kinds        []string  // to sample from
	large, small []Pending // what is left of the sweep
	smallDealt   int
	tinyDealt    int
}

// nextSmall takes two cases of the sweep, a tiny one and a random one in turn.
// A random one stands in for whichever has run out.
func (d *dealer) nextSmall() Pending {
	turn := d.smallDealt % 4
	d.smallDealt++
	if turn < 2 && len(d.small) > 0 {
		return shift(&d.small)
	}
	p := d.Problem
	if count := p.TinyCount - p.TinyCore; turn%2 == 0 && d.tinyDealt < count {
		tiny := d.tiny(p.TinyCore + problem.Scatter(d.tinyDealt, count))
		d.tinyDealt++
		if d.Edition.Allows(tiny.Size) {
			return tiny
		}
	}
	return d.sample(p.SmallSize)
}

func (d *dealer) nextLarge() Pending {
	if len(d.large) > 0 {
		return shift(&d.large)
	}
	return d.sample(d.anySize)
}

// anySize draws a size up to the largest. Half are square, as some problems allow no other.
func (d *dealer) anySize(rng *rand.Rand) problem.Size {
	largest := d.Edition.Largest
	size := problem.Size{Rows: 1 + rng.IntN(largest.Rows), Cols: 1 + rng.IntN(largest.Cols)}
	if rng.IntN(2) == 0 {
		size.Rows = size.Cols
	}
	return size
}

// sample returns a case of a random kind. Its size is the smallest if draw keeps missing the limits.
func (d *dealer) sample(draw func(*rand.Rand) problem.Size) Pending {
	r := problem.Recipe{Kind: d.kinds[d.rng.IntN(len(d.kinds))], Size: d.Edition.Smallest, Seed: uint64(d.rng.Uint32())}
	for range 20 {
		if size := draw(d.rng); d.Edition.Allows(size) {
			r.Size = size
			break
		}
	}
	return d.pending(r)
}

// shift removes the first case of a list, and returns it.
func shift(list *[]Pending) Pending {
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}
