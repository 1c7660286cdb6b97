package fft

import (
	"cmp"
	"context"
	"math"
	"math/bits"

	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
)

// MaxPoints bounds the transform, whose sides are those of board and key together,
// rounded up to powers of two. It takes 16 bytes a point.
//
// It also makes rounding safe. A result passes through three transforms of at
// most 28 levels each, and a level, with its twiddle's own error, adds a relative
// error under 8ε, where ε = 2⁻⁵³. So no result is off by more than
// 3·28·8ε·‖x‖·‖y‖ < 2⁻⁴³·‖x‖·‖y‖. The inputs are 0 or ±1 and travel in pairs, as
// the two parts of one complex signal, and so do the results: that makes
// ‖x‖·‖y‖ at most 4·MaxPoints = 2³⁰. The error stays under 2⁻¹³, far from the ½
// that would round to a wrong integer.
const MaxPoints = 1 << 28

const lanes = kernel.Lanes

// Row is the results for one row offset of the key, or of the key turned by half.
type Row struct {
	Worker   int // calls with the same number never overlap
	HalfTurn bool
	Offset   int // the row of the board under the key's first
	// Net is, for each column offset from 1-key.Cols() on, the key's ones that
	// lie on ones of the board, less those that lie on zeros.
	Net []int32
}

// Correlator keeps its memory from one correlation to the next.
type Correlator struct {
	Workers int
	memory  []kernel.Vector
}

func side(a, b int) int { return max(16, 1<<bits.Len(uint(a+b-2))) }

// Check refuses a board and a key of the given size that are too large together.
func Check(board *packed.Matrix, keyRows, keyCols int) error {
	points := min(float64(side(board.Rows(), keyRows))*float64(side(board.Cols(), keyCols)), 1<<62)
	return packed.CheckWork(msg.T("counting every placement by FFT", "FFT로 모든 배치를 세는 일"), int64(points), MaxPoints)
}

// A job is one correlation. Rows are real, so only half of each one's spectrum
// is kept. Those halves are stored in strips of four columns, each strip in one
// piece, so that the columns are transformed in place.
type job struct {
	board, key    *packed.Matrix
	height, width int
	plan          plan
	strips, pitch int
	a, b          []kernel.Vector // the board's spectrum and the key's; then the two results'
}

// Correlate visits every row offset at which the key overlaps the board, in no
// fixed order. A convolution is the correlation with the key turned by half, so
// both come from one pair of spectra.
func (c *Correlator) Correlate(ctx context.Context, board, key *packed.Matrix, visit func(Row)) error {
	if err := Check(board, key.Rows(), key.Cols()); err != nil {
		return err
	}
	j := job{board: board, key: key, height: side(board.Rows(), key.Rows()), width: side(board.Cols(), key.Cols())}
	j.plan = newPlan(max(j.height, j.width))
	// The odd pitch keeps the strips from fighting over the same sets of the cache.
	j.strips, j.pitch = j.width/2/lanes+1, j.height+lanes
	size := j.strips * j.pitch
	if len(c.memory) < 2*size {
		c.memory = packed.Alloc[kernel.Vector](2 * size)
	}
	j.a, j.b = c.memory[:size], c.memory[size:2*size]

	workers := min(c.Workers, j.height/8)
	lines, nets := make([][]kernel.Vector, workers), make([][]int32, workers)
	for w := range workers {
		lines[w], nets[w] = make([]kernel.Vector, j.width), make([]int32, lanes*2*(board.Cols()+key.Cols()-1))
	}
	stage := func(from, to, n, points int, do func(worker, i int)) error {
		return parallel.Range(progress.Part(ctx, from, to, 8), workers, n, 1<<14/points, func(worker, from, to int) error {
			for i := from; i < to; i++ {
				do(worker, i)
			}
			return nil
		})
	}
	groups := (max(board.Rows(), key.Rows()) + lanes - 1) / lanes
	return cmp.Or(
		stage(0, 2, groups, j.width, func(w, i int) { j.rowsIn(i*lanes, lines[w]) }),
		stage(2, 5, j.strips, j.height, func(_, i int) { j.columns(i, groups*lanes) }),
		stage(5, 8, j.height/lanes, j.width, func(w, i int) { j.rowsOut(i*lanes, lines[w], nets[w], Row{Worker: w}, visit) }))
}

// position returns where a transformed row holds the h-th frequency that is
// kept: the even positions are the lower half, and position 1 is the middle.
func (j *job) position(h int) int {
	if 2*h == j.width {
		return 1
	}
	return 2 * h
}

// rowsIn transforms four rows of board and key as one complex signal, and parts
// the two spectra by their symmetry. Both come out doubled.
func (j *job) rowsIn(top int, line []kernel.Vector) {
	clear(line)
	for l := range lanes {
		if top+l < j.board.Rows() {
			row := j.board.Row(top + l)
			for x := range line[:j.board.Cols()] {
				line[x].Re[l] = [2]float64{-1, 1}[packed.Bit(row, x)]
			}
		}
		if top+l < j.key.Rows() {
			row := j.key.Row(top + l)
			for x := range line[:j.key.Cols()] {
				line[x].Im[l] = [2]float64{0, 1}[packed.Bit(row, x)]
			}
		}
	}
	j.plan.forward(line)
	last := (j.strips-1)*j.pitch + top
	clear(j.a[last : last+lanes])
	clear(j.b[last : last+lanes])
	for h := range j.width/2 + 1 {
		z, m := &line[j.position(h)], &line[mirror(j.position(h))]
		at, lane := h/lanes*j.pitch+top, h&(lanes-1)
		a, b := (*[lanes]kernel.Vector)(j.a[at:]), (*[lanes]kernel.Vector)(j.b[at:])
		for l := range lanes {
			a[l].Re[lane], a[l].Im[lane] = z.Re[l]+m.Re[l], z.Im[l]-m.Im[l]
			b[l].Re[lane], b[l].Im[lane] = z.Im[l]+m.Im[l], m.Re[l]-z.Re[l]
		}
	}
}

// columns takes a strip, whose first rows are filled, there and back.
func (j *job) columns(strip, filled int) {
	a, b := j.a[strip*j.pitch:][:j.height], j.b[strip*j.pitch:][:j.height]
	clear(a[filled:])
	j.plan.forward(a)
	clear(b[filled:])
	j.plan.forward(b)
	kernel.Products(a, b)
	j.plan.inverse(b)
	j.plan.inverse(a)
}

// rowsOut brings back four rows of both results, again as one complex signal.
func (j *job) rowsOut(top int, line []kernel.Vector, net []int32, row Row, visit func(Row)) {
	for h := range j.width/2 + 1 {
		z, m := &line[j.position(h)], &line[mirror(j.position(h))]
		at, lane := h/lanes*j.pitch+top, h&(lanes-1)
		a, b := (*[lanes]kernel.Vector)(j.a[at:]), (*[lanes]kernel.Vector)(j.b[at:])
		for l := range lanes {
			aRe, aIm, bRe, bIm := a[l].Re[lane], a[l].Im[lane], b[l].Re[lane], b[l].Im[lane]
			z.Re[l], z.Im[l] = aRe-bIm, aIm+bRe
			m.Re[l], m.Im[l] = aRe+bIm, bRe-aIm
		}
	}
	j.plan.inverse(line)

	// Adding 1.5·2⁵² rounds to an integer, and leaves it in the low bits.
	scale, offsets, overhang := 1/float64(4*j.height*j.width), len(net)/lanes/2, j.key.Cols()-1
	round := func(v float64) int32 { return int32(math.Float64bits(v*scale + 3<<51)) }
	for l := range lanes {
		// The correlation's negative offsets have wrapped around; the convolution's have not.
		straight, turned := net[2*l*offsets:][:offsets], net[(2*l+1)*offsets:][:offsets]
		for x := range straight {
			straight[x] = round(line[(x-overhang)&(j.width-1)].Re[l])
			turned[x] = round(line[x].Im[l])
		}
		y := top + l
		if row.HalfTurn, row.Offset, row.Net = true, y-(j.key.Rows()-1), turned; row.Offset < j.board.Rows() {
			visit(row)
		}
		if y >= j.board.Rows() {
			y -= j.height
		}
		if row.HalfTurn, row.Offset, row.Net = false, y, straight; y > -j.key.Rows() {
			visit(row)
		}
	}
}
