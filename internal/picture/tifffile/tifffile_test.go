package tifffile

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/tiff"

	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/internal/picture/ifd"
	"github.com/gridlock/gridlock/internal/picture/meta"
	"github.com/gridlock/gridlock/internal/picture/picturetest"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

func open(t *testing.T, data []byte) pixel.Picture {
	t.Helper()
	f, err := Open(picturetest.File(data))
	if err != nil {
		t.Fatal(err)
	}
	return f.Picture()
}

func TestWhatIsWrittenReadsBackInBothByteOrders(t *testing.T) {
	rng := gridtest.Rand(1)
	for _, layout := range picturetest.Layouts(rng) {
		if layout.HasAlpha() && layout.Model != pixel.RGBA || layout.Depth == 2 || layout.Depth == 4 {
			continue // the library reads none of these
		}
		for _, order := range []ifd.Order{binary.BigEndian, binary.LittleEndian} {
			p := picturetest.Noise(rng, 13, 9, layout)
			var file bytes.Buffer
			if _, err := Write(t.Context(), &file, p, meta.Metadata{Exif: &ifd.Directory{Order: order}}); err != nil {
				t.Fatal(err)
			}
			whole, err := tiff.Decode(bytes.NewReader(file.Bytes()))
			if err != nil {
				t.Fatal(err)
			}
			picturetest.Same(t, p, whole)
			got := open(t, file.Bytes())
			if picturetest.Same(t, got, whole); got.Layout.Model != layout.Model || got.Layout.Depth != layout.Depth {
				t.Errorf("%+v came back as %+v", layout, got.Layout)
			}
		}
	}
}

// plain returns an uncompressed file of the photo as RGBA, in blocks of a size.
func plain(photo *image.NRGBA, block image.Point, change func(*ifd.Directory)) []byte {
	d, size := ifd.New(), photo.Rect.Size()
	d.SetNumbers(tagWidth, ifd.Long, size.X)
	d.SetNumbers(tagHeight, ifd.Long, size.Y)
	d.SetNumbers(tagBits, ifd.Short, 8, 8, 8, 8)
	d.SetNumbers(tagPhotometric, ifd.Short, photometricRGB)
	offsetsTag, countsTag := tagStripOffsets, tagStripCounts
	if d.SetNumbers(tagRowsInStrip, ifd.Long, block.Y); block.X != size.X {
		offsetsTag, countsTag = tagTileOffsets, tagTileCounts
		d.SetNumbers(tagTileWidth, ifd.Long, block.X)
		d.SetNumbers(tagTileHeight, ifd.Long, block.Y)
	}
	var data []byte
	var offsets []int
	for top := 0; top < size.Y; top += block.Y {
		for left := 0; left < size.X; left += block.X {
			offsets = append(offsets, len(data))
			for i := range block.X * block.Y {
				c := photo.NRGBAAt(left+i%block.X, top+i/block.X)
				data = append(data, c.R, c.G, c.B, c.A)
			}
		}
	}
	d.SetNumbers(countsTag, ifd.Long, slices.Repeat([]int{4 * block.X * block.Y}, len(offsets))...)
	change(d)
	return append(d.EncodeBefore(offsetsTag, offsets), data...)
}

// None of these files says what its fourth sample is, as OpenCV's do not.
func TestBandsOfStripsAndOfTiles(t *testing.T) {
	photo, part := picturetest.Photo(700, 1100), image.Rect(3, 400, 690, 1099)
	photo.Pix[photo.PixOffset(5, 500)+3] = 7
	for _, block := range []image.Point{{700, 1}, {700, 7}, {700, 1100}, {256, 256}, {1040, 1040}} {
		if block.X > 1024 {
			photo = picturetest.Photo(1050, 1100)
		}
		p := open(t, plain(photo, block, func(*ifd.Directory) {}))
		picturetest.Same(t, p.Crop(part), photo.SubImage(part))
	}
}

func TestKindsThatAreNotReadAreNamed(t *testing.T) {
	for _, c := range []struct {
		tag    ifd.Tag
		values []int
		says   string
	}{
		{tagSampleFormat, []int{3, 3, 3, 3}, "floating-point"},
		{tagSampleFormat, []int{2}, "signed"},
		{tagCompression, []int{7}, "JPEG compression"},
		{tagCompression, []int{50000}, "Zstandard"},
		{tagCompression, []int{999}, "type 999"},
		{tagPhotometric, []int{5}, "CMYK"},
		{tagPhotometric, []int{6}, "YCbCr"},
		{tagPhotometric, []int{1}, "4 channels"},
		{tagBits, []int{32, 32, 32, 32}, "32-bit"},
		{tagPlanes, []int{2}, "separate colour planes"},
		{tagDNGVersion, []int{1}, "raw"},
	} {
		data := plain(picturetest.Photo(4, 4), image.Pt(4, 4), func(d *ifd.Directory) { d.SetNumbers(c.tag, ifd.Short, c.values...) })
		_, err := Open(picturetest.File(data))
		if err == nil || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), "damaged") {
			t.Errorf("got %v, want %q", err, c.says)
		}
	}
}
