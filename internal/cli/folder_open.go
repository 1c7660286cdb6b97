package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/jury"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/run/runner"
)

// openFolder returns a folder's problem for a command that judges no solution.
func (c *judging) openFolder(dir string) (*problem.Problem, error) {
	if err := c.loadFolder(dir, nil); err != nil {
		return nil, err
	}
	return c.folder.Problem(c.judge)
}

// seatJury prepares the open folder's jury, confined as under check.
func (c *judging) seatJury(ctx context.Context, p *problem.Problem, progress func(msg.Text)) (*jury.Jury, error) {
	confinement, err := c.confinement(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		c.note(msg.T("%s, so the folder's programs run with your rights", "%s. 그래서 폴더의 프로그램을 내 권한으로 실행합니다", msg.Of(err)))
	}
	return c.prepareJury(ctx, *p, runner.Spec{Encoding: c.reader.encoding.value, Confinement: confinement}, progress)
}

// refuseFlags returns an error for the first of some flags that is given.
func refuseFlags(cmd *cobra.Command, why msg.Text, names ...string) error {
	if i := slices.IndexFunc(names, cmd.Flags().Changed); i >= 0 {
		return usage(cmd, msg.Join(": ", msg.Raw("--"+names[i]), why))
	}
	return nil
}

// folderWord spells a folder for a command, or returns "" if it has no safe spelling.
// What double quotes cannot hold gets single ones, as in sh and PowerShell.
func folderWord(dir string) string {
	dir = withSlashes(dir)
	if msg.Printable(dir) != dir || strings.ContainsAny(dir, `'\‘’‚‛`) {
		return shellWord(dir)
	}
	return cmp.Or(shellWord(dir), "'"+dir+"'")
}
