package meta

import (
	"bytes"
	"image"
	"io"

	"github.com/gridlock/gridlock/internal/picture/ifd"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// ExifMark stands before the EXIF block in a JPEG, and by mistake in other files.
const ExifMark = "Exif\x00\x00"

const (
	tagOrientation     ifd.Tag = 274
	tagSubjectArea     ifd.Tag = 37396
	tagPixelWidth      ifd.Tag = 40962
	tagPixelHeight     ifd.Tag = 40963
	tagSubjectLocation ifd.Tag = 41492
)

// storageTags say how a TIFF's pixels are stored, or point to them.
func storageTags() []ifd.Tag {
	return []ifd.Tag{
		254, 255, 256, 257, 258, 259, 262, 266, 273, 277, 278, 279, 280, 281, 284, 288, 289, 292, 293, 297,
		317, 320, 322, 323, 324, 325, 330, 338, 339, 340, 341, 347, 512, 513, 514, 519, 520, 521, 530,
	}
}

// ReadExif takes an EXIF block.
func (m *Metadata) ReadExif(block []byte) {
	block = bytes.TrimPrefix(block, []byte(ExifMark))
	d, err := ifd.Read(io.NewSectionReader(bytes.NewReader(block), 0, int64(len(block))))
	if err != nil {
		m.Unkept |= Damaged
		return
	}
	m.TakeTags(d)
}

// TakeTags takes the first directory of an EXIF block or of a TIFF file.
func (m *Metadata) TakeTags(d *ifd.Directory) {
	if d.Skipped {
		m.Unkept |= Damaged
	}
	m.Exif = d.Clone()
	m.Exif.Remove(storageTags()...)
	if tagged := resolutionOf(d); tagged.weight() > m.Resolution.weight() {
		m.Resolution = tagged
	}
}

// Orientation returns how viewers turn the picture, from 1 for upright to 8.
func (m Metadata) Orientation() int {
	if orientation := m.Exif.Number(tagOrientation); orientation > 1 && orientation <= 8 {
		return orientation
	}
	return 1
}

// OrientationAlone returns the least EXIF that shows the picture the right way up.
func (m Metadata) OrientationAlone() *ifd.Directory { return m.Exif.Only(tagOrientation) }

func croppedExif(d *ifd.Directory, box image.Rectangle) *ifd.Directory {
	d = d.Clone()
	details := d.Sub(ifd.Exif)
	details.Remove(tagSubjectArea, tagSubjectLocation)
	if details.Remove(tagPixelWidth, tagPixelHeight) {
		details.SetNumbers(tagPixelWidth, ifd.Long, box.Dx())
		details.SetNumbers(tagPixelHeight, ifd.Long, box.Dy())
	}
	return d
}

// Upright returns the metadata for pixels that have been turned as viewers would.
func (m Metadata) Upright() Metadata {
	if pixel.IsSideways(m.Orientation()) {
		m.Resolution.X, m.Resolution.Y = m.Resolution.Y, m.Resolution.X
	}
	m.Exif = m.Exif.Clone()
	m.Exif.Remove(tagOrientation)
	return m
}
