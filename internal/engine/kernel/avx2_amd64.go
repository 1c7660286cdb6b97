//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

//go:generate go run -C gen . -out ../avx2_amd64.s

var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// The word loops take a positive multiple of four words. The two that skip
// return the start of the first four words that hold a hit, or the length.

//go:noescape
func andAVX2(dst, a, b []uint64)

//go:noescape
func fromPBMAVX2(dst []uint64, src []byte)

//go:noescape
func skipEqualAVX2(row []uint64, w uint64) int

// skipShortAVX2 also reads the word after row.
//
//go:noescape
func skipShortAVX2(row []uint64, need int) int

//go:noescape
func forwardAVX2(data []Vector, twiddles []Twiddle, quarter int)

//go:noescape
func inverseAVX2(data []Vector, twiddles []Twiddle, quarter int)

//go:noescape
func productsAVX2(a, b []Vector)

// linkAVX2 takes a positive multiple of eight cells, and stops at a multiple too.
//
//go:noescape
func linkAVX2(row []uint32, ways *Ways, start int) int
