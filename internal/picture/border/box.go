package border

import (
	"context"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/boxes"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// A Shape says which boxes will do. The zero value takes any.
type Shape struct {
	RatioW, RatioH  int
	Inset, Multiple int
}

// Box returns the largest box of ones that has the ratio, and of equals the one
// nearest the centre, cut down by the inset and to the multiple. It may be empty.
func (s Shape) Box(ctx context.Context, valid *packed.Matrix) (grid.Box, error) {
	if s.Inset < 0 || s.Multiple < 0 {
		return grid.Box{}, msg.T("the inset or the multiple is negative", "안쪽 여백이나 배수가 음수입니다")
	}
	if err := boxes.CheckRatio(s.RatioW, s.RatioH); err != nil {
		return grid.Box{}, err
	}
	goal := boxes.Goal{RatioW: s.RatioW, RatioH: s.RatioH, Around: grid.Box{Height: valid.Rows(), Width: valid.Cols()}}
	box, err := boxes.Largest(ctx, valid, goal)
	if err != nil || s.Inset >= (min(box.Height, box.Width)+1)/2 {
		return grid.Box{}, err
	}
	goal.Around = resized(box, box.Height-2*s.Inset, box.Width-2*s.Inset)
	return s.toMultiple(goal.Within(goal.Around)), nil
}

// toMultiple rounds both sides down. With a ratio, it rounds the shorter one down
// and then takes the longer that comes nearest.
func (s Shape) toMultiple(box grid.Box) grid.Box {
	if s.Multiple <= 1 {
		return box
	}
	high, wide := box.Height/s.Multiple, box.Width/s.Multiple
	switch {
	case s.RatioW > s.RatioH:
		high, wide = nearestRatio(high, wide, s.RatioH, s.RatioW)
	case s.RatioW > 0:
		wide, high = nearestRatio(wide, high, s.RatioW, s.RatioH)
	}
	return resized(box, high*s.Multiple, wide*s.Multiple)
}

// nearestRatio returns the greatest sides, within the given ones, of which the long
// is the short one's share by the ratio, rounded.
func nearestRatio(mostShort, mostLong, ratioShort, ratioLong int) (short, long int) {
	for short = mostShort; short > 0; short-- {
		if long = (2*short*ratioLong + ratioShort) / (2 * ratioShort); long <= mostLong {
			return short, long
		}
	}
	return 0, 0
}

// resized returns a box with the same centre, or the zero Box if a side is 0.
func resized(box grid.Box, height, width int) grid.Box {
	if height <= 0 || width <= 0 {
		return grid.Box{}
	}
	return grid.Box{Row: box.Row + (box.Height-height)/2, Col: box.Col + (box.Width-width)/2, Height: height, Width: width}
}
