package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"math"
	"math/big"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/kattis"
)

// genPackage is gen --package.
func (c *genCommand) genPackage(cmd *cobra.Command, build func(ctx context.Context, seed uint64) ([]kattis.File, error)) error {
	if err := c.checkPackageFlags(cmd); err != nil {
		return err
	}
	dir := filepath.Clean(c.packageDir)
	if err := checkNewOrEmpty(dir); err != nil {
		return about(dir, err)
	}
	seed, err := c.packageSeed(cmd)
	if err != nil {
		return err
	}
	contents, err := build(cmd.Context(), seed)
	if err != nil {
		return err
	}
	var files []newFile
	for _, file := range contents {
		files = append(files, textFile(filepath.Join(dir, filepath.FromSlash(file.Path)), file.Text))
	}
	if _, err := createAll(cmd.Context(), files); err != nil {
		return err
	}
	c.tell(msg.T("wrote the package to %s", "%s 폴더에 문제 패키지를 썼습니다", msg.Printable(dir)))
	c.tell(msg.T("seed %d gives the same secret data again; keep it from your students", "시드 %d: 같은 비공개 데이터를 다시 만들 수 있으니 학생에게는 알리지 마세요", seed))
	if full, err := filepath.Abs(dir); err == nil && !kattis.IsShortName(filepath.Base(full)) {
		c.note(msg.T("Kattis takes only a folder whose name is of a-z and 0-9", "Kattis에 올리려면 폴더 이름에 a-z와 0-9만 써야 합니다"))
	}
	return nil
}

func (c *genCommand) builtinPackage(ctx context.Context, p *problem.Problem, seed uint64) ([]kattis.File, error) {
	var contents []kattis.File
	err := c.working(ctx, msg.T("making the cases", "케이스를 만드는 중"), func(context.Context) (err error) {
		contents, err = kattis.Files(p, seed)
		return err
	})
	if err != nil {
		return nil, err
	}
	return contents, nil
}

// packageSeed is the user's, or else one that no student can guess.
func (c *genCommand) packageSeed(cmd *cobra.Command) (uint64, error) {
	if cmd.Flags().Changed("seed") {
		return uint64(c.seed), nil
	}
	// A larger seed would overflow in a recipe, and lose the variant that it picks.
	seed, err := rand.Int(rand.Reader, big.NewInt(math.MaxInt64/problem.Variants))
	if err != nil {
		return 0, err
	}
	return seed.Uint64(), nil
}

func (c *genCommand) checkPackageFlags(cmd *cobra.Command) error {
	for _, other := range []string{"out", "kind", "list", "size", "disputed"} {
		if err := notTogether(cmd, "package", other); err != nil {
			return err
		}
	}
	switch {
	case c.style == problem.FunctionStyle:
		return usage(cmd, msg.T("a package has only the standard-input style", "문제 패키지는 표준 입력 방식만 있습니다"))
	case c.packageDir == "":
		return usage(cmd, msg.T("--%s needs a value", "--%s 옵션에는 값이 필요합니다", "package"))
	}
	return nil
}

// checkNewOrEmpty refuses a folder with anything in it, which a judge would take as part of the package.
func checkNewOrEmpty(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	taken := msg.T("a package needs a new or empty folder, and overwrites nothing", "문제 패키지는 새 폴더나 빈 폴더에만 씁니다. 이미 있는 파일은 덮어쓰지 않습니다")
	if !info.IsDir() {
		return taken
	}
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return taken
	}
	return err
}
