package jpegfile

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"testing"

	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/internal/picture/ifd"
	"github.com/gridlock/gridlock/internal/picture/meta"
	"github.com/gridlock/gridlock/internal/picture/picturetest"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

func write(t *testing.T, p pixel.Picture, m meta.Metadata, q Quality) (data []byte, shown image.Image, kept meta.Parts) {
	t.Helper()
	var file bytes.Buffer
	kept, err := Write(t.Context(), &file, p, m, q)
	if err == nil {
		shown, err = jpeg.Decode(bytes.NewReader(file.Bytes()))
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), shown, kept
}

func TestASourcesQualityGivesItsSizeAndItsError(t *testing.T) {
	colour := picturetest.Photo(1203, 950) // several bands, and no side is whole blocks
	grey := image.NewGray(colour.Rect)
	draw.Draw(grey, grey.Rect, colour, image.Point{}, draw.Src)
	for _, c := range []struct {
		img     image.Image
		quality int
	}{{colour, 30}, {colour, 90}, {grey, 75}} {
		var source bytes.Buffer
		if err := jpeg.Encode(&source, c.img, &jpeg.Options{Quality: c.quality}); err != nil {
			t.Fatal(err)
		}
		theirs, _ := jpeg.Decode(bytes.NewReader(source.Bytes()))
		q := Inspect(source.Bytes()).Quality
		data, ours, _ := write(t, pixel.FromImage(c.img), meta.Metadata{}, q)
		size, loss := float64(len(data))/float64(source.Len()), picturetest.MeanError(ours, c.img)/picturetest.MeanError(theirs, c.img)
		if Inspect(data).Quality != q || size < 0.9 || size > 1.05 || loss > 1.05 {
			t.Errorf("at %d the file is %.2f times the source, and the error %.2f times", c.quality, size, loss)
		}
	}
}

func TestEverySamplingAndSmallSize(t *testing.T) {
	ratios := map[[2]int]image.YCbCrSubsampleRatio{
		{1, 1}: image.YCbCrSubsampleRatio444, {2, 1}: image.YCbCrSubsampleRatio422,
		{1, 2}: image.YCbCrSubsampleRatio440, {2, 2}: image.YCbCrSubsampleRatio420,
	}
	for shared, ratio := range ratios {
		for _, side := range []int{1, 7, 8, 17, 33} {
			q, photo := Quality{}.orDefault(), picturetest.Photo(side, 40-side)
			q.across, q.down = shared[0], shared[1]
			data, shown, _ := write(t, pixel.FromImage(photo), meta.Metadata{}, q)
			if loss := picturetest.MeanError(shown, photo); shown.(*image.YCbCr).SubsampleRatio != ratio || Inspect(data).Quality != q || loss > 2.5 {
				t.Errorf("%v at the width %d: the error is %.1f", ratio, side, loss)
			}
		}
	}
}

func TestTheLargestValuesAndTheRarestCodes(t *testing.T) {
	p := picturetest.Noise(gridtest.Rand(1), 200, 200, pixel.Layout{Model: pixel.RGB, Depth: 1})
	pix, _ := p.Bytes(t.Context())
	for i := range pix {
		if i > len(pix)/2 { // blocks of blue and yellow
			pix[i] = byte(i/24+i%3/2) & 1
		}
		pix[i] *= 0xff
	}
	p = pixel.FromBytes(200, 200, pixel.Layout{Model: pixel.RGB, Depth: 8}, pix)
	q := Quality{across: 1, down: 1}
	for i := range q.steps {
		copy(q.steps[i][:], bytes.Repeat([]byte{1}, 64))
	}
	want, _ := picturetest.Colours(p)
	if _, shown, _ := write(t, p, meta.Metadata{}, q); picturetest.MeanError(shown, want) > 1 {
		t.Errorf("the error is %.1f", picturetest.MeanError(shown, want))
	}
}

func TestMetadataTooLargeForOneSegment(t *testing.T) {
	large := bytes.Repeat([]byte("0123456789"), 15000)
	m := meta.Metadata{Profile: large, XMP: large, Exif: ifd.New()}
	m.Exif.SetNumbers(274, ifd.Short, 6)
	m.Exif.SetBytes(270, ifd.ASCII, large)
	data, _, kept := write(t, pixel.FromImage(picturetest.Photo(8, 8)), m, Quality{})
	got := Inspect(data).Metadata
	if lost := m.Parts() &^ kept; lost != meta.XMP|meta.Exif || !bytes.Equal(got.Profile, large) || got.Orientation() != 6 {
		t.Errorf("lost %v; the profile has %d bytes, and the orientation is %d", lost.Names(), len(got.Profile), got.Orientation())
	}
}
