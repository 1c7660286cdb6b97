package border

import (
	"math"
	"slices"
)

const (
	stainReach  = 16 // the side of a JPEG's block of colour
	mostStain   = 16 * level
	widestBlend = 24
)

// measureEdge finds the border's stain and its fringe. A tolerance that the user
// chose is not widened.
func (s *survey) measureEdge(b *border, noisy, mayWiden bool) {
	b.stain = b.tolerance
	sides := s.crossings(b.colour, b.tolerance)
	stained := noisy || slices.ContainsFunc(groups(sides), func(group []crossing) bool { return shareOf(group, crossing.isStained) >= 0.3 })
	if stained && mayWiden {
		// Compression errs in proportion to the step that it has to draw.
		contrast := quantile(0.75, slices.Concat(sides[:]...), func(c crossing) int { return c.contrast })
		b.stain = max(b.tolerance, min(contrast/8, mostStain))
		sides = s.crossings(b.colour, b.stain)
	}
	// One side may be blended a little on its own. A wide slope on just one is picture.
	b.fringe = s.blendedPixels(slices.Concat(sides[:]...))
	for _, group := range groups(sides) {
		b.fringe = max(b.fringe, min(s.blendedPixels(group), 2))
	}
	blended := b.fringe
	if blended > 0 { // a blend's last traces are too faint to measure
		b.fringe += 1 + blended/4
	}
	if stained { // and the pixel next to a stain is seldom clean
		b.fringe = max(b.fringe, 2+min(blended, 1))
	}
}

// groups returns the sides that have enough crossings to speak for themselves, and
// all the crossings together.
func groups(sides [4][]crossing) [][]crossing {
	const enough = 8
	groups := [][]crossing{slices.Concat(sides[:]...)}
	for _, side := range sides {
		if len(side) >= enough {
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
	contrast := quantile(0.5, group, func(c crossing) int { return c.contrast })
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
