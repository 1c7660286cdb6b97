package grid_test

import (
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"math"
	"testing"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/gridtest"
)

// stranger hides an image's type, so that it is read through At.
type stranger struct{ image.Image }

func TestEveryImageTypeReadsAsItsColoursSay(t *testing.T) {
	rng, bounds := gridtest.Rand(1), image.Rect(-3, 5, 1100, 9)
	for _, img := range []draw.Image{
		image.NewGray(bounds), image.NewGray16(bounds), image.NewNRGBA(bounds), image.NewNRGBA64(bounds),
		image.NewRGBA(bounds), image.NewRGBA64(bounds), image.NewPaletted(bounds, palette.WebSafe), image.NewAlpha(bounds),
	} {
		for i := range bounds.Dx() * bounds.Dy() {
			v := rng.Uint64()
			img.Set(bounds.Min.X+i%bounds.Dx(), bounds.Min.Y+i/bounds.Dx(), color.NRGBA64{uint16(v), uint16(v >> 16), uint16(v >> 32), uint16(v >> 48)})
		}
		part := img.(interface {
			SubImage(image.Rectangle) image.Image
		}).SubImage(bounds.Inset(1))
		for _, opts := range []grid.ImageOptions{{Threshold: 90}, {Channel: grid.Alpha, Threshold: 100.5}, {Channel: grid.Brightness, Threshold: 120}} {
			got, errGot := grid.FromImage(part, opts)
			want, errWant := grid.FromImage(stranger{part}, opts)
			if errGot != nil || errWant != nil || got.Cols() != bounds.Dx()-2 || got.String() != want.String() {
				t.Errorf("%T with %+v differs from its colours: %v, %v", img, opts, errGot, errWant)
			}
		}
	}
}

func TestFromImageRefuses(t *testing.T) {
	dot := image.NewGray(image.Rect(0, 0, 1, 1))
	for _, opts := range []grid.ImageOptions{{Threshold: -1}, {Threshold: 256}, {Threshold: math.NaN()}, {Channel: 3}} {
		if _, err := grid.FromImage(dot, opts); err == nil {
			t.Errorf("took %+v", opts)
		}
	}
	for _, img := range []image.Image{nil, &image.Gray{}, image.White} {
		if _, err := grid.FromImage(img, grid.ImageOptions{}); err == nil {
			t.Errorf("took %T", img)
		}
	}
}
