//go:build !amd64 || purego

package kernel

// Without AVX2 these are never called.

const useAVX2 = false

func andAVX2(dst, a, b []uint64)                                 { and(dst, a, b) }
func fromPBMAVX2(dst []uint64, src []byte)                       { fromPBM(dst, src) }
func skipEqualAVX2(row []uint64, w uint64) int                   { return skipEqual(row, w) }
func skipShortAVX2(row []uint64, need int) int                   { return skipShort(row, need) }
func forwardAVX2(data []Vector, twiddles []Twiddle, quarter int) { forward(data, twiddles, quarter) }
func inverseAVX2(data []Vector, twiddles []Twiddle, quarter int) { inverse(data, twiddles, quarter) }
func productsAVX2(a, b []Vector)                                 { products(a, b) }
func linkAVX2(row []uint32, ways *Ways, start int) int           { return link(row, ways, start, 0) }
