package runner

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A language is what the runner adds to a source's: its toolchain, and how to read
// that toolchain's messages.
type language struct {
	*source.Language
	programs  []string // its runtimes, to give a command the same allowances
	file      string   // the name of the temporary copy
	ownMemory int64

	missing  string // in an error, with the absent import as the first group
	install  string // a command that installs that import
	grid     string // the types in which solution can take a grid
	misfit   string // in an error, when the driver cannot call solution
	flatGrid string // a head that would compile, but read the driver's rows as cells
	noise    string // lines of a trace that are the driver's

	prelude []string // flags that include what the driver has before the file

	build func(context.Context, *Program) error
}

func languages() []*language {
	return []*language{python(), javascript(), cpp(), c(), java(), golang(), kotlin()}
}

func matches(pattern, text string) bool {
	return pattern != "" && regexp.MustCompile(pattern).MatchString(text)
}

func toolchainOf(l *source.Language) *language {
	all := languages()
	return all[slices.IndexFunc(all, func(lang *language) bool { return lang.Language == l })]
}

func (p *Program) adoptCommand() error {
	name := p.spec.Command[0]
	if _, err := exec.LookPath(name); err != nil && !errors.Is(err, exec.ErrDot) {
		return msg.T("cannot run %s: it is not an executable file, and not on PATH", "%s: 실행 파일이 아니고 PATH에서도 찾을 수 없습니다", msg.Quote(name))
	}
	p.lang = &language{Language: &source.Language{}, ownMemory: 64 << 20}
	p.edition, _ = problem.FirstInStyle(p.spec.Editions, problem.StdinStyle)
	base := strings.TrimRight(strings.TrimSuffix(strings.ToLower(filepath.Base(name)), ".exe"), "0123456789.")
	for _, lang := range languages() {
		if slices.Contains(lang.programs, base) {
			p.lang = lang
		}
	}
	p.command = func(mode) []string { return p.spec.Command }
	return nil
}

// findTool returns the first of the programs that is on PATH.
func findTool(install msg.Text, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", noTool(names[0], install)
}

func noTool(name string, install msg.Text) error {
	return msg.T("%s was not found on PATH: install %s", "PATH에서 %s 프로그램을 찾을 수 없습니다. 설치가 필요합니다: %s", name, install)
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// environment keeps a tool's temporary files in dir, and its text in UTF-8 and
// in the English that the patterns expect.
func (p *Program) environment(dir string) []string {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	return append([]string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir, "LC_ALL=" + locale, "LANGUAGE=", "NO_COLOR=1", "ONLINE_JUDGE=1"}, p.env...)
}

const compileTime = 5 * time.Minute

// tool runs a compiler or the like in the temporary folder.
func (p *Program) tool(ctx context.Context, args ...string) (proc.Result, error) {
	process, err := proc.Start(proc.Command{Args: args, Dir: p.dir, Env: p.environment(p.dir), Memory: 4 << 30, Stdout: maxPrints, Stderr: maxPrints})
	if err != nil {
		return proc.Result{}, cannotStart(args[0], err)
	}
	defer process.Close()
	process.Send(nil, true)
	return process.Wait(ctx, compileTime, compileTime)
}

func cannotStart(program string, err error) error {
	return msg.T("cannot start %s: %s", "%s 프로그램을 시작할 수 없습니다: %s", msg.Printable(program), msg.Of(err))
}

// compile runs a tool whose failure is the solution's fault.
func (p *Program) compile(ctx context.Context, args ...string) error {
	res, err := p.tool(ctx, args...)
	if err != nil || res.Ending == proc.Exited && res.Crash == "" {
		return err
	}
	output := res.Stdout.Text + res.Stderr.Text
	if err := p.missingImport(output); err != nil {
		return err
	}
	// An error in the file itself comes first: it may be why the call does not fit.
	if err := p.misfit(output); err != nil && !matches(regexp.QuoteMeta(p.lang.file)+`:\d+:\d+: `, strings.ReplaceAll(output, ": note: ", "")) {
		return err
	}
	// A broken toolchain, such as the stubs that macOS has on PATH, never gets as far as the source.
	const blames = `driver_call|zz_driver|(?i:undefined (?:reference|symbol))|is undeclared|multiple definition|relocation|SyntaxError|null bytes|`
	if res.Ending != proc.Exited || !matches(blames+regexp.QuoteMeta(p.lang.file), output) {
		reason := cmp.Or(strings.Join(strings.Fields(output), " "), res.Crash, "-")
		return msg.T("%s does not work, so install it again: %s", "%s 프로그램이 동작하지 않습니다. 다시 설치하세요: %s",
			filepath.Base(args[0]), msg.Printable(msg.Clip(reason, 300)))
	}
	return &solution.CompileError{Output: p.tidy(output)}
}

func (p *Program) missingImport(output string) error {
	if p.lang.missing == "" {
		return nil
	}
	found := regexp.MustCompile(p.lang.missing).FindStringSubmatch(output)
	if found == nil {
		return nil
	}
	name, how := msg.Printable(msg.Clip(found[1], 80)), ""
	if p.lang.install != "" && !strings.ContainsAny(name[:1], "./") {
		how = " (" + p.lang.install + " " + name + ")"
	}
	return msg.T("the solution imports %s, which is not installed: install it%s, or do without it",
		"풀이가 불러오는 %s 모듈이 설치되어 있지 않습니다. 설치하거나%s 쓰지 않도록 고치세요", name, how)
}

// misfit blames no solution for types that the driver does not know.
func (p *Program) misfit(output string) error {
	if !matches(p.lang.misfit, output) {
		return nil
	}
	return p.cannotCall()
}

func (p *Program) cannotCall() error {
	return msg.T("cannot call %s: it must return the answer, and take each grid as %s",
		"%s 함수를 호출할 수 없습니다. 답을 return으로 돌려줘야 하고, 매개변수에 쓸 수 있는 타입은 %s입니다", p.edition.Function, p.lang.grid)
}

// tidy makes a message speak of the user's file, and not of the copy or the driver.
func (p *Program) tidy(output string) string {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	if p.spec.Command != nil || output == "" {
		return strings.TrimRight(output, "\n")
	}
	if p.lang.noise != "" {
		output = regexp.MustCompile(`(?m)^(?:`+p.lang.noise+`).*\n?`).ReplaceAllString(output, "")
	}
	folder := regexp.QuoteMeta(p.dir) + `|` + regexp.QuoteMeta(filepath.ToSlash(p.dir))
	ours := regexp.MustCompile(`(?:(?:file://)?(?:` + folder + `|\.)[/\\])?\b` + regexp.QuoteMeta(p.lang.file))
	return strings.Trim(ours.ReplaceAllLiteralString(output, p.spec.Path), "\n")
}
