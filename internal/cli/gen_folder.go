package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/jury"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/show/kattis"
)

// genFolder is gen for a problem that is a folder.
func (c *genCommand) genFolder(cmd *cobra.Command, dir string) error {
	if err := refuseFlags(cmd, msg.T("a folder has no disputed inputs", "폴더 문제에는 답이 갈리는 입력이 없습니다"), "disputed"); err != nil {
		return err
	}
	p, err := c.openFolder(dir)
	switch {
	case err != nil:
		return err
	case cmd.Flags().Changed("package"):
		return c.genPackage(cmd, func(ctx context.Context, seed uint64) ([]kattis.File, error) { return c.folderPackage(ctx, p, seed) })
	case c.folder.Described == nil && c.folder.Generators == nil:
		return folder.About(dir, msg.T("it has no problem.spec and no generator to make inputs with", "입력을 만들 problem.spec이나 생성기가 없습니다"))
	case c.list:
		c.listFolderKinds()
		return nil
	}
	set, err := c.chooseSet(cmd, p, p.Editions)
	if err != nil {
		return err
	}
	if c.dir != "" {
		return c.writeSolved(cmd, set)
	}
	// An input from the description needs none of the folder's programs.
	var j *jury.Jury
	if c.folder.Described == nil {
		if j, err = c.seatJury(cmd.Context(), p, func(msg.Text) {}); err != nil {
			return err
		}
		defer j.Close()
	}
	one, err := c.oneCase(cmd, j)
	if err != nil {
		return err
	}
	return await(cmd.Context(), func() error { return set.Edition.Write(c.out, one.Input) })
}

func (c *genCommand) listFolderKinds() {
	for _, g := range c.folder.Generators {
		c.println(msg.Printable(filepath.Base(g.Path)))
	}
	if d := c.folder.Described; d != nil {
		c.listKinds(d.Space().Generators)
		c.tell(msg.T("sizes: %s", "크기: %s", sizeRanges(d)))
	}
}

// oneCase makes that of --kind. Only a folder's own generator needs the jury.
func (c *genCommand) oneCase(cmd *cobra.Command, j *jury.Jury) (problem.Case, error) {
	unknown := cases.UnknownKind(c.kind, cmp.Or(folderWord(c.folder.Dir), "FOLDER"))
	d := c.folder.Described
	if d == nil {
		i := slices.IndexFunc(c.folder.Generators, func(g folder.Program) bool { return filepath.Base(g.Path) == c.kind })
		if i < 0 {
			return problem.Case{}, unknown
		}
		if err := refuseFlags(cmd, msg.T("a folder's own generator takes only a seed", "폴더의 생성기에는 시드만 줄 수 있습니다"), "size"); err != nil {
			return problem.Case{}, err
		}
		in, err := j.Generated(cmd.Context(), c.folder.Generators[i], strconv.FormatInt(c.seed, 10))
		return problem.Case{Name: fmt.Sprint(c.kind, "-seed", c.seed), Input: in}, err
	}
	space := d.Space()
	if space.Generator(c.kind) == nil {
		return problem.Case{}, unknown
	}
	recipe := problem.Recipe{Kind: c.kind, Size: space.DefaultSize, Seed: uint64(c.seed)}
	if cmd.Flags().Changed("size") {
		var err error
		if recipe.Size, err = describedSize(c.size, d, space.DefaultSize); err != nil {
			return problem.Case{}, usage(cmd, aboutSize(err))
		}
	}
	if err := space.CheckSize(recipe.Size); err != nil {
		return problem.Case{}, err
	}
	var one problem.Case
	if err := await(cmd.Context(), func() error { one = space.Make(recipe); return nil }); err != nil {
		return problem.Case{}, err
	}
	if size := one.Input.Size(); cmd.Flags().Changed("size") && d.SizeNames() != nil && !slices.Equal(size, recipe.Size) {
		c.note(msg.T("the size came out as %s, and not %s", "입력의 크기는 %[2]s 대신 %[1]s입니다", size, recipe.Size))
	}
	one.Name = recipe.String()
	return one, nil
}

// writeSolved is gen --out.
func (c *genCommand) writeSolved(cmd *cobra.Command, set cases.Set) error {
	list, err := c.solved(cmd.Context(), set.Problem, func(j *jury.Jury) ([]problem.Case, error) {
		if c.kind != "" {
			one, err := c.oneCase(cmd, j)
			return []problem.Case{one}, err
		}
		core, err := j.Core(cmd.Context(), set.Seed)
		return slices.DeleteFunc(core, func(one problem.Case) bool { return one.Secret }), err
	})
	if err != nil {
		return err
	}
	samples := make([]cases.Sample, len(list))
	for i, one := range list {
		name := one.Name
		if c.kind == "" {
			name = cases.FileName(i+1, len(list), one)
		}
		samples[i] = set.Sample(name, cases.Ready(one))
		samples[i].Answer = one.Solved.Saved
	}
	return c.writeSamples(cmd.Context(), samples)
}

// solved has the jury answer the cases that it picks.
func (c *genCommand) solved(ctx context.Context, p *problem.Problem, pick func(*jury.Jury) ([]problem.Case, error)) ([]problem.Case, error) {
	f := c.folder
	if err := jury.Unproven(f); err != nil {
		return nil, err
	}
	if f.References == nil && f.Alternatives == nil && (f.Described != nil || f.Generators != nil) {
		return nil, folder.About(f.Dir, msg.T("it has no reference to give the answers; add one, or --against FILE", "정답을 구할 기준 풀이가 없습니다. 폴더에 넣거나 --against FILE을 주세요"))
	}
	status := c.newStatusLine()
	stop := sync.OnceFunc(status.stop)
	defer stop()
	j, err := c.seatJury(ctx, p, status.set)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	picked, err := pick(j)
	if err != nil {
		return nil, err
	}
	list, err := j.Solve(ctx, picked)
	if err != nil {
		return nil, err
	}
	stop()
	why := msg.T("a validator rejects them, or the references give no one answer", "검증기가 거부했거나 기준 풀이의 답이 없거나 서로 다릅니다")
	if len(list) == 0 {
		return nil, msg.T("no input is left: %s", "남은 입력이 없습니다. %s", why)
	}
	if len(list) < len(picked) {
		c.note(msg.T("%d of %d inputs are left out: %s", "입력 %[2]d개 중 %[1]d개는 뺐습니다. %[3]s", len(picked)-len(list), len(picked), why))
	}
	return list, nil
}

// folderPackage returns the files of gen --package.
func (c *genCommand) folderPackage(ctx context.Context, p *problem.Problem, seed uint64) ([]kattis.File, error) {
	contents, err := kattis.OfFolder(c.folder, p, func(data []byte) string { return source.Decode(data, c.reader.encoding.value) })
	if err != nil {
		return nil, err
	}
	list, err := c.solved(ctx, p, func(j *jury.Jury) ([]problem.Case, error) { return j.Core(ctx, seed) })
	if err != nil {
		return nil, err
	}
	files, notes := contents.Files(list)
	for _, note := range notes {
		c.note(note)
	}
	return files, nil
}
