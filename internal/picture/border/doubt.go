package border

import (
	"context"

	"github.com/gridlock/gridlock/internal/engine/boxes"
	"github.com/gridlock/gridlock/internal/engine/packed"
)

// A yield says how the best box compares with what is valid.
type yield struct {
	ofValid  float64 // its share of the valid pixels
	ofBounds float64 // and of the least box that holds them all
}

func yieldOf(ctx context.Context, valid *packed.Matrix) (yield, error) {
	box, err := boxes.Largest(ctx, valid, boxes.Goal{})
	if box.Empty() {
		return yield{1, 1}, err // nothing is left, and so nothing is cut off
	}
	top, left, bottom, right := valid.Bounds()
	area := float64(box.Area())
	return yield{area / float64(valid.Count()), area / float64((bottom-top)*(right-left))}, err
}

// isScattered reports what is left of a page of text or of a field of stars, whose
// own ground has the border's colour.
func (y yield) isScattered() bool { return y.ofValid < 0.5 && y.ofBounds < 0.1 }

// isDoubtful reports that some of the picture may have been taken for border.
func (s *survey) isDoubtful(c candidate, e edge, y yield, named bool) bool {
	if isStraight := y.ofValid > 0.99; isStraight { // no sky and no shadow ends like that
		return false
	}
	fewCorners := !named && (c.corners < 2 || c.corners < 3 && !c.isBlack())
	fades := c.steps < mostSteps
	faint := len(c.crossings) > 0 && contrastOf(c.crossings, 0.1) <= e.stain+s.faintest
	// The border reaches into the picture: far, or at the cost of much of the box.
	alike := s.shareAlike(c.colour, c.tolerance)
	reachesIn := alike > 0.08 || alike > 0.01 && y.ofValid < 0.7
	return fewCorners || fades || faint || reachesIn
}
