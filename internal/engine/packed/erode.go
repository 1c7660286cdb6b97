package packed

import "slices"

// Erode clears every cell that lies within reach rows and columns of a zero. The
// cells outside the matrix count as ones.
func (m *Matrix) Erode(reach int) {
	// Among the zeros, as ones, the outside needs no care. Each step doubles their reach.
	m.Invert()
	for done := 0; done < reach; {
		step := min(done+1, reach-done)
		m.spreadAcross(step)
		m.spreadDown(step)
		done += step
	}
	m.Invert()
}

func (m *Matrix) spreadAcross(step int) {
	before := make([]uint64, m.stride)
	for r := range m.rows {
		row := m.Row(r)
		copy(before, row)
		for i := range row {
			row[i] |= Window(before, i<<6-step) | Window(before, i<<6+step)
		}
	}
	m.ClearPadding(0, m.rows)
}

// spreadDown goes once each way, and so that it reads only what that pass has not changed.
func (m *Matrix) spreadDown(step int) {
	shift := min(step, m.rows) * m.stride
	for i, w := range m.words[shift:] {
		m.words[i] |= w
	}
	for i, w := range slices.Backward(m.words[:len(m.words)-shift]) {
		m.words[i+shift] |= w
	}
}

// ClearEdges clears the cells within reach of the outside.
func (m *Matrix) ClearEdges(reach int) {
	across := min(reach, m.cols)
	for r := range m.rows {
		if r < reach || r >= m.rows-reach {
			clear(m.Row(r))
		}
		clearRun(m.Row(r), 0, across)
		clearRun(m.Row(r), m.cols-across, m.cols)
	}
}
