package border

import (
	"image/color"
	"slices"

	"github.com/gridlock/gridlock/internal/picture/pixel"
)

var (
	black = color.NRGBA64{A: pixel.Full}
	white = color.NRGBA64{R: pixel.Full, G: pixel.Full, B: pixel.Full, A: pixel.Full}
)

// tolerances are tried in turn, for a border that is a scanner's lid or was compressed.
var tolerances = []int{0, 2 * level, 4 * level, 8 * level, 16 * level, 24 * level}

// A border is one of a colour.
type border struct {
	colour    color.NRGBA64
	tolerance int // how far its own pixels are from the colour
	stain     int // and how far those next to the picture
	fringe    int // how many pixels of the picture are blended with it
	doubtful  bool
}

// A candidate is a colour and a tolerance, with what speaks for them.
type candidate struct {
	colour    color.NRGBA64
	tolerance int
	corners   int
	noisy     int // how many of those are not quite flat
	crossings []crossing
	steps     float64 // the share of those that are steps
}

// border returns nil if there is none, or if it is transparent.
func (s *survey) border(opts Options) *border {
	given := opts.Background
	if given != nil && given.A != pixel.Full {
		return nil
	}
	best := s.bestCandidate(given)
	if best == nil && given == nil {
		return nil
	}
	b := &border{}
	if best != nil {
		b.colour = best.colour
		b.tolerance = best.tolerance + best.tolerance/2 // a corner shows only some of the noise
	}
	if given != nil {
		b.colour = *given
		if best != nil {
			b.tolerance += distance(best.colour, *given)
		}
	}
	if opts.Tolerance != nil {
		b.tolerance = int(pixel.Cut(*opts.Tolerance, pixel.Full))
	}
	s.measureEdge(b, best != nil && best.isNoisy(), opts.Tolerance == nil)
	b.doubtful = opts.Tolerance == nil && best != nil && s.isDoubtful(*best, b, given != nil)
	return b
}

// bestCandidate tries the corners' colours, and black, which may also be a gap in
// the middle of an edge. If the user gave a colour, it tries only those near that.
func (s *survey) bestCandidate(given *color.NRGBA64) (best *candidate) {
	corners := s.corners()
	patches := []patch{{colour: black}}
	for _, c := range corners {
		for _, p := range c {
			if p.colour.A == pixel.Full && !slices.Contains(patches, p) {
				patches = append(patches, p)
			}
		}
	}
	// Beside transparency, it takes more to believe in a second kind of border.
	leastCorners := 0
	if given == nil && s.hasClearEdge() {
		leastCorners = 3
	}
	for _, p := range patches {
		if given != nil && distance(p.colour, *given) > 16*level {
			continue
		}
		c := s.tryTolerances(p, corners, given != nil)
		if c != nil && c.corners >= leastCorners && (best == nil || c.beats(*best)) {
			best = c
		}
	}
	return best
}

func (s *survey) hasClearEdge() bool {
	edges := s.edges()
	return slices.ContainsFunc(slices.Concat(edges[:]...), func(c color.NRGBA64) bool { return c.A != pixel.Full })
}

// tryTolerances returns the least that makes a patch's colour a convincing border, or nil.
func (s *survey) tryTolerances(p patch, corners [4]corner, named bool) (best *candidate) {
	for _, tolerance := range tolerances {
		if tolerance < p.spread {
			continue
		}
		c := candidate{colour: p.colour, tolerance: tolerance}
		for _, corner := range corners {
			c.count(corner)
		}
		if !named && !c.isPlausible() {
			continue
		}
		if !named && tolerance > 0 && s.shareWithin(c.colour, tolerance) > 0.4 {
			break // a texture, or a night sky
		}
		sides := s.crossings(c.colour, tolerance)
		c.crossings = slices.Concat(sides[:]...)
		c.steps = shareOf(c.crossings, func(x crossing) bool { return x.isStep(max(s.faintest, tolerance)) })
		if c.isBorder() && (best == nil || c.corners > best.corners || c.steps > best.steps+0.1) {
			best = &c
		}
		if best != nil && best.isSettled() {
			break
		}
	}
	return best
}

func (c *candidate) count(corner corner) {
	if !slices.ContainsFunc(corner[:], c.holds) {
		return
	}
	c.corners++
	if !slices.ContainsFunc(corner[:], func(p patch) bool { return c.holds(p) && p.spread == 0 }) {
		c.noisy++
	}
}

func (c candidate) isNoisy() bool { return c.tolerance > 0 || c.noisy >= 2 }

// holds allows for compression's noise in a corner where the border is thin.
func (c candidate) holds(p patch) bool {
	return p.colour.A == pixel.Full && distance(p.colour, c.colour) <= max(c.tolerance, 3*level)
}

// isPlain reports black and white, which is what most programs fill with.
func (c candidate) isPlain() bool { return c.isBlack() || distance(c.colour, white) <= 2*level }

func (c candidate) isBlack() bool { return distance(c.colour, black) <= 2*level }

// isPlausible asks for more corners, the likelier a colour is to be picture.
func (c candidate) isPlausible() bool {
	isGrey := !pixel.IsColour(c.colour.R, c.colour.G, c.colour.B, pixel.Full)
	switch {
	case c.corners >= 3:
		return true
	case c.isPlain():
		return c.tolerance <= 2*level && (c.corners > 0 || c.colour == black && c.tolerance == 0)
	}
	return isGrey && c.tolerance == 0 && c.corners == 2
}

func (c candidate) isBorder() bool {
	switch {
	case c.isPlain() && c.corners >= 3 && c.tolerance == 0:
		return true // even with a soft edge
	case c.corners == 0:
		const marked = 32 * level
		return len(c.crossings) >= 4 && c.steps >= 0.9 && c.contrast(0.5) >= marked
	}
	return c.steps >= 0.75
}

// isSettled reports that a greater tolerance could only eat into the picture.
func (c candidate) isSettled() bool { return c.isBlack() || c.corners >= 3 && c.steps >= 0.9 }

// beats counts corners, and black or white as two and a half more. So a black
// corner outweighs three of a flat picture's own colour, and a white sky.
func (c candidate) beats(other candidate) bool {
	weight := func(c candidate) float64 {
		switch {
		case c.isBlack():
			return float64(c.corners) + 2.6
		case c.isPlain():
			return float64(c.corners) + 2.4
		}
		return float64(c.corners)
	}
	if weight(c) != weight(other) {
		return weight(c) > weight(other)
	}
	return c.steps > other.steps+0.1 || c.steps >= other.steps-0.1 && c.tolerance < other.tolerance
}

// contrast returns the one that a share of the crossings, of which there are some, do not exceed.
func (c candidate) contrast(share float64) int {
	return quantile(share, c.crossings, func(x crossing) int { return x.contrast })
}

// isDoubtful reports weak signs of a border, or a picture that comes close to its colour.
func (s *survey) isDoubtful(c candidate, b *border, named bool) bool {
	if c.corners < 2 && !named || s.shareWithin(c.colour, c.tolerance) > 0.08 {
		return true
	}
	return len(c.crossings) > 0 && (c.steps < 0.75 || c.contrast(0.1) <= b.stain+s.faintest)
}

// guess returns the border that the first row suggests, if that is of a colour.
func (s *survey) guess(opts Options) (r pixel.Range, ok bool) {
	left, right := patchesOf(s.rows[0].pixels)
	best := candidate{colour: black}
	for _, p := range []patch{left, right} {
		c := candidate{colour: p.colour, corners: 1}
		if p.spread == 0 && (best.corners == 0 || c.beats(best)) {
			best = c
		}
	}
	if opts.Background != nil {
		best.colour = *opts.Background
	}
	if opts.Tolerance != nil {
		best.tolerance = int(pixel.Cut(*opts.Tolerance, pixel.Full))
	}
	return pixel.Near(best.colour, best.tolerance), best.colour.A == pixel.Full
}
