package kernel

import "encoding/binary"

// and sets dst to a AND b.
func and(dst, a, b []uint64) {
	for i := range dst {
		dst[i] = a[i] & b[i]
	}
}

// skipEqual returns the index of the first word that is not w, or len(row).
func skipEqual(row []uint64, w uint64) int {
	for i, have := range row {
		if have != w {
			return i
		}
	}
	return len(row)
}

// fromPBM turns bytes in which 0 is white into words in which white is 1.
func fromPBM(dst []uint64, src []byte) {
	for i := range dst {
		dst[i] = ^binary.BigEndian.Uint64(src[8*i:])
	}
}
