package lockkit

import (
	"math/rand/v2"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/kit"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// extremeKinds make what chance almost never does. The seed picks a place, and then a turn.
func extremeKinds() []problem.Generator {
	kind := func(name string, help msg.Text, build func(*rand.Rand, problem.Size, uint64) Pair) problem.Generator {
		return problem.Generator{Name: name, Help: help, Make: func(rng *rand.Rand, s problem.Size, seed uint64) problem.Input {
			return build(rng, s, seed)
		}}
	}
	return []problem.Generator{
		kind("fit-at", msg.T("opens at the far offset and the turn that the seed picks", "시드가 정한 먼 위치와 회전에서 열림"), fitAt),
		kind("every-offset", msg.T("opens; the seed counts through every turn and offset", "열림: 시드가 모든 회전과 위치를 차례로 고름"), everyOffset),
		kind("overhang", msg.T("opens with bumps outside, on the side that the seed picks", "시드가 정한 쪽으로 돌기가 삐져나온 채 열림"), overhang),
		kind("snug", msg.T("opens with the whole of a dense key inside the lock", "돌기가 빽빽한 열쇠 전체가 자물쇠 안에 들어가 열림"), snug),
		kind("one-hole", msg.T("one bump and one hole; the seed picks the hole's place", "돌기 하나와 홈 하나: 시드가 홈의 위치를 정함"), oneHole),
		kind("one-collision", msg.T("a fit but for one collision; the seed picks its place", "한 칸만 부딪힘: 시드가 그 칸을 정함"), flawed(collideAt)),
		kind("one-gap", msg.T("a fit but for one empty hole; the seed picks its place", "홈 하나만 비어 있음: 시드가 그 칸을 정함"), flawed(gapAt)),
		kind("traded", msg.T("a fit with bumps moved, so that only the counts agree", "돌기를 옮겨서 개수만 맞음"), flawed(tradeAt)),
	}
}

// seedOf returns the seed that picks a place and a number of quarter turns.
func seedOf(at kit.Place, turn int) uint64 { return uint64(at) + kit.Places*uint64(turn%4) }

func turnOf(seed uint64) int { return int(seed / kit.Places % 4) }

// anyKey draws a key of noise or of stripes. Some are symmetric, or have an empty rim.
func anyKey(rng *rand.Rand, m int) *grid.Bitmap {
	key := kit.Noise(rng, m, m, []float64{0.15, 0.5, 0.5, 0.85}[rng.IntN(4)])
	switch rng.IntN(8) {
	case 0, 1:
		return kit.Striped(rng, m, m, rng.IntN(2) == 0)
	case 2:
		image := orient(key, []int{2, 4, 5, 6, 7}[rng.IntN(5)])
		return kit.Board(m, m, func(r, c int) bool { return key.At(r, c) && image.At(r, c) })
	case 3:
		return kit.Board(m, m, func(r, c int) bool { return key.At(r, c) && min(r, c, m-1-r, m-1-c) > 0 })
	}
	return key
}

// overlap returns the cells of the lock that lie under a key at an offset.
func overlap(s problem.Size, row, col int) grid.Box {
	top, left := max(row, 0), max(col, 0)
	return grid.Box{Row: top, Col: left, Height: min(row+s.Rows, s.Cols) - top, Width: min(col+s.Rows, s.Cols) - left}
}

// imprint makes the lock that a key opens at an offset. If the lock would have no
// hole, the key first gains a bump in the overlap's last row.
func imprint(rng *rand.Rand, s problem.Size, key *grid.Bitmap, row, col int) *fit {
	board := kit.Board(s.Cols, s.Cols, func(r, c int) bool { return !key.At(r-row, c-col) })
	f := &fit{Pair{key, board}, grid.Box{Row: row, Col: col, Height: s.Rows, Width: s.Rows}}
	if f.holes() == 0 {
		shared := overlap(s, row, col)
		f.set(shared.Row+shared.Height-1, shared.Col+rng.IntN(shared.Width), true, false)
	}
	return f
}

// set sets a cell of the lock, and the cell of the key over it if there is one.
func (f *fit) set(r, c int, keyBump, lockBump bool) {
	f.Lock.Set(r, c, lockBump)
	if scene.Inside(f.cover, r, c) {
		f.Key.Set(r-f.cover.Row, c-f.cover.Col, keyBump)
	}
}

// sharpest draws fits until one opens in a single way, as only that shows a solution
// which skips a placement. Failing that, it returns the one with the fewest ways.
func sharpest(s problem.Size, turn int, draw func() *fit) Pair {
	best := draw()
	if max(s.Rows, s.Cols) > 2*most {
		return best.turned(turn) // counting would be slow, and nearly all have one way
	}
	fewest := best.ways()
	for tries := 2000 / max(s.Rows*s.Rows, 20); tries > 0 && fewest > 1; tries-- {
		next := draw()
		if ways := next.ways(); ways < fewest {
			best, fewest = next, ways
		}
	}
	return best.turned(turn)
}

// ways counts the placements that open the lock.
func (p Pair) ways() int {
	count := 0
	for _, c := range coverings(p) {
		if c.orientation < 4 && !c.collides {
			count++
		}
	}
	return count
}

// offsets returns how many rows a key can lie in and still touch the lock.
func offsets(s problem.Size) int { return s.Rows + s.Cols - 1 }

// fitOnly opens at an offset, counted from the farthest top left one.
func fitOnly(rng *rand.Rand, s problem.Size, down, across, turn int) Pair {
	return sharpest(s, turn, func() *fit { return imprint(rng, s, anyKey(rng, s.Rows), down+1-s.Rows, across+1-s.Rows) })
}

func fitAt(rng *rand.Rand, s problem.Size, seed uint64) Pair {
	down, across := kit.PlaceOf(seed).In(rng, offsets(s), offsets(s))
	return fitOnly(rng, s, down, across, turnOf(seed))
}

// placements returns how many seeds every-offset takes to come round.
func placements(s problem.Size) int { return 4 * offsets(s) * offsets(s) }

func everyOffset(rng *rand.Rand, s problem.Size, seed uint64) Pair {
	n := int(seed % uint64(placements(s)))
	return fitOnly(rng, s, n/4/offsets(s), n/4%offsets(s), n%4)
}

// inside returns an offset at which the key overlaps the lock as far as it can.
func inside(rng *rand.Rand, s problem.Size, at kit.Place) (row, col int) {
	room := s.Cols - s.Rows
	row, col = at.In(rng, max(room, -room)+1, max(room, -room)+1)
	return row + min(room, 0), col + min(room, 0)
}

// overhang leaves the overlap's first row without a hole, and makes every cell outside
// the lock a bump. So the key's first bump is not the one in the first hole.
func overhang(rng *rand.Rand, s problem.Size, seed uint64) Pair {
	down, across := kit.PlaceOf(seed).In(rng, 3, 3)
	offset := func(third int) int {
		out := min(1+rng.IntN(max(s.Rows/2, 1)), s.Rows-1)
		within, _ := inside(rng, s, kit.Inside)
		return []int{-out, within, s.Cols - s.Rows + out}[third]
	}
	return sharpest(s, turnOf(seed), func() *fit {
		row, col := offset(down), offset(across)
		shared := overlap(s, row, col)
		key := kit.Board(s.Rows, s.Rows, func(r, c int) bool {
			return !scene.Inside(shared, row+r, col+c) || row+r > shared.Row && rng.IntN(2) == 0
		})
		return imprint(rng, s, key, row, col)
	})
}

// snug has a bump in each corner, so the holes lie as far apart as they can.
func snug(rng *rand.Rand, s problem.Size, seed uint64) Pair {
	row, col := inside(rng, s, kit.PlaceOf(seed))
	return sharpest(s, turnOf(seed), func() *fit {
		key := kit.Noise(rng, s.Rows, s.Rows, 0.8)
		for corner := range 4 {
			key.Set(corner/2*(s.Rows-1), corner%2*(s.Rows-1), true)
		}
		return imprint(rng, s, key, row, col)
	})
}

func oneHole(rng *rand.Rand, s problem.Size, seed uint64) Pair {
	row, col := kit.PlaceOf(seed).In(rng, s.Cols, s.Cols)
	bumpRow, bumpCol := kit.PlaceOf(rng.Uint64()).In(rng, s.Rows, s.Rows)
	return Pair{kit.With(empty(s.Rows), bumpRow, bumpCol, true), kit.With(full(s.Cols), row, col, false)}
}

// flawed makes a fit with the key at the seed's place, and spoils it there, so that the
// lock opens in no other way either.
func flawed(spoil func(*rand.Rand, *fit, kit.Place)) func(*rand.Rand, problem.Size, uint64) Pair {
	return func(rng *rand.Rand, s problem.Size, seed uint64) Pair {
		at := kit.PlaceOf(seed)
		p := until(s, func() Pair {
			row, col := inside(rng, s, at)
			f := imprint(rng, s, anyKey(rng, s.Rows), row, col)
			spoil(rng, f, at)
			return f.turned(turnOf(seed))
		}, func(p Pair) bool { return !p.solve().Opens })
		if p.holes() == 0 {
			p.Lock.Set(0, 0, false)
		}
		return p
	}
}

func collideAt(rng *rand.Rand, f *fit, at kit.Place) {
	shared := overlap(f.Size(), f.cover.Row, f.cover.Col)
	r, c := at.In(rng, shared.Height, shared.Width)
	f.set(shared.Row+r, shared.Col+c, true, true)
}

// gapAt leaves a hole empty: under the key, or half of the time anywhere in the lock.
func gapAt(rng *rand.Rand, f *fit, at kit.Place) {
	if rng.IntN(2) == 0 {
		at = kit.PlaceOf(rng.Uint64N(uint64(kit.Inside) + 1))
	}
	r, c := at.In(rng, f.Lock.Rows(), f.Lock.Cols())
	f.set(r, c, false, false)
}

// tradeAt makes collisions in two opposite corners of a rectangle, and gaps in the
// others. Every row and column then still has as many bumps as holes.
func tradeAt(rng *rand.Rand, f *fit, at kit.Place) {
	shared := overlap(f.Size(), f.cover.Row, f.cover.Col)
	if shared.Height < 2 {
		return
	}
	r, c := at.In(rng, shared.Height, shared.Width)
	otherRow := shared.Row + (r+1+rng.IntN(shared.Height-1))%shared.Height
	otherCol := shared.Col + (c+1+rng.IntN(shared.Width-1))%shared.Width
	f.set(shared.Row+r, shared.Col+c, true, true)
	f.set(otherRow, otherCol, true, true)
	f.set(shared.Row+r, otherCol, false, false)
	f.set(otherRow, shared.Col+c, false, false)
}
