// Package check tests a solution: it searches for a failing input, shrinks it,
// and names the mistake. All that it knows of a problem is a [Problem].
package check

import (
	"bufio"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// Kit is a [Problem] of any type of input.
type Kit interface {
	Check(context.Context, Options) (*Report, error)
	Kinds() []Kind
	Generate(Recipe) (Sample, error)
	Samples(seed uint64, disputed bool) []Sample
	Learn(context.Context) (scene.Lesson, error)
	Describe() Info
}

// Info is the part of a problem that does not depend on its type of input.
type Info struct {
	Name        string
	Params      []string // of solution; nil if there is no function style
	DefaultSize Size
	// TimeLimit is for one case in C++. Slower languages get more, unless Flat.
	TimeLimit time.Duration
	Flat      bool
}

// Problem is everything that check and gen need. No function changes its input.
type Problem[In any] struct {
	Info
	Answer func(In) string
	Cells  func(In) int
	Write  func(*bufio.Writer, In) // as standard input
	Grids  func(In) []*grid.Bitmap // the arguments of solution
	Trace  func(context.Context, In) (scene.Trace, error)
	// Lesson takes the trace of the first example, and the mistakes with their counterexamples.
	Lesson func(scene.Trace, []scene.Block) scene.Lesson
	// Telling, if set, says whether an input would make a fair counterexample in a lesson.
	Telling func(In) bool

	Examples   []Case[In]
	Edges      []Case[In]
	Generators []Generator[In]
	Judged     func(Size) bool  // within the judge's limits
	Possible   func(Size) error // within gridlock's own

	// The seeds of these recipes are small offsets, which the user's seed moves.
	Core   []Recipe // always run
	Suite  []Recipe // written by gen
	Probes []Recipe // small, and chosen to tell the wrong models apart

	// Tiny enumerates TinyCount inputs. The first TinyCore of them always run.
	Tiny                func(i int) In
	TinyCount, TinyCore int
	RandomSize          func(*rand.Rand) Size

	// Simpler lists the ways to shrink an input, the boldest first. Each stays
	// within the judge's limits, and no chain of them goes on for ever.
	Simpler func(In) []Move[In]

	Dispute Dispute[In]
	// Mistakes stand most specific first.
	Mistakes []Mistake
	// Models returns what every wrong model answers, always in the same order.
	Models func(In) []Guess
	// Overflow returns the mistake that a stack overflow on an input shows, if any.
	Overflow func(In) string
}

// Describe returns the problem's Info.
func (p *Problem[In]) Describe() Info { return p.Info }

// Size is a generator's two lengths.
type Size struct{ A, B int }

// Kind names a generator and says what it is for.
type Kind struct {
	Name     string
	Help     msg.Text
	Disputed bool
}

// Generator makes inputs of one kind, at any possible size.
type Generator[In any] struct {
	Kind
	Make func(*rand.Rand, Size) In
}

// Recipe is all that it takes to make an input again.
type Recipe struct {
	Kind string
	Size Size
	Seed uint64
}

// Recipes returns every kind at every size, with the given number of seeds.
func Recipes(kinds []string, seeds int, sizes ...Size) []Recipe {
	var list []Recipe
	for _, size := range sizes {
		for seed := range uint64(seeds) {
			for _, kind := range kinds {
				list = append(list, Recipe{kind, size, seed})
			}
		}
	}
	return list
}

// Undisputed returns the names of the generators that any solution must pass.
func Undisputed[In any](generators []Generator[In]) []string {
	var names []string
	for _, g := range generators {
		if !g.Disputed {
			names = append(names, g.Name)
		}
	}
	return names
}

// Squares returns the sizes n×n.
func Squares(sides ...int) []Size {
	sizes := make([]Size, len(sides))
	for i, n := range sides {
		sizes[i] = Size{n, n}
	}
	return sizes
}

// Case is an input with a name.
type Case[In any] struct {
	Name   string
	In     In
	recipe *Recipe // if a generator made it
}

// Move makes a simpler input, or reports that it does not apply.
type Move[In any] func() (In, bool)

// Dispute describes the inputs on which right solutions may differ.
type Dispute[In any] struct {
	Notice
	Covers func(In) bool
	// OtherAnswer is the answer of the other reading. If it is empty, any failure
	// on such an input is excused.
	OtherAnswer string
}

// Notice is a mistake or a warning.
type Notice struct {
	ID   string
	Text msg.Text
}

// Mistake is a family of wrong behaviours.
type Mistake struct {
	Notice
}

// Guess is what one wrong model does on an input.
type Guess struct {
	Mistake string
	// Answer is empty where the model reads out of bounds, and so may do anything.
	Answer string
	// Aside is set where a model with two mistakes goes wrong through its other one.
	Aside bool
}

func (p *Problem[In]) disputed(in In) bool { return p.Dispute.Covers != nil && p.Dispute.Covers(in) }

func (p *Problem[In]) generator(kind string) *Generator[In] {
	for i := range p.Generators {
		if p.Generators[i].Name == kind {
			return &p.Generators[i]
		}
	}
	return nil
}

// make follows a recipe whose kind and size are known to be sound.
func (p *Problem[In]) make(r Recipe) Case[In] {
	stream := fnv.New64a()
	_, _ = stream.Write([]byte(r.name()))
	in := p.generator(r.Kind).Make(rand.New(rand.NewPCG(r.Seed, stream.Sum64())), r.Size)
	return Case[In]{Name: r.name(), In: in, recipe: &r}
}

// under moves a recipe's seed by the user's.
func (r Recipe) under(seed uint64) Recipe {
	r.Seed += seed * 1000
	return r
}
