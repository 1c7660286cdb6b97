package spec

import (
	"math/big"
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
)

// A style is one of a problem setter's ways to fill in an input.
type style struct {
	spread spread
	order  int // 1 for rising lists, and -1 for falling ones
	shape  shape
	uneven bool // the lengths within a repeat differ
}

// A spread says where in its range a value lies.
type spread int

const (
	anywhere spread = iota
	small           // near zero, within about the size
	narrow          // among a few
	lowest
	highest
	extreme // at or next to either end
	alike   // as all the others of its field
	mostlyLow
	mostlyHigh
	oftenHigh
)

// A shape is that of a graph.
type shape int

const (
	anyShape shape = iota
	path
	star
)

// A namedStyle is a kind of input.
type namedStyle struct {
	name string
	help msg.Text
	style
}

func (s *Spec) styles() []namedStyle {
	list := []namedStyle{
		{"small", msg.T("small values", "작은 값"), style{spread: small}},
		{"random", msg.T("any values", "임의의 값"), style{}},
		{"few", msg.T("few different values", "몇 가지뿐인 값"), style{spread: narrow}},
		{"min", msg.T("the least values", "가장 작은 값"), style{spread: lowest}},
		{"max", msg.T("the greatest values", "가장 큰 값"), style{spread: highest}},
		{"extremes", msg.T("values at both ends of their range", "범위 양 끝의 값"), style{spread: extreme}},
		{"equal", msg.T("equal values", "모두 같은 값"), style{spread: alike}},
		{"sorted", msg.T("rising lists", "오름차순"), style{order: 1}},
		{"reversed", msg.T("falling lists", "내림차순"), style{order: -1}},
		{"sparse", msg.T("mostly the least value", "대부분 가장 작은 값"), style{spread: mostlyLow}},
		{"dense", msg.T("mostly the greatest value", "대부분 가장 큰 값"), style{spread: mostlyHigh}},
		{"porous", msg.T("two in three at the greatest value", "셋 중 둘은 가장 큰 값"), style{spread: oftenHigh}},
	}
	if slices.ContainsFunc(s.fields, func(f *field) bool { return f.ends != nil || f.within != nil && f.within.graph != nil }) {
		list = append(list,
			namedStyle{"path", msg.T("edges along a path", "일자로 이어진 간선"), style{shape: path}},
			namedStyle{"star", msg.T("edges from one vertex", "한 정점에서 뻗은 간선"), style{shape: star, spread: small}})
	}
	return list
}

// form picks one of a line's. Where commands add and take alike, a container stays small, so a sparse input favours the first.
func (g *generator) form(l *line) int {
	if len(l.forms) > 1 && g.spread == mostlyLow && !g.loose && g.rng.IntN(100) < 60 {
		return 0
	}
	return g.intN(len(l.forms))
}

// number draws one between two bounds, by the style.
func (g *generator) number(f *field, lo, hi value) value {
	if compare(lo, hi) >= 0 {
		return lo
	}
	if g.choose != nil {
		return g.tinyNumber(lo, hi)
	}
	// Where nothing is counted, the size bounds the values themselves.
	if len(g.sizes) == 0 && g.size[0] < valuesAsSize {
		lo, hi = around(lo, hi, g.size[0])
	}
	spread, chance := g.spread, g.rng.IntN(100)
	if g.loose {
		spread = anywhere
	}
	switch {
	case spread == small:
		lo, hi = around(lo, hi, max(g.size.Longest(), 2*fewOptions))
	case spread == narrow:
		lo, hi = around(lo, hi, g.narrowness)
	case spread == lowest, spread == mostlyLow && chance < 75:
		return lo
	case spread == highest, spread == mostlyHigh && chance < 75, spread == oftenHigh && chance < 35:
		return hi
	case spread == extreme:
		return [...]value{lo, hi, lo, hi, lo.plus(numberOf(1)), hi.minus(numberOf(1))}[chance%6]
	case spread == alike:
		if g.shared[f.slot].kind == absent {
			g.shared[f.slot] = g.between(lo, hi)
		}
		return clamp(g.shared[f.slot], lo, hi)
	}
	return g.between(lo, hi)
}

// tinyNumber chooses among the one nearest to zero and its neighbours.
func (g *generator) tinyNumber(lo, hi value) value {
	lo, hi = around(lo, hi, fewOptions-1)
	first := clamp(numberOf(-1), lo, clamp(hi.minus(numberOf(fewOptions-1)), lo, hi))
	return first.plus(numberOf(g.intN(hi.minus(first).toInt() + 1)))
}

// around narrows a range to some distance from its number that is nearest to zero.
func around(lo, hi value, distance int) (value, value) {
	middle := clamp(numberOf(0), lo, hi)
	return clamp(middle.minus(numberOf(distance)), lo, hi), clamp(middle.plus(numberOf(distance)), lo, hi)
}

func (g *generator) between(lo, hi value) value {
	if areBelow(61, lo, hi) {
		return value{kind: number, n: lo.n + g.rng.Int64N(hi.n-lo.n+1)}
	}
	width := hi.minus(lo).plus(numberOf(1)).toBig()
	bytes := make([]byte, width.BitLen()/8+8)
	for i := range bytes {
		bytes[i] = byte(g.rng.Uint32())
	}
	n := new(big.Int).SetBytes(bytes)
	return lo.plus(fromBig(n.Mod(n, width)))
}
