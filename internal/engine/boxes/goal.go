package boxes

import (
	"cmp"
	"math"
	"sort"

	"github.com/gridlock/gridlock/grid"
)

// MaxRatioTerm bounds the terms of a ratio, so that no product overflows.
const MaxRatioTerm = 1 << 24

// Goal says which boxes count. The zero Goal takes any.
type Goal struct {
	MinWidth, MinHeight int
	// With a ratio, height is width × RatioH / RatioW, rounded with halves up.
	RatioW, RatioH int
}

// Square is the goal of the largest square.
func Square() Goal { return Goal{RatioW: 1, RatioH: 1} }

func (g Goal) heightOf(width int) int { return (2*width*g.RatioH + g.RatioW) / (2 * g.RatioW) }

// within returns the largest box that counts in the top-left corner of room.
func (g Goal) within(room grid.Box) grid.Box {
	if g.RatioW > 0 {
		room.Width = min(room.Width, (g.RatioW*(2*room.Height+1)-1)/(2*g.RatioH))
		room.Height = g.heightOf(room.Width)
	}
	if room.Width < max(g.MinWidth, 1) || room.Height < max(g.MinHeight, 1) {
		return grid.Box{}
	}
	return room
}

// A bar is what some room must offer to hold a box that counts and has a given area.
type bar struct{ area, width, height int }

// bar returns the bar for an area, on a board of cols columns.
func (g Goal) bar(area, cols int) bar {
	b := bar{area, max(g.MinWidth, 1), max(g.MinHeight, 1)}
	if g.RatioW > 0 {
		b.width = sort.Search(cols+1, func(w int) bool {
			h := g.heightOf(w)
			return w >= b.width && h >= b.height && h >= (area+w-1)/w
		})
		b.height = g.heightOf(b.width)
	}
	return b
}

// need returns the least width that clears the bar at the given height.
func (b bar) need(height int) int {
	if height < b.height {
		return math.MaxInt
	}
	return max(b.width, (b.area+height-1)/height)
}

// compare orders boxes best first: by area, then row, then column, then width.
func compare(a, b grid.Box) int {
	if a.Area() != b.Area() {
		return cmp.Compare(b.Area(), a.Area())
	}
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col), cmp.Compare(b.Width, a.Width))
}

func better(a, b grid.Box) grid.Box {
	if compare(b, a) < 0 {
		return b
	}
	return a
}
