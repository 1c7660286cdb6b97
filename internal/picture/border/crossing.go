package border

import (
	"image/color"
	"slices"
)

// The picture's own contrast is measured this far in, past any stains.
const (
	contrastFrom = 12
	contrastTo   = 28
)

// A crossing is where a line that starts in the border leaves it.
type crossing struct {
	lineAt   int
	start    int   // how far along the line the first pixel beyond the tolerance is
	before   int   // the distance of the pixel before that
	profile  []int // the distances from there on, up to the middle of the picture
	contrast int   // the picture's distance, further in
	half     int   // where in the profile half of that is reached
}

// contrastOf returns the contrast that a share of the crossings do not exceed, or 0 if there are none.
func contrastOf(crossings []crossing, share float64) int {
	if len(crossings) == 0 {
		return 0
	}
	return quantile(share, crossings, func(c crossing) int { return c.contrast })
}

// crossings returns those of each side.
func (s *survey) crossings(colour color.NRGBA64, tolerance int) (sides [4][]crossing) {
	for i, lines := range [][]line{s.rows, s.cols} {
		distances := make([]int, len(lines[0].pixels))
		for _, l := range lines {
			if min(distance(l.pixels[0], colour), distance(l.pixels[len(l.pixels)-1], colour)) > tolerance {
				continue
			}
			for at, c := range l.pixels {
				distances[at] = distance(c, colour)
			}
			for end := range 2 {
				if c, found := firstCrossing(distances, tolerance); found {
					c.lineAt = l.at
					sides[2*i+end] = append(sides[2*i+end], c)
				}
				slices.Reverse(distances)
			}
		}
		spacing := lines[min(1, len(lines)-1)].at + 1
		sides[2*i], sides[2*i+1] = headOn(sides[2*i], spacing), headOn(sides[2*i+1], spacing)
	}
	return sides
}

func firstCrossing(distances []int, tolerance int) (c crossing, found bool) {
	if distances[0] > tolerance {
		return c, false
	}
	end := len(distances)
	for end > 0 && distances[end-1] <= tolerance {
		end--
	}
	for start := 1; start < end; start++ {
		if distances[start] <= tolerance {
			continue
		}
		rest := distances[start:end]
		further := rest[min(contrastFrom, len(rest)/3):min(contrastTo, 2*len(rest)/3+1)]
		contrast := quantile(0.5, further, func(d int) int { return d })
		if contrast <= tolerance {
			continue // a speck in the border
		}
		half := slices.IndexFunc(rest, func(d int) bool { return 2*d >= contrast })
		profile := slices.Clone(rest[:min(max(len(rest)/2, half+1), 2*contrastTo)])
		return crossing{start: start, before: distances[start-1], profile: profile, contrast: contrast, half: half}, true
	}
	return c, false
}

// headOn drops the crossings of lines that run along the border more than into it,
// as everything would look drawn out there. Their neighbours cross far from them.
func headOn(side []crossing, spacing int) (kept []crossing) {
	for i, c := range side {
		crossesNearby := func(other crossing) bool {
			apart := max(c.lineAt-other.lineAt, other.lineAt-c.lineAt)
			shift := c.start + c.half - other.start - other.half
			return apart > 0 && apart <= spacing && max(shift, -shift) <= apart+1
		}
		if slices.ContainsFunc(side[max(i-1, 0):min(i+2, len(side))], crossesNearby) {
			kept = append(kept, c)
		}
	}
	return kept
}

// isStep reports whether a third of the contrast, and at least the given rise,
// comes within a few pixels.
func (c crossing) isStep(least int) bool {
	const span = 4
	for i, d := range c.profile[:min(c.half+span, len(c.profile))] {
		earlier := c.before
		if i >= span {
			earlier = c.profile[i-span]
		}
		if d-earlier >= max(c.contrast/3, least) {
			return true
		}
	}
	return false
}

// isStained reports whether faint pixels come before the picture, as they do in
// the blocks of a JPEG that hold its edge.
func (c crossing) isStained() bool {
	return c.half >= 2 && 6*max(c.profile[0], c.profile[1]) <= c.contrast
}
