package imageio_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/gridio/imageio"
	"github.com/gridlock/gridlock/internal/engine/gridtest"
)

func ExampleReadBoard() {
	pgm := "P2 3 2 255  0 200 255  90 255 0"
	board, _ := imageio.ReadBoard(context.Background(), strings.NewReader(pgm), imageio.Options{Threshold: new(100.0)})
	fmt.Println(board)
	// Output:
	// 011
	// 010
}

// read returns the board with "/" between rows, and the notes or the error.
func read(data []byte, opts imageio.Options) (board, said string) {
	opts.Note = func(note error) { said += note.Error() }
	b, err := imageio.ReadBoard(context.Background(), bytes.NewReader(data), opts)
	if err != nil {
		return "error", err.Error()
	}
	return strings.ReplaceAll(b.String(), "\n", "/"), said
}

func encoded(encode func(io.Writer, image.Image) error, img image.Image) []byte {
	var b bytes.Buffer
	if err := encode(&b, img); err != nil {
		panic(err)
	}
	return b.Bytes()
}

func npy(version byte, descr string, fortran bool, shape string, data []byte) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': %s, }\n", descr, map[bool]string{true: "True", false: "False"}[fortran], shape)
	length := binary.LittleEndian.AppendUint32(nil, uint32(len(header)))[:min(2*version, 4)]
	return slices.Concat([]byte("\x93NUMPY"), []byte{version, 0}, length, []byte(header), data)
}

// everyFormat writes a board in each format that keeps it exactly.
func everyFormat(b *grid.Bitmap) map[string][]byte {
	rows, cols := b.Rows(), b.Cols()
	each := func(head string, fortran bool, zero, one string) []byte {
		data := []byte(head)
		for i := range rows * cols {
			r, c := i/cols, i%cols
			if fortran {
				r, c = i%rows, i/rows
			}
			data = append(data, map[bool]string{false: zero, true: one}[b.At(r, c)]...)
		}
		return data
	}
	size, shape, bounds := fmt.Sprint(cols, " ", rows), fmt.Sprintf("(%d, %d)", rows, cols), image.Rect(0, 0, cols, rows)
	p4 := []byte("P4 #comment\n" + size + "\n")
	grey, paletted := image.NewGray16(bounds), image.NewPaletted(bounds, color.Palette{color.Black, color.RGBA{0, 0, 1, 255}})
	for r := range rows {
		line := bytes.Repeat([]byte{0xff}, (cols+7)/8)
		line[len(line)-1] <<= -cols & 7 // white padding must not count
		for c := range cols {
			if b.At(r, c) {
				line[c/8] &^= 0x80 >> (c % 8)
				grey.SetGray16(c, r, color.Gray16{Y: 1})
				paletted.SetColorIndex(c, r, 1)
			}
		}
		p4 = append(p4, line...)
	}
	return map[string][]byte{
		"P1": each("\ufeffP1\r\n# c\r\n"+size+"\r\n", false, "1", "0"), "P2": each("P2 "+size+" 7 ", false, "0 ", "1\n"),
		"P3": each("P3 "+size+" 255 ", false, "0 0 0 ", "0 1 0 "), "P4": p4,
		"P5": each("P5 "+size+" 65535\n", false, "\x00\x00", "\x00\x01"), "P6": each("P6 "+size+" 255\n", false, "\x00\x00\x00", "\n\x00\x00"),
		"bool": npy(1, "|b1", false, shape, each("", false, "\x00", "\x01")), "int": npy(2, ">i2", true, shape, each("", true, "\x00\x00", "\xff\xfe")),
		"half":  npy(3, "<f2", false, shape, each("", false, "\x00\x80", "\x01\x00")),
		"float": npy(1, ">f4", true, shape, each("", true, "\x00\x00\x00\x00", "\x3f\x80\x00\x00")),
		"PNG":   encoded(png.Encode, grey), "BMP": encoded(bmp.Encode, paletted),
		"GIF":  encoded(func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }, paletted),
		"TIFF": encoded(func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }, grey),
		"text": []byte(b.String()),
	}
}

func TestTheSamePixelsGiveTheSameBoard(t *testing.T) {
	rng := gridtest.Rand(1)
	for i := range 25 {
		want := gridtest.Random(rng, gridtest.Side(rng), gridtest.Side(rng))
		if i == 0 {
			want = gridtest.Random(rng, 3, 9001)
		}
		for name, data := range everyFormat(want) {
			if got, said := read(data, imageio.Options{}); got != strings.ReplaceAll(want.String(), "\n", "/") || said != "" {
				t.Fatalf("%s: got %s, %s; want\n%v", name, got, said, want)
			}
			if got, _ := read(data[:len(data)/2], imageio.Options{}); got != "error" && name != "text" {
				t.Fatalf("half of a %s file gave %s", name, got)
			}
		}
	}
}

func TestALargePBMFromAFileAndFromAPipe(t *testing.T) {
	for _, size := range [][2]int{{4200, 4099}, {2, 9_000_001}, {1_200_000, 3}} {
		rng, line := gridtest.Rand(1), (size[1]+7)/8
		head := fmt.Sprintf("P4 %d %d\n", size[1], size[0])
		data := make([]byte, size[0]*line)
		for i := range data {
			data[i] = byte(rng.Uint32())
		}
		path := filepath.Join(t.TempDir(), "mask")
		if err := os.WriteFile(path, append([]byte(head), data...), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []io.Reader{file, io.MultiReader(strings.NewReader(head), bytes.NewReader(data))} {
			b, err := imageio.ReadBoard(t.Context(), r, imageio.Options{})
			if err != nil {
				t.Fatal(err)
			}
			ones := 0
			for r := range size[0] {
				for c := range size[1] {
					white := data[r*line+c/8]>>(7-c%8)&1 == 0
					if white {
						ones++
					}
					if b.At(r, c) != white {
						t.Fatalf("%v: cell (%d, %d) is wrong", size, r, c)
					}
				}
			}
			if b.Count() != ones {
				t.Errorf("%v: the padding holds ones", size)
			}
		}
		_ = file.Close()
	}
}

func rowOf(colours ...color.NRGBA) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, 8*len(colours), 1))
	for x := range img.Rect.Dx() {
		img.SetNRGBA(x, 0, colours[x/8])
	}
	return img
}

func TestRulesAndNotes(t *testing.T) {
	toJPEG := func(img image.Image) []byte {
		return encoded(func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 100}) }, img)
	}
	const off, on = "00000000", "11111111"
	faded := encoded(png.Encode, rowOf(color.NRGBA{200, 0, 0, 0}, color.NRGBA{0, 0, 0, 100}))
	greys := toJPEG(rowOf(color.NRGBA{100, 100, 100, 255}, color.NRGBA{160, 160, 160, 255}))
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	frame := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.White})
	var animation bytes.Buffer
	if err := gif.EncodeAll(&animation, &gif.GIF{Image: []*image.Paletted{frame, frame}, Delay: []int{0, 0}}); err != nil {
		t.Fatal(err)
	}
	var inset bytes.Buffer
	right := image.NewPaletted(image.Rect(1, 0, 2, 1), frame.Palette)
	if err := gif.EncodeAll(&inset, &gif.GIF{Image: []*image.Paletted{right}, Delay: []int{0}, Config: image.Config{Width: 2, Height: 1}}); err != nil {
		t.Fatal(err)
	}
	nan := binary.LittleEndian.AppendUint64(make([]byte, 8), math.Float64bits(math.NaN()))
	file := func(name string) string {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for _, c := range []struct {
		data        string
		opts        imageio.Options
		board, said string
	}{
		{string(faded), imageio.Options{}, off + on, ""},
		{string(faded), imageio.Options{Threshold: new(100.0)}, off + off, ""},
		{string(faded), imageio.Options{Channel: grid.Brightness}, on + off, ""},
		{string(faded), imageio.Options{Threshold: new(256.0)}, "error", "0 to 255"},
		{string(faded), imageio.Options{MaxCells: 15}, "error", "too large"},
		{string(greys), imageio.Options{}, off + on, "above 127"},
		{string(greys[:2]) + exif + string(greys[2:]), imageio.Options{Threshold: new(5.0)}, on + on, "orientation 6"},
		{string(toJPEG(rowOf(color.NRGBA{0, 0, 60, 255}))), imageio.Options{}, on, "above 16"},
		{animation.String(), imageio.Options{}, "1", "more than one frame"},
		// Each is 16×1, black and then dark red, and was written by Pillow.
		{file("lossless.webp"), imageio.Options{}, off + on, ""},
		{file("lossy.webp"), imageio.Options{Threshold: new(40.0)}, off + on, ""},
		{file("animated.webp"), imageio.Options{}, off + on, "more than one frame"},
		// The first frame of each lies in the right half of a transparent canvas.
		{file("inset.webp"), imageio.Options{}, off + on, "only part"},
		{inset.String(), imageio.Options{}, "01", "only part"},
		{file("fax.tiff"), imageio.Options{}, off + on, ""},
		{file("reversed.tiff"), imageio.Options{}, "error", "reversed bits"},
		{"P4\r\n8 2\r\n\x00 ", imageio.Options{}, "error", "CR LF"},
		{"P4 8 1\r\n", imageio.Options{}, "11110101", ""},
		{"P4 8 1\n\x00P\x00", imageio.Options{}, "error", "more data"},
		{string(npy(1, "|u1", false, "(1, 2)", nan)), imageio.Options{}, "error", "more data"},
		{strings.Repeat(string(npy(1, "|u1", false, "(1, 1)", []byte{1})), 2), imageio.Options{}, "error", "second array"},
		{"P2 2 1 65535 32639 32640", imageio.Options{Threshold: new(127.0)}, "01", ""},
		{"P2 2 1 15 0 1", imageio.Options{Channel: grid.Alpha}, "11", ""},
		{"P1 1 1 0\nP1 1 1 1", imageio.Options{}, "1", "more than one frame"},
		{"P2 mask\n01", imageio.Options{}, "01", "title"},
		{"P1 2 1 0 0 0", imageio.Options{}, "error", "more data"},
		{"P2 2 1 15 0 16", imageio.Options{}, "error", "row 1, column 2: found 16"},
		{"P5 1 1 0 x", imageio.Options{}, "error", "1 to 65535"},
		{"P4 0 1 ", imageio.Options{}, "error", "empty"},
		{"P4 99999999999999999999 1 ", imageio.Options{}, "error", "too large"},
		{string(npy(1, "|i1", false, "(1, 3)", []byte{0xfe, 0xff, 0})), imageio.Options{Threshold: new(-1.5)}, "011", ""},
		{string(npy(1, "<f8", true, "(2, 1)", nan)), imageio.Options{}, "error", "row 2, column 1: found NaN"},
		{string(npy(1, "<c8", false, "(1, 1)", nan)), imageio.Options{}, "error", `"<c8"`},
		{string(npy(1, "|u1", false, "(3,)", nan)), imageio.Options{}, "error", "1-D"},
		{string(npy(1, "|u1", false, "(2, 2, 1)", []byte{1, 0, 1, 1})), imageio.Options{}, "10/11", ""},
		{string(npy(1, "|u1", true, "(2, 2, 1)", []byte{1, 0, 1, 1})), imageio.Options{}, "11/01", ""},
		{string(npy(1, "|u1", false, "(1, 1, 3)", []byte{1, 0, 1})), imageio.Options{}, "error", "3-D"},
		{"\x00\x00\x00\x18ftypheic", imageio.Options{}, "error", "(HEIC)"},
		{"\x00\x00\x00\x1cftypavif", imageio.Options{}, "error", "(AVIF)"},
		{"SIMPLE  =                    T", imageio.Options{}, "error", "(FITS)"},
	} {
		if board, said := read([]byte(c.data), c.opts); board != c.board || !strings.Contains(said, c.said) || c.said == "" && said != "" {
			t.Errorf("%.40q: got %s and %q, want %s and %q", c.data, board, said, c.board, c.said)
		}
	}
}

func TestAHeaderAloneTakesNoMemory(t *testing.T) {
	for _, data := range []string{
		"P4 65536 65536\n", "P6 4000000000 1 65535\n", "P1 1 60000000\n", "65536 65536\n", "\x93NUMPY\x02\x00\xff\xff\xff\xff",
		string(npy(1, "<f8", true, "(65536, 65536)", nil)), string(npy(1, "<f8", true, "(2, 2000000000)", nil)),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := imageio.ReadBoard(t.Context(), strings.NewReader(data), imageio.Options{})
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; err == nil || errors.Is(err, grid.ErrTooLarge) || taken > 16<<20 {
			t.Errorf("%.30q took %d bytes, and gave %v", data, taken, err)
		}
	}
}
