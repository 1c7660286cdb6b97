package pixel

import (
	"context"
	"image"
	"image/color"
	"slices"

	"github.com/gridlock/gridlock/internal/engine/progress"
)

// A Visitor is given a row, which it may neither change nor keep.
type Visitor func(y int, row []byte) error

// A Picture gives its rows from the top, as often as it is asked. It may decode
// them anew each time, so that a large file is never in memory as a whole.
type Picture struct {
	Width, Height int
	Layout        Layout
	// Rows visits the rows [from, to) in order, and stops at the first error.
	Rows func(ctx context.Context, from, to int, visit Visitor) error
}

// EachRow visits all the rows.
func (p Picture) EachRow(ctx context.Context, visit Visitor) error {
	return p.Rows(ctx, 0, p.Height, visit)
}

// RowSize returns how many bytes a row takes.
func (p Picture) RowSize() int { return p.Width * p.Layout.Size() }

// FromRows returns a picture whose rows are at hand. The function may return the
// same buffer each time.
func FromRows(width, height int, layout Layout, row func(y int) []byte) Picture {
	return Picture{width, height, layout, func(ctx context.Context, from, to int, visit Visitor) error {
		for y := from; y < to; y++ {
			if err := progress.Step(ctx, y-from, to-from); err != nil {
				return err
			}
			if err := visit(y, row(y)); err != nil {
				return err
			}
		}
		return nil
	}}
}

// FromBytes returns the picture whose rows follow each other in pix.
func FromBytes(width, height int, layout Layout, pix []byte) Picture {
	size := width * layout.Size()
	return FromRows(width, height, layout, func(y int) []byte { return pix[y*size:][:size] })
}

// Bytes returns all the rows, one after another.
func (p Picture) Bytes(ctx context.Context) ([]byte, error) {
	pix := make([]byte, 0, p.Height*p.RowSize())
	err := p.EachRow(ctx, func(_ int, row []byte) error {
		pix = append(pix, row...)
		return nil
	})
	return pix, err
}

// Crop returns the part of the picture within r.
func (p Picture) Crop(r image.Rectangle) Picture {
	left, right := r.Min.X*p.Layout.Size(), r.Max.X*p.Layout.Size()
	return Picture{r.Dx(), r.Dy(), p.Layout, func(ctx context.Context, from, to int, visit Visitor) error {
		return p.Rows(ctx, r.Min.Y+from, r.Min.Y+to, func(y int, row []byte) error {
			return visit(y-r.Min.Y, row[left:right])
		})
	}}
}

// Convert returns the picture in another model, which is not Indexed. If that has
// no alpha, a pixel that is not opaque is laid on black, and flattened is called.
func (p Picture) Convert(model Model, depth int, flattened func()) Picture {
	layout := Layout{Model: model, Depth: depth}
	if p.Layout.Model == model && p.Layout.Depth == depth && p.Layout.Key == nil {
		return p
	}
	flatten := p.Layout.HasAlpha() && !layout.HasAlpha()
	return Picture{p.Width, p.Height, layout, func(ctx context.Context, from, to int, visit Visitor) error {
		var buffer [stretch]color.NRGBA64
		var converted []byte
		return p.Rows(ctx, from, to, func(y int, row []byte) error {
			converted = converted[:0]
			p.Layout.eachStretch(row, &buffer, func(_ int, colours []color.NRGBA64) {
				if flatten && layOnBlack(colours) {
					flattened()
				}
				converted = layout.appendColours(converted, colours)
			})
			return visit(y, converted)
		})
	}}
}

// layOnBlack reports whether any pixel was not opaque.
func layOnBlack(colours []color.NRGBA64) (changed bool) {
	for i, c := range colours {
		if c.A != Full {
			r, g, b, _ := c.RGBA()
			colours[i] = color.NRGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: Full}
			changed = true
		}
	}
	return changed
}

// Upright returns the picture as a viewer shows it under an EXIF orientation.
func (p Picture) Upright(ctx context.Context, orientation int) (Picture, error) {
	if orientation <= 1 {
		return p, nil
	}
	pix, err := p.Bytes(ctx)
	if err != nil {
		return Picture{}, err
	}
	// Where the shown top-left pixel is stored, and how far on its two neighbours are.
	size := p.Layout.Size()
	origin, right, down := 0, size, p.RowSize()
	if slices.Contains([]int{2, 3, 7, 8}, orientation) {
		origin, right = p.RowSize()-size, -right
	}
	if slices.Contains([]int{3, 4, 6, 7}, orientation) {
		origin, down = origin+(p.Height-1)*p.RowSize(), -down
	}
	width, height := p.Width, p.Height
	if IsSideways(orientation) {
		width, height, right, down = height, width, down, right
	}
	row := make([]byte, width*size)
	return FromRows(width, height, p.Layout, func(y int) []byte {
		for x := range width {
			copy(row[x*size:][:size], pix[origin+y*down+x*right:])
		}
		return row
	}), nil
}

// IsSideways reports whether an EXIF orientation swaps width and height.
func IsSideways(orientation int) bool { return orientation >= 5 }
