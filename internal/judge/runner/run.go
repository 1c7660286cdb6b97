package runner

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"os"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The limits on output, for one case.
const (
	maxAnswer = 8 << 20   // standard output that is judged
	maxPrints = 256 << 20 // what is only shown
)

// loadTime is allowed before a driver starts the clock, beyond the limit itself.
const loadTime = 2 * time.Second

// A lane runs cases one after another. Several may run side by side.
type lane struct {
	*Program
	server *proc.Process
	cwd    string
}

// close ends the lane's process, if it has one.
func (l *lane) close() {
	if l.server != nil {
		l.server.Close()
		l.server = nil
	}
	if l.cwd != "" {
		removeAll(l.cwd)
		l.cwd = ""
	}
}

// Run runs one case. It shares a process only where the language and the code allow it.
func (p *Program) Run(ctx context.Context, r solution.Request) (run solution.Run, err error) {
	if r.Fresh || !p.batches {
		run, err = p.runFresh(ctx, encode(r), r.Limit)
	} else {
		l := p.lanes.take(p)
		defer p.lanes.put(l)
		run, err = l.runShared(ctx, encode(r), r.Limit)
	}
	run.Stderr = p.tidy(run.Stderr)
	return run, err
}

// encode returns what the process reads: a driver's request, or else the input's text.
func encode(r solution.Request) []byte {
	if r.Args == nil {
		return r.Stdin
	}
	var line bytes.Buffer
	w := bufio.NewWriter(&line)
	for _, g := range r.Args {
		problem.Layout{Row: "/", Close: " "}.Write(w, g)
	}
	_ = w.Flush() // a buffer takes everything
	return append(bytes.TrimSpace(line.Bytes()), '\n')
}

// runShared runs a case in a process that has run others.
func (l *lane) runShared(ctx context.Context, input []byte, limit time.Duration) (solution.Run, error) {
	m := call
	if l.edition.Function == nil {
		m, input = feed, append(bytes.ReplaceAll(input, []byte("\n"), []byte("/")), '\n')
	}
	if l.server == nil {
		if err := l.start(l.command(m), nil); err != nil {
			return solution.Run{}, err
		}
	}
	l.server.Send(input, false)
	res, err := l.server.Wait(ctx, limit+loadTime, limit)
	if err != nil || res.Ending != proc.Replied {
		l.close()
	}
	return l.outcome(res), err
}

// runFresh runs a case in a new process and a new folder, as a judge does.
func (p *Program) runFresh(ctx context.Context, input []byte, limit time.Duration) (solution.Run, error) {
	m := once
	if p.edition.Function != nil {
		m = call
	}
	run, err := p.fresh(ctx, p.command(m), input, limit)
	run.Fresh = true
	if err == nil && run.Status == solution.Crashed {
		err = cmp.Or(p.missingImport(run.Stderr), p.misfit(run.Stderr))
	}
	return run, err
}

func (p *Program) fresh(ctx context.Context, args []string, input []byte, limit time.Duration) (solution.Run, error) {
	// A file and not a pipe: some solutions ask for its size, or map it.
	stdin, err := os.CreateTemp(p.dir, "input-")
	if err == nil {
		defer func() { _, _ = stdin.Close(), os.Remove(stdin.Name()) }()
		if _, err = stdin.Write(input); err == nil {
			_, err = stdin.Seek(0, 0)
		}
	}
	if err != nil {
		return solution.Run{}, msg.T("cannot write a temporary file: %s", "임시 파일을 쓸 수 없습니다: %s", msg.Of(err))
	}
	l := &lane{Program: p}
	defer l.close()
	if err := l.start(args, stdin); err != nil {
		return solution.Run{}, err
	}
	first := limit
	if p.edition.Function != nil {
		first += loadTime
	}
	res, err := l.server.Wait(ctx, first, limit)
	res.Stderr.Text += l.server.LateErrors()
	return p.outcome(res), err
}

func (l *lane) start(args []string, stdin *os.File) (err error) {
	c := proc.Command{Args: args, Stdin: stdin, Stack: l.spec.Stack, Memory: l.spec.Memory + l.lang.ownMemory, Stdout: maxPrints, Stderr: maxPrints}
	if l.edition.Function == nil {
		c.Stdout = maxAnswer
	}
	if l.spec.Command == nil { // a command's relative paths need the user's folder
		if l.cwd, err = os.MkdirTemp(l.dir, "run-"); err != nil {
			return msg.T("cannot make a temporary folder: %s", "임시 폴더를 만들 수 없습니다: %s", msg.Of(err))
		}
		c.Dir, c.Env = l.cwd, l.environment(l.cwd)
	}
	if l.server, err = proc.Start(c); err != nil {
		return cannotStart(args[0], err)
	}
	return nil
}

func (p *Program) outcome(res proc.Result) solution.Run {
	run := solution.Run{Answer: problem.Printed(res.Stdout.Text), Stderr: res.Stderr.Text, Exit: res.Crash, Time: res.Time, Memory: res.Memory}
	value, done := strings.CutPrefix(res.Reply, "done ")
	if p.edition.Function != nil {
		run.Answer, run.Prints = problem.Returned(value), res.Stdout.Text
	}
	says := func(signs ...string) bool {
		for _, sign := range signs {
			if strings.Contains(run.Stderr, sign) || strings.Contains(run.Exit, sign) {
				return true
			}
		}
		return false
	}
	// Python and the JVM exit with success after a crash in any thread but the first.
	threadDied := run.Answer.String() == "" && says("Exception in thread")
	switch {
	case res.Ending == proc.Flooded, res.Ending == proc.TimedOut && res.Stdout.Size+res.Stderr.Size > maxAnswer:
		run.Status = solution.Flooded
	case res.Ending == proc.TimedOut:
		run.Status = solution.TimedOut
	case res.Ending == proc.OutOfMemory:
		run.Status = solution.OutOfMemory
	case (done || res.Ending == proc.Exited && res.Crash == "" && p.edition.Function == nil) && !threadDied:
		run.Status = solution.Answered
	case says("MemoryError", "heap out of memory", "std::bad_alloc", "runtime: out of memory"):
		run.Status = solution.OutOfMemory
	default:
		run.Status = solution.Crashed
		run.Overflow = says("RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow", "stack-overflow", "0xc00000fd") ||
			says("Fatal Python error") && says("\n  ...\n") // a trace too long to print
	}
	return run
}

// TraceCrash runs a crash of C or C++ again under AddressSanitizer, if it can,
// because such a crash says nothing of where it happened.
func (p *Program) TraceCrash(ctx context.Context, r solution.Request, run solution.Run) solution.Run {
	if run.Status == solution.Crashed && p.trace != nil && strings.Contains(run.Exit, "signal") && p.compile(ctx, p.trace...) == nil {
		traced := *p
		traced.spec.Memory, traced.env = 4*p.spec.Memory+1<<30, []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never"}
		again, _ := traced.fresh(ctx, []string{p.path(executable("traced"))}, encode(r), r.Limit)
		if report := sanitizerReport(again.Stderr, p.lang.file); report != "" {
			run.Stderr, run.Overflow = strings.TrimSpace(run.Stderr+"\n"+p.tidy(report)), again.Overflow
		}
	}
	return run
}

// sanitizerReport keeps the kind of fault, and the frames in the user's file.
func sanitizerReport(output, file string) string {
	_, report, found := strings.Cut(output, "ERROR: AddressSanitizer: ")
	if !found {
		return ""
	}
	report, _, _ = strings.Cut(report, "\n\n")
	kind, _, _ := strings.Cut(report, " ")
	lines := []string{"AddressSanitizer: " + kind}
	for line := range strings.SplitSeq(report, "\n") {
		if _, frame, ok := strings.Cut(line, " in "); ok && strings.Contains(frame, file) && len(lines) < 8 {
			lines = append(lines, "    at "+frame)
		}
	}
	return strings.Join(lines, "\n")
}
