package raster

import (
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
)

// Crop writes the part of a mask's image that a box covers, as JPEG or else as
// PNG, which keeps its pixels exactly.
func (m *Mask) Crop(w io.Writer, box grid.Box, asJPEG bool) error {
	// Every image that is decoded here has this method.
	cropper := m.Image.(interface {
		SubImage(image.Rectangle) image.Image
	})
	part := cropper.SubImage(box.Rectangle().Add(m.Image.Bounds().Min))
	if asJPEG {
		return jpeg.Encode(w, part, &jpeg.Options{Quality: 95})
	}
	if model := part.ColorModel(); model == color.YCbCrModel || model == color.CMYKModel {
		// The encoder would otherwise spend 16 bits on each of their 8-bit channels.
		plain := image.NewRGBA(part.Bounds())
		draw.Draw(plain, plain.Rect, part, plain.Rect.Min, draw.Src)
		part = plain
	}
	return png.Encode(w, part)
}

// A bitImage shows a board in black and white, still at one bit a pixel.
type bitImage struct {
	board  *packed.Matrix
	bounds image.Rectangle
}

func (b bitImage) ColorModel() color.Model     { return color.Palette{color.Black, color.White} }
func (b bitImage) Bounds() image.Rectangle     { return b.bounds }
func (b bitImage) ColorIndexAt(x, y int) uint8 { return uint8(b.board.At(y, x)) }
func (b bitImage) At(x, y int) color.Color     { return color.Gray{Y: 0xff * b.ColorIndexAt(x, y)} }

func (b bitImage) SubImage(r image.Rectangle) image.Image { return bitImage{b.board, r} }
