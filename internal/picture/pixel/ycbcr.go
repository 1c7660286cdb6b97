package pixel

import (
	"image"
	"slices"
)

// appendYCbCr adds a row as RGB. Its results are those of color.YCbCrToRGB, but it
// works out a colour only once for the pixels that share it.
func appendYCbCr(pix []byte, m *image.YCbCr, y int) []byte {
	left, width := m.Rect.Min.X, m.Rect.Dx()
	pix = slices.Grow(pix, 3*width)
	out := pix[len(pix):][:3*width]
	lumas := m.Y[m.YOffset(left, y):][:width]
	if m.SubsampleRatio != image.YCbCrSubsampleRatio420 && m.SubsampleRatio != image.YCbCrSubsampleRatio422 || left != 0 {
		for x, luma := range lumas {
			at := m.COffset(left+x, y)
			tintOf(m.Cb[at], m.Cr[at]).put(out[3*x:], luma)
		}
		return pix[:len(pix)+len(out)]
	}
	first, count := m.COffset(0, y), (width+1)/2
	blues, reds := m.Cb[first:][:count], m.Cr[first:][:count]
	for i, blue := range blues {
		t := tintOf(blue, reds[i])
		t.put(out[6*i:], lumas[2*i])
		if 2*i+1 < width {
			t.put(out[6*i+3:], lumas[2*i+1])
		}
	}
	return pix[:len(pix)+len(out)]
}

// A tint is what Cb and Cr add to each channel, with 16 bits of fraction (JFIF, section 7).
type tint struct{ red, green, blue int32 }

func tintOf(cb, cr byte) tint {
	blue, red := int32(cb)-128, int32(cr)-128
	return tint{91881 * red, -22554*blue - 46802*red, 116130 * blue}
}

func (t tint) put(rgb []byte, luma byte) {
	grey := int32(luma) * 0x10101
	rgb[2], rgb[1], rgb[0] = clamp(grey+t.blue), clamp(grey+t.green), clamp(grey+t.red)
}

func clamp(v int32) byte { return byte(min(max(v>>16, 0), 0xff)) }
