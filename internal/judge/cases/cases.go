// Package cases chooses a problem's cases, and puts them in order.
package cases

import (
	"cmp"
	"fmt"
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
	// Under a low limit, a large recipe may be the same as a small one.
	seen := map[problem.Recipe]bool{}
	for _, r := range p.Core(s.Edition.Largest) {
		switch {
		case seen[r]:
		case p.Generator(r.Kind).Disputed:
			disputed = append(disputed, s.pending(r.Under(s.Seed)))
		default:
			middle = append(middle, s.pending(r.Under(s.Seed)))
		}
		seen[r] = true
	}
	slices.SortStableFunc(middle, func(a, b Pending) int { return cmp.Compare(a.Size.Cells(), b.Size.Cells()) })
	return slices.Concat(s.allowed(examples), s.instructiveFirst(s.allowed(middle)), s.allowed(disputed))
}

// instructiveFirst puts the small cases that would make poor counterexamples after
// the other small ones. The list is in the order of size.
func (s Set) instructiveFirst(list []Pending) []Pending {
	const smallCells = 40
	if s.Problem.Instructive == nil {
		return list
	}
	var fair, poor []Pending
	for len(list) > 0 && list[0].Size.Cells() <= smallCells {
		c := shift(&list).Make()
		if s.Problem.Instructive(c.Input) {
			fair = append(fair, Ready(c))
		} else {
			poor = append(poor, Ready(c))
		}
	}
	return slices.Concat(fair, poor, list)
}

func (s Set) tiny(i int) Pending {
	return Ready(problem.Case{Name: fmt.Sprint("tiny-", i), Input: s.Problem.Tiny(i)})
}

// Probes returns the small cases that tell the wrong models apart.
func (s Set) Probes() []Pending { return s.planned(s.Problem.Probes) }

// planned returns the cases of those recipes that the edition allows, under the user's seed.
func (s Set) planned(recipes []problem.Recipe) []Pending {
	list := make([]Pending, len(recipes))
	for i, r := range recipes {
		list[i] = s.pending(r.Under(s.Seed))
	}
	return s.allowed(list)
}

// allowed drops the cases that the edition does not allow.
func (s Set) allowed(list []Pending) []Pending {
	return slices.DeleteFunc(list, func(c Pending) bool { return !s.Edition.Allows(c.Size) })
}
