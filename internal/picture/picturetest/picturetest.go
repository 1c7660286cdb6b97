// Package picturetest makes pictures for tests, and compares them.
package picturetest

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"io"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// Layouts returns one of each kind that a PNG can have.
func Layouts(rng *rand.Rand) (all []pixel.Layout) {
	for _, depth := range []int{1, 2, 4, 8, 16} {
		all = append(all, pixel.Layout{Model: pixel.Grey, Depth: depth})
		all = append(all, pixel.Layout{Model: pixel.Grey, Depth: depth, Key: &color.NRGBA64{A: pixel.Full}})
		if depth <= 8 {
			all = append(all, indexed(rng, depth, true), indexed(rng, depth, false))
		}
		if depth >= 8 {
			all = append(all, pixel.Layout{Model: pixel.RGB, Depth: depth, Key: &color.NRGBA64{A: pixel.Full}})
			for _, model := range []pixel.Model{pixel.GreyAlpha, pixel.RGB, pixel.RGBA} {
				all = append(all, pixel.Layout{Model: model, Depth: depth})
			}
		}
	}
	return all
}

func indexed(rng *rand.Rand, depth int, opaque bool) pixel.Layout {
	l := pixel.Layout{Model: pixel.Indexed, Depth: depth}
	for range 1 << depth {
		v := rng.Uint32()
		if opaque {
			v |= 0xff
		}
		l.Palette = append(l.Palette, pixel.Straight(color.NRGBA{R: byte(v >> 24), G: byte(v >> 16), B: byte(v >> 8), A: byte(v)}))
	}
	return l
}

// Noise returns random pixels, of which the first is all zeros.
func Noise(rng *rand.Rand, width, height int, l pixel.Layout) pixel.Picture {
	pix := make([]byte, width*height*l.Size())
	for i := l.Size(); i < len(pix); i++ {
		pix[i] = byte(rng.IntN(1 << min(l.Depth, 8)))
	}
	return pixel.FromBytes(width, height, l, pix)
}

// scene returns the colour of a smooth, endless landscape. No channel is near black or white.
func scene(x, y float64) color.NRGBA {
	wave := func(a, b, phase float64) uint8 {
		return uint8(128 + 55*math.Sin(x/a+phase) + 35*math.Cos(y/b+x/(3*a)+2*phase))
	}
	return color.NRGBA{R: wave(23, 17, 0), G: wave(31, 13, 2), B: wave(11, 29, 4), A: 0xff}
}

// Photo returns a part of the scene.
func Photo(width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, scene(float64(x), float64(y)))
		}
	}
	return img
}

// File returns bytes as a file.
func File(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// Colours returns a picture's size and its pixels as an image.
func Colours(p pixel.Picture) (*image.NRGBA64, error) {
	deep := p.Convert(pixel.RGBA, 16, nil)
	pix, err := deep.Bytes(context.Background())
	return &image.NRGBA64{Pix: pix, Stride: deep.RowSize(), Rect: image.Rect(0, 0, p.Width, p.Height)}, err
}

// Same fails the test unless a picture has exactly the colours of an image.
func Same(t *testing.T, p pixel.Picture, want image.Image) {
	t.Helper()
	got, err := Colours(p)
	if err != nil || got.Rect.Size() != want.Bounds().Size() {
		t.Fatalf("got %v and %v, want the size %v", got.Rect, err, want.Bounds().Size())
	}
	origin := want.Bounds().Min
	for y := range p.Height {
		for x := range p.Width {
			if a, b := got.NRGBA64At(x, y), pixel.Straight(want.At(origin.X+x, origin.Y+y)); a != b {
				t.Fatalf("%+v: the pixel at (%d, %d) is %v, want %v", p.Layout, x, y, a, b)
			}
		}
	}
}

// MeanError returns how far two images of one size are apart, in levels of 255.
func MeanError(a, b image.Image) float64 {
	size, sum := a.Bounds().Size(), 0.0
	for y := range size.Y {
		for x := range size.X {
			p := pixel.Straight(a.At(a.Bounds().Min.X+x, a.Bounds().Min.Y+y))
			q := pixel.Straight(b.At(b.Bounds().Min.X+x, b.Bounds().Min.Y+y))
			sum += math.Abs(float64(p.R)-float64(q.R)) + math.Abs(float64(p.G)-float64(q.G)) + math.Abs(float64(p.B)-float64(q.B))
		}
	}
	return sum / 3 / 257 / float64(size.X*size.Y)
}
