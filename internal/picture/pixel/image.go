package pixel

import (
	"image"
	"image/color"
)

// FromImage returns an image's pixels, in the plainest layout that holds them all.
func FromImage(img image.Image) Picture {
	size := img.Bounds().Size()
	p := Picture{Width: size.X, Height: size.Y, Layout: layoutOf(img)}
	workers := p.Workers()
	if _, known := img.(interface {
		SubImage(image.Rectangle) image.Image
	}); !known {
		workers = 1 // nothing says that a stranger's At may be called concurrently
	}
	return FromBands(p, BandHeight(p.RowSize()), workers, func(buffer []byte, top, bottom int) ([]byte, error) {
		return p.Layout.AppendRows(buffer, img, top, bottom), nil
	})
}

func layoutOf(img image.Image) Layout {
	switch m := img.(type) {
	case *image.Gray:
		return Layout{Model: Grey, Depth: 8}
	case *image.Gray16:
		return Layout{Model: Grey, Depth: 16}
	case *image.Paletted:
		return Layout{Model: Indexed, Depth: 8, Palette: PaletteOf(m.Palette)}
	case *image.YCbCr, *image.CMYK:
		return Layout{Model: RGB, Depth: 8}
	case *image.NRGBA:
		if !m.Opaque() {
			return Layout{Model: RGBA, Depth: 8}
		}
		return Layout{Model: RGB, Depth: 8}
	case *image.RGBA:
		if m.Opaque() { // or else dividing by alpha leaves fractions
			return Layout{Model: RGB, Depth: 8}
		}
	}
	return Layout{Model: RGBA, Depth: 16}
}

// PaletteOf returns the colours that an index of one byte can name.
func PaletteOf(palette color.Palette) []color.NRGBA64 {
	colours := make([]color.NRGBA64, min(len(palette), 256))
	for i := range colours {
		colours[i] = Straight(palette[i])
	}
	return colours
}

// Straight returns a colour that is not multiplied by its alpha.
func Straight(c color.Color) color.NRGBA64 {
	if n, ok := c.(color.NRGBA); ok { // the model would lose the colour of a clear pixel
		return color.NRGBA64{R: uint16(n.R) * 0x101, G: uint16(n.G) * 0x101, B: uint16(n.B) * 0x101, A: uint16(n.A) * 0x101}
	}
	return color.NRGBA64Model.Convert(c).(color.NRGBA64)
}

// AppendRows adds the rows [top, bottom) of an image, counted from its own top.
// Only a paletted image goes into an Indexed layout.
func (l Layout) AppendRows(pix []byte, img image.Image, top, bottom int) []byte {
	bounds := img.Bounds()
	add := l.rowAppender(img)
	for y := top; y < bottom; y++ {
		pix = add(pix, bounds.Min.Y+y)
	}
	return pix
}

// rowAppender reads an image by its own type where it can: a call of At for each
// pixel takes longer than decoding it.
func (l Layout) rowAppender(img image.Image) func(pix []byte, y int) []byte {
	left, width := img.Bounds().Min.X, img.Bounds().Dx()
	is := func(model Model, depth int) bool { return l.Model == model && l.Depth == depth }
	// copier takes the first bytes of each stored pixel, which may drop its alpha.
	copier := func(stored []byte, offset func(x, y int) int, size int) func([]byte, int) []byte {
		return func(pix []byte, y int) []byte {
			return appendHeads(pix, stored[offset(left, y):][:width*size], size, l.Size())
		}
	}
	switch m := img.(type) {
	case *image.Paletted:
		return copier(m.Pix, m.PixOffset, 1)
	case *image.Gray:
		if is(Grey, 8) {
			return copier(m.Pix, m.PixOffset, 1)
		}
	case *image.Gray16:
		return copier(m.Pix, m.PixOffset, 2)
	case *image.NRGBA:
		return copier(m.Pix, m.PixOffset, 4)
	case *image.NRGBA64:
		return copier(m.Pix, m.PixOffset, 8)
	case *image.RGBA:
		if is(RGB, 8) {
			return copier(m.Pix, m.PixOffset, 4)
		}
	case *image.RGBA64:
		if is(RGB, 16) {
			return copier(m.Pix, m.PixOffset, 8)
		}
	case *image.YCbCr:
		return func(pix []byte, y int) []byte { return appendYCbCr(pix, m, y) }
	}
	at, colours := straightAt(img), make([]color.NRGBA64, 0, stretch)
	return func(pix []byte, y int) []byte {
		for x := range width {
			colours = append(colours, at(left+x, y))
			if len(colours) == stretch || x == width-1 {
				pix, colours = l.appendColours(pix, colours), colours[:0]
			}
		}
		return pix
	}
}

func straightAt(img image.Image) func(x, y int) color.NRGBA64 {
	switch img.(type) {
	case *image.Gray, *image.RGBA, *image.RGBA64, *image.CMYK:
		at := img.(image.RGBA64Image).RGBA64At // which allocates nothing
		return func(x, y int) color.NRGBA64 { return unmultiply(at(x, y)) }
	}
	return func(x, y int) color.NRGBA64 { return Straight(img.At(x, y)) }
}

func unmultiply(c color.RGBA64) color.NRGBA64 {
	if c.A == Full || c.A == 0 {
		return color.NRGBA64(c)
	}
	scale := func(v uint16) uint16 { return uint16(min(uint32(v)*Full/uint32(c.A), Full)) }
	return color.NRGBA64{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
}

// appendHeads adds the first kept bytes of each pixel of a size.
func appendHeads(pix, stored []byte, size, kept int) []byte {
	if kept == size {
		return append(pix, stored...)
	}
	for ; len(stored) >= size; stored = stored[size:] {
		pix = append(pix, stored[0], stored[1], stored[2])
		if kept == 6 {
			pix = append(pix, stored[3], stored[4], stored[5])
		}
	}
	return pix
}
