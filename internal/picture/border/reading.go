package border

import (
	"context"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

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

// outside returns the pixels that are not of the border.
func (f *firstReading) outside(ctx context.Context, p pixel.Picture, e edge) (*packed.Matrix, error) {
	exact, stained := pixel.Near(e.colour, e.tolerance), pixel.Near(e.colour, e.stain)
	guessed := f.guessed
	f.guessed = nil // it is used up, or else its memory is needed
	if guessed != nil && f.guess == exact && exact == stained {
		return f.notJoined(guessed), nil
	}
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
