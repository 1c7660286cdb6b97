// Package border finds the part of a photograph that holds nothing of its border,
// and the best box in it.
//
// Turning, stitching or stacking leaves a border that is transparent or of one
// colour. A picture can have flat colour at its edge too, so it takes more to tell
// them apart: a border holds corners, and ends in a step, where a sky or a shadow
// fades. Both show on a few dozen rows and columns, which are kept as the picture
// streams past (survey.go). Where such a line leaves the border (crossing.go), it
// shows whether that is one (colour.go), how far compression has stained it, and
// how many pixels of the picture it was blended into (fringe.go).
//
// A large file should be read only once, but the colour is known only at its end.
// So the first reading marks the colour that the first row suggests, and a second
// is needed only where that was wrong or has to be widened.
package border

import (
	"context"
	"image/color"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// Options say what is known of the border. With the zero value it is all found.
type Options struct {
	Background *color.NRGBA64 // one that is not opaque stands for transparency alone
	Tolerance  *float64       // from 0 to 255
}

// An Area is where a picture holds nothing of its border.
type Area struct {
	Valid      *packed.Matrix
	Background *color.NRGBA64 // nil if there is no border
	Doubtful   bool           // picture may have been taken for border
}

// Find reads a picture once or twice.
func Find(ctx context.Context, p pixel.Picture, opts Options) (Area, error) {
	if t := opts.Tolerance; t != nil && !(*t >= 0 && *t <= 255) {
		return Area{}, msg.T("the tolerance is %g, expected 0 to 255", "허용 오차가 %g입니다. 0부터 255까지여야 합니다", *t)
	}
	first, err := readFirst(ctx, p, opts)
	if err != nil {
		return Area{}, err
	}
	found := first.survey.border(opts)
	if found == nil {
		return first.withoutColour(p), nil
	}
	valid, err := first.outside(ctx, p, found)
	if err != nil {
		return Area{}, err
	}
	valid.Erode(found.fringe)
	if first.opaque != nil {
		valid.Keep(first.opaque)
	}
	return Area{Valid: valid, Background: &found.colour, Doubtful: found.doubtful}, nil
}

// A firstReading is what is left of a picture after it has streamed past once.
type firstReading struct {
	survey  *survey
	opaque  *packed.Matrix // nil if all pixels are
	guess   pixel.Range
	guessed *packed.Matrix // the pixels in that range, if there was a guess
}

func readFirst(ctx context.Context, p pixel.Picture, opts Options) (*firstReading, error) {
	first := &firstReading{survey: newSurvey(p)}
	opaque, guessed := pixel.NewBoard(p, pixel.Opaque()), pixel.NewBoard(p, pixel.Range{})
	hasAlpha, hasGuess := p.Layout.HasAlpha(), false
	err := p.EachRow(ctx, func(y int, row []byte) error {
		first.survey.add(y, row)
		if y == 0 {
			first.guess, hasGuess = first.survey.guess(opts)
			guessed = pixel.NewBoard(p, first.guess)
		}
		if hasAlpha {
			opaque.Add(row)
		}
		if hasGuess {
			guessed.Add(row)
		}
		return nil
	})
	if hasAlpha && err == nil && opaque.Matrix().Count() < p.Width*p.Height {
		first.opaque = opaque.Matrix()
	}
	first.guessed = guessed.Matrix()
	return first, err
}

func (f *firstReading) withoutColour(p pixel.Picture) Area {
	if f.opaque != nil {
		return Area{Valid: f.opaque, Background: &color.NRGBA64{}}
	}
	return Area{Valid: packed.New(p.Height, p.Width).Invert()}
}

// outside returns the pixels that are not of the border.
func (f *firstReading) outside(ctx context.Context, p pixel.Picture, b *border) (*packed.Matrix, error) {
	exact, stained := pixel.Near(b.colour, b.tolerance), pixel.Near(b.colour, b.stain)
	if f.guessed != nil && f.guess == exact && exact == stained {
		return f.notJoined(f.guessed), nil
	}
	f.guessed = nil // its memory is needed
	surely, maybe := pixel.NewBoard(p, exact), pixel.NewBoard(p, stained)
	err := p.EachRow(ctx, func(_ int, row []byte) error {
		surely.Add(row)
		if exact != stained {
			maybe.Add(row)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	valid := f.notJoined(surely.Matrix())
	if exact != stained {
		// Stains reach only so far, so a shadow that is as dark loses no more than that.
		valid.Erode(stainReach)
		valid.ClearEdges(stainReach)
		valid.Add(f.notJoined(maybe.Matrix()))
	}
	return valid, nil
}

// notJoined turns the pixels of the border's colour, in place, into those that no
// path of that colour or of transparency joins to the edge.
func (f *firstReading) notJoined(coloured *packed.Matrix) *packed.Matrix {
	others := coloured.Invert()
	if f.opaque != nil {
		others.Keep(f.opaque)
	}
	others.FillHoles()
	return others
}

// FindInArray takes the picture of an array, in which NaN is transparent and 0 is
// black. NaN is border. Where there is none, so are the zeros joined to the edge.
func FindInArray(ctx context.Context, p pixel.Picture, hasNaN bool, opts Options) (Area, error) {
	background := black
	switch {
	case opts.Background != nil:
		background = *opts.Background
	case hasNaN:
		background = color.NRGBA64{}
	}
	if opts.Tolerance != nil || background.A == pixel.Full && background != black {
		return Area{}, msg.T("an array's border is NaN (transparent) or 0 (black), and has no tolerance",
			"배열의 테두리는 NaN(transparent)이나 0(black)이며 허용 오차는 쓸 수 없습니다")
	}
	first, err := readFirst(ctx, p, Options{Background: &background})
	if err != nil {
		return Area{}, err
	}
	if background != black {
		return first.withoutColour(p), nil
	}
	return Area{Valid: first.notJoined(first.guessed), Background: &background}, nil
}
