package problem

import (
	"context"
	"errors"
	"hash/fnv"
	"io"
	"math/rand/v2"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/msg"
)

// Space is the inputs of a problem: how they are read, made, shrunk and described. One that is
// [Space.Described] has a Format, Read, Generators and Simpler, and [Problem.FillDefaults] supplies the rest.
type Space struct {
	Format Format
	// Layout, if set, stands in for a format that is too plain to tell of the input.
	Layout []Part
	// Read reads an input as a user pastes it, as standard input or as arguments. It refuses one that no solution could take.
	Read Reader
	// ReadAnyShape, if set, also takes an input that only gridlock's own solver can answer.
	ReadAnyShape Reader
	// Validate is for [Space.IsValid]. Without it, every input is valid.
	Validate func(context.Context, Input) (known bool, err error)
	// FromImage, if set, takes an input from the board of a picture.
	FromImage func(*grid.Bitmap) Input
	// Editors, if set, has one for each table of the format. Otherwise the workbench has only a text box.
	Editors []Editor

	Generators []Generator
	// DefaultSize is what gen makes unless it is told another.
	DefaultSize Size
	// CheckSize refuses a size that gridlock itself cannot hold.
	CheckSize func(Size) error
	// Weigh, if set, foretells the weight of an input of a size. Otherwise that is the product of its lengths.
	Weigh func(Size) int
	Plan  Plan

	// Simpler lists the ways to shrink an input, the boldest first. Each stays
	// within the judge's limits, and no chain of them goes on for ever.
	Simpler func(Input) []Move
	// Vary, if set, returns a valid input that differs a little from another.
	Vary func(*rand.Rand, Input) Input
	// Traits adds those that hold whatever is asked of the input.
	Traits func(Input, *Traits)
}

// Reader reads one input.
type Reader func(context.Context, io.Reader, gridio.Options) (Input, error)

// WithPlace words an error, with its place in the input if it has one.
func WithPlace(err error) msg.Text {
	if text, ok := err.(msg.Text); ok { //nolint:errorlint // only an unwrapped Text is already whole
		return text
	}
	if at, ok := errors.AsType[*grid.InputError](err); ok {
		return msg.At(at.Line, at.Row, at.Col, msg.Of(at.Err))
	}
	return msg.Of(err)
}

// ErrInvalid matches the error for an input that breaks the problem's rules.
var ErrInvalid = errors.New("invalid input")

// IsValid reports whether an input is known to be valid. For one that is known not to be, its error matches [ErrInvalid].
func (s *Space) IsValid(ctx context.Context, in Input) (known bool, err error) {
	if s.Validate == nil {
		return true, nil
	}
	return s.Validate(ctx, in)
}

// Described reports whether gridlock knows the form of the inputs, and so can make and shrink them itself.
func (s *Space) Described() bool { return s.Generators != nil }

// Plan says which cases run.
type Plan struct {
	// Edges are made by hand, and always run.
	Edges []Case
	// Core and Sweep put their extremes at an edition's largest size. Recipes that the
	// edition does not allow are dropped later. The user's seed moves their seeds.
	Core  func(largest Size) []Recipe // always run
	Sweep func(largest Size) Sweep    // run while a budget lasts

	// Tiny enumerates TinyCount inputs, which may be none. The first TinyCore of them always run.
	Tiny                func(i int) Input
	TinyCount, TinyCore int
	// SmallSize draws the size of a cheap case.
	SmallSize func(*rand.Rand) Size
	// SurveySizes are those of the cases that show a pattern. A size may stand twice.
	SurveySizes []Size

	// Batch, if set, runs the problem's own generators for the n-th time. The first batch always runs.
	Batch func(ctx context.Context, seed uint64, n int) ([]Case, error)
}

// Move makes a simpler input.
type Move func() Input

// Weight foretells the weight of an input of a size.
func (s *Space) Weight(size Size) int {
	if s.Weigh == nil {
		return size.Product()
	}
	return s.Weigh(size)
}

// Generator returns the generator of a kind, or nil.
func (s *Space) Generator(kind string) *Generator {
	for i := range s.Generators {
		if s.Generators[i].Name == kind {
			return &s.Generators[i]
		}
	}
	return nil
}

// Make follows a recipe whose kind and size are known to be sound.
func (s *Space) Make(r Recipe) Case {
	// Each kind and size has a stream of its own, so equal seeds don't give like inputs.
	stream := fnv.New64a()
	_, _ = stream.Write([]byte(r.Name()))
	rng := rand.New(rand.NewPCG(r.Seed, stream.Sum64()))
	return Case{Name: r.Name(), Input: s.Generator(r.Kind).Make(rng, r.Size, r.Seed), Recipe: &r}
}
