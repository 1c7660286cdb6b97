package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/gridio"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/gridio/imageio"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/border"
	"github.com/gridlock/gridlock/internal/picture/raster"
	"github.com/gridlock/gridlock/internal/problem"
)

// A cropCommand reports an image that fails, and goes on with the others.
type cropCommand struct {
	env
	cropFlags
	inputs  []input
	targets *cropTargets
	valid   *packed.Matrix // from --mask
	failed  bool
}

type cropJSON struct {
	File       string   `json:"file"`
	Box        grid.Box `json:"box"`
	Background *string  `json:"background"`
}

func (*cropCommand) manual() manual {
	return manual{
		use:   "crop IMAGE...",
		short: msg.T("Cut away the border of a photo, a panorama or a scan", "사진, 파노라마, 스캔의 테두리를 잘라 냅니다"),
		long: msg.T("It finds the border's colour, and prints the largest box without any of it as WxH+X+Y. It writes only with --out.",
			"테두리 색을 찾아, 테두리가 들어가지 않는 가장 큰 영역을 WxH+X+Y로 출력합니다. --out을 줄 때만 파일을 씁니다."),
		examples: `gridlock crop panorama.jpg --out cropped.jpg
gridlock crop scans/*.tif --out cropped --inset 4
gridlock crop frames/*.png --common --aspect 16:9 --multiple 2`,
	}
}

// prepare finds the images and where their crops go, and reads the mask.
func (c *cropCommand) prepare(cmd *cobra.Command, args []string) (err error) {
	if c.inputs, err = imageInputs(cmd, args); err != nil {
		return err
	}
	mask := input{name: c.mask, path: c.mask}
	read := c.inputs
	if c.mask != "" {
		read = append([]input{mask}, read...)
	}
	c.targets, err = newCropTargets(cmd, c.to, len(c.inputs), c.files.newClaims(read))
	if err != nil || c.mask == "" {
		return err
	}
	return c.readMask(cmd.Context(), mask)
}

// readMask leaves out the reader's notes, which advise flags that crop does not have.
func (c *cropCommand) readMask(ctx context.Context, in input) error {
	return c.reader.read(ctx, in, msg.T("a mask", "마스크"), func(ctx context.Context, r io.Reader, opts gridio.Options) error {
		board, err := imageio.ReadBoard(ctx, r, imageio.Options{MaxCells: opts.MaxCells, Encoding: opts.Encoding})
		c.valid = (*packed.Matrix)(board)
		return err
	})
}

// imageInputs also expands patterns, which the shells of Windows leave to the program.
func imageInputs(cmd *cobra.Command, args []string) (inputs []input, err error) {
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

func (c *cropCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.check(cmd); err != nil {
		return err
	}
	if err := c.prepare(cmd, args); err != nil {
		return err
	}
	ctx := cmd.Context()
	if c.common {
		if err := c.cropTogether(ctx); err != nil {
			return err
		}
	} else {
		for _, in := range c.inputs {
			if err := c.goOn(ctx, c.cropAlone(ctx, in)); err != nil {
				return err
			}
		}
	}
	if c.failed {
		return errReported
	}
	return nil
}

// goOn reports an image's error. It returns one only if the others cannot go on.
func (c *cropCommand) goOn(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		c.tell(problem.WithPlace(err))
		c.failed = true
	}
	return c.out.Flush()
}

func (c *cropCommand) cropAlone(ctx context.Context, in input) error {
	p, err := c.examine(ctx, in)
	if err != nil {
		return err
	}
	defer p.close()
	box, err := c.findBox(ctx, p.area.Valid, p.isSideways())
	if err != nil {
		return about(in.name, err)
	}
	p.area.Valid = nil // its memory serves the writing
	return c.deliver(ctx, p, box)
}

func (c *cropCommand) findBox(ctx context.Context, valid *packed.Matrix, sideways bool) (box grid.Box, err error) {
	shape := border.Shape{RatioW: c.aspect.a, RatioH: c.aspect.b, Inset: c.inset, Multiple: c.multiple}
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
func (c *cropCommand) deliver(ctx context.Context, p *photo, box grid.Box) error {
	if c.targets != nil {
		if err := c.writePhoto(ctx, p, box); err != nil {
			return err
		}
	} else if p.orientation > 1 {
		c.note(about(p.name, raster.TurnedNote(p.orientation)))
	}
	switch {
	case c.json:
		line := cropJSON{File: p.name, Box: box}
		if p.area.Background != nil {
			line.Background = new(colourName(*p.area.Background))
		}
		return c.printJSON(line)
	case len(c.inputs) > 1:
		c.println(msg.Printable(p.name) + " " + geometry(box))
	default:
		c.println(geometry(box))
	}
	return nil
}
