package raster

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/pixel"
)

// maxPixels is the default limit for a format that is decoded whole, at up to
// eight bytes a pixel.
const maxPixels = 1 << 30

// The default thresholds of lossy formats, whose black and white are not exact.
const (
	lossyGrey   = 127
	lossyColour = 16
)

// A format is one that a library decodes.
type format struct {
	name    string
	matches func(has func(at int, magic string) bool) bool
	config  func(io.Reader) (image.Config, error)
	decode  func(io.Reader) (image.Image, error)
	inspect func(data []byte) facts
}

// facts are what the decoders do not tell.
type facts struct {
	lossy       bool
	moreFrames  bool
	orientation int    // EXIF's; 0 and 1 are upright
	firstFrame  []byte // to decode in place of the file
	inverted    bool   // the decoder swaps black and white
	refusal     error  // why the decoder would get it wrong

	// An animation's frame may cover only part of the picture.
	canvas, offset image.Point
}

func formats() []format {
	type test = func(int, string) bool
	return []format{
		{"PNG", func(has test) bool { return has(0, "\x89PNG") }, png.DecodeConfig, png.Decode, inspectPNG},
		{"JPEG", func(has test) bool { return has(0, "\xff\xd8\xff") }, jpeg.DecodeConfig, jpeg.Decode, inspectJPEG},
		{"GIF", func(has test) bool { return has(0, "GIF87a") || has(0, "GIF89a") }, gif.DecodeConfig, gif.Decode, inspectGIF},
		{"BMP", func(has test) bool { return has(0, "BM") && has(6, "\x00\x00\x00\x00") }, bmp.DecodeConfig, bmp.Decode, func([]byte) facts { return facts{} }},
		{"TIFF", func(has test) bool { return has(0, "II*\x00") || has(0, "MM\x00*") }, tiff.DecodeConfig, tiff.Decode, inspectTIFF},
		{"WebP", func(has test) bool { return has(0, "RIFF") && has(8, "WEBP") }, webp.DecodeConfig, decodeWebP, inspectWebP},
	}
}

func (f format) read(ctx context.Context, in *Input, opts Options) (*Mask, error) {
	if _, err := opts.threshold(0); err != nil {
		return nil, err
	}
	limit := cmp.Or(opts.MaxCells, maxPixels)
	data, err := f.load(in, limit)
	if err != nil {
		return nil, err
	}
	facts := f.inspect(data)
	if facts.refusal != nil {
		return nil, facts.refusal
	}
	if facts.canvas.X > 0 && facts.canvas.Y > 0 {
		if err := checkPixels(facts.canvas.Y, facts.canvas.X, limit); err != nil {
			return nil, err
		}
	}
	if facts.firstFrame != nil {
		data = facts.firstFrame
	}
	if err := f.checkSize(data, limit, true); err != nil {
		return nil, err
	}
	var img image.Image
	err = f.guard(func() (err error) {
		img, err = f.decode(watched{bytes.NewReader(data), progress.Part(ctx, 0, 4, 5)})
		return err
	})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if img.Bounds().Empty() {
		return nil, packed.ErrEmpty
	}
	return maskOf(progress.Part(ctx, 4, 5, 5), img, facts, opts)
}

// load reads the file, but refuses a size that its first part declares too large.
func (f format) load(in io.Reader, limit int64) ([]byte, error) {
	const firstPart = 1 << 20
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(in, firstPart)); err != nil {
		return nil, err
	}
	if err := f.checkSize(data.Bytes(), limit, false); err != nil {
		return nil, err
	}
	most := 9*min(limit, 1<<40) + 64<<20 // even without compression, and with metadata
	if n, err := data.ReadFrom(io.LimitReader(in, most)); err != nil || n < most {
		return data.Bytes(), err
	}
	return nil, msg.Wrap(grid.ErrTooLarge, msg.T("the file is too large for an image of at most %d pixels", "%d픽셀 이하의 이미지로 보기에는 파일이 너무 큽니다", limit))
}

func (f format) checkSize(data []byte, limit int64, whole bool) error {
	var c image.Config
	err := f.guard(func() (err error) {
		c, err = f.config(bytes.NewReader(data))
		return err
	})
	switch {
	case err != nil && whole:
		return err
	case err != nil:
		return nil
	}
	return checkPixels(c.Height, c.Width, limit)
}

func checkPixels(height, width int, limit int64) error {
	rows, cols := int64(height), int64(width)
	if !packed.Fits(rows, cols, limit) {
		return msg.Wrap(grid.ErrTooLarge, msg.T("an image of %d×%d pixels is too large: the limit is %d pixels",
			"%d×%d 픽셀 이미지는 너무 큽니다. 한도는 %d픽셀입니다", cols, rows, limit))
	}
	return packed.CheckSize(rows, cols, max(limit, packed.MaxCells))
}

// guard words a decoder's failure, even if that is a panic.
func (f format) guard(decode func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = msg.T("the %s image is truncated", "%s 이미지가 중간에서 잘렸습니다", f.name)
		} else if err != nil {
			err = msg.T("the %s image is damaged, or of a kind that gridlock does not read (%s)",
				"%s 이미지가 손상되었거나 읽을 수 없는 종류입니다(%s)", f.name, msg.Printable(msg.Clip(err.Error(), 100)))
		}
	}()
	return decode()
}

// watched lets a decoder, which takes no context, report progress and be stopped.
type watched struct {
	data *bytes.Reader
	ctx  context.Context
}

func (w watched) Read(p []byte) (int, error) {
	if err := progress.Step(w.ctx, int(w.data.Size())-w.data.Len(), int(w.data.Size())); err != nil {
		return 0, err
	}
	return w.data.Read(p)
}

func (w watched) ReadAt(p []byte, at int64) (int, error) {
	if err := progress.Step(w.ctx, int(at), int(w.data.Size())); err != nil {
		return 0, err
	}
	return w.data.ReadAt(p, at)
}

// onCanvas puts back the transparent border that an encoder cut from a frame.
func onCanvas(frame image.Image, canvas image.Rectangle, offset image.Point) image.Image {
	out, b := image.NewNRGBA(canvas), frame.Bounds()
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			out.Set(x+offset.X, y+offset.Y, frame.At(x, y))
		}
	}
	return out
}

func maskOf(ctx context.Context, img image.Image, facts facts, opts Options) (mask *Mask, err error) {
	mask = &Mask{Coloured: pixel.Coloured(img)}
	if grey, ok := img.(*image.Gray); ok && facts.inverted {
		for i := range grey.Pix {
			grey.Pix[i] ^= 0xff
		}
	}
	if canvas := (image.Rectangle{Max: facts.canvas}); !canvas.Empty() && canvas != img.Bounds().Add(facts.offset) {
		img = onCanvas(img, canvas, facts.offset)
		mask.Notes = append(mask.Notes, msg.T("the first frame covers only part of the image; the rest counts as transparent",
			"첫 프레임이 이미지의 일부만 덮고 있어 나머지는 투명한 것으로 봅니다"))
	}
	if opts.KeepImage {
		mask.Image = img
	}
	if facts.moreFrames {
		mask.Notes = append(mask.Notes, moreFrames())
	}
	if facts.orientation > 1 {
		mask.Notes = append(mask.Notes, msg.T("viewers turn or flip this image (EXIF orientation %d); coordinates are those of the stored pixels",
			"뷰어는 이 이미지를 돌리거나 뒤집어 보여 줍니다(EXIF orientation %d). 좌표는 저장된 픽셀 기준입니다", facts.orientation))
	}
	alpha := opts.Channel == grid.Alpha || opts.Channel == grid.AutoChannel && pixel.Translucent(img)
	threshold, _ := opts.threshold(0)
	if facts.lossy && !alpha && opts.Threshold == nil { // alpha is stored without loss
		if threshold = lossyGrey; mask.Coloured {
			threshold = lossyColour
		}
		mask.Notes = append(mask.Notes, msg.T("the format is lossy, so a pixel counts as 1 above %g (--threshold changes it)",
			"손실 압축 형식이므로 밝기가 %g보다 큰 픽셀을 1로 봅니다(--threshold로 바꿀 수 있습니다)", threshold))
	}
	mask.Board, err = pixel.Mask(ctx, img, alpha, threshold)
	return mask, err
}
