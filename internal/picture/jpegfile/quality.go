package jpegfile

// A Quality is all that decides how much a JPEG loses. The zero value is for a
// picture that was no JPEG: quality 95, with colour at full resolution.
type Quality struct {
	steps        [3][64]byte // for Y, Cb and Cr, in zigzag order: what each frequency is rounded to
	across, down int         // how many pixels share their colour
}

func (q Quality) orDefault() Quality {
	if q != (Quality{}) {
		return q
	}
	// libjpeg's scale takes a tenth of the standard's example steps for 95.
	q.across, q.down = 1, 1
	for component := range q.steps {
		for i, at := range zigzag {
			q.steps[component][i] = max(1, (exampleSteps[min(component, 1)][at]+5)/10)
		}
	}
	return q
}

// readTables reads tables, each a byte for its precision and number, and 64 steps.
func (f *Facts) readTables(body []byte) {
	for len(body) > 0 {
		number, size := body[0]&3, 1+int(body[0]>>4&1)
		if len(body) <= 64*size {
			return
		}
		for i := range 64 {
			stored := body[1+i*size:][:size]
			step := max(stored[size-1], 1)
			if size == 2 && stored[0] != 0 {
				step = 255 // the most that a baseline file can hold
			}
			f.tables[number][i] = step
		}
		body = body[1+64*size:]
	}
}

// quality reads the frame's header: the precision, the size, and for each
// component its name, its sampling, and its table.
func (f *Facts) quality() (q Quality) {
	const componentsAt = 6
	if len(f.frame) < componentsAt+3 {
		return Quality{}
	}
	components := f.frame[componentsAt:]
	component := func(i int) []byte { return components[3*min(i, len(components)/3-1):] }
	for i := range q.steps {
		q.steps[i] = f.tables[component(i)[2]&3]
		if q.steps[i][0] == 0 {
			return Quality{} // the table is missing
		}
	}
	luma, chroma := component(0)[1], component(1)[1]
	q.across, q.down = 1, 1
	if luma>>4 > chroma>>4 {
		q.across = 2
	}
	if luma&15 > chroma&15 {
		q.down = 2
	}
	return q
}
