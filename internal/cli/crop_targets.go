package cli

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/picture/raster"
	"github.com/gridlock/gridlock/internal/picture/save"
	"github.com/gridlock/gridlock/internal/problem"
)

// cropTargets say where the crops go: to one file, or into a folder.
type cropTargets struct {
	file, folder string
	claims       *claims
}

// newCropTargets returns nil if nothing is to be written. A path that does not
// exist is a folder, unless it has an ending.
func newCropTargets(cmd *cobra.Command, path string, images int, claims *claims) (*cropTargets, error) {
	if path == "" {
		return nil, nil
	}
	endings := append(save.Endings(), save.ArrayEnding)
	info, err := os.Stat(path)
	isFolder, isFile := err == nil && info.IsDir(), err == nil && !info.IsDir()
	namesImage := slices.Contains(endings, endingOf(path))
	switch {
	case path == "-":
		return nil, usage(cmd, msg.T("--out takes a file or a folder; standard output has the box", "--out에는 파일이나 폴더가 필요합니다. 표준 출력에는 영역이 출력됩니다"))
	case isFolder, !isFile && endingOf(path) == "":
		return &cropTargets{folder: path, claims: claims}, nil
	case images > 1:
		return nil, usage(cmd, msg.T("--out names a file, but several images need a folder: end its name in /", "--out에 파일을 지정했습니다. 이미지가 여러 장이면 폴더여야 합니다(이름 끝에 /를 붙이세요)"))
	case !namesImage:
		return nil, usage(cmd, msg.T("--out needs a folder, or a file name that ends in one of: %s",
			"--out에는 폴더나, 다음 중 하나로 끝나는 파일 이름이 필요합니다: %s", strings.Join(endings, " ")))
	}
	return &cropTargets{file: path}, claims.claim(path)
}

func (c *cropCommand) writePhoto(ctx context.Context, p *photo, box grid.Box) error {
	if c.targets.folder == "" {
		return c.files.writeCrop(ctx, p.input, c.targets.file, p.image, box)
	}
	if p.isStdin() {
		return about(p.name, msg.T("standard input has no name for the folder: give --out a file", "표준 입력은 이름이 없어 폴더에 저장할 수 없습니다. --out에 파일을 지정하세요"))
	}
	own := filepath.Base(p.path)
	name := writableName(own, p.image)
	if err := os.MkdirAll(c.targets.folder, 0o777); err != nil {
		return cannotWrite(c.targets.folder, err)
	}
	path := filepath.Join(c.targets.folder, name)
	if err := c.targets.claims.claimInFolder(path, c.force); err != nil {
		return msg.T("the crop of %s was not written: %s", "%s의 결과를 저장하지 않았습니다: %s", msg.Printable(p.name), problem.WithPlace(err))
	}
	if err := c.files.writeCrop(ctx, p.input, path, p.image, box); err != nil {
		return err
	}
	if name != own {
		c.note(about(p.name, msg.T("gridlock cannot write that format, so the crop is %s", "그 형식으로는 저장할 수 없어 %s 파일로 저장했습니다", msg.Printable(path))))
	}
	return nil
}

// writableName changes an ending that cannot be written, such as .webp, to a lossless one.
func writableName(name string, img *raster.Image) string {
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	switch {
	case save.CanWrite(img, endingOf(name)):
		return name
	case img.Array != nil:
		return stem + save.ArrayEnding
	}
	return stem + ".png"
}
