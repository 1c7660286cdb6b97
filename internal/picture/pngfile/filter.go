package pngfile

// A filter predicts each byte of a row from the same byte of the pixels to the
// left, above, and above that left one. The file holds what the prediction missed.
// Outside the picture all bytes count as 0.
type filter byte

const (
	none filter = iota
	sub
	up
	average
	paeth
)

// nearest is Paeth's prediction: the neighbour nearest to left + above - corner.
// It is written with selections alone, as on a photo no branch can be foreseen.
func nearest(left, above, corner byte) byte {
	low, high := min(int(left), int(above)), max(int(left), int(above))
	pivot := 3*int(corner) - low - high
	choice := int(corner)
	if high <= pivot {
		choice = low
	}
	if pivot <= low {
		choice = high
	}
	return byte(choice)
}

func mean(a, b byte) byte { return byte((int(a) + int(b)) >> 1) }

// undo restores a row in place, whose pixels take size bytes. It reports whether
// the filter is a known one.
func (f filter) undo(row, above []byte, size int) bool {
	for i := range size {
		row[i] += f.predictFirst(above[i])
	}
	rest := row[size:]
	left, corner, above := row[:len(rest)], above[:len(rest)], above[size:][:len(rest)]
	switch f {
	case sub:
		for i := range rest {
			rest[i] += left[i]
		}
	case up:
		for i := range rest {
			rest[i] += above[i]
		}
	case average:
		for i := range rest {
			rest[i] += mean(left[i], above[i])
		}
	case paeth:
		for i := range rest {
			rest[i] += nearest(left[i], above[i], corner[i])
		}
	}
	return f <= paeth
}

// predictFirst is for a row's first pixel, which has nothing to its left.
func (f filter) predictFirst(above byte) byte {
	switch f {
	case up, paeth:
		return above
	case average:
		return mean(0, above)
	}
	return 0
}

// appendRow adds a row as the file holds it.
func (f filter) appendRow(data, row, above []byte, size int) []byte {
	data = append(append(data, byte(f)), row...)
	out := data[len(data)-len(row):]
	for i := range size {
		out[i] -= f.predictFirst(above[i])
	}
	rest := out[size:]
	left, corner, above := row[:len(rest)], above[:len(rest)], above[size:][:len(rest)]
	switch f {
	case sub:
		for i := range rest {
			rest[i] -= left[i]
		}
	case up:
		for i := range rest {
			rest[i] -= above[i]
		}
	case average:
		for i := range rest {
			rest[i] -= mean(left[i], above[i])
		}
	case paeth:
		for i := range rest {
			rest[i] -= nearest(left[i], above[i], corner[i])
		}
	}
	return data
}
