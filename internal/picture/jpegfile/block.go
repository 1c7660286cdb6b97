package jpegfile

import (
	"math"
	"math/bits"
)

// A block is 8×8 samples, row by row, or their frequencies.
type block [64]float32

// A component holds what is needed to code the blocks of Y, Cb or Cr.
type component struct {
	scales block // in zigzag order: what turns a frequency into a count of its steps
	dc, ac [256]code
}

func newComponent(steps [64]byte, codes int) component {
	c := component{dc: dcTables()[codes].codes(), ac: acTables()[codes].codes()}
	// What transform leaves a frequency multiplied by, in one direction.
	gain := func(frequency byte) float64 {
		if frequency == 0 {
			return math.Sqrt(8)
		}
		return 4 * math.Cos(float64(frequency)*math.Pi/16)
	}
	for i, at := range zigzag {
		c.scales[i] = float32(1 / (float64(steps[i]) * gain(at/8) * gain(at%8)))
	}
	return c
}

// encode writes the block at the start of a plane: its mean as the change from the
// last one, and then each frequency that is not 0, with the run of zeros before it.
func (c *component) encode(out *bitWriter, plane []float32, stride int, previous *int32) {
	const sixteenZeros, endOfBlock = 0xf0, 0x00
	// Each pass turns rows into columns, so the second does the other direction.
	var half, b block
	for i := range 8 {
		half.transform(i, (*[8]float32)(plane[i*stride:]))
	}
	for i := range 8 {
		b.transform(i, (*[8]float32)(half[8*i:]))
	}
	mean := round(b[0] * c.scales[0])
	out.putValue(&c.dc, 0, mean-*previous)
	*previous = mean
	run := 0
	for i := 1; i < 64; i++ {
		value := round(b[zigzag[i]&63] * c.scales[i])
		if value == 0 {
			run++
			continue
		}
		for ; run > 15; run -= 16 {
			out.put(c.ac[sixteenZeros])
		}
		out.putValue(&c.ac, run, value)
		run = 0
	}
	if run > 0 {
		out.put(c.ac[endOfBlock])
	}
}

// round lifts its value above 0 first, where a conversion rounds down.
func round(v float32) int32 {
	const lift = 4096
	return int32(v+(lift+0.5)) - lift
}

// transform fills a column with the cosine transform of eight samples, by Arai, Agui
// and Nakajima. That needs only five products, as it leaves the scaling for later.
func (b *block) transform(column int, in *[8]float32) {
	const (
		cos4 = 0.70710678 // cos(4π/16)
		cos6 = 0.38268343
		cos2 = 0.92387953
	)
	at := func(i int) *float32 { return &b[8*i+column&7] }
	sum0, sum1, sum2, sum3 := in[0]+in[7], in[1]+in[6], in[2]+in[5], in[3]+in[4]
	diff0, diff1, diff2, diff3 := in[0]-in[7], in[1]-in[6], in[2]-in[5], in[3]-in[4]

	// The sums give the even frequencies.
	outer, inner := sum0+sum3, sum1+sum2
	tilt := (sum0 - sum3 + sum1 - sum2) * cos4
	*at(0), *at(4) = outer+inner, outer-inner
	*at(2), *at(6) = sum0-sum3+tilt, sum0-sum3-tilt

	// The differences give the odd ones.
	low, middle, high := diff3+diff2, (diff2+diff1)*cos4, diff1+diff0
	shared := (low - high) * cos6
	low, high = (cos2-cos6)*low+shared, (cos2+cos6)*high+shared
	*at(1), *at(7) = diff0+middle+high, diff0+middle-high
	*at(5), *at(3) = diff0-middle+low, diff0-middle-low
}

// A bitWriter appends bits, the highest first.
type bitWriter struct {
	data    []byte
	pending uint64 // in its low end
	count   uint32 // of pending bits
}

func (w *bitWriter) put(c code) {
	w.pending = w.pending<<c.length | uint64(c.bits)
	for w.count += c.length; w.count >= 8; {
		w.count -= 8
		b := byte(w.pending >> w.count)
		w.data = append(w.data, b)
		if b == 0xff { // which would begin a marker
			w.data = append(w.data, 0)
		}
	}
}

// putValue writes the code of a run and the value's size, and then the value in so
// many bits. A negative one is written as one less, which makes its first bit 0.
func (w *bitWriter) putValue(codes *[256]code, run int, value int32) {
	size := uint32(bits.Len32(uint32(max(value, -value))))
	head := codes[byte(run<<4)|byte(size)]
	tail := uint32(value+value>>31) & (1<<size - 1)
	w.put(code{head.bits<<size | tail, head.length + size})
}

// finish fills the last byte with ones.
func (w *bitWriter) finish() { w.put(code{0x7f, 7}) }
