package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/show/kattis"
)

type genCommand struct {
	judging
	dir, kind, size string
	packageDir      string
	list, disputed  bool
}

func (*genCommand) manual() manual {
	return manual{
		use:   "gen PROBLEM",
		short: msg.T("Write test cases", "테스트 케이스를 만듭니다"),
		long: msg.T("--out alone writes the cases that check always runs, as NAME.in and NAME.out pairs. --kind makes one input. --package writes the whole problem for your own judge. No file is ever overwritten.",
			"--out만 주면 check가 항상 실행하는 케이스를 NAME.in과 NAME.out 쌍으로 만들고, --kind를 주면 입력 하나를 만듭니다. --package는 직접 운영하는 채점 서버에 올릴 문제 패키지를 만듭니다. 이미 있는 파일은 덮어쓰지 않습니다."),
		examples: `gridlock gen safe --out tests
gridlock gen lock --list
gridlock gen rect --package rect
gridlock gen square --kind planted --size 5x8 --seed 7 --style function
gridlock gen examples/streak --kind max --size n=8`,
	}
}

func (c *genCommand) define(flags flagSet) {
	flags.text("out", &c.dir, msg.T("write pairs of files into `DIR`", "`DIR` 폴더에 입력과 답 파일을 씁니다"))
	flags.text("package", &c.packageDir, msg.T("write a package for Kattis or DOMjudge into `DIR`", "`DIR` 폴더에 Kattis, DOMjudge용 문제 패키지를 씁니다"))
	flags.toggle("list", &c.list, msg.T("name the kinds", "입력의 종류를 나열합니다"))
	flags.text("kind", &c.kind, msg.T("make one input of this `KIND`", "`KIND` 종류의 입력 하나를 만듭니다"))
	flags.text("size", &c.size, msg.T("its `SIZE`: N or AxB, such as rows and columns; for a folder also n=3,m=5", "입력의 크기 `SIZE`: N이나 AxB(행과 열의 수 등). 폴더 문제는 n=3,m=5도 됩니다"))
	flags.add("seed", seedFlag(&c.seed), msg.T("the same seed gives the same cases (default 1; random for --package)", "시드가 같으면 케이스도 같습니다(기본값 1, --package에서는 무작위)"))
	flags.add("style", choiceOf(&c.style, "stdin|function", problem.StdinStyle, problem.FunctionStyle), msg.T("write standard input, or the arrays of a function", "표준 입력 형식 또는 함수 인자(배열) 형식으로 씁니다"))
	flags.toggle("disputed", &c.disputed, msg.T("include inputs on which right solutions differ", "맞는 풀이끼리도 답이 갈리는 입력을 포함합니다"))
	flags.text("against", &c.against, msg.T("for a folder: take the answers from the solution in `FILE` too", "폴더 문제: `FILE`의 풀이도 기준 풀이로 씁니다"))
	c.reader.encoding.define(flags)
	flags.toggle("unconfined", &c.unconfined, msg.T("run a folder's programs with your own rights", "폴더의 프로그램을 격리하지 않고 내 권한으로 실행합니다"))
}

func (c *genCommand) run(cmd *cobra.Command, args []string) error {
	if namesFolder(cmd, args) && len(args) == 1 {
		return c.genFolder(cmd, args[0])
	}
	p, err := onlyProblem(cmd, args)
	switch err = cmp.Or(err, refuseFlags(cmd, msg.T("only a folder takes it", "폴더 문제에만 쓸 수 있습니다"), "against")); {
	case err != nil:
		return err
	case cmd.Flags().Changed("package"):
		return c.genPackage(cmd, func(ctx context.Context, seed uint64) ([]kattis.File, error) { return c.builtinPackage(ctx, p, seed) })
	case c.list:
		c.listKinds(p.Inputs.Generators)
		return nil
	}
	// A number names its judge, so some edition fits.
	editions, _ := p.Choose(problem.Choice{Judge: builtin.JudgeOf(p, args[0])})
	set, err := c.chooseSet(cmd, p, editions)
	if err != nil {
		return err
	}
	if c.kind == "" {
		return c.writeSamples(cmd.Context(), coreSamples(set, c.disputed))
	}
	return c.genOne(cmd, set)
}

// chooseSet takes the first of some editions that has the style, and refuses flags that ask for no cases.
func (c *genCommand) chooseSet(cmd *cobra.Command, p *problem.Problem, editions []problem.Edition) (cases.Set, error) {
	edition, ok := problem.FirstInStyle(editions, c.style)
	if !ok && !cmd.Flags().Changed("style") {
		edition, ok = editions[0], true
	}
	switch {
	case !ok:
		return cases.Set{}, usage(cmd, editions[0].OnlyStyle())
	case c.kind == "" && (c.dir == "" || cmd.Flags().Changed("size")):
		return cases.Set{}, usage(cmd, msg.T("expected --out DIR for a set of cases, or --kind KIND for one input of a --size", "전체 세트는 --out DIR로, --size를 정한 입력 하나는 --kind KIND로 만드세요"))
	}
	return cases.Set{Problem: p, Edition: edition, Seed: uint64(c.seed)}, nil
}

func (c *genCommand) listKinds(kinds []problem.Generator) {
	var rows [][2]string
	for _, k := range kinds {
		if k.Disputed {
			k.Help = msg.T("%s (disputed)", "%s (답이 갈리는 입력)", k.Help)
		}
		rows = append(rows, [2]string{k.Name, c.text(k.Help)})
	}
	c.printLines(columns(rows, math.MaxInt32))
}

func (c *genCommand) genOne(cmd *cobra.Command, set cases.Set) (err error) {
	recipe := problem.Recipe{Kind: c.kind, Size: set.Problem.Inputs.DefaultSize, Seed: set.Seed}
	if cmd.Flags().Changed("size") {
		if recipe.Size, err = builtinSize(c.size, set.Problem); err != nil {
			return usage(cmd, aboutSize(err))
		}
	}
	sample, err := set.Generate(recipe)
	if err != nil {
		return err
	}
	if c.dir == "" {
		return await(cmd.Context(), func() error { return sample.Write(c.out) })
	}
	return c.writeSamples(cmd.Context(), []cases.Sample{sample})
}

func (c *genCommand) writeSamples(ctx context.Context, samples []cases.Sample) error {
	if _, err := writePairs(ctx, c.dir, samples...); err != nil {
		return err
	}
	c.tell(msg.T("wrote %s to %s", "%[2]s 폴더에 %[1]s를 썼습니다", msg.Count(len(samples), msg.T("case", "케이스")), msg.Printable(c.dir)))
	return nil
}

// coreSamples numbers the cases of check's core in the order in which they run.
func coreSamples(set cases.Set, disputed bool) []cases.Sample {
	var samples []cases.Sample
	for _, pending := range set.Core() {
		made := pending.Make()
		if disputed || !set.Problem.Disputes(made.Input) {
			name := fmt.Sprintf("%03d-%s", len(samples)+1, made.Name)
			samples = append(samples, set.Sample(name, cases.Ready(made)))
		}
	}
	return samples
}

// writePairs writes NAME.in and NAME.out for each sample: all of them, or none.
func writePairs(ctx context.Context, dir string, samples ...cases.Sample) (written []string, err error) {
	var files []newFile
	for _, s := range samples {
		base := filepath.Join(dir, s.Name)
		files = append(files, newFile{base + ".in", s.Write},
			newFile{base + ".out", func(w io.Writer) error { _, err := fmt.Fprintln(w, s.Answer()); return err }})
	}
	return createAll(ctx, files)
}
