package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/run/runner"
	"github.com/gridlock/gridlock/internal/show/feedback"
)

// A checkCommand checks one solution, perhaps many times.
type checkCommand struct {
	judging
	cases                            []string
	save, draw                       string
	json, fix, explain, trace, watch bool

	problem *problem.Problem
	spec    runner.Spec
	opts    judge.Options
	jury    keptJury
	// retake reads the problem again, as a folder may change under --watch.
	retake func() (*problem.Problem, runner.Spec, error)
}

func (*checkCommand) manual() manual {
	return manual{
		use:   "check PROBLEM FILE | PROBLEM -- COMMAND...",
		short: msg.T("Find the smallest input that breaks your solution, and the line", "내 풀이의 가장 작은 반례와 잘못된 줄을 찾습니다"),
		long: msg.T(
			"FILE is Python, JavaScript, C++, C, Java, Go or Kotlin, or a Markdown post or a notebook with such code. It has the judge's function, or reads standard input. Any other program runs after --. A FILE runs confined: it can read its own folder, and reach none of your other files and no network.",
			"FILE은 Python, JavaScript, C++, C, Java, Go, Kotlin 파일이거나 그런 코드가 든 마크다운 글 또는 노트북입니다. 채점 사이트의 함수가 있거나 표준 입력을 읽어야 합니다. 그 밖의 프로그램은 -- 뒤에 씁니다. FILE은 격리되어 실행되므로 자기 폴더만 읽을 수 있고, 내 다른 파일과 네트워크에는 접근할 수 없습니다."),
		examples: `gridlock check square examples/wrong_square.py
gridlock check lock Solution.java --watch
gridlock check square mine.py --case "[[1,1],[1,0]]"
gridlock check square islands.py --against accepted.py
gridlock check safe -- ruby safe.rb`,
	}
}

func (c *checkCommand) define(flags flagSet) {
	c.budget, c.diagnose = 5*time.Second, defaultDiagnose
	flags.toggle("watch", &c.watch, msg.T("check again at every save, the last failure first", "저장할 때마다 마지막 반례부터 다시 검사합니다"))
	flags.cmd.Flags().StringArrayVar(&c.cases, "case", nil, c.text(msg.T("run only this `INPUT`, with all its prints: a file, a folder of .in files, or arrays",
		"이 `INPUT`만 실행하고 출력을 모두 보여 줍니다(파일, .in 파일이 든 폴더, 배열)")))
	flags.toggle("fix", &c.fix, msg.T("also show the edit that mends it; the file is never changed", "고치는 방법도 보여 줍니다. 파일은 바꾸지 않습니다"))
	flags.toggle("explain", &c.explain, msg.T("also show why the expected answer is right", "기댓값이 정답인 이유도 보여 줍니다"))
	flags.toggle("trace", &c.trace, msg.T("Python: also show the solution's own tables", "Python 풀이가 만든 테이블도 보여 줍니다"))
	flags.add("draw", pictureFile(&c.draw), msg.T("draw the failing case (.svg, .png, .html)", "틀린 케이스를 그림으로 저장합니다(.svg, .png, .html)"))
	flags.text("save", &c.save, msg.T("write the failing case into `DIR`", "틀린 케이스를 `DIR` 폴더에 저장합니다"))
	flags.toggle("json", &c.json, msg.T("print the report as JSON", "결과를 JSON으로 출력합니다"))
	flags.add("diagnose", duration(&c.diagnose, 0), msg.T("time to look for the pattern and the line (default 10s)", "틀리는 조건과 줄을 찾는 데 쓸 시간(기본값 10s)"))
	c.judging.define(flags)
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.prepare(cmd, args); err != nil {
		return err
	}
	var err error
	if c.spec.Confinement, err = c.confinement(cmd.Context()); err != nil && cmd.Context().Err() == nil {
		c.note(msg.T("%s, so it runs with your rights. For code that you don't trust, use a recent Linux (on Windows, WSL 2). --unconfined hides this note",
			"%s. 그래서 내 권한으로 실행합니다. 믿을 수 없는 코드는 최신 Linux(Windows에서는 WSL 2)에서 검사하세요. --unconfined를 붙이면 이 안내가 나오지 않습니다", msg.Of(err)))
	}
	defer c.jury.dismiss()
	if c.watch {
		return c.checkEverySave(cmd.Context())
	}
	r, err := c.check(cmd.Context())
	if err == nil && r.Verdict != verdict.Accepted {
		return errFault
	}
	return err
}

// prepare refuses all that can be refused before anything is built.
func (c *checkCommand) prepare(cmd *cobra.Command, args []string) error {
	c.guesses = c.cases == nil // the user's own case need not fit a guess
	c.retake = func() (*problem.Problem, runner.Spec, error) {
		p, spec, err := c.takeProblem(cmd, args)
		if err == nil && p.OfUser {
			p.Path = folderWord(args[0])
		}
		return p, spec, err
	}
	p, spec, err := c.retake()
	if err != nil {
		return err
	}
	c.problem, c.spec, c.opts = p, spec, c.options()
	if err := cmp.Or(c.takeSolution(cmd, args), c.refuseClashes(cmd)); err != nil {
		return err
	}
	var read []input
	if c.opts.Cases, read, err = c.reader.readCases(cmd.Context(), p, c.cases); err != nil {
		return err
	}
	c.opts.SaveCommand = saveCommand(cmd, args)
	c.opts.Diagnose = diagnose.Options{Time: c.diagnose, Fix: c.fix, Watch: c.trace || isPage(c.draw)}
	read = append(read, input{path: args[len(args)-1]}, input{path: cmp.Or(c.against, args[len(args)-1])})
	return c.files.checkOutputs(read, c.draw)
}

// takeSolution takes the file, or the command after --.
func (c *checkCommand) takeSolution(cmd *cobra.Command, args []string) error {
	dash := cmd.ArgsLenAtDash()
	_, takesStdin := problem.FirstInStyle(c.spec.Editions, problem.StdinStyle)
	switch {
	case dash < 0 && len(args) == 2:
		c.spec.Path = args[1]
	case dash != 1 || len(args) < 2:
		return usage(cmd, msg.T("expected one source file, or -- and a command", "소스 파일 하나, 또는 --와 실행할 명령이 필요합니다"))
	case c.spec.Style == problem.FunctionStyle || !takesStdin:
		return usage(cmd, msg.T("a command after -- must read standard input", "-- 뒤의 명령은 표준 입력을 읽어야 합니다"))
	case c.watch:
		return usage(cmd, msg.T("--watch needs a file, and not a command", "--watch에는 명령이 아니라 파일이 필요합니다"))
	default:
		c.spec.Command = args[1:]
	}
	return nil
}

func (c *checkCommand) refuseClashes(cmd *cobra.Command) error {
	if (c.against != "" || c.problem.Tutor == nil) && c.draw != "" && !isPage(c.draw) {
		return usage(cmd, msg.T("a picture explains gridlock's own answer, so with --against, or where it has no explanation, only .html can be drawn",
			"그림은 gridlock의 답을 설명하는 것이므로 --against와 함께이거나 해설이 없는 문제라면 .html만 만들 수 있습니다"))
	}
	if c.fix && !c.problem.Inputs.Described() {
		return usage(cmd, msg.T("--fix needs a problem.spec and a reference, as a wrong edit may well pass the tests", "틀린 수정안도 테스트는 통과할 수 있으므로 --fix를 쓰려면 problem.spec과 기준 풀이가 있어야 합니다"))
	}
	return cmp.Or(notTogether(cmd, "explain", "json"), notTogether(cmd, "trace", "json"), notTogether(cmd, "fix", "case"))
}

// check checks a solution once, and prints the report.
func (c *checkCommand) check(ctx context.Context) (*report.Report, error) {
	status := c.newStatusLine()
	now := func(lines ...string) {
		if !c.json {
			status.around(func() { c.printNow(lines) })
		}
	}
	opts := c.opts
	opts.Progress = status.set
	opts.OnVerdict = func(r *report.Report) {
		c.remember(r)
		now(feedback.Opening(r, c.terminal())...)
	}
	opts.OnMended = func() {
		now(c.text(msg.T("The last failing input passes now. Checking the rest.", "지난 반례는 이제 통과합니다. 나머지를 검사합니다.")))
	}
	r, err := c.buildAndCheck(ctx, opts, func(note msg.Text) { status.around(func() { c.note(note) }) })
	status.stop()
	if err != nil {
		return nil, err
	}
	if err := c.printClosing(r); err != nil {
		return nil, err
	}
	// The report stands even if this fails: it may have taken minutes.
	return r, c.keepFailure(ctx, r)
}

func (c *checkCommand) printClosing(r *report.Report) error {
	if c.json {
		return feedback.NewJSON(r, c.lang).Write(c.out)
	}
	c.printLines(feedback.Closing(r, c.terminal()))
	if c.trace {
		c.printLines(feedback.Tables(r, c.terminal()))
	}
	if c.explain {
		c.printLines(feedback.Explanation(r, c.terminal()))
	}
	return nil
}

func (c *checkCommand) buildAndCheck(ctx context.Context, opts judge.Options, note func(msg.Text)) (*report.Report, error) {
	opts.Progress(msg.T("building", "빌드하는 중"))
	noteChoice := func(p *runner.Program) {
		if file := p.Source(); file != nil && !file.Note.IsZero() {
			note(about(file.Path, file.Note))
		}
	}
	p, spec := c.problem, c.spec
	if c.folder != nil {
		if err := c.keepJury(ctx, opts.Progress); err != nil {
			return nil, err
		}
		p, spec = c.jury.Problem, c.judgedBy(c.jury.Jury, spec)
	} else if c.against != "" {
		reference, err := c.buildReference(ctx, c.problem, c.spec)
		if err != nil {
			return nil, err
		}
		defer reference.Close()
		noteChoice(reference)
		p = judge.Against(p, spec.Editions, reference, opts)
		spec.Editions = p.Editions
	}
	program, err := runner.Build(ctx, spec)
	if err != nil {
		return c.named(judge.Unbuilt(p, err, opts))
	}
	defer program.Close()
	noteChoice(program)
	return c.named(judge.Check(ctx, p, program, opts))
}

// remember keeps a counterexample for the next check. It is called at the verdict, as a
// save may cut the diagnosis short.
func (c *checkCommand) remember(r *report.Report) {
	if r.Failure != nil && len(r.Failure.Samples) == 1 {
		c.opts.LastFailure = &r.Failure.Counterexample
	} else if r.Verdict != verdict.CompileError {
		c.opts.LastFailure = nil
	}
}

// named puts the file's name before an error.
func (c *checkCommand) named(r *report.Report, err error) (*report.Report, error) {
	if err != nil && c.spec.Path != "" && !errors.Is(err, problem.ErrFaulty) {
		err = about(c.spec.Path, err)
	}
	return r, err
}
