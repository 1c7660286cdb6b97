package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// link works on eight cells at a time. VPERMILPS looks at the low two bits of
// each, so it picks a direction's entry from a table without any masking.
func link() {
	counting := GLOBL("counting", RODATA|NOPTR)
	for i := range 8 {
		DATA(4*i, U32(i))
	}
	TEXT("linkAVX2", NOSPLIT, "func(row []uint32, ways *[12]int32, start int) int")
	row, n, ways := base("row"), length("row"), Load(Param("ways"), GP64())
	var tables [3]reg.VecVirtual // step, room and gain
	for i := range tables {
		tables[i] = YMM()
		VBROADCASTI128(Mem{Base: ways, Disp: 16 * i}, tables[i])
	}
	everywhere := func(v reg.GPVirtual) reg.VecVirtual {
		all := YMM()
		VMOVD(v.As32(), all.AsX())
		VPBROADCASTD(all.AsX(), all)
		return all
	}
	constant := func(value uint32) reg.VecVirtual {
		v := GP64()
		MOVQ(U32(value), v)
		return everywhere(v)
	}
	first := GP64()
	Load(Param("start"), first)
	start, three, eight, cells, i := everywhere(first), constant(3), constant(8), YMM(), GP64()
	VMOVDQU(counting, cells)
	XORQ(i, i)

	Label("loop")
	at := Mem{Base: row, Index: i, Scale: 4}
	v, distance, step, room, gain := YMM(), YMM(), YMM(), YMM(), YMM()
	VMOVDQU(at, v)
	VPSRLD(U8(2), v, distance)
	for t, entry := range []reg.VecVirtual{step, room, gain} {
		VPERMILPS(v, tables[t], entry)
	}
	VPMULLD(cells, gain, gain)
	VPADDD(gain, room, room)
	VPCMPGTD(room, distance, room)
	VPTEST(room, room)
	JNZ(LabelRef("done"))
	VPMULLD(distance, step, step)
	VPADDD(cells, step, step)
	VPADDD(start, step, step)
	VPSLLD(U8(2), step, step)
	VPAND(three, v, v)
	VPOR(step, v, v)
	VMOVDQU(v, at)
	VPADDD(eight, cells, cells)
	ADDQ(U8(8), i)
	CMPQ(i, n)
	JB(LabelRef("loop"))
	Label("done")
	Store(i, ReturnIndex(0))
	finish()
}
