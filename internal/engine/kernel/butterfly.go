package kernel

// Lanes is the number of transforms that run side by side.
const Lanes = 4

// Vector is one point of each of those transforms. It fills a cache line.
type Vector struct{ Re, Im [Lanes]float64 }

// Twiddle is a root of unity, its square and its cube.
type Twiddle [3]complex128

// forward is one radix-4 pass: data is a block of four quarters for each twiddle.
func forward(data []Vector, twiddles []Twiddle, quarter int) {
	for k, t := range twiddles {
		block := data[4*k*quarter:]
		for i := range quarter {
			v0, v1, v2, v3 := &block[i], &block[i+quarter], &block[i+2*quarter], &block[i+3*quarter]
			for l := range Lanes {
				a0, a1, a2, a3 := v0.At(l), v1.At(l)*t[0], v2.At(l)*t[1], v3.At(l)*t[2]
				sum02, diff02, sum13, diff13 := a0+a2, a0-a2, a1+a3, a1-a3
				turned := complex(imag(diff13), -real(diff13))
				v0.Set(l, sum02+sum13)
				v1.Set(l, sum02-sum13)
				v2.Set(l, diff02+turned)
				v3.Set(l, diff02-turned)
			}
		}
	}
}

// inverse undoes forward, but for a factor of 4.
func inverse(data []Vector, twiddles []Twiddle, quarter int) {
	for k, t := range twiddles {
		block, t1, t2, t3 := data[4*k*quarter:], conj(t[0]), conj(t[1]), conj(t[2])
		for i := range quarter {
			v0, v1, v2, v3 := &block[i], &block[i+quarter], &block[i+2*quarter], &block[i+3*quarter]
			for l := range Lanes {
				b0, b1, b2, b3 := v0.At(l), v1.At(l), v2.At(l), v3.At(l)
				sum02, sum13, diff02, turned := b0+b1, b0-b1, b2+b3, b2-b3
				diff13 := complex(-imag(turned), real(turned))
				v0.Set(l, sum02+diff02)
				v1.Set(l, (sum13+diff13)*t1)
				v2.Set(l, (sum02-diff02)*t2)
				v3.Set(l, (sum13-diff13)*t3)
			}
		}
	}
}

// products replaces a with a times the conjugate of b, and b with a times b.
func products(a, b []Vector) {
	for i := range a {
		for l := range Lanes {
			x, y := a[i].At(l), b[i].At(l)
			a[i].Set(l, x*conj(y))
			b[i].Set(l, x*y)
		}
	}
}

func conj(z complex128) complex128 { return complex(real(z), -imag(z)) }

// At returns one lane.
func (v *Vector) At(lane int) complex128 { return complex(v.Re[lane], v.Im[lane]) }

// Set changes one lane.
func (v *Vector) Set(lane int, z complex128) { v.Re[lane], v.Im[lane] = real(z), imag(z) }
