package grid

import (
	"cmp"
	"context"
	"image"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// Channel is what a pixel is judged by.
type Channel int

const (
	// AutoChannel is Alpha if any pixel is not fully opaque, and else Brightness.
	AutoChannel Channel = iota
	// Alpha is how opaque a pixel is.
	Alpha
	// Brightness is the greatest of a pixel's red, green and blue.
	Brightness
)

// ImageOptions say how pixels become cells. With the zero value, every pixel
// is 1 but the clear ones, or in an opaque image the black ones.
type ImageOptions struct {
	Channel Channel
	// Threshold is the value that a pixel must be above to be 1. Its scale is 0
	// to 255, with fractions for deeper images.
	Threshold float64
}

// FromImage returns a cell for each pixel, with the image's top-left at (0, 0).
func FromImage(img image.Image, opts ImageOptions) (*Bitmap, error) {
	if img == nil {
		return nil, packed.ErrEmpty
	}
	size := img.Bounds().Size()
	if err := cmp.Or(packed.CheckSize(int64(size.Y), int64(size.X), packed.MaxCells), pixel.CheckThreshold(opts.Threshold)); err != nil {
		return nil, err
	}
	if opts.Channel < AutoChannel || opts.Channel > Brightness {
		return nil, msg.T("unknown channel %d", "알 수 없는 채널입니다: %d", opts.Channel)
	}
	cells, err := pixel.Mask(context.Background(), pixel.FromImage(img), pixel.Rule{
		ByAlpha: opts.Channel != Brightness, AlphaThreshold: opts.Threshold,
		ByBrightness: opts.Channel != Alpha, BrightnessThreshold: opts.Threshold,
	})
	return (*Bitmap)(cells.Board), err
}

// FillHoles turns to 1, in place, every 0 that no path of side-by-side zeros
// joins to the border. In a photo's mask those are dark pixels, not gaps.
func (b *Bitmap) FillHoles() { b.matrix().FillHoles() }
