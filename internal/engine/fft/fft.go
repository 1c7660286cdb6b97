// Package fft correlates boards of bits exactly, by fast Fourier transforms.
package fft

import (
	"math"
	"math/bits"

	"github.com/gridlock/gridlock/internal/engine/kernel"
)

// A plan transforms a power of two of points, in four lanes at once.
//
// It reduces a polynomial modulo x^n - 1, splitting each modulus into four until
// only values remain. A block needs a single twiddle then, and no pass reorders
// anything: frequency k ends at the position whose bits are k's in reverse, which
// a product does not mind and the inverse expects.
type plan struct{ twiddles []kernel.Twiddle }

// inCache is the largest block that is finished pass by pass: 16 KB.
const inCache = 256

func newPlan(n int) plan {
	twiddles := make([]kernel.Twiddle, max(n/4, 1))
	for k := range twiddles {
		// Each is computed afresh, so that errors don't build up along the table.
		angle := -math.Pi / 2 * float64(bits.Reverse32(uint32(k))) / (1 << 32)
		for power := range twiddles[k] {
			sin, cos := math.Sincos(angle * float64(power+1))
			twiddles[k][power] = complex(cos, sin)
		}
	}
	return plan{twiddles}
}

func (p plan) forward(data []kernel.Vector) {
	if bits.Len(uint(len(data)))%2 == 1 {
		p.down(data, 0)
		return
	}
	low, high := halves(data)
	p.down(low, 0)
	p.down(high, 1)
}

// inverse undoes forward, but for a factor of len(data).
func (p plan) inverse(data []kernel.Vector) {
	if bits.Len(uint(len(data)))%2 == 1 {
		p.up(data, 0)
		return
	}
	p.up(data[:len(data)/2], 0)
	p.up(data[len(data)/2:], 1)
	halves(data)
}

// halves is the one radix-2 pass that an odd power of two needs.
func halves(data []kernel.Vector) (low, high []kernel.Vector) {
	low, high = data[:len(data)/2], data[len(data)/2:]
	for i := range low {
		a, b := &low[i], &high[i]
		for l := range kernel.Lanes {
			a.Re[l], b.Re[l] = a.Re[l]+b.Re[l], a.Re[l]-b.Re[l]
			a.Im[l], b.Im[l] = a.Im[l]+b.Im[l], a.Im[l]-b.Im[l]
		}
	}
	return low, high
}

// down transforms block k of its level, depth first to stay in the cache.
func (p plan) down(block []kernel.Vector, k int) {
	if quarter := len(block) / 4; len(block) > inCache {
		kernel.Forward(block, p.twiddles[k:k+1], quarter)
		for i := range 4 {
			p.down(block[i*quarter:(i+1)*quarter], 4*k+i)
		}
		return
	}
	for count := 1; count < len(block); count *= 4 {
		kernel.Forward(block, p.twiddles[k*count:(k+1)*count], len(block)/count/4)
	}
}

func (p plan) up(block []kernel.Vector, k int) {
	if quarter := len(block) / 4; len(block) > inCache {
		for i := range 4 {
			p.up(block[i*quarter:(i+1)*quarter], 4*k+i)
		}
		kernel.Inverse(block, p.twiddles[k:k+1], quarter)
		return
	}
	for count := len(block) / 4; count > 0; count /= 4 {
		kernel.Inverse(block, p.twiddles[k*count:(k+1)*count], len(block)/count/4)
	}
}

// mirror returns the position of frequency -k, given that of k.
func mirror(position int) int {
	if position < 2 {
		return position
	}
	return position ^ (1<<(bits.Len(uint(position))-1) - 1)
}
