// Package kernel has the hot loops: over rows of packed cells, where cell c is
// bit 63-c%64 of word c/64, over buttons, and over the points of an FFT. Each
// loop in AVX2 has a pure-Go twin, which other processors and the build tag
// purego use.
package kernel

import "math/bits"

const ones = ^uint64(0)

// NextRun returns the first run of ones, cut to the columns [from, to), that is
// at least need cells long. It returns an empty run if there is none.
func NextRun(row []uint64, from, to, need int) (start, end int) {
	if need > to-from {
		return to, to
	}
	if need <= 64 {
		start = shortRun(row[:(to+63)>>6], from, need)
	} else {
		start = longRun(row, from, to, need)
	}
	if start+need > to {
		return to, to
	}
	return start, Next(row, start+need, to, 0)
}

// shortRun returns the first column, from on, where need ≤ 64 ones start, or a
// column past the row.
func shortRun(row []uint64, from, need int) int {
	at := func(i int, mask uint64) uint64 {
		if i+1 < len(row) {
			return runStarts(row[i]&mask, row[i+1], need)
		}
		return runStarts(row[i]&mask, 0, need)
	}
	i := from >> 6
	starts := at(i, ones>>(uint(from)&63))
	if starts == 0 && i+1 < len(row) {
		i++
		i += firstShort(row[i:], need)
		starts = at(i, ones)
	}
	return i<<6 + bits.LeadingZeros64(starts)
}

// runStarts marks the cells of w where need ones start, given the word after it.
// Each step doubles the length that a surviving bit vouches for.
func runStarts(w, after uint64, need int) uint64 {
	for have := 1; have < need; have *= 2 {
		shift := uint(min(have, need-have)) & 63
		w &= w<<shift | after>>(-shift&63)
		after &= after << shift
	}
	return w
}

// skipShort returns the index of the first word in which need ones start, or of
// the last word.
func skipShort(row []uint64, need int) int {
	for i := 1; i < len(row); i++ {
		if row[i-1] != 0 && runStarts(row[i-1], row[i], need) != 0 {
			return i - 1
		}
	}
	return len(row) - 1
}

// longRun looks at each window from its far end, as Boyer and Moore's search
// does: a zero there lets it skip the whole window.
func longRun(row []uint64, from, to, need int) int {
	for from+need <= to {
		last := from + need - 1
		i := last >> 6
		zeros := ^row[i] & (ones << (^uint(last) & 63))
		for zeros == 0 && i > from>>6 {
			i--
			zeros = ^row[i]
		}
		zero := i<<6 + 63 - bits.TrailingZeros64(zeros)
		if zero < from {
			break
		}
		from = zero + 1
	}
	return from
}

// Next returns the first column in [from, to) that holds value, or to.
func Next(row []uint64, from, to, value int) int {
	if from >= to {
		return to
	}
	flip := uint64(value) - 1
	row = row[:(to+63)>>6]
	i := from >> 6
	hits := (row[i] ^ flip) & (ones >> (uint(from) & 63))
	if hits == 0 && i+1 < len(row) {
		i += 1 + firstUnequal(row[i+1:len(row)-1], flip)
		hits = row[i] ^ flip
	}
	return min(i<<6+bits.LeadingZeros64(hits), to)
}
