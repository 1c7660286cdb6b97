package border

import (
	"image/color"
	"math"
	"slices"

	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// The colour is chosen in three steps. Each corner's colour, and black and white,
// is tried under growing tolerances (candidates). A candidate must then look like a
// border (isBorder), and of those that do the likeliest wins (beats).

var (
	black = color.NRGBA64{A: pixel.Full}
	white = color.NRGBA64{R: pixel.Full, G: pixel.Full, B: pixel.Full, A: pixel.Full}
)

// tolerances are tried in turn, for a border that is a scanner's lid or was compressed.
var tolerances = []int{0, 2 * level, 4 * level, 8 * level, 16 * level, 24 * level}

const (
	// rounding is how far compression moves a flat colour.
	rounding = 2 * level
	// Shares of a candidate's crossings that are steps.
	mostSteps, nearlyAllSteps = 0.75, 0.9
	// mostAlike is the share of a picture that may be like a noisy border. With
	// more, that is its own texture, or a night sky.
	mostAlike = 0.4
)

// A candidate is a colour and a tolerance, with what speaks for them.
type candidate struct {
	colour    color.NRGBA64
	tolerance int
	flat      bool // the tolerance is next to none, or is the user's
	corners   int
	noisy     int // how many of those corners are not quite flat
	sides     int // how many have crossings
	crossings []crossing
	steps     float64 // the share of those that are steps
}

// choose returns the border's candidate, if there is one. If not, it may return a
// suspect: a colour that ends in a step, but holds too few corners. The ground is
// a colour that has turned out to be the picture's own, or nil.
func (s *survey) choose(opts Options, ground *candidate) (best, suspect *candidate) {
	for _, p := range s.patchesToTry(opts.Background) {
		for _, c := range s.candidates(p, opts) {
			switch {
			case ground != nil && distance(c.colour, ground.colour) <= max(c.tolerance, ground.tolerance, s.faintest):
			case s.isBorder(c, opts.Background != nil):
				if best == nil || c.beats(*best) {
					best = &c
				}
			case len(c.crossings) >= enoughCrossings && c.steps >= nearlyAllSteps && suspect == nil:
				suspect = &c
			}
		}
	}
	return best, suspect
}

// patchesToTry has black and white even where no corner does, as they may fill a
// gap in the middle of an edge.
func (s *survey) patchesToTry(given *color.NRGBA64) []patch {
	if given != nil {
		return []patch{{colour: *given}}
	}
	patches := []patch{{colour: black}, {colour: white}}
	for _, c := range s.corners() {
		for _, p := range c {
			if p.colour.A == pixel.Full && !slices.Contains(patches, p) {
				patches = append(patches, p)
			}
		}
	}
	return patches
}

// candidates returns a patch's colour under each tolerance, up to one that is so
// convincing that a greater could only eat into the picture.
func (s *survey) candidates(p patch, opts Options) (list []candidate) {
	if opts.Tolerance != nil {
		return []candidate{s.measure(p.colour, opts.tolerance(), true)}
	}
	named := opts.Background != nil
	for _, tolerance := range tolerances {
		if tolerance < p.spread {
			continue
		}
		c := s.measure(p.colour, tolerance, tolerance <= rounding)
		isNamedGround := named && c.noisy >= 3 && distance(p.colour, black) > rounding // it may be most of the picture, but is no night sky
		if tolerance > 0 && !isNamedGround && s.shareAlike(p.colour, tolerance) > mostAlike {
			break
		}
		list = append(list, c)
		isConvincing := c.isBlack() || c.corners >= 3 && c.steps >= nearlyAllSteps
		if isConvincing && s.isBorder(c, named) || c.corners == 0 && !named {
			break
		}
	}
	return list
}

func (s *survey) measure(colour color.NRGBA64, tolerance int, flat bool) candidate {
	c := candidate{colour: colour, tolerance: tolerance, flat: flat}
	within := func(reach int) func(patch) bool {
		return func(p patch) bool { return p.colour.A == pixel.Full && distance(p.colour, colour) <= reach }
	}
	// Once one corner has the colour, others may be a little off: compression
	// stains all of a corner where the border is thin.
	corners := s.corners()
	if slices.ContainsFunc(corners[:], func(k corner) bool { return k.has(within(tolerance)) }) {
		holds := within(max(tolerance, s.faintest-1))
		for _, k := range corners {
			if !k.has(holds) {
				continue
			}
			c.corners++
			if !k.has(func(p patch) bool { return holds(p) && p.spread == 0 }) {
				c.noisy++
			}
		}
	}
	sides := s.crossings(colour, tolerance)
	for _, side := range sides {
		c.sides += min(len(side), 1)
	}
	c.crossings = slices.Concat(sides[:]...)
	c.steps = shareOf(c.crossings, func(x crossing) bool { return x.isStep(max(s.faintest, tolerance)) })
	return c
}

// Most programs fill with black or with white.
func (c candidate) isBlack() bool { return c.flat && distance(c.colour, black) <= rounding }
func (c candidate) isWhite() bool { return c.flat && distance(c.colour, white) <= rounding }
func (c candidate) isPure() bool  { return c.isBlack() || c.isWhite() }

func (c candidate) isGrey() bool {
	return c.flat && !pixel.IsColour(c.colour.R, c.colour.G, c.colour.B, pixel.Full)
}

// cornersNeeded asks for more, the likelier a colour is to be picture.
func (s *survey) cornersNeeded(c candidate) int {
	switch {
	case s.hasClearEdge(): // which is a border already
		return 3
	case c.isBlack():
		return 0
	case c.isWhite():
		return 1
	case c.isGrey():
		return 2
	}
	return 3
}

func (s *survey) isBorder(c candidate, named bool) bool {
	switch {
	case c.corners < s.cornersNeeded(c) && !named:
		return false
	case c.corners >= 3 && c.tolerance == 0 && c.isPure():
		return true // even with a soft edge
	case c.corners == 0 && !named: // a shadow can be as black, but seldom beside such light
		return c.steps >= nearlyAllSteps && contrastOf(c.crossings, 0.5) >= 8*s.faintest
	}
	return c.steps >= mostSteps
}

// beats counts corners. One of black or white outweighs three of a flat picture's
// own colour, and black outweighs a white sky.
func (c candidate) beats(other candidate) bool {
	weight := func(c candidate) float64 {
		switch {
		case c.isBlack():
			return float64(c.corners) + 2.6
		case c.isWhite():
			return float64(c.corners) + 2.4
		}
		return float64(c.corners)
	}
	const clearLead = 0.1
	switch {
	case weight(c) != weight(other):
		return weight(c) > weight(other)
	case math.Abs(c.steps-other.steps) > clearLead:
		return c.steps > other.steps
	}
	return c.tolerance < other.tolerance
}

// guess returns the border that the first row suggests, if that is of a colour.
func (s *survey) guess(opts Options) (r pixel.Range, ok bool) {
	left, right := patchesOf(s.rows[0].pixels)
	best := candidate{colour: black}
	for _, p := range []patch{left, right} {
		c := candidate{colour: p.colour, flat: true, corners: 1}
		if p.spread == 0 && (best.corners == 0 || c.beats(best)) {
			best = c
		}
	}
	if opts.Background != nil {
		best.colour = *opts.Background
	}
	return pixel.Near(best.colour, opts.tolerance()), best.colour.A == pixel.Full
}
