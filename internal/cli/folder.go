package cli

import (
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/jury"
	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/run/runner"
)

// namesFolder reports whether a command's PROBLEM is a folder. A built-in name wins.
func namesFolder(cmd *cobra.Command, args []string) bool {
	if len(args) == 0 || cmd.ArgsLenAtDash() == 0 || builtin.Find(args[0]) != nil {
		return false
	}
	info, err := os.Stat(args[0])
	return err == nil && info.IsDir()
}

// takeProblem returns the problem that the first argument names, and how to run its solutions.
// A folder's problem has no oracle until its jury is prepared.
func (c *judging) takeProblem(cmd *cobra.Command, args []string) (*problem.Problem, runner.Spec, error) {
	if !namesFolder(cmd, args) {
		p, err := namedProblem(cmd, args)
		if err != nil {
			return nil, runner.Spec{}, err
		}
		spec, err := c.specFor(cmd, p, args[0])
		return p, spec, err
	}
	if err := c.loadFolder(args[0], args[1:]); err != nil {
		return nil, runner.Spec{}, err
	}
	p, err := c.folder.Problem(c.judge)
	if err != nil {
		return nil, runner.Spec{}, err
	}
	if c.maxSize.size() != nil && !p.Inputs.Described() {
		return nil, runner.Spec{}, usage(cmd, msg.T("--max-size needs a problem.spec and a reference", "--max-size를 쓰려면 problem.spec과 기준 풀이가 있어야 합니다"))
	}
	spec, err := c.specFor(cmd, p, "")
	if c.folder.TakesNoInput() {
		spec.Style = problem.StdinStyle
	}
	return p, spec, err
}

// folderOptions take no test from the folders of the solutions, which may lie in the problem's.
func (c *judging) folderOptions(solutions []string) folder.Options {
	return folder.Options{
		Decode:  func(data []byte) string { return source.Decode(data, c.reader.encoding.value) },
		IsCode:  func(path string) bool { return language.Of(path) != nil },
		Skip:    solutions,
		Against: c.against,
	}
}

func (c *judging) loadFolder(dir string, solutions []string) error {
	f, err := folder.Load(dir, c.folderOptions(solutions))
	if err != nil {
		return err
	}
	c.folder = f
	if c.guesses && f.WantsGuess() {
		// A reference that cannot be read is refused when it is built.
		if _, function, err := c.openReference(f.References[0].Path, false); err == nil {
			f.DescribeByGuess(function)
		}
	}
	return nil
}

// openReference reads a solution of the folder's tests, and returns the name of its function, or "" for a program.
func (c *judging) openReference(path string, isFunction bool) (file *source.File, function string, err error) {
	p, err := c.folder.Problem("")
	if err != nil {
		return nil, "", err
	}
	editions, _ := p.Choose(problem.Choice{Entry: c.entry}) // no judge is named, so some edition fits
	style := problem.AnyStyle
	if isFunction {
		style = problem.FunctionStyle
	}
	file, edition, err := source.Open(path, c.reader.encoding.value, editions, style)
	if err == nil && edition.Function != nil {
		function = edition.Function.Name
	}
	return file, function, err
}

// prepareJury runs the folder's programs as a solution of the spec is run, but each may read its own folder.
func (c *judging) prepareJury(ctx context.Context, p problem.Problem, spec runner.Spec, progress func(msg.Text)) (*jury.Jury, error) {
	build := func(ctx context.Context, path string, style problem.Style, editions ...problem.Edition) (jury.Program, error) {
		own := runner.Spec{Path: path, Style: style, Editions: editions, Encoding: spec.Encoding, Headers: c.folder.Headers}
		// With testlib, optimising one takes longer than all its runs.
		own.Unoptimised = slices.ContainsFunc(slices.Concat(c.folder.Generators, c.folder.Validators), func(p folder.Program) bool { return p.Path == path })
		if spec.Confinement != nil {
			own.Confinement = &runner.Confinement{}
		}
		return runner.Build(ctx, own)
	}
	renamed, _ := p.Choose(problem.Choice{Entry: c.entry}) // no judge is named, so some edition fits
	p.Editions = slices.Concat(renamed, p.Editions)
	style := problem.AnyStyle
	if c.folder.OnlyPrograms || c.folder.TakesNoInput() {
		style = problem.StdinStyle
	}
	return jury.Prepare(ctx, c.folder, p, jury.Options{
		Reference: func(ctx context.Context, path string, editions []problem.Edition) (jury.Program, error) {
			return build(ctx, path, style, editions...)
		},
		Tool: func(ctx context.Context, path string, edition problem.Edition) (jury.Program, error) {
			return build(ctx, path, problem.StdinStyle, edition)
		},
		TimeLimit: c.timeLimit, Progress: progress,
	})
}

// judgedBy returns the spec with the time that a jury calls for, and with the folder's private files hidden.
func (c *judging) judgedBy(j *jury.Jury, spec runner.Spec) runner.Spec {
	spec.Editions = slices.Clone(spec.Editions)
	for i, e := range spec.Editions {
		spec.Editions[i].Time = max(e.Time, j.LeastTime)
	}
	if spec.Confinement != nil {
		spec.Confinement = &runner.Confinement{Hidden: c.folder.Private}
	}
	return spec
}
