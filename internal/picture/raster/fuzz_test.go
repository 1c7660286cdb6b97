package raster

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/meta"
)

func FuzzNetpbm(f *testing.F) {
	fuzzRaster(f, func(data []byte) bool { return bytes.Contains(upTo(data, headSize), []byte("P")) },
		"P1\n# c\n3 2\n011\n1 1 0\n", "\ufeffP1 1 1 0\nP1 1 1 1", "P2 2 1 65535 32639 32640", "P3 1 1 7 0 1 7 junk",
		"P4 9 2\n\x00\xff\xaa\x7f", "P4 70 1#c\n123456789", "P5 2 1 300\n\x00\x01\x01\x2c", "P6 1 1 255\n\n\x00\x00",
		"\xff\xfeP\x001\x00 \x001\x00 \x001\x00 \x000\x00", "P4 99999999999999999999 1 ", "P5 1 1 0 x")
}

func FuzzNPY(f *testing.F) {
	var seeds []string
	for i, descr := range []string{"|b1", "|i1", ">i2", "<u4", "<i8", "<f2", ">f4", "<f8", "<c8"} {
		version := byte(1 + i%3)
		for _, rest := range []string{"False, 'shape': (2, 3)", "True, 'shape': (3L, 2L)", "True, 'shape': (65, 1)"} {
			header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, }\n", descr, rest)
			length := binary.LittleEndian.AppendUint32(nil, uint32(len(header)))[:min(2*version, 4)]
			data := strings.Repeat("\x00\x00\x01\x00\x00\x7c", int(descr[2]-'0'))
			if strings.Contains(rest, "65") {
				data = strings.Repeat("\x01", 65*int(descr[2]-'0'))
			}
			seeds = append(seeds, npyMagic+string([]byte{version, 0})+string(length)+header+data)
		}
	}
	fuzzRaster(f, func(data []byte) bool { return bytes.HasPrefix(data, []byte(npyMagic)) }, seeds...)
}

// FuzzImages gives every file to every inspector, and then to its decoder.
func FuzzImages(f *testing.F) {
	const exif = "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	img := image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{color.White, color.Transparent})
	img.Pix[1] = 1
	seeds := []string{exif, "\xff\xd8\xff\xe1\x00\x22" + meta.ExifMark + exif, "\x89PNG\r\n\x1a\n\x00\x00\x00\x1aeXIf" + exif + "....\x00\x00\x00\x04acTL\x00\x00\x00\x02...."}
	for _, encode := range []func(io.Writer, image.Image) error{
		png.Encode, bmp.Encode,
		func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) },
		func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) },
		func(w io.Writer, _ image.Image) error {
			return gif.EncodeAll(w, &gif.GIF{Image: []*image.Paletted{img, img}, Delay: []int{0, 0}})
		},
	} {
		var b strings.Builder
		if err := encode(&b, img); err != nil {
			f.Fatal(err)
		}
		seeds = append(seeds, b.String())
	}
	paths, _ := filepath.Glob("../../../gridio/imageio/testdata/*")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		seeds = append(seeds, string(data))
	}
	fuzzRaster(f, func(data []byte) bool {
		for _, inspect := range []func([]byte) facts{inspectJPEG, inspectGIF, inspectBMP, inspectWebP} {
			inspect(data)
		}
		return true
	}, seeds...)
}

func fuzzRaster(f *testing.F, wanted func(data []byte) bool, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if !wanted(data) {
			return
		}
		whole, bytewise := outcome(t, bytes.NewReader(data)), outcome(t, iotest.OneByteReader(bytes.NewReader(data)))
		if whole != bytewise {
			t.Fatalf("at once: %s\na byte at a time: %s", whole, bytewise)
		}
	})
}

// outcome spells all that a read gives, and checks that it is fit for a terminal.
func outcome(t *testing.T, r io.Reader) string {
	t.Helper()
	in := Open(r)
	if !in.IsRaster() {
		return "text"
	}
	mask, err := in.Mask(t.Context(), Options{MaxCells: 1 << 16, KeepImage: true})
	said := []error{err}
	var words []uint64
	if err == nil {
		said, words = mask.Notes, slices.Clone(mask.Board.Words())
		if mask.Board.ClearPadding(0, mask.Board.Rows()); !slices.Equal(words, mask.Board.Words()) {
			t.Fatal("the padding holds ones")
		}
	}
	for _, s := range said {
		for _, line := range []string{s.Error(), msg.Of(s).EN, msg.Of(s).KO} {
			if line == "" || !utf8.ValidString(line) || utf8.RuneCountInString(line) > 600 ||
				strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) {
				t.Fatalf("%q is not one short line", line)
			}
		}
	}
	return fmt.Sprint(words, said)
}
