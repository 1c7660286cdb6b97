package pixel

import "image/color"

// A Range holds the colours that lie between its two ends in every channel.
type Range struct{ Low, High color.NRGBA64 }

// everything is the Range of all colours.
var everything = Range{High: color.NRGBA64{R: Full, G: Full, B: Full, A: Full}}

// Opaque returns the Range of the opaque colours.
func Opaque() Range { return Range{color.NRGBA64{A: Full}, everything.High} }

// Near returns the Range of the colours within a distance of c, whatever their alpha.
func Near(c color.NRGBA64, distance int) Range {
	move := func(by int, alpha uint16) color.NRGBA64 {
		level := func(v uint16) uint16 { return uint16(min(max(int(v)+by, 0), Full)) }
		return color.NRGBA64{R: level(c.R), G: level(c.G), B: level(c.B), A: alpha}
	}
	return Range{move(-distance, 0), move(distance, Full)}
}

func (r Range) holds(c color.NRGBA64) bool {
	// A level below the low end wraps round to a large one.
	return c.R-r.Low.R <= r.High.R-r.Low.R && c.G-r.Low.G <= r.High.G-r.Low.G &&
		c.B-r.Low.B <= r.High.B-r.Low.B && c.A-r.Low.A <= r.High.A-r.Low.A
}

// A matcher sets the cells of a board's row where the pixels lie in a Range.
type matcher func(words []uint64, row []byte)

// matcherOf returns the matcher for rows of this layout. It is for one goroutine.
func (l Layout) matcherOf(r Range) matcher {
	switch {
	case l.Size() == 1:
		return l.matchBytes(r)
	case l.Depth == 8 && l.Model == RGB && l.Key == nil, l.Depth == 8 && l.Model == RGBA:
		return l.matchChannels(r)
	}
	var buffer [stretch]color.NRGBA64
	return func(words []uint64, row []byte) {
		clear(words)
		l.eachStretch(row, &buffer, func(x int, colours []color.NRGBA64) {
			for i, c := range colours {
				words[(x+i)>>6] |= uint64(bit(r.holds(c))) << (^uint(i) & 63)
			}
		})
	}
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// matchBytes looks up a pixel of one byte.
func (l Layout) matchBytes(r Range) matcher {
	var table [256]uint8
	for v := range 1 << l.Depth {
		table[v] = bit(r.holds(l.Colour([]byte{byte(v)}, 0)))
	}
	return func(words []uint64, row []byte) {
		for i := range words {
			part := row[64*i : min(64*i+64, len(row))]
			var w uint64
			for _, v := range part {
				w = w<<1 | uint64(table[v])
			}
			words[i] = w << (64 - len(part))
		}
	}
}

// matchChannels looks up each byte of an RGB or RGBA pixel.
func (l Layout) matchChannels(r Range) matcher {
	var red, green, blue, alpha [256]uint8
	for v := range 256 {
		level := l.level(uint16(v))
		red[v] = bit(r.Low.R <= level && level <= r.High.R)
		green[v] = bit(r.Low.G <= level && level <= r.High.G)
		blue[v] = bit(r.Low.B <= level && level <= r.High.B)
		alpha[v] = bit(r.Low.A <= level && level <= r.High.A)
		if l.Model == RGB { // the last byte is blue again, and the pixel is opaque
			alpha[v] = bit(r.High.A == Full)
		}
	}
	size := l.Size()
	return func(words []uint64, row []byte) {
		for i := range words {
			part := row[64*size*i : min(64*size*(i+1), len(row))]
			var w uint64
			for at := 0; at < len(part); at += size {
				w <<= 1
				if red[part[at]] == 1 { // which rules out most of a photo
					w |= uint64(green[part[at+1]] & blue[part[at+2]] & alpha[part[at+size-1]])
				}
			}
			words[i] = w << (64 - len(part)/size)
		}
	}
}
