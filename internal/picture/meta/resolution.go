package meta

import (
	"math"

	"github.com/gridlock/gridlock/internal/picture/ifd"
)

// A Resolution is how many pixels there are across and down in the same length.
type Resolution struct {
	X, Y    float64
	PerInch bool // or else the two give only the shape of a pixel
}

// Lengths in inches.
const (
	Inch       = 1.0
	Centimetre = 1 / 2.54
	Metre      = 100 * Centimetre
)

// NewResolution takes the pixels in a length, which is 0 if it is not known.
func NewResolution(x, y, length float64) Resolution {
	switch {
	case x <= 0 || y <= 0 || length == 0 && x == y:
		return Resolution{}
	case length == 0:
		return Resolution{X: x, Y: y}
	}
	perInch := func(pixels float64) float64 {
		// 11811 a metre is as near as whole numbers come to 300 an inch.
		if whole := math.Round(pixels / length); length == Metre && math.Round(whole*length) == pixels {
			return whole
		}
		return pixels / length
	}
	return Resolution{perInch(x), perInch(y), true}
}

// IsKnown reports whether the file said anything.
func (r Resolution) IsKnown() bool { return r != Resolution{} }

// weight settles a file that gives two resolutions: 72 or 96 is what programs
// write when they know none.
func (r Resolution) weight() int {
	switch {
	case !r.IsKnown():
		return 0
	case !r.PerInch:
		return 1
	case r.X == 72 || r.X == 96:
		return 2
	}
	return 3
}

// In returns the whole pixels in a length, from 1 to most. Without a unit it returns the shape.
func (r Resolution) In(length float64, most int) (x, y int) {
	if !r.PerInch {
		length = min(1, float64(most)/max(r.X, r.Y))
	}
	whole := func(pixels float64) int { return int(min(max(math.Round(pixels*length), 1), float64(most))) }
	return whole(r.X), whole(r.Y)
}

// The tags of a resolution in TIFF and EXIF.
const (
	TagXResolution    ifd.Tag = 282
	TagYResolution    ifd.Tag = 283
	TagResolutionUnit ifd.Tag = 296
)

const (
	unitNone       = 1
	unitInch       = 2
	unitCentimetre = 3
)

func resolutionOf(d *ifd.Directory) Resolution {
	length := Inch
	switch d.Number(TagResolutionUnit) {
	case unitNone:
		length = 0
	case unitCentimetre:
		length = Centimetre
	}
	return NewResolution(d.Fraction(TagXResolution), d.Fraction(TagYResolution), length)
}

// SetTags writes the resolution into a TIFF's directory, which must have one.
func (r Resolution) SetTags(d *ifd.Directory) {
	unit := unitNone
	if r.PerInch {
		unit = unitInch
	}
	set := func(tag ifd.Tag, pixels float64) {
		parts := 1000.0
		if pixels == math.Round(pixels) || pixels > 1e6 {
			parts = 1
		}
		d.SetNumbers(tag, ifd.Rational, int(min(max(math.Round(pixels*parts), 1), math.MaxInt32)), int(parts))
	}
	set(TagXResolution, r.X)
	set(TagYResolution, r.Y)
	d.SetNumbers(TagResolutionUnit, ifd.Short, unit)
}
