package boxes

import (
	"cmp"
	"math"
	"sort"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
)

// MaxRatioTerm bounds the terms of a ratio, so that no product overflows.
const MaxRatioTerm = 1 << 24

// CheckRatio refuses terms out of range, unless both are 0.
func CheckRatio(w, h int) error {
	if w == 0 && h == 0 || min(w, h) >= 1 && max(w, h) <= MaxRatioTerm {
		return nil
	}
	return msg.T("the ratio is %d:%d, expected terms from 1 to %d", "비율이 %d:%d입니다. 각 항은 1부터 %d까지여야 합니다", w, h, MaxRatioTerm)
}

// Goal says which boxes count. The zero Goal takes any.
type Goal struct {
	MinWidth, MinHeight int
	// With a ratio, height is width × RatioH / RatioW, rounded with halves up.
	RatioW, RatioH int
	// Of boxes of equal area, the one nearest the centre of Around comes first,
	// unless that is empty.
	Around grid.Box
}

// Square is the goal of the largest square.
func Square() Goal { return Goal{RatioW: 1, RatioH: 1} }

func (g Goal) heightOf(width int) int { return (2*width*g.RatioH + g.RatioW) / (2 * g.RatioW) }

// Within returns the best box that counts in a room of ones, or an empty one.
func (g Goal) Within(room grid.Box) grid.Box {
	box := room
	if g.RatioW > 0 {
		box.Width = min(room.Width, (g.RatioW*(2*room.Height+1)-1)/(2*g.RatioH))
		box.Height = g.heightOf(box.Width)
	}
	if box.Width < max(g.MinWidth, 1) || box.Height < max(g.MinHeight, 1) {
		return grid.Box{}
	}
	if g.centred() {
		box.Row = min(max(g.Around.Row+(g.Around.Height-box.Height)/2, room.Row), room.Row+room.Height-box.Height)
		box.Col = min(max(g.Around.Col+(g.Around.Width-box.Width)/2, room.Col), room.Col+room.Width-box.Width)
	}
	return box
}

func (g Goal) centred() bool { return !g.Around.Empty() }

// offCentre grows with a box's distance from the centre, if that matters.
func (g Goal) offCentre(b grid.Box) float64 {
	if !g.centred() {
		return 0
	}
	down := float64(2*(b.Row-g.Around.Row) + b.Height - g.Around.Height)
	across := float64(2*(b.Col-g.Around.Col) + b.Width - g.Around.Width)
	return down*down + across*across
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

// compare orders boxes best first: by area, then the centre, then row, then column, then width.
func (g Goal) compare(a, b grid.Box) int {
	if a.Area() != b.Area() {
		return cmp.Compare(b.Area(), a.Area())
	}
	return cmp.Or(cmp.Compare(g.offCentre(a), g.offCentre(b)),
		cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col), cmp.Compare(b.Width, a.Width))
}

func (g Goal) better(a, b grid.Box) grid.Box {
	if g.compare(b, a) < 0 {
		return b
	}
	return a
}
