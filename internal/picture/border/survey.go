package border

import (
	"image/color"
	"slices"

	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// level is a 255th of the full scale.
const level = pixel.Full / 255

// A survey keeps evenly spaced rows and columns of a picture, the outermost among them.
type survey struct {
	layout     pixel.Layout
	rows, cols []line
	filled     int // how many of the rows have been seen
	faintest   int // the least contrast that is more than rounding
}

// A line is a row or a column.
type line struct {
	at     int
	pixels []color.NRGBA64
}

func newSurvey(p pixel.Picture) *survey {
	s := &survey{layout: p.Layout, rows: spaced(p.Height, p.Width), cols: spaced(p.Width, p.Height), faintest: 4 * level}
	if p.Layout.Depth == 16 { // where a night sky may lie below one level
		s.faintest = level / 4
	}
	return s
}

// spaced returns lines of a length, spread over a side.
func spaced(side, length int) []line {
	const mostLines, mostPixels = 64, 1 << 19
	lines := make([]line, min(side, mostLines, max(mostPixels/length, 4)))
	for i := range lines {
		lines[i] = line{i * (side - 1) / max(len(lines)-1, 1), make([]color.NRGBA64, length)}
	}
	return lines
}

func (s *survey) add(y int, row []byte) {
	if s.rows[s.filled].at == y {
		s.layout.Colours(s.rows[s.filled].pixels, row)
		s.filled++
	}
	for _, col := range s.cols {
		col.pixels[y] = s.layout.Colour(row, col.at)
	}
}

// edges returns the top, the bottom, the left and the right.
func (s *survey) edges() [4][]color.NRGBA64 {
	return [4][]color.NRGBA64{s.rows[0].pixels, s.rows[len(s.rows)-1].pixels, s.cols[0].pixels, s.cols[len(s.cols)-1].pixels}
}

func (s *survey) hasClearEdge() bool {
	isClear := func(c color.NRGBA64) bool { return c.A != pixel.Full }
	for _, edge := range s.edges() {
		if slices.ContainsFunc(edge, isClear) {
			return true
		}
	}
	return false
}

// distance is the greatest difference in any channel. What is not opaque is always border.
func distance(c, border color.NRGBA64) int {
	if c.A != pixel.Full {
		return 0
	}
	apart := func(a, b uint16) int { return int(max(a, b) - min(a, b)) }
	return max(apart(c.R, border.R), apart(c.G, border.G), apart(c.B, border.B))
}

// shareAlike returns how much of the picture itself, between the first and the last
// pixel of each line that is not of a colour, is of that colour too.
func (s *survey) shareAlike(colour color.NRGBA64, tolerance int) float64 {
	alike, all := 0, 0
	for _, l := range slices.Concat(s.rows, s.cols) {
		begun, run := false, 0
		for _, c := range l.pixels {
			if distance(c, colour) <= tolerance {
				run++
				continue
			}
			if begun {
				alike, all = alike+run, all+run+1
			}
			begun, run = true, 0
		}
	}
	return float64(alike) / float64(max(all, 1))
}

// A patch is the first pixels along an edge, from a corner.
type patch struct {
	colour color.NRGBA64 // their median
	spread int           // the distance that nine in ten of them keep from it
}

func newPatch(pixels []color.NRGBA64) patch {
	middle := func(channel func(color.NRGBA64) uint16) uint16 {
		return uint16(quantile(0.5, pixels, func(c color.NRGBA64) int { return int(channel(c)) }))
	}
	colour := color.NRGBA64{
		R: middle(func(c color.NRGBA64) uint16 { return c.R }),
		G: middle(func(c color.NRGBA64) uint16 { return c.G }),
		B: middle(func(c color.NRGBA64) uint16 { return c.B }),
		A: middle(func(c color.NRGBA64) uint16 { return c.A }),
	}
	return patch{colour, quantile(0.9, pixels, func(c color.NRGBA64) int { return distance(c, colour) })}
}

// patchesOf returns those at the two ends of an edge.
func patchesOf(edge []color.NRGBA64) (first, last patch) {
	length := min(max(len(edge)/16, 2), 16, len(edge))
	return newPatch(edge[:length]), newPatch(edge[len(edge)-length:])
}

// A corner has a patch along each of its edges. A border that tapers may hold only one.
type corner [2]patch

func (k corner) has(test func(patch) bool) bool { return test(k[0]) || test(k[1]) }

func (s *survey) corners() [4]corner {
	edges := s.edges()
	topLeft, topRight := patchesOf(edges[0])
	bottomLeft, bottomRight := patchesOf(edges[1])
	leftTop, leftBottom := patchesOf(edges[2])
	rightTop, rightBottom := patchesOf(edges[3])
	return [4]corner{{topLeft, leftTop}, {topRight, rightTop}, {bottomLeft, leftBottom}, {bottomRight, rightBottom}}
}

// quantile returns the value that a share of the items, of which there are some, do not exceed.
func quantile[T any](share float64, items []T, value func(T) int) int {
	values := make([]int, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)))]
}

// shareOf returns the share of the items that pass a test, or 0 if there are none.
func shareOf[T any](items []T, test func(T) bool) float64 {
	passed := 0
	for _, item := range items {
		if test(item) {
			passed++
		}
	}
	return float64(passed) / float64(max(len(items), 1))
}
