package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/gridio/imageio"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/border"
	"github.com/gridlock/gridlock/internal/picture/pixel"
	"github.com/gridlock/gridlock/internal/picture/raster"
)

// A cropJob is one run of crop. An image that fails is reported, and the others go on.
type cropJob struct {
	*app
	*cropFlags
	inputs  []input
	targets *cropTargets
	valid   *packed.Matrix // from --mask
	failed  bool
}

// A photo is an image whose border is known.
type photo struct {
	input
	image       *raster.Image // nil while it waits in a stack
	orientation int
	area        border.Area
	close       func()
}

type cropJSON struct {
	File       string   `json:"file"`
	Box        grid.Box `json:"box"`
	Background *string  `json:"background"`
}

func (a *app) cropCommand() *cobra.Command {
	f := &cropFlags{}
	cmd := &cobra.Command{
		Use:   "crop IMAGE...",
		Short: a.text(msg.T("Cut away the border of a photo, a panorama or a scan", "사진, 파노라마, 스캔의 테두리를 잘라 냅니다")),
		Long: a.text(msg.T("It finds the border's colour, and prints the largest box without any of it as WxH+X+Y. It writes only with --out.",
			"테두리 색을 찾아, 테두리가 들어가지 않는 가장 큰 영역을 WxH+X+Y로 출력합니다. --out을 줄 때만 파일을 씁니다.")),
		Example: `gridlock crop panorama.jpg --out cropped.jpg
gridlock crop scans/*.tif --out cropped --inset 4
gridlock crop frames/*.png --common --aspect 16:9 --multiple 2`,
		RunE: func(cmd *cobra.Command, args []string) error {
			job, err := a.newCropJob(cmd, args, f)
			if err != nil {
				return err
			}
			return job.run(cmd.Context())
		},
	}
	a.defineCropFlags(cmd, f)
	return cmd
}

func (a *app) newCropJob(cmd *cobra.Command, args []string, f *cropFlags) (*cropJob, error) {
	if err := f.check(cmd); err != nil {
		return nil, err
	}
	inputs, err := a.imageInputs(cmd, args)
	if err != nil {
		return nil, err
	}
	job := &cropJob{app: a, cropFlags: f, inputs: inputs}
	mask := input{name: f.mask.path, path: f.mask.path}
	if f.mask.path != "" {
		inputs = append([]input{mask}, inputs...)
	}
	if job.targets, err = newCropTargets(cmd, f.to.path, len(job.inputs), a.newClaims(inputs)); err != nil {
		return nil, err
	}
	if f.mask.path != "" {
		job.valid, err = a.readMask(cmd.Context(), mask, f.maxCells.n)
	}
	return job, err
}

// readMask leaves out the reader's notes, which advise flags that crop does not have.
func (a *app) readMask(ctx context.Context, in input, maxCells int64) (*packed.Matrix, error) {
	var board *grid.Bitmap
	err := a.read(ctx, in, msg.T("a mask", "마스크"), func(ctx context.Context, r io.Reader, _ func(error)) (err error) {
		board, err = imageio.ReadBoard(ctx, r, imageio.Options{MaxCells: maxCells})
		return err
	})
	if err != nil {
		return nil, err
	}
	return (*packed.Matrix)(board), nil
}

// imageInputs also expands patterns, which the shells of Windows leave to the program.
func (a *app) imageInputs(cmd *cobra.Command, args []string) (inputs []input, err error) {
	stdins := 0
	for _, arg := range args {
		if arg == "-" {
			stdins++
			inputs = append(inputs, input{name: arg})
			continue
		}
		paths := []string{arg}
		if _, err := os.Lstat(arg); err != nil && strings.ContainsAny(arg, "*?") {
			if matches, _ := filepath.Glob(arg); len(matches) > 0 { // or else it is reported as a file that is missing
				paths = matches
			}
		}
		for _, path := range paths {
			inputs = append(inputs, input{name: path, path: path})
		}
	}
	switch {
	case len(args) == 0 || slices.Contains(args, ""):
		return nil, usage(cmd, msg.T("expected the name of an image, or - for standard input", "이미지 파일의 이름이 필요합니다(표준 입력은 -)"))
	case stdins > 1:
		return nil, usage(cmd, msg.T("standard input can be read only once", "표준 입력은 한 번만 읽을 수 있습니다"))
	}
	return inputs, nil
}

func (j *cropJob) run(ctx context.Context) error {
	if j.common {
		if err := j.cropTogether(ctx); err != nil {
			return err
		}
	} else {
		for _, in := range j.inputs {
			if err := j.goOn(ctx, j.cropAlone(ctx, in)); err != nil {
				return err
			}
		}
	}
	if j.failed {
		return errReported
	}
	return nil
}

// goOn reports an image's error. It returns one only if the others cannot go on.
func (j *cropJob) goOn(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		j.tell(describe(err))
		j.failed = true
	}
	return j.out.Flush()
}

func (j *cropJob) cropAlone(ctx context.Context, in input) error {
	p, err := j.examine(ctx, in)
	if err != nil {
		return err
	}
	defer p.close()
	box, err := j.findBox(ctx, p.area.Valid, p.isSideways())
	if err != nil {
		return about(in.name, err)
	}
	p.area.Valid = nil // its memory serves the writing
	return j.deliver(ctx, p, box)
}

func (p *photo) isSideways() bool { return pixel.IsSideways(p.orientation) }

// openPhoto reads an image, and tells its notes if asked.
func (j *cropJob) openPhoto(ctx context.Context, in input, withNotes bool) (*photo, error) {
	var image *raster.Image
	closeInput, err := j.readAndHold(ctx, in, msg.T("an image", "이미지"), func(ctx context.Context, r io.Reader, note func(error)) (err error) {
		stream := raster.Open(r)
		if !stream.IsRaster() {
			return msg.T("it is no image that gridlock reads: expected PNG, JPEG, TIFF, WebP, GIF, BMP, Netpbm or .npy",
				"읽을 수 있는 이미지가 아닙니다. PNG, JPEG, TIFF, WebP, GIF, BMP, Netpbm, .npy 중 하나여야 합니다")
		}
		image, err = stream.Image(ctx, j.maxCells.n)
		if err == nil && withNotes {
			for _, n := range image.Notes {
				note(n)
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return &photo{input: in, image: image, orientation: image.Metadata.Orientation(), close: closeInput}, nil
}

// examine opens an image and finds its border.
func (j *cropJob) examine(ctx context.Context, in input) (*photo, error) {
	p, err := j.openPhoto(ctx, in, true)
	if err != nil {
		return nil, err
	}
	var area border.Area
	err = j.working(ctx, msg.T("finding the border", "테두리를 찾는 중"), func(ctx context.Context) (err error) {
		area, err = j.findArea(ctx, p.image)
		if err == nil && area.Valid.Count() == 0 {
			return msg.T("there is no box: all of it is border", "전체가 테두리여서 남길 영역이 없습니다")
		}
		return err
	})
	if err != nil {
		p.close()
		return nil, about(in.name, err)
	}
	p.area = area
	if area.Doubtful {
		j.note(about(in.name, msg.T("the border is uncertain, as parts of the picture look like it (%s): look at the crop, or give --tolerance, --background or --mask",
			"그림에 테두리(%s)와 비슷한 부분이 있어 테두리가 불확실합니다. 결과를 확인하거나 --tolerance, --background, --mask를 지정하세요", colourName(*area.Background))))
	}
	if area.Suspect != nil {
		colour := colourName(*area.Suspect)
		j.note(about(in.name, msg.T("the border is uncertain: %s at the edge was kept as picture; if it is border, give --background %s",
			"테두리가 불확실합니다. 가장자리의 %s 색을 그림으로 보았습니다. 테두리라면 --background %s 옵션을 주세요", colour, colour[1:])))
	}
	return p, nil
}

func (j *cropJob) findArea(ctx context.Context, img *raster.Image) (border.Area, error) {
	known := border.Options{Background: j.background.colour, Tolerance: j.tolerance.value}
	switch {
	case j.valid != nil:
		return border.Area{Valid: j.valid}, sameSize(img, j.valid, msg.T("the mask", "마스크"))
	case img.Array != nil:
		return border.FindInArray(ctx, img.Picture, img.Array.HasNaN, known)
	}
	return border.Find(ctx, img.Picture, known)
}

func sameSize(img *raster.Image, valid *packed.Matrix, other msg.Text) error {
	if img.Width == valid.Cols() && img.Height == valid.Rows() {
		return nil
	}
	return msg.T("it has %d×%d stored pixels, but %s has %d×%d", "저장된 크기가 %d×%d 픽셀인데 %s는 %d×%d입니다",
		img.Width, img.Height, other, valid.Cols(), valid.Rows())
}

func (j *cropJob) findBox(ctx context.Context, valid *packed.Matrix, sideways bool) (box grid.Box, err error) {
	shape := border.Shape{RatioW: j.aspect.width, RatioH: j.aspect.height, Inset: int(j.inset.n), Multiple: int(j.multiple.n)}
	if sideways {
		shape.RatioW, shape.RatioH = shape.RatioH, shape.RatioW
	}
	box, err = shape.Box(ctx, valid)
	switch {
	case err != nil || !box.Empty():
		return box, err
	case valid.Count() == 0:
		return box, msg.T("there is no box: the images have no valid pixel in common", "모든 이미지에서 유효한 픽셀이 하나도 없습니다")
	}
	return box, msg.T("there is no box: --aspect, --inset or --multiple leaves nothing", "--aspect, --inset, --multiple 조건에 맞는 영역이 없습니다")
}

// deliver writes the crop, if that is asked for, and prints its box.
func (j *cropJob) deliver(ctx context.Context, p *photo, box grid.Box) error {
	if j.targets != nil {
		if err := j.writePhoto(ctx, p, box); err != nil {
			return err
		}
	} else if p.orientation > 1 {
		j.note(about(p.name, raster.TurnedNote(p.orientation)))
	}
	switch {
	case j.json:
		line := cropJSON{File: p.name, Box: box}
		if p.area.Background != nil {
			line.Background = new(colourName(*p.area.Background))
		}
		return j.jsonEncoder().Encode(line)
	case len(j.inputs) > 1:
		j.println(msg.Printable(p.name) + " " + geometry(box))
	default:
		j.println(geometry(box))
	}
	return nil
}
