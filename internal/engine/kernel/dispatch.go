package kernel

// Each function here checks its bounds, and then gives the bulk of its work to
// AVX2 where the processor has it, and the rest to the pure-Go twin.

// vectorWords is how many words the AVX2 loops take at a time.
const vectorWords = 4

// bulk returns how many of n words go to AVX2.
func bulk(n int) int {
	if !useAVX2 {
		return 0
	}
	return n &^ (vectorWords - 1)
}

// And sets dst to a AND b, which are at least as long.
func And(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	n := bulk(len(dst))
	if n > 0 {
		andAVX2(dst[:n], a, b)
	}
	and(dst[n:], a[n:], b[n:])
}

// FromPBM fills dst from eight bytes a word of a PBM row, so that white is 1.
func FromPBM(dst []uint64, src []byte) {
	src = src[:8*len(dst)]
	n := bulk(len(dst))
	if n > 0 {
		fromPBMAVX2(dst[:n], src)
	}
	fromPBM(dst[n:], src[8*n:])
}

func firstUnequal(row []uint64, w uint64) int {
	n := bulk(len(row))
	if n > 0 {
		n = skipEqualAVX2(row[:n], w)
	}
	return n + skipEqual(row[n:], w)
}

func firstShort(row []uint64, need int) int {
	n := bulk(len(row) - 1) // each word is tested with the next
	if n > 0 {
		n = skipShortAVX2(row[:n], need)
	}
	return n + skipShort(row[n:], need)
}

// Forward runs one radix-4 pass of an FFT over blocks of 4×quarter points, one
// block for each twiddle.
func Forward(data []Vector, twiddles []Twiddle, quarter int) {
	if data = data[:4*quarter*len(twiddles)]; useAVX2 && len(data) > 0 {
		forwardAVX2(data, twiddles, quarter)
	} else {
		forward(data, twiddles, quarter)
	}
}

// Inverse undoes Forward, but for a factor of 4.
func Inverse(data []Vector, twiddles []Twiddle, quarter int) {
	if data = data[:4*quarter*len(twiddles)]; useAVX2 && len(data) > 0 {
		inverseAVX2(data, twiddles, quarter)
	} else {
		inverse(data, twiddles, quarter)
	}
}

// Products replaces a with a times the conjugate of b, and b with a times b.
func Products(a, b []Vector) {
	if b = b[:len(a)]; useAVX2 && len(a) > 0 {
		productsAVX2(a, b)
	} else {
		products(a, b)
	}
}

// Link turns the distances of a row of buttons, whose first has index start, into
// indexes. It returns how many it did before one that leaves the grid.
func Link(row []uint32, ways *Ways, start int) int {
	n := bulk(len(row)/2) * 2
	if n > 0 {
		n = linkAVX2(row[:n], ways, start)
	}
	return link(row, ways, start, n)
}
