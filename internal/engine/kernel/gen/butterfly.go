package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorSize = 64

// vector is the layout of kernel.Vector and twiddle of kernel.Twiddle, which
// avo cannot see from this module.
const (
	vector  = "[8]float64"
	twiddle = "[3]complex128"
)

// A number is four complex numbers.
type number struct{ re, im reg.VecVirtual }

func fresh() number { return number{YMM(), YMM()} }

func load(at Mem) number {
	z := fresh()
	VMOVUPD(at, z.re)
	VMOVUPD(at.Offset(32), z.im)
	return z
}

func (a number) store(at Mem) {
	VMOVUPD(a.re, at)
	VMOVUPD(a.im, at.Offset(32))
}

func (a number) plus(b number) number {
	z := fresh()
	VADDPD(b.re, a.re, z.re)
	VADDPD(b.im, a.im, z.im)
	return z
}

func (a number) minus(b number) number {
	z := fresh()
	VSUBPD(b.re, a.re, z.re)
	VSUBPD(b.im, a.im, z.im)
	return z
}

// plusI returns a + ib.
func (a number) plusI(b number) number {
	z := fresh()
	VSUBPD(b.im, a.re, z.re)
	VADDPD(b.re, a.im, z.im)
	return z
}

// minusI returns a - ib.
func (a number) minusI(b number) number {
	z := fresh()
	VADDPD(b.im, a.re, z.re)
	VSUBPD(b.re, a.im, z.im)
	return z
}

func (a number) times(b number) number {
	z := fresh()
	VMULPD(b.re, a.re, z.re)
	VMULPD(b.re, a.im, z.im)
	VFNMADD231PD(b.im, a.im, z.re)
	VFMADD231PD(b.im, a.re, z.im)
	return z
}

func (a number) timesConjugate(b number) number {
	z := fresh()
	VMULPD(b.re, a.re, z.re)
	VMULPD(b.re, a.im, z.im)
	VFMADD231PD(b.im, a.im, z.re)
	VFNMADD231PD(b.im, a.re, z.im)
	return z
}

// A butterfly works on four points, with the powers of a twiddle.
type butterfly func(at [4]Mem, power func(int) number)

func forwardButterfly(at [4]Mem, power func(int) number) {
	a0, a2 := load(at[0]), load(at[2]).times(power(2))
	sum02, diff02 := a0.plus(a2), a0.minus(a2)
	a1, a3 := load(at[1]).times(power(1)), load(at[3]).times(power(3))
	sum13, diff13 := a1.plus(a3), a1.minus(a3)
	sum02.plus(sum13).store(at[0])
	sum02.minus(sum13).store(at[1])
	diff02.minusI(diff13).store(at[2])
	diff02.plusI(diff13).store(at[3])
}

func inverseButterfly(at [4]Mem, power func(int) number) {
	b0, b1 := load(at[0]), load(at[1])
	sum02, sum13 := b0.plus(b1), b0.minus(b1)
	b2, b3 := load(at[2]), load(at[3])
	diff02, turned := b2.plus(b3), b2.minus(b3)
	sum02.plus(diff02).store(at[0])
	sum02.minus(diff02).timesConjugate(power(2)).store(at[2])
	sum13.plusI(turned).timesConjugate(power(1)).store(at[1])
	sum13.minusI(turned).timesConjugate(power(3)).store(at[3])
}

func radix4(name string, work butterfly) {
	TEXT(name, NOSPLIT, "func(data []"+vector+", twiddles []"+twiddle+", quarter int)")
	data, twiddles, quarter := base("data"), base("twiddles"), Load(Param("quarter"), GP64())
	one, three := GP64(), GP64() // quarters, in bytes
	IMUL3Q(U32(vectorSize), quarter, one)
	IMUL3Q(U32(3*vectorSize), quarter, three)
	repeat("blocks", length("twiddles"), func() {
		points := GP64()
		MOVQ(quarter, points)
		repeat("points", points, func() {
			at := [4]Mem{{Base: data}, {Base: data, Index: one, Scale: 1}, {Base: data, Index: one, Scale: 2}, {Base: data, Index: three, Scale: 1}}
			work(at, func(power int) number {
				t := fresh()
				VBROADCASTSD(Mem{Base: twiddles, Disp: 16 * (power - 1)}, t.re)
				VBROADCASTSD(Mem{Base: twiddles, Disp: 16*(power-1) + 8}, t.im)
				return t
			})
			ADDQ(U8(vectorSize), data)
		})
		ADDQ(three, data)
		ADDQ(U8(48), twiddles)
	})
	finish()
}

func products() {
	TEXT("productsAVX2", NOSPLIT, "func(a, b []"+vector+")")
	a, b := base("a"), base("b")
	repeat("points", length("a"), func() {
		x, y := load(Mem{Base: a}), load(Mem{Base: b})
		x.timesConjugate(y).store(Mem{Base: a})
		x.times(y).store(Mem{Base: b})
		ADDQ(U8(vectorSize), a)
		ADDQ(U8(vectorSize), b)
	})
	finish()
}
