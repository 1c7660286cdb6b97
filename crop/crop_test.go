package crop_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridlock/gridlock/crop"
	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/internal/picture/picturetest"
	"github.com/gridlock/gridlock/rect"
)

func ExampleSolve() {
	scan := image.NewRGBA(image.Rect(0, 0, 60, 40))
	draw.Draw(scan, scan.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(scan, image.Rect(5, 8, 50, 36), image.NewUniform(color.RGBA{B: 200, A: 255}), image.Point{}, draw.Src)

	found, _ := crop.Solve(context.Background(), scan, crop.Options{})
	fmt.Println(scan.SubImage(found.Box.Rectangle()).Bounds())
	// Output: (5,8)-(50,36)
}

const width, height = 300, 200

var orange = color.NRGBA{255, 140, 51, 255}

// A cover says how much of a pixel is picture.
type cover func(x, y float64) float64

// turned is a picture turned by some degrees, whose edge is blended over some pixels.
func turned(degrees, blend float64) cover {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(x, y float64) float64 {
		x, y = x+0.5-width/2, y+0.5-height/2
		inside := min(width/2-math.Abs(x*cos+y*sin), height/2-math.Abs(y*cos-x*sin))
		return min(max(inside/blend+0.5, 0), 1)
	}
}

func pasted(r image.Rectangle) cover {
	return func(x, y float64) float64 {
		if image.Pt(int(x), int(y)).In(r) {
			return 1
		}
		return 0
	}
}

func compose(c cover, border color.NRGBA) *image.NRGBA {
	img := picturetest.Photo(width, height)
	for i := range width * height {
		share, p := c(float64(i%width), float64(i/width)), img.Pix[4*i:]
		for channel, level := range []uint8{border.R, border.G, border.B, border.A} {
			p[channel] = uint8(share*float64(p[channel]) + (1-share)*float64(level) + 0.5)
		}
	}
	return img
}

func fill(img draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func solve(t *testing.T, img image.Image, opts crop.Options) crop.Result {
	t.Helper()
	result, err := crop.Solve(t.Context(), img, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// wantClean wants a box of pure picture, with a share of the largest such box's area.
func wantClean(t *testing.T, img image.Image, c cover, percent int) {
	t.Helper()
	pure, _ := grid.FromFunc(height, width, func(row, col int) bool { return c(float64(col), float64(row)) == 1 })
	best, _ := rect.Solve(t.Context(), pure, rect.Options{})
	box := solve(t, img, crop.Options{}).Box
	for i := range box.Area() {
		if !pure.At(box.Row+i/box.Width, box.Col+i%box.Width) {
			t.Fatalf("%+v holds border; the best is %+v", box, best.Box)
		}
	}
	if 100*box.Area() < percent*best.Box.Area() {
		t.Errorf("%+v is too small; the best is %+v", box, best.Box)
	}
}

func TestBordersOfEveryColourAngleAndCompression(t *testing.T) {
	covers := map[string]cover{
		"2°": turned(2, 1), "-7°": turned(-7, 1), "20°": turned(20, 1), "unblended": turned(7, 1e-9), "soft": turned(7, 4),
		"framed": pasted(image.Rect(13, 9, 279, 170)), "shifted": pasted(image.Rect(11, 0, width, 193)),
	}
	for name, c := range covers {
		for _, border := range []color.NRGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {255, 0, 255, 255}, {}} {
			for _, quality := range []int{0, 95, 75} {
				if quality > 0 && border.A == 0 {
					continue
				}
				t.Run(fmt.Sprint(name, border, quality), func(t *testing.T) {
					var img image.Image = compose(c, border)
					if quality > 0 {
						var file bytes.Buffer
						_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: quality})
						img, _ = jpeg.Decode(&file)
					}
					percent := 90
					if name == "20°" && border.G == 255 && quality == 75 {
						percent = 87 // its box is low, and its pale edges are stained furthest
					}
					wantClean(t, img, c, percent)
				})
			}
		}
	}
}

func TestAScannersNoisyLid(t *testing.T) {
	c, rng := pasted(image.Rect(20, 15, 270, 180)), gridtest.Rand(1)
	img := compose(c, color.NRGBA{240, 238, 235, 255})
	for i := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] += uint8(rng.IntN(7) + i/4%width/60)
		}
	}
	wantClean(t, img, c, 90)
}

func TestSharpBordersAndWhatIsNoBorder(t *testing.T) {
	whole, black := image.Rect(0, 0, width, height), color.NRGBA{A: 255}
	inner := image.Rect(13, 9, 279, 170)
	for _, c := range []struct {
		name  string
		paint func(*image.NRGBA)
		want  image.Rectangle
		opts  crop.Options
	}{
		{name: "no border", paint: func(*image.NRGBA) {}, want: whole},
		{name: "one flat colour", paint: func(m *image.NRGBA) { fill(m, whole, orange) }, want: whole},
		{name: "all black", paint: func(m *image.NRGBA) { fill(m, whole, black) }},
		{name: "a coloured band", paint: func(m *image.NRGBA) { fill(m, image.Rect(0, 0, width, 40), orange) }, want: whole},
		{name: "that band, named", paint: func(m *image.NRGBA) { fill(m, image.Rect(0, 0, width, 40), orange) },
			opts: crop.Options{Background: orange}, want: image.Rect(0, 40, width, height)},
		{name: "a strip that the first row does not show", paint: func(m *image.NRGBA) { fill(m, image.Rect(0, 190, width, height), color.White) },
			want: image.Rect(0, 0, width, 190)},
		{name: "a black corner of a flat picture", paint: func(m *image.NRGBA) { fill(m, whole, orange); fill(m, image.Rect(0, 0, 30, 80), black) },
			want: image.Rect(30, 0, width, height)},
		{name: "black inside, and nearly black at the edge", want: inner, paint: func(m *image.NRGBA) {
			*m = *compose(pasted(inner), black)
			fill(m, image.Rect(100, 50, 150, 90), black)
			fill(m, image.Rect(13, 100, 60, 120), color.Gray{Y: 1})
		}},
		{name: "that, with a tolerance", opts: crop.Options{Tolerance: new(1.0)}, want: image.Rect(60, 9, 279, 170), paint: func(m *image.NRGBA) {
			*m = *compose(pasted(inner), black)
			fill(m, image.Rect(13, 100, 60, 120), color.Gray{Y: 1})
		}},
		{name: "bars that are nearly black", paint: func(m *image.NRGBA) { *m = *compose(pasted(inner), color.NRGBA{3, 3, 3, 255}) }, want: inner},
		{name: "a video's black, with a darker shadow", want: inner, paint: func(m *image.NRGBA) {
			*m = *compose(pasted(inner), color.NRGBA{16, 16, 16, 255})
			fill(m, image.Rect(13, 100, 60, 120), color.Gray{Y: 5})
		}},
		{name: "a narrow gap in an edge", paint: func(m *image.NRGBA) { fill(m, image.Rect(140, 0, 152, 20), black) }, want: image.Rect(0, 20, width, height)},
		{name: "a page of text", want: whole, paint: func(m *image.NRGBA) {
			fill(m, whole, color.White)
			for i := range 200 {
				fill(m, image.Rect(0, 0, 5, 8).Add(image.Pt(30+i%20*12, 20+i/20*16)), black)
			}
		}},
		{name: "only transparency counts", paint: func(m *image.NRGBA) { *m = *compose(pasted(inner), black) },
			opts: crop.Options{Background: color.Transparent}, want: whole},
		{name: "a hole that is hardly transparent", paint: func(m *image.NRGBA) { m.SetNRGBA(50, 100, color.NRGBA{9, 9, 9, 254}) },
			want: image.Rect(51, 0, width, height)},
		{name: "black beside transparency is picture", want: image.Rect(0, 10, width, height), paint: func(m *image.NRGBA) {
			fill(m, image.Rect(0, 0, width, 10), color.Transparent)
			fill(m, image.Rect(0, 150, width, height), black)
		}},
	} {
		img := picturetest.Photo(width, height)
		c.paint(img)
		if got := solve(t, img, c.opts).Box.Rectangle(); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestTheDarkSkyOfAStack(t *testing.T) {
	whole, rng := image.Rect(0, 0, width, height), gridtest.Rand(1)
	for _, sky := range []int{100, 300, 1000, 5000} {
		for _, frame := range []image.Rectangle{whole, image.Rect(20, 12, width, height), image.Rect(0, 0, width, 170)} {
			img := image.NewGray16(whole)
			for i := range frame.Dx() * frame.Dy() {
				level := sky + rng.IntN(sky/5)
				if rng.IntN(300) == 0 {
					level = 40000 // a star
				}
				img.SetGray16(frame.Min.X+i%frame.Dx(), frame.Min.Y+i/frame.Dx(), color.Gray16{Y: uint16(level)})
			}
			for _, opts := range []crop.Options{{}, {Background: color.Black}} {
				if got := solve(t, img, opts).Box.Rectangle(); got != frame {
					t.Errorf("at %d, with %+v: got %v, want %v", sky, opts, got, frame)
				}
			}
		}
	}
}

func TestAFlatEdgeThatIsKeptIsUncertain(t *testing.T) {
	img := picturetest.Photo(width, height)
	if got := solve(t, img, crop.Options{}); got.Uncertain || got.Background != nil {
		t.Errorf("without one: got %+v", got)
	}
	fill(img, image.Rect(50, 0, 250, 20), color.White)
	if got := solve(t, img, crop.Options{}); !got.Uncertain || got.Background != nil {
		t.Errorf("with one: got %+v", got)
	}
}

// isGround reports whether a pixel lies outside a flower that fills less than half of the picture.
func isGround(col, row int) bool {
	x, y := float64(col-width/2), float64(row-height/2)
	return math.Hypot(x/1.5, y) > 75+25*math.Sin(9*math.Atan2(y, x))
}

func paintGround(m *image.NRGBA, rng *rand.Rand) {
	for i := range width * height {
		if isGround(i%width, i/width) {
			m.Set(i%width, i/width, color.Gray{Y: uint8(18 + rng.IntN(5))})
		}
	}
}

func TestANamedGroundIsCutThoughItIsNoisyAndWide(t *testing.T) {
	for shade := range uint8(5) {
		img := picturetest.Photo(width, height)
		paintGround(img, gridtest.Rand(uint64(shade)))
		box := solve(t, img, crop.Options{Background: color.Gray{Y: 18 + shade}}).Box
		for i := range box.Width * box.Height {
			if isGround(box.Col+i%box.Width, box.Row+i/box.Width) {
				t.Fatalf("with the shade %d, %+v holds some ground", 18+shade, box)
			}
		}
		if box.Width*box.Height < 4000 {
			t.Errorf("with the shade %d, got only %+v", 18+shade, box)
		}
	}
}

func TestShadowsAndSkiesAreNotCut(t *testing.T) {
	// skyline paints from the top down to a ragged line.
	skyline := func(c color.Color) func(*image.NRGBA) {
		return func(m *image.NRGBA) {
			rng := gridtest.Rand(1)
			for x := 0; x < width; x += 6 {
				fill(m, image.Rect(x, 0, x+6, 20+rng.IntN(60)), c)
			}
		}
	}
	for name, paint := range map[string]func(*image.NRGBA){
		"a white sky":               skyline(color.White),
		"a black sky":               skyline(color.Black),
		"a dim canopy":              skyline(color.Gray{Y: 12}),
		"a flower on a dark ground": func(m *image.NRGBA) { paintGround(m, gridtest.Rand(1)) },
	} {
		img := picturetest.Photo(width, height)
		paint(img)
		if got := solve(t, img, crop.Options{}); got.Box.Rectangle() != img.Rect || !got.Uncertain {
			t.Errorf("%s: got %+v", name, got)
		}
		if got := solve(t, img, crop.Options{Background: img.At(0, 0)}); got.Box.Row < 20 {
			t.Errorf("%s, named: got %+v", name, got)
		}
	}
}

func TestAPictureThatIsLikeItsBorderIsUncertain(t *testing.T) {
	img := compose(turned(7, 1), color.NRGBA{A: 255})
	if got := solve(t, img, crop.Options{}); got.Uncertain || color.GrayModel.Convert(got.Background) != (color.Gray{}) {
		t.Errorf("by day: got %+v", got)
	}
	for i := range img.Pix {
		if i%4 != 3 {
			img.Pix[i] /= 50
		}
	}
	if got := solve(t, img, crop.Options{}); !got.Uncertain {
		t.Errorf("by night: got %+v", got)
	}
}

func TestTheShapeOfTheBox(t *testing.T) {
	img := compose(pasted(image.Rect(0, 20, 260, 180)), color.NRGBA{})
	for _, c := range []struct {
		opts crop.Options
		want grid.Box
	}{
		{crop.Options{}, grid.Box{Row: 20, Col: 0, Height: 160, Width: 260}},
		{crop.Options{Aspect: rect.Ratio{Width: 1, Height: 1}}, grid.Box{Row: 20, Col: 70, Height: 160, Width: 160}},
		{crop.Options{Aspect: rect.Ratio{Width: 3, Height: 2}}, grid.Box{Row: 20, Col: 20, Height: 160, Width: 240}},
		{crop.Options{Inset: 5}, grid.Box{Row: 25, Col: 5, Height: 150, Width: 250}},
		{crop.Options{Inset: 5, Aspect: rect.Ratio{Width: 3, Height: 2}}, grid.Box{Row: 25, Col: 27, Height: 150, Width: 225}},
		{crop.Options{Multiple: 50}, grid.Box{Row: 25, Col: 5, Height: 150, Width: 250}},
		{crop.Options{Multiple: 50, Aspect: rect.Ratio{Width: 2, Height: 1}}, grid.Box{Row: 50, Col: 30, Height: 100, Width: 200}},
		{crop.Options{Inset: 80}, grid.Box{}},
		{crop.Options{Multiple: 161}, grid.Box{}},
	} {
		if got := solve(t, img, c.opts).Box; got != c.want {
			t.Errorf("%+v: got %+v, want %+v", c.opts, got, c.want)
		}
	}
}

func TestTinyPicturesAndPartsOfOthers(t *testing.T) {
	rng := gridtest.Rand(1)
	for range 2000 {
		img := image.NewGray(image.Rect(-3, 5, rng.IntN(12)-2, rng.IntN(12)+6))
		for i := range img.Pix {
			img.Pix[i] = uint8(rng.IntN(3) * rng.IntN(2) * 120)
		}
		if box := solve(t, img, crop.Options{}).Box.Rectangle().Add(img.Rect.Min); !box.In(img.Rect) {
			t.Fatalf("%v is outside %v", box, img.Rect)
		}
	}
	part := compose(pasted(image.Rect(20, 20, 26, 24)), color.NRGBA{A: 255}).SubImage(image.Rect(18, 19, 28, 27))
	if got := solve(t, part, crop.Options{}).Box; got != (grid.Box{Row: 1, Col: 2, Height: 4, Width: 6}) {
		t.Errorf("got %+v", got)
	}
}

func TestBadInputIsAnError(t *testing.T) {
	img := picturetest.Photo(4, 4)
	for _, opts := range []crop.Options{{Inset: -1}, {Multiple: -1}, {Aspect: rect.Ratio{Width: 1}}, {Tolerance: new(math.NaN())}, {Tolerance: new(256.0)}} {
		if _, err := crop.Solve(t.Context(), img, opts); err == nil {
			t.Errorf("took %+v", opts)
		}
	}
	for _, img := range []image.Image{nil, &image.Gray{}, image.White} {
		if _, err := crop.Solve(t.Context(), img, crop.Options{}); err == nil {
			t.Errorf("took %T", img)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := crop.Solve(ctx, img, crop.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after a cancel", err)
	}
}
