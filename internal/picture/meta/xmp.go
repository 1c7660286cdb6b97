package meta

import (
	"image"
	"regexp"
	"strconv"
)

// croppedXMP mends what a crop makes untrue, and leaves every other byte. Among it
// is where a panorama lies on its sphere, without which viewers stretch it.
func croppedXMP(xmp []byte, box image.Rectangle) []byte {
	if len(xmp) == 0 {
		return nil
	}
	xmp = regexp.MustCompile(`(?s)<x[am]p:Thumbnails>.*?</x[am]p:Thumbnails>`).ReplaceAll(xmp, nil)
	// A property is written either as an attribute or as an element.
	change := func(names string, to func(old int) int) {
		property := regexp.MustCompile(`(\b(?:` + names + `)\s*(?:=\s*["']|>))(-?\d+)`)
		xmp = property.ReplaceAllFunc(xmp, func(found []byte) []byte {
			parts := property.FindSubmatch(found)
			old, _ := strconv.Atoi(string(parts[2])) // digits too many for a number are no place anyway
			return []byte(string(parts[1]) + strconv.Itoa(to(old)))
		})
	}
	change(`tiff:ImageWidth|exif:PixelXDimension|GPano:CroppedAreaImageWidthPixels`, func(int) int { return box.Dx() })
	change(`tiff:ImageLength|exif:PixelYDimension|GPano:CroppedAreaImageHeightPixels`, func(int) int { return box.Dy() })
	change(`GPano:CroppedAreaLeftPixels`, func(old int) int { return old + box.Min.X })
	change(`GPano:CroppedAreaTopPixels`, func(old int) int { return old + box.Min.Y })
	return xmp
}
