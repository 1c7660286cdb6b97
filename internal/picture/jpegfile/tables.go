package jpegfile

import "slices"

// The tables of T.81: figure A.6, and the examples of annex K, which nearly every
// file uses. Of each pair the first is for brightness and the second for colour.

// zigzag lists the places of a block from its lowest frequency to its highest.
var zigzag = [64]byte{
	0, 1, 8, 16, 9, 2, 3, 10, 17, 24, 32, 25, 18, 11, 4, 5, 12, 19, 26, 33, 40, 48, 41, 34, 27, 20, 13, 6, 7, 14, 21, 28,
	35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23, 30, 37, 44, 51, 58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63,
}

var exampleSteps = [2][64]byte{{
	16, 11, 10, 16, 24, 40, 51, 61, 12, 12, 14, 19, 26, 58, 60, 55,
	14, 13, 16, 24, 40, 57, 69, 56, 14, 17, 22, 29, 51, 87, 80, 62,
	18, 22, 37, 56, 68, 109, 103, 77, 24, 35, 55, 64, 81, 104, 113, 92,
	49, 64, 78, 87, 103, 121, 120, 101, 72, 92, 95, 98, 112, 100, 103, 99,
}, {
	17, 18, 24, 47, 99, 99, 99, 99, 18, 21, 26, 66, 99, 99, 99, 99,
	24, 26, 56, 99, 99, 99, 99, 99, 47, 66, 99, 99, 99, 99, 99, 99,
	99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99,
	99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99,
}}

// A huffmanTable is as a file holds it: how many codes have each length from 1 to
// 16, and their symbols, the shortest first.
type huffmanTable struct {
	counts  [16]byte
	symbols []byte
}

func dcTables() [2]huffmanTable {
	sizes := []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	return [2]huffmanTable{
		{[16]byte{0, 1, 5, 1, 1, 1, 1, 1, 1}, sizes},
		{[16]byte{0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1}, sizes},
	}
}

// An AC symbol is a run of up to 15 zeros, and the size of the value after it.
func acTables() [2]huffmanTable {
	return [2]huffmanTable{
		{[16]byte{0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125}, withTheRest(
			0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71, 0x14,
			0x32, 0x81, 0x91, 0xa1, 0x08, 0x23, 0x42, 0xb1, 0xc1, 0x15, 0x52, 0xd1, 0xf0, 0x24, 0x33, 0x62, 0x72, 0x82)},
		{[16]byte{0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119}, withTheRest(
			0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12, 0x41, 0x51, 0x07, 0x61, 0x71, 0x13, 0x22, 0x32, 0x81, 0x08, 0x14,
			0x42, 0x91, 0xa1, 0xb1, 0xc1, 0x09, 0x23, 0x33, 0x52, 0xf0, 0x15, 0x62, 0x72, 0xd1, 0x0a, 0x16, 0x24, 0x34, 0xe1, 0x25, 0xf1)},
	}
}

// withTheRest adds the rare symbols, which all get 16 bits, in their order.
func withTheRest(symbols ...byte) []byte {
	for run := range byte(16) {
		for size := byte(1); size <= 10; size++ {
			if !slices.Contains(symbols, run<<4|size) {
				symbols = append(symbols, run<<4|size)
			}
		}
	}
	return symbols
}

// A code is some bits, in the low end of a number.
type code struct{ bits, length uint32 }

// codes returns each symbol's code: codes count up, and gain a bit with each length.
func (t huffmanTable) codes() (codes [256]code) {
	next, symbols := uint32(0), t.symbols
	for i, count := range t.counts {
		for _, symbol := range symbols[:count] {
			codes[symbol] = code{next, uint32(i + 1)}
			next++
		}
		next, symbols = next<<1, symbols[count:]
	}
	return codes
}
