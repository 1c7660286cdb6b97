package pixel

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A rowReader fills out with the pixels from (x, y) rightwards, not
// premultiplied, so that a format's way of storing alpha changes nothing.
type rowReader func(out []color.NRGBA64, x, y int)

func wide(r, g, b, a uint8) color.NRGBA64 {
	return color.NRGBA64{R: uint16(r) * 0x101, G: uint16(g) * 0x101, B: uint16(b) * 0x101, A: uint16(a) * 0x101}
}

func deep(p []byte) color.NRGBA64 {
	v := binary.BigEndian.Uint64(p)
	return color.NRGBA64{R: uint16(v >> 48), G: uint16(v >> 32), B: uint16(v >> 16), A: uint16(v)}
}

func straight(c color.Color) color.NRGBA64 {
	if n, ok := c.(color.NRGBA); ok { // the model would lose the colour of a clear pixel
		return wide(n.R, n.G, n.B, n.A)
	}
	return color.NRGBA64Model.Convert(c).(color.NRGBA64)
}

func unmultiply(out []color.NRGBA64) {
	for i, c := range out {
		if c.A != Full && c.A != 0 {
			scale := func(v uint16) uint16 { return uint16(min(uint32(v)*Full/uint32(c.A), Full)) }
			out[i] = color.NRGBA64{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
		}
	}
}

func read32(out []color.NRGBA64, pix []byte) {
	for i := range out {
		p := pix[4*i : 4*i+4]
		out[i] = wide(p[0], p[1], p[2], p[3])
	}
}

func read64(out []color.NRGBA64, pix []byte) {
	for i := range out {
		out[i] = deep(pix[8*i:])
	}
}

// reader reads an image by its own type: a call of At for each pixel would take
// longer than decoding it.
func reader(img image.Image) rowReader {
	switch m := img.(type) {
	case *image.Gray:
		return func(out []color.NRGBA64, x, y int) {
			for i, v := range m.Pix[m.PixOffset(x, y):][:len(out)] {
				out[i] = wide(v, v, v, 0xff)
			}
		}
	case *image.Gray16:
		return func(out []color.NRGBA64, x, y int) {
			pix := m.Pix[m.PixOffset(x, y):]
			for i := range out {
				v := binary.BigEndian.Uint16(pix[2*i:])
				out[i] = color.NRGBA64{R: v, G: v, B: v, A: Full}
			}
		}
	case *image.NRGBA:
		return func(out []color.NRGBA64, x, y int) { read32(out, m.Pix[m.PixOffset(x, y):]) }
	case *image.NRGBA64:
		return func(out []color.NRGBA64, x, y int) { read64(out, m.Pix[m.PixOffset(x, y):]) }
	case *image.RGBA:
		return func(out []color.NRGBA64, x, y int) { read32(out, m.Pix[m.PixOffset(x, y):]); unmultiply(out) }
	case *image.RGBA64:
		return func(out []color.NRGBA64, x, y int) { read64(out, m.Pix[m.PixOffset(x, y):]); unmultiply(out) }
	case *image.Paletted:
		return paletted(m)
	case *image.YCbCr:
		return func(out []color.NRGBA64, x, y int) {
			for i, luma := range m.Y[m.YOffset(x, y):][:len(out)] {
				at := m.COffset(x+i, y)
				r, g, b := color.YCbCrToRGB(luma, m.Cb[at], m.Cr[at])
				out[i] = wide(r, g, b, 0xff)
			}
		}
	case *image.CMYK:
		return func(out []color.NRGBA64, x, y int) {
			pix := m.Pix[m.PixOffset(x, y):]
			for i := range out {
				r, g, b := color.CMYKToRGB(pix[4*i], pix[4*i+1], pix[4*i+2], pix[4*i+3])
				out[i] = wide(r, g, b, 0xff)
			}
		}
	}
	return func(out []color.NRGBA64, x, y int) {
		for i := range out {
			out[i] = straight(img.At(x+i, y))
		}
	}
}

// paletted takes an index past the palette as black, as PNG decoders do.
func paletted(m *image.Paletted) rowReader {
	var palette [256]color.NRGBA64
	for i := range palette {
		if palette[i].A = Full; i < len(m.Palette) {
			palette[i] = straight(m.Palette[i])
		}
	}
	return func(out []color.NRGBA64, x, y int) {
		for i, index := range m.Pix[m.PixOffset(x, y):][:len(out)] {
			out[i] = palette[index]
		}
	}
}
