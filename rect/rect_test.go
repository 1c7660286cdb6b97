package rect_test

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/rect"
)

func ExampleSolve() {
	photo := image.NewRGBA(image.Rect(0, 0, 100, 60)) // clear, but for the picture:
	draw.Draw(photo, image.Rect(10, 5, 90, 55), image.NewUniform(color.White), image.Point{}, draw.Src)

	board, _ := grid.FromImage(photo, grid.ImageOptions{})
	best, _ := rect.Solve(context.Background(), board, rect.Options{Aspect: rect.Ratio{Width: 16, Height: 9}})
	fmt.Println(photo.SubImage(best.Box.Rectangle()).Bounds())
	// Output: (10,5)-(90,50)
}

func allowed(o rect.Options) func(h, w int) bool {
	return func(h, w int) bool {
		return w >= o.MinWidth && h >= o.MinHeight &&
			(o.Aspect == rect.Ratio{} || float64(h) == math.Floor(float64(w*o.Aspect.Height)/float64(o.Aspect.Width)+0.5))
	}
}

func TestEveryBoardUpTo4x4(t *testing.T) {
	for size := range 16 {
		rows, cols := 1+size/4, 1+size%4
		for n := range 1 << (rows * cols) {
			board := gridtest.Numbered(rows, cols, n)
			want := gridtest.BestBox(board, allowed(rect.Options{}))
			if got, err := rect.Solve(t.Context(), board, rect.Options{}); err != nil || got.Box != want {
				t.Fatalf("got %v, %v; want %v on\n%v", got, err, want, board)
			}
		}
	}
}

// shapesOf returns each 4-connected shape on a board of its own.
func shapesOf(b *grid.Bitmap) (shapes []*grid.Bitmap) {
	left := b.Clone()
	var take func(into *grid.Bitmap, r, c int)
	take = func(into *grid.Bitmap, r, c int) {
		if left.At(r, c) {
			left.Set(r, c, false)
			into.Set(r, c, true)
			for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				take(into, r+d[0], c+d[1])
			}
		}
	}
	for i := range b.Rows() * b.Cols() {
		if r, c := i/b.Cols(), i%b.Cols(); left.At(r, c) {
			shape, _ := grid.New(b.Rows(), b.Cols())
			take(shape, r, c)
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func TestConstraintsAndShapes(t *testing.T) {
	rng := gridtest.Rand(1)
	for range 600 {
		board := gridtest.Random(rng, 1+rng.IntN(24), gridtest.Side(rng))
		opts := rect.Options{MinWidth: rng.IntN(2) * rng.IntN(9), MinHeight: rng.IntN(2) * rng.IntN(6)}
		if rng.IntN(2) == 0 {
			opts.Aspect = rect.Ratio{Width: 1 + rng.IntN(16), Height: 1 + rng.IntN(9)}
		}
		best := gridtest.BestBox(board, allowed(opts))
		if got, err := rect.Solve(t.Context(), board, opts); err != nil || got.Box != best || got.Shapes != nil {
			t.Fatalf("%+v gave %v, %v; want %v on\n%v", opts, got, err, best, board)
		}

		var want []grid.Box
		for _, shape := range shapesOf(board) {
			if box := gridtest.BestBox(shape, allowed(opts)); !box.Empty() {
				want = append(want, box)
			}
		}
		slices.SortFunc(want, func(a, b grid.Box) int { return cmp.Or(b.Area()-a.Area(), a.Row-b.Row, a.Col-b.Col) })
		if opts.Each, opts.Top = true, rng.IntN(4); opts.Top > 0 {
			want = want[:min(opts.Top, len(want))]
		}
		if got, err := rect.Solve(t.Context(), board, opts); err != nil || got.Box != best || got.Shapes == nil || !slices.Equal(got.Shapes, want) {
			t.Fatalf("%+v gave %v, %v; want %v on\n%v", opts, got, err, want, board)
		}
	}
}

func TestFillHolesKeepsTheShapesOfZerosAtTheBorder(t *testing.T) {
	rng := gridtest.Rand(2)
	for range 200 {
		board := gridtest.Random(rng, 1+rng.IntN(24), gridtest.Side(rng))
		rows, cols, zeros := board.Rows(), board.Cols(), board.Clone()
		zeros.Invert()
		framed := gridtest.Board(rows+2, cols+2, func(r, c int) bool { return !board.At(r-1, c-1) })
		outside := shapesOf(framed)[0]
		want := gridtest.Board(rows, cols, func(r, c int) bool { return !outside.At(r+1, c+1) })
		if board.FillHoles(); board.String() != want.String() {
			t.Fatalf("got\n%v\nwant\n%v\nfor the zeros\n%v", board, want, zeros)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, opts := range []rect.Options{{MinWidth: -1}, {Top: -1}, {Aspect: rect.Ratio{Width: 1}}, {Aspect: rect.Ratio{Width: math.MaxInt, Height: 1}}} {
		if _, err := rect.Solve(t.Context(), gridtest.Numbered(2, 2, 15), opts); err == nil {
			t.Errorf("took %+v", opts)
		}
	}
	huge := rect.Options{MinWidth: math.MaxInt, MinHeight: math.MaxInt, Aspect: rect.Ratio{Width: 1, Height: 1 << 24}}
	if got, err := rect.Solve(t.Context(), gridtest.Numbered(2, 2, 15), huge); err != nil || !got.Box.Empty() {
		t.Errorf("got %v, %v", got, err)
	}
}
