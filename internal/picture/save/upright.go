package save

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"slices"

	"golang.org/x/image/bmp"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/meta"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// writeUpright writes a format that has no tag for the orientation, so here the
// pixels themselves are turned.
func (c *crop) writeUpright(ctx context.Context, w io.Writer, ending string) (kept meta.Parts, err error) {
	orientation := c.metadata.Orientation()
	if c.Picture, err = c.Upright(ctx, orientation); err != nil {
		return 0, err
	}
	c.metadata = c.metadata.Upright()
	switch ending {
	case ".bmp":
		return meta.PixelSize, c.writeBMP(ctx, w)
	case ".gif":
		return meta.Texts, c.writeGIF(ctx, w)
	}
	return 0, c.writeNetpbm(ctx, w, ending)
}

func (c *crop) writeBMP(ctx context.Context, w io.Writer) error {
	img, err := c.opaqueImage(ctx)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := bmp.Encode(&file, img); err != nil {
		return err
	}
	if r := c.metadata.Resolution; r.PerInch { // which the encoder leaves at 0
		const acrossAt, downAt = 38, 42
		x, y := r.In(meta.Metre, math.MaxInt32)
		binary.LittleEndian.PutUint32(file.Bytes()[acrossAt:], uint32(x))
		binary.LittleEndian.PutUint32(file.Bytes()[downAt:], uint32(y))
	}
	_, err = file.WriteTo(w)
	return err
}

// opaqueImage keeps a palette where there is one. Few programs read alpha from a BMP.
func (c *crop) opaqueImage(ctx context.Context) (image.Image, error) {
	if c.Layout.Size() == 1 && !c.Layout.HasAlpha() {
		return c.paletted(ctx)
	}
	c.convert(pixel.RGB, 8)
	c.convert(pixel.RGBA, 8)
	pix, err := c.Bytes(ctx)
	return &image.NRGBA{Pix: pix, Stride: c.RowSize(), Rect: image.Rect(0, 0, c.Width, c.Height)}, err
}

// paletted lists the colours that are used, and refuses to change any.
func (c *crop) paletted(ctx context.Context) (*image.Paletted, error) {
	img := image.NewPaletted(image.Rect(0, 0, c.Width, c.Height), nil)
	indexes := map[color.NRGBA]byte{}
	c.convert(pixel.RGBA, 8)
	return img, c.EachRow(ctx, func(y int, row []byte) error {
		for x := range c.Width {
			colour := color.NRGBA{R: row[4*x], G: row[4*x+1], B: row[4*x+2], A: row[4*x+3]}
			if colour.A == 0 {
				colour = color.NRGBA{}
			}
			if _, listed := indexes[colour]; !listed {
				if len(indexes) == 256 || colour.A%0xff != 0 {
					return msg.T("a GIF holds only 256 colours, and none that is half transparent: write .png",
						"GIF에는 256색까지만 담을 수 있고 반투명한 색은 담을 수 없습니다. .png로 저장해 주세요")
				}
				indexes[colour] = byte(len(img.Palette))
				img.Palette = append(img.Palette, colour)
			}
			img.SetColorIndex(x, y, indexes[colour])
		}
		return nil
	})
}

func (c *crop) writeGIF(ctx context.Context, w io.Writer) error {
	img, err := c.paletted(ctx)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := gif.Encode(&file, img, nil); err != nil {
		return err
	}
	// The encoder knows no comments. They go after the header and its palette.
	const headerSize, flagsAt, commentMark = 13, 10, "\x21\xfe"
	start := slices.Clone(file.Next(headerSize + 3<<(file.Bytes()[flagsAt]&7+1)))
	for _, text := range c.metadata.Texts {
		start = append(start, commentMark...)
		for piece := range slices.Chunk([]byte(text.String()), math.MaxUint8) {
			start = append(append(start, byte(len(piece))), piece...)
		}
		start = append(start, 0)
	}
	_, err = w.Write(slices.Concat(start, file.Bytes()))
	return err
}

func (c *crop) writeNetpbm(ctx context.Context, w io.Writer, ending string) error {
	isBilevel := c.Layout.Model == pixel.Grey && c.Layout.Depth == 1 && !c.Layout.HasAlpha()
	depth := max(c.Layout.Depth, 8)
	full := 1<<depth - 1
	maxLevel := cmp.Or(c.maxLevel, full)
	header := fmt.Sprintf("%d %d\n%d\n", c.Width, c.Height, maxLevel)
	switch {
	case ending == ".pbm" && !isBilevel, ending == ".pgm" && !c.Layout.IsGrey():
		return msg.T("the picture has colours that %s cannot hold: write .pnm", "%s 형식에 담을 수 없는 색이 있습니다. .pnm으로 저장해 주세요", ending)
	case ending == ".ppm" || !c.Layout.IsGrey():
		header = "P6\n" + header
		c.convert(pixel.RGB, depth)
	case ending == ".pgm" || !isBilevel:
		header = "P5\n" + header
		c.convert(pixel.Grey, depth)
	default:
		header = fmt.Sprintf("P4\n%d %d\n", c.Width, c.Height)
	}
	if _, err := io.WriteString(w, header); err != nil {
		return err
	}
	var stored []byte
	return c.EachRow(ctx, func(_ int, row []byte) error {
		stored = c.Layout.AppendPacked(stored[:0], row)
		if c.Layout.Depth == 1 { // where 1 is black
			for i := range stored {
				stored[i] ^= 0xff
			}
		} else if maxLevel != full {
			stored = rescale(stored, depth, maxLevel)
		}
		_, err := w.Write(stored)
		return err
	})
}

// rescale gives samples, in place, the values that they had under a Netpbm maximum.
func rescale(row []byte, depth, maxLevel int) []byte {
	out := row[:0]
	for sample := range slices.Chunk(row, depth/8) {
		level := int(sample[0])<<8 | int(sample[len(sample)-1])
		level = (level*maxLevel + pixel.Full/2) / pixel.Full
		if maxLevel > math.MaxUint8 {
			out = append(out, byte(level>>8))
		}
		out = append(out, byte(level))
	}
	return out
}
