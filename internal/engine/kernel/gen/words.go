package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// words runs body on each four of n words, and returns the index. The body may
// leave early for the label with "Done" after it.
func words(label string, n reg.Register, body func(at func(reg.Register) Mem)) reg.Register {
	i := GP64()
	XORQ(i, i)
	Label(label)
	body(func(slice reg.Register) Mem { return Mem{Base: slice, Index: i, Scale: 8} })
	ADDQ(U8(4), i)
	CMPQ(i, n)
	JB(LabelRef(label))
	Label(label + "Done")
	return i
}

func and() {
	TEXT("andAVX2", NOSPLIT, "func(dst, a, b []uint64)")
	dst, a, b := base("dst"), base("a"), base("b")
	words("loop", length("dst"), func(at func(reg.Register) Mem) {
		v := YMM()
		VMOVDQU(at(a), v)
		VPAND(at(b), v, v)
		VMOVDQU(v, at(dst))
	})
	finish()
}

func fromPBM() {
	order := GLOBL("byteSwap", RODATA|NOPTR)
	for i := range 4 {
		DATA(8*i, U64(0x0001020304050607+i%2*0x0808080808080808))
	}
	TEXT("fromPBMAVX2", NOSPLIT, "func(dst []uint64, src []byte)")
	dst, src, swap, ones := base("dst"), base("src"), YMM(), YMM()
	VMOVDQU(order, swap)
	VPCMPEQQ(swap, swap, ones)
	words("loop", length("dst"), func(at func(reg.Register) Mem) {
		v := YMM()
		VPXOR(at(src), ones, v)
		VPSHUFB(swap, v, v)
		VMOVDQU(v, at(dst))
	})
	finish()
}

func broadcast(word reg.Register) reg.VecVirtual {
	v := YMM()
	VMOVQ(word, v.AsX())
	VPBROADCASTQ(v.AsX(), v)
	return v
}

func skipEqual() {
	TEXT("skipEqualAVX2", NOSPLIT, "func(row []uint64, w uint64) int")
	row, w := base("row"), broadcast(Load(Param("w"), GP64()))
	Store(words("loop", length("row"), func(at func(reg.Register) Mem) {
		v := YMM()
		VPXOR(at(row), w, v)
		VPTEST(v, v)
		JNZ(LabelRef("loopDone"))
	}), ReturnIndex(0))
	finish()
}

// skipShort is runStarts on four words at once, with one loop for each number
// of steps. Only the last step's shift depends on need.
func skipShort() {
	TEXT("skipShortAVX2", NOSPLIT, "func(row []uint64, need int) int")
	row, n, need := base("row"), length("row"), Load(Param("need"), GP64())
	for steps := range 6 {
		label := fmt.Sprint("upTo", 2<<steps)
		if steps < 5 {
			CMPQ(need, U8(2<<steps))
			JA(LabelRef(label + "Not"))
		}
		shift, rest := GP64(), GP64()
		LEAQ(Mem{Base: need, Disp: -(1 << steps)}, shift)
		MOVQ(U32(64), rest)
		SUBQ(shift, rest)
		left, right := broadcast(shift), broadcast(rest)
		Store(words(label, n, func(at func(reg.Register) Mem) {
			w, after, high, low := YMM(), YMM(), YMM(), YMM()
			VMOVDQU(at(row), w)
			VMOVDQU(at(row).Offset(8), after)
			for step := range steps {
				VPSLLQ(U8(1<<step), w, high)
				VPSRLQ(U8(64-1<<step), after, low)
				VPOR(high, low, high)
				VPAND(high, w, w)
				VPSLLQ(U8(1<<step), after, low)
				VPAND(low, after, after)
			}
			VPSLLVQ(left, w, high)
			VPSRLVQ(right, after, low)
			VPOR(high, low, high)
			VPTEST(high, w)
			JNZ(LabelRef(label + "Done"))
		}), ReturnIndex(0))
		finish()
		if steps < 5 {
			Label(label + "Not")
		}
	}
}
