package packed

import "math/bits"

// Turn returns m turned a quarter turn clockwise.
func (m *Matrix) Turn() *Matrix { return m.transpose(true) }

// Transpose returns m with rows and columns swapped.
func (m *Matrix) Transpose() *Matrix { return m.transpose(false) }

// transpose works on blocks of 64×64 cells. Reading the rows upside down makes
// it a clockwise turn.
func (m *Matrix) transpose(upsideDown bool) *Matrix {
	out := New(m.cols, m.rows)
	for i := range out.stride {
		height := min(64, m.rows-i*64)
		for j := range m.stride {
			var block [64]uint64
			for k := range height {
				r := i*64 + k
				if upsideDown {
					r = m.rows - 1 - r
				}
				block[k] = m.words[r*m.stride+j]
			}
			transposeBlock(&block)
			for k := range min(64, m.cols-j*64) {
				out.words[(j*64+k)*out.stride+i] = block[k]
			}
		}
	}
	return out
}

// transposeBlock swaps the off-diagonal quadrants at every scale.
func transposeBlock(b *[64]uint64) {
	for size, mask := uint(32), Ones>>32; size > 0; size, mask = size/2, mask^mask<<(size/2) {
		for k := uint(0); k < 64; k = (k + size + 1) &^ size {
			swap := (b[k] ^ b[(k+size)&63]>>(size&63)) & mask
			b[k] ^= swap
			b[(k+size)&63] ^= swap << (size & 63)
		}
	}
}

// HalfTurn returns m turned by 180 degrees.
func (m *Matrix) HalfTurn() *Matrix {
	out := New(m.rows, m.cols)
	for r := range m.rows {
		from, to := m.Row(m.rows-1-r), out.Row(r)
		for i := range to {
			to[i] = bits.Reverse64(Window(from, m.cols-64*(i+1)))
		}
	}
	return out
}
