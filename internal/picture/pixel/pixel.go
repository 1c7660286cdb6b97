// Package pixel turns the pixels of an image into cells.
package pixel

import (
	"context"
	"image"
	"image/color"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/msg"
)

// Full is the level of white, and of an opaque pixel.
const Full = 0xffff

// CheckThreshold refuses a threshold outside the scale of 0 to 255.
func CheckThreshold(threshold float64) error {
	if threshold >= 0 && threshold <= 255 {
		return nil
	}
	return msg.T("the threshold is %g, expected 0 to 255 for an image", "기준값이 %g입니다. 이미지에서는 0부터 255까지여야 합니다", threshold)
}

// Cut returns the greatest level, of 0 to full, that is not above the threshold.
func Cut(threshold float64, full int) uint16 { return uint16(threshold * float64(full) / 255) }

// Pack sets the cells whose level is above cut.
func Pack(words []uint64, levels []uint16, cut uint16) {
	for i := range words {
		part := levels[i*64 : min(i*64+64, len(levels))]
		var w uint64
		for _, level := range part {
			w = w<<1 | uint64(int64(cut)-int64(level))>>63
		}
		words[i] = w << (64 - len(part))
	}
}

// Mask returns a one for each pixel whose alpha, or else brightness, is above
// the threshold.
func Mask(ctx context.Context, img image.Image, alpha bool, threshold float64) (*packed.Matrix, error) {
	b := img.Bounds()
	m, read, cut := packed.New(b.Dy(), b.Dx()), reader(img), Cut(threshold, Full)
	workers := parallel.Workers(b.Dx() * b.Dy())
	if _, ours := img.(interface{ PixOffset(x, y int) int }); !ours {
		workers = 1 // nothing says that a stranger's At may be called concurrently
	}
	err := parallel.Range(ctx, workers, b.Dy(), 1<<18/b.Dx(), func(_, from, to int) error {
		var (
			colours [stretch]color.NRGBA64
			levels  [stretch]uint16
		)
		for y := from; y < to; y++ {
			for x := 0; x < b.Dx(); x += stretch {
				n := min(stretch, b.Dx()-x)
				read(colours[:n], b.Min.X+x, b.Min.Y+y)
				for i, c := range colours[:n] {
					if levels[i] = c.A; !alpha {
						levels[i] = max(c.R, c.G, c.B)
					}
				}
				Pack(m.Row(y)[x/64:packed.Stride(x+n)], levels[:n], cut)
			}
		}
		return nil
	})
	return m, err
}

// stretch is how many pixels are read at a time: a multiple of 64.
const stretch = 1024

// some reports whether any pixel passes a test.
func some(img image.Image, test func(color.NRGBA64) bool) bool {
	b, read := img.Bounds(), reader(img)
	var colours [stretch]color.NRGBA64
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x += stretch {
			part := colours[:min(stretch, b.Max.X-x)]
			read(part, x, y)
			for _, c := range part {
				if test(c) {
					return true
				}
			}
		}
	}
	return false
}

// Translucent reports whether any pixel is not fully opaque.
func Translucent(img image.Image) bool {
	if _, paletted := img.(*image.Paletted); !paletted { // whose Opaque trusts its indexes
		if o, ok := img.(interface{ Opaque() bool }); ok {
			return !o.Opaque()
		}
	}
	return some(img, func(c color.NRGBA64) bool { return c.A != Full })
}

// IsColour reports whether a pixel, on a scale of 0 to full, is further from grey
// than lossy compression leaves a grey one.
func IsColour(r, g, b uint16, full int) bool { return 255*int(max(r, g, b)-min(r, g, b)) >= 6*full }

// Coloured reports whether any pixel is a colour.
func Coloured(img image.Image) bool {
	if model := img.ColorModel(); model == color.GrayModel || model == color.Gray16Model {
		return false
	}
	return some(img, func(c color.NRGBA64) bool { return IsColour(c.R, c.G, c.B, Full) })
}
