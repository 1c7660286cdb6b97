package border

import (
	"image/color"
	"math"
	"slices"
)

const (
	stainReach      = 16 // the side of a JPEG's block of colour
	mostStain       = 16 * level
	widestBlend     = 24
	enoughCrossings = 8 // for them to speak for a side
)

// An edge says how a border of a colour ends.
type edge struct {
	colour    color.NRGBA64
	tolerance int // how far the border's own pixels are from the colour
	stain     int // and how far those next to the picture
	fringe    int // how many pixels of the picture are blended with it
}

// measureEdge widens no tolerance that the user chose.
func (s *survey) measureEdge(c candidate, mayWiden bool) edge {
	e := edge{colour: c.colour, tolerance: c.tolerance}
	isNoisy := c.noisy >= 2
	if mayWiden {
		isNoisy = isNoisy || c.tolerance > 0
		e.tolerance += c.tolerance / 2 // a corner shows only some of the noise
	}
	e.stain = e.tolerance
	sides := s.crossings(e.colour, e.tolerance)
	isStained := isNoisy || slices.ContainsFunc(groups(sides), func(group []crossing) bool {
		return shareOf(group, crossing.isStained) >= 0.3
	})
	if isStained && mayWiden {
		// Compression errs in proportion to the step that it has to draw.
		contrast := contrastOf(slices.Concat(sides[:]...), 0.75)
		e.stain = max(e.tolerance, min(contrast/8, mostStain))
		sides = s.crossings(e.colour, e.stain)
	}
	// One side may be blended a little on its own. A wide slope on just one is picture.
	blended := s.blendedPixels(slices.Concat(sides[:]...))
	for _, group := range groups(sides) {
		blended = max(blended, min(s.blendedPixels(group), 2))
	}
	if blended > 0 { // a blend's last traces are too faint to measure
		e.fringe = blended + 1 + blended/4
	}
	if isStained { // and the pixel next to a stain is seldom clean
		e.fringe = max(e.fringe, 2+min(blended, 1))
	}
	return e
}

// groups returns the sides that have enough crossings to speak for themselves, and
// all the crossings together.
func groups(sides [4][]crossing) [][]crossing {
	groups := [][]crossing{slices.Concat(sides[:]...)}
	for _, side := range sides {
		if len(side) >= enoughCrossings {
			groups = append(groups, side)
		}
	}
	return groups
}

// blendedPixels counts how far the picture is still paler than it is further in.
func (s *survey) blendedPixels(group []crossing) int {
	if len(group) == 0 {
		return 0
	}
	contrast := contrastOf(group, 0.5)
	for depth := range widestBlend {
		if !risesAt(group, depth, max(contrast/32, s.faintest/4)) {
			return depth
		}
	}
	return 1 // a slope without an end is the picture's own
}

// risesAt reports whether the crossings rise from a depth on more often than chance
// would have it. The picture's own texture falls as often as it rises.
func risesAt(group []crossing, depth, least int) bool {
	further, votes := 2*depth+2, 0
	for _, c := range group {
		if further >= len(c.profile) {
			continue
		}
		here, there := c.profile[depth], c.profile[further]
		rise := there - here
		if beyond := 2*further - depth; beyond < len(c.profile) && 2*rise < here {
			rise -= c.profile[beyond] - there // a gentle slope that goes on is the picture's own
		}
		margin := max(least, max(here, there)/16)
		switch {
		case rise > margin:
			votes++
		case rise < -margin:
			votes--
		}
	}
	chance := 3 / math.Sqrt(float64(len(group)))
	return float64(votes)/float64(len(group)) > min(max(chance, 0.3), 0.9)
}
