package raster

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// An Array is a NumPy array that is kept whole, to be cropped.
type Array struct {
	HasNaN bool

	header npyHeader
	data   []byte
}

// npyImage shows an array as a picture in which NaN is transparent, 0 is black,
// and every other number is white.
func npyImage(_ context.Context, in *Input, opts Options) (*Image, error) {
	h, err := openNPY(in, opts)
	if err != nil {
		return nil, err
	}
	// Memory is taken as the data arrives, and not on the header's word.
	size := h.rows * h.cols * int64(h.size)
	data, err := io.ReadAll(io.LimitReader(in, size))
	if err == nil && int64(len(data)) < size {
		err = io.EOF
	}
	if err != nil {
		return nil, cutShort(err, -1, int(h.rows))
	}
	if err := h.checkEnd(in); err != nil {
		return nil, err
	}
	array := &Array{header: h, data: data}
	values := make([]float64, stretch)
	for raw := range slices.Chunk(data, stretch*h.size) {
		part := values[:len(raw)/h.size]
		h.decode(part, raw)
		array.HasNaN = array.HasNaN || slices.ContainsFunc(part, math.IsNaN)
	}
	return &Image{Picture: array.picture(), Array: array}, nil
}

func (a *Array) picture() pixel.Picture {
	width, height := int(a.header.cols), int(a.header.rows)
	palette := pixel.PaletteOf(color.Palette{color.Black, color.White, color.Transparent})
	values, row := make([]float64, width), make([]byte, width)
	var raw []byte
	return pixel.FromRows(width, height, pixel.Layout{Model: pixel.Indexed, Depth: 8, Palette: palette}, func(y int) []byte {
		raw = a.appendRow(raw[:0], y, 0, width)
		a.header.decode(values, raw)
		for x, v := range values {
			row[x] = byte(bit(v != 0) + bit(math.IsNaN(v)))
		}
		return row
	})
}

// appendRow adds the stored values of the columns [left, right).
func (a *Array) appendRow(raw []byte, y, left, right int) []byte {
	h := a.header
	if !h.fortran {
		return append(raw, a.data[(y*int(h.cols)+left)*h.size:][:(right-left)*h.size]...)
	}
	for x := left; x < right; x++ {
		raw = append(raw, a.data[(x*int(h.rows)+y)*h.size:][:h.size]...)
	}
	return raw
}

// WriteCrop writes a part of the array as a .npy file of the same type, row by row.
func (a *Array) WriteCrop(w io.Writer, box image.Rectangle) error {
	shape := fmt.Sprint(box.Dy(), ", ", box.Dx())
	if a.header.hasChannel {
		shape += ", 1"
	}
	// Spaces and a line end make the values start at a multiple of 64.
	const start, alignment = npyMagic + "\x01\x00", 64
	text := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }", a.header.descr, shape)
	text += strings.Repeat(" ", alignment-1-(len(start)+2+len(text))%alignment) + "\n"
	raw := append(binary.LittleEndian.AppendUint16([]byte(start), uint16(len(text))), text...)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		raw = a.appendRow(raw, y, box.Min.X, box.Max.X)
		if _, err := w.Write(raw); err != nil {
			return err
		}
		raw = raw[:0]
	}
	return nil
}
