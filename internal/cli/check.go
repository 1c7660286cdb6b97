package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/report"
)

type checkFlags struct {
	budget, timeLimit, diagnose span
	memory, stack               byteSize
	seed                        intFlag
	style                       choice[problem.Style]
	save                        string
	draw                        outputFile
	json, fix, explain, trace   bool
	saveCommand                 string
}

func defaultSeed() intFlag { return intFlag{n: 1, most: math.MaxInt64} }

func (a *app) checkCommand() *cobra.Command {
	f := &checkFlags{
		budget: span{5 * time.Second, true}, diagnose: span{10 * time.Second, true},
		memory: 512 << 20, seed: defaultSeed(), draw: pictureFile(),
		style: choice[problem.Style]{names: []string{"auto", "function", "stdin"}, values: []problem.Style{problem.AnyStyle, problem.FunctionStyle, problem.StdinStyle}},
	}
	cmd := &cobra.Command{
		Use:   "check PROBLEM FILE | PROBLEM -- COMMAND...",
		Short: a.text(msg.T("Find the smallest input that breaks your solution, and the line", "내 풀이의 가장 작은 반례와 잘못된 줄을 찾습니다")),
		Long: a.text(msg.T(
			"PROBLEM is lock, safe or square. FILE is Python, JavaScript, C++, C, Java, Go or Kotlin, and either has a function solution or reads standard input. Any other program runs after --. The code runs with your rights: this is no sandbox.",
			"PROBLEM은 lock, safe, square 중 하나입니다. FILE은 solution 함수가 있거나 표준 입력을 읽는 Python, JavaScript, C++, C, Java, Go, Kotlin 파일입니다. 그 밖의 프로그램은 -- 뒤에 씁니다. 코드는 내 권한으로 그대로 실행됩니다. 격리된 환경이 아닙니다.")),
		Example: `gridlock check square examples/wrong_square.py
gridlock check lock Solution.java --budget 30s
gridlock check safe -- ruby safe.rb`,
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := namedProblem(cmd, args)
			if err != nil {
				return err
			}
			spec := runner.Spec{Editions: p.Editions, Style: f.style.value(), Memory: int64(f.memory), Stack: int64(cmp.Or(f.stack, f.memory))}
			switch dash := cmd.ArgsLenAtDash(); {
			case dash == 1 && len(args) > 1 && spec.Style == problem.FunctionStyle:
				return usage(cmd, msg.T("a command after -- must read standard input", "-- 뒤의 명령은 표준 입력을 읽어야 합니다"))
			case dash == 1 && len(args) > 1:
				spec.Command = args[1:]
			case dash < 0 && len(args) == 2:
				spec.Path = args[1]
			default:
				return usage(cmd, msg.T("expected one source file, or -- and a command", "소스 파일 하나, 또는 --와 실행할 명령이 필요합니다"))
			}
			if err := a.protectInputs([]input{{path: cmp.Or(spec.Path, args[len(args)-1])}}, f.draw); err != nil {
				return err
			}
			if err := notTogether(cmd, "explain", "json"); err != nil {
				return err
			}
			if err := notTogether(cmd, "trace", "json"); err != nil {
				return err
			}
			f.saveCommand = saveCommand(cmd, args)
			return a.check(cmd.Context(), p, spec, f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	a.toggle(cmd, &f.json, "json", msg.T("print the report as JSON", "결과를 JSON으로 출력합니다"))
	a.toggle(cmd, &f.fix, "fix", msg.T("also show the edit that mends it; the file is never changed", "고치는 방법도 보여 줍니다. 파일은 바꾸지 않습니다"))
	a.toggle(cmd, &f.explain, "explain", msg.T("also show why the expected answer is right", "기댓값이 정답인 이유도 보여 줍니다"))
	a.toggle(cmd, &f.trace, "trace", msg.T("Python: also show the solution's own tables", "Python 풀이가 만든 테이블도 보여 줍니다"))
	flags.Var(&f.diagnose, "diagnose", a.text(msg.T("time to look for the pattern and the line (default 10s)", "틀리는 조건과 줄을 찾는 데 쓸 시간(기본값 10s)")))
	flags.Var(&f.budget, "budget", a.text(msg.T("time for more cases after the fixed ones (default 5s)", "기본 케이스 뒤에 더 검사할 시간(기본값 5s)")))
	flags.Var(&f.timeLimit, "time-limit", a.text(msg.T("for one case (default: by problem and language)", "케이스 하나의 제한 시간(기본값: 문제와 언어에 따라 다름)")))
	flags.Var(&f.memory, "memory-limit", a.text(msg.T("beyond the runtime's own (default 512MB)", "런타임이 쓰는 몫을 뺀 메모리 제한(기본값 512MB)")))
	flags.Var(&f.stack, "stack-limit", a.text(msg.T("the stack's size (default: the memory limit)", "스택 크기(기본값: 메모리 제한과 같음)")))
	flags.Var(&f.seed, "seed", a.text(seedHelp()))
	f.style.define(cmd, "style", a.text(msg.T("how the file takes its input", "풀이가 입력을 받는 방식")))
	flags.StringVar(&f.save, "save", "", a.text(msg.T("write the failing case into `DIR`", "틀린 케이스를 `DIR` 폴더에 저장합니다")))
	flags.Var(&f.draw, "draw", a.text(msg.T("draw the failing case (.svg, .png, .html)", "틀린 케이스를 그림으로 저장합니다(.svg, .png, .html)")))
	return cmd
}

func seedHelp() msg.Text {
	return msg.T("the same seed gives the same cases (default 1)", "시드가 같으면 케이스도 같습니다(기본값 1)")
}

// saveCommand is the check again, with --save.
func saveCommand(cmd *cobra.Command, args []string) string {
	words := []string{"gridlock", "check", args[0]}
	cmd.Flags().Visit(func(f *pflag.Flag) {
		if f.Name != "save" && f.Value.Type() != "bool" {
			words = append(words, "--"+f.Name, f.Value.String())
		}
	})
	words = append(words, "--save", "cases")
	if cmd.ArgsLenAtDash() > 0 {
		words = append(words, "--")
	}
	words = append(words, args[1:]...)
	for i, word := range words {
		if strings.ContainsAny(word, " \t&|;()<>'") {
			words[i] = `"` + word + `"`
		}
	}
	return strings.Join(words, " ")
}

func (a *app) check(ctx context.Context, p *problem.Problem, spec runner.Spec, f *checkFlags) error {
	status := a.newStatusLine()
	opts := judge.Options{
		Seed: uint64(f.seed.n), Budget: f.budget.d, TimeLimit: f.timeLimit.d, SaveCommand: f.saveCommand,
		Diagnose: diagnose.Options{Time: f.diagnose.d, Fix: f.fix, Watch: f.trace || f.draw.isPage()}, Progress: status.set,
	}
	if !f.json {
		opts.OnVerdict = func(r *report.Report) {
			status.around(func() {
				a.printLines(r.Opening(a.terminal()))
				_ = a.out.Flush() // a failed write shows again at the end
			})
		}
	}
	r, err := buildAndCheck(ctx, p, spec, opts)
	status.stop()
	if err != nil && spec.Path != "" {
		return about(spec.Path, err)
	} else if err != nil {
		return err
	}

	if f.json {
		err = r.JSON(a.lang).Write(a.out)
	} else {
		a.printLines(r.Closing(a.terminal()))
	}
	if f.trace {
		a.printLines(r.Tables(a.terminal()))
	}
	if f.explain {
		a.printLines(r.Explanation(a.terminal()))
	}
	// The report stands even if what follows fails: it may have taken minutes.
	if err == nil && r.Failure != nil && f.save != "" {
		err = a.saveFailure(ctx, f.save, r)
	}
	if err == nil && r.Failure != nil {
		err = a.drawFailure(ctx, f.draw, r)
	} else if err == nil && f.draw.path != "" {
		a.note(msg.T("there is no failing case, so %s was not written", "틀린 케이스가 없어 %s 파일을 쓰지 않았습니다", msg.Printable(f.draw.path)))
	}
	if err == nil && r.Verdict != verdict.Accepted {
		return errFault
	}
	return err
}

func buildAndCheck(ctx context.Context, p *problem.Problem, spec runner.Spec, opts judge.Options) (*report.Report, error) {
	opts.Progress(msg.T("building", "빌드하는 중"))
	program, err := runner.Build(ctx, spec)
	if err != nil {
		return judge.Unbuilt(p, err, opts)
	}
	defer program.Close()
	return judge.Check(ctx, p, program, opts)
}

// saveFailure numbers the name until it is free.
func (a *app) saveFailure(ctx context.Context, dir string, r *report.Report) error {
	sample := r.Failure.Sample
	for n := 2; ; n++ {
		paths, err := writePairs(ctx, dir, sample)
		if !errors.Is(err, fs.ErrExist) {
			if err == nil {
				a.tell(msg.T("wrote %s and %s", "저장했습니다: %s, %s", msg.Printable(paths[0]), msg.Printable(paths[1])))
			}
			return err
		}
		sample.Name = fmt.Sprint(r.Failure.Sample.Name, "-", n)
	}
}
