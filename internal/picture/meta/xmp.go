package meta

import (
	"image"
	"regexp"
	"strconv"
)

// croppedXMP mends what a crop makes untrue, and leaves every other byte. Among it
// is where a panorama lies on its sphere, without which viewers stretch it.
func croppedXMP(xmp []byte, width int, box image.Rectangle) []byte {
	if len(xmp) == 0 {
		return nil
	}
	const thumbnails, extension = `(?s)<x[am]p:Thumbnails>.*?</x[am]p:Thumbnails>`, `xmpNote:HasExtendedXMP=["']\w*["']`
	xmp = regexp.MustCompile(thumbnails+"|"+extension).ReplaceAll(xmp, nil)

	// A property is written either as an attribute or as an element.
	change := func(names string, to func(old int) int) {
		property := regexp.MustCompile(`(\b(?:` + names + `)\s*(?:=\s*["']|>))(-?\d{1,9})`)
		xmp = property.ReplaceAllFunc(xmp, func(found []byte) []byte {
			parts := property.FindSubmatch(found)
			old, _ := strconv.Atoi(string(parts[2])) // they are digits
			return []byte(string(parts[1]) + strconv.Itoa(to(old)))
		})
	}
	change(`tiff:ImageWidth|exif:PixelXDimension`, func(int) int { return box.Dx() })
	change(`tiff:ImageLength|exif:PixelYDimension`, func(int) int { return box.Dy() })

	// A panorama that was scaled may still count in its former pixels.
	formerWidth := width
	former := func(pixels int) int { return (pixels*formerWidth + width/2) / width }
	change(`GPano:CroppedAreaImageWidthPixels`, func(old int) int {
		formerWidth = old
		return former(box.Dx())
	})
	change(`GPano:CroppedAreaImageHeightPixels`, func(int) int { return former(box.Dy()) })
	change(`GPano:CroppedAreaLeftPixels`, func(old int) int { return old + former(box.Min.X) })
	change(`GPano:CroppedAreaTopPixels`, func(old int) int { return old + former(box.Min.Y) })
	return xmp
}
