// Gen writes the AVX2 twins of package kernel. It is a module of its own, so
// that gridlock does not depend on avo.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	ConstraintExpr("!purego")
	and()
	fromPBM()
	skipEqual()
	skipShort()
	radix4("forwardAVX2", forwardButterfly)
	radix4("inverseAVX2", inverseButterfly)
	products()
	link()
	Generate()
}

func base(slice string) reg.Register { return Load(Param(slice).Base(), GP64()) }

func length(slice string) reg.Register { return Load(Param(slice).Len(), GP64()) }

// repeat runs body n ≥ 1 times, and uses n up.
func repeat(label string, n reg.Register, body func()) {
	Label(label)
	body()
	DECQ(n)
	JNZ(LabelRef(label))
}

func finish() {
	VZEROUPPER()
	RET()
}
