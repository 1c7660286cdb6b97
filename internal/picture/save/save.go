// Package save writes a part of an image so that it is shown as its source is, and
// says what the chosen format could not keep.
package save

import (
	"context"
	"image"
	"io"
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/jpegfile"
	"github.com/gridlock/gridlock/internal/picture/meta"
	"github.com/gridlock/gridlock/internal/picture/pixel"
	"github.com/gridlock/gridlock/internal/picture/pngfile"
	"github.com/gridlock/gridlock/internal/picture/raster"
	"github.com/gridlock/gridlock/internal/picture/tifffile"
)

// ArrayEnding is the one ending for an array's crop.
const ArrayEnding = ".npy"

// Endings lists the endings of the names under which an image's crop can be written.
func Endings() []string {
	return []string{".png", ".jpg", ".jpeg", ".jfif", ".tif", ".tiff", ".bmp", ".gif", ".pbm", ".pgm", ".ppm", ".pnm"}
}

// CanWrite reports whether an image's crop can have a name with this ending.
func CanWrite(img *raster.Image, ending string) bool {
	if img.Array != nil {
		return ending == ArrayEnding
	}
	return slices.Contains(Endings(), ending)
}

// A crop is on its way into a format.
type crop struct {
	pixel.Picture
	metadata meta.Metadata
	maxLevel int        // of a Netpbm source
	lost     meta.Parts // by changing the pixels
}

// Crop writes the part of an image within a box, in the format of an ending that
// [CanWrite] allows. It returns what was lost.
func Crop(ctx context.Context, w io.Writer, img *raster.Image, box image.Rectangle, ending string) (lost meta.Parts, err error) {
	if img.Array != nil {
		return 0, img.Array.WriteCrop(w, box)
	}
	c := &crop{Picture: img.Crop(box), metadata: img.Metadata.Cropped(img.Width, box).Suited(img.Layout.IsGrey()), maxLevel: img.MaxLevel}
	var kept meta.Parts
	switch ending {
	case ".png":
		kept, err = pngfile.Write(ctx, w, c.Picture, c.metadata)
	case ".jpg", ".jpeg", ".jfif":
		c.convert(c.opaqueModel(), 8)
		kept, err = jpegfile.Write(ctx, w, c.Picture, c.metadata, img.Quality)
	case ".tif", ".tiff":
		c.spellOutAlpha()
		kept, err = tifffile.Write(ctx, w, c.Picture, c.metadata)
	default:
		kept, err = c.writeUpright(ctx, w, ending)
	}
	return c.metadata.Parts()&^kept | c.metadata.Unkept | c.lost, err
}

// LossNote words what Crop returned.
func LossNote(lost meta.Parts) msg.Text {
	return msg.T("the crop could not keep: %s", "자른 파일에 담지 못한 것: %s", lost.Names())
}

func (c *crop) convert(model pixel.Model, depth int) {
	if depth < c.Layout.Depth {
		c.lost |= meta.Depth
	}
	c.Picture = c.Convert(model, depth, func() { c.lost |= meta.Transparency })
}

func (c *crop) opaqueModel() pixel.Model {
	if c.Layout.IsGrey() {
		return pixel.Grey
	}
	return pixel.RGB
}

// spellOutAlpha gives transparency a sample of its own, in place of a colour that
// stands for it.
func (c *crop) spellOutAlpha() {
	switch depth := max(c.Layout.Depth, 8); {
	case !c.Layout.HasAlpha():
	case c.Layout.IsGrey():
		c.convert(pixel.GreyAlpha, depth)
	default:
		c.convert(pixel.RGBA, depth)
	}
}
