package runner

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/msg"
)

// The limits on output, for one case.
const (
	maxAnswer = 8 << 20   // standard output that is judged
	maxPrints = 256 << 20 // what is only shown
)

// loadTime is allowed before a driver starts the clock, beyond the limit itself.
const loadTime = 2 * time.Second

// Status is how a case ended.
type Status int

// The statuses.
const (
	Answered Status = iota
	Crashed
	TimedOut
	OutOfMemory
	Flooded
)

// Run is the outcome of one case.
type Run struct {
	Status   Status
	Answer   string // what solution returned, or else standard output
	Prints   string // a function's own
	Stderr   string
	Exit     string // the exit status or signal of a crash, if it had one
	Overflow bool   // the crash was of the stack
	Time     time.Duration
	Memory   int64 // 0 if the process ended too soon to tell
}

// A Lane runs cases one after another. Several may run side by side.
type Lane struct {
	*Program
	server *proc.Process
	cwd    string
}

// NewLane returns a lane, which the caller must Close.
func (p *Program) NewLane() *Lane { return &Lane{Program: p} }

// Close ends the lane's process, if it has one.
func (l *Lane) Close() {
	if l.server != nil {
		l.server.Close()
		l.server = nil
	}
	if l.cwd != "" {
		removeAll(l.cwd)
		l.cwd = ""
	}
}

// Batches reports whether Quick is anything but Fresh.
func (p *Program) Batches() bool { return p.batches }

// Quick runs a case in a process that has run others, where the language allows
// it. The input is a request's grids in function style, and else the text.
func (l *Lane) Quick(ctx context.Context, input []byte, limit time.Duration) (Run, error) {
	if !l.batches {
		return l.Fresh(ctx, input, limit)
	}
	m := call
	if l.Style == Stdin {
		m, input = feed, append(bytes.ReplaceAll(input, []byte("\n"), []byte("/")), '\n')
	}
	if l.server == nil {
		if err := l.start(l.command(m), nil); err != nil {
			return Run{}, err
		}
	}
	l.server.Send(input, false)
	res, err := l.server.Wait(ctx, limit+loadTime, limit)
	if err != nil || res.Ending != proc.Replied {
		l.Close()
	}
	return l.outcome(res), err
}

// Fresh runs a case in a new process and a new folder, as a judge does.
func (p *Program) Fresh(ctx context.Context, input []byte, limit time.Duration) (Run, error) {
	m := once
	if p.Style == Function {
		m = call
	}
	run, err := p.fresh(ctx, p.command(m), input, limit)
	if err == nil && run.Status == Crashed {
		err = cmp.Or(p.missingImport(run.Stderr), p.misfit(run.Stderr))
	}
	return run, err
}

func (p *Program) fresh(ctx context.Context, args []string, input []byte, limit time.Duration) (Run, error) {
	// A file and not a pipe: some solutions ask for its size, or map it.
	stdin, err := os.CreateTemp(p.dir, "input-")
	if err == nil {
		defer func() { _, _ = stdin.Close(), os.Remove(stdin.Name()) }()
		if _, err = stdin.Write(input); err == nil {
			_, err = stdin.Seek(0, 0)
		}
	}
	if err != nil {
		return Run{}, msg.T("cannot write a temporary file: %s", "임시 파일을 쓸 수 없습니다: %s", msg.Of(err))
	}
	l := p.NewLane()
	defer l.Close()
	if err := l.start(args, stdin); err != nil {
		return Run{}, err
	}
	first := limit
	if p.Style == Function {
		first += loadTime
	}
	res, err := l.server.Wait(ctx, first, limit)
	res.Stderr.Text += l.server.LateErrors()
	return p.outcome(res), err
}

func (l *Lane) start(args []string, stdin *os.File) (err error) {
	c := proc.Command{Args: args, Stdin: stdin, Stack: l.spec.Stack, Memory: l.spec.Memory + l.lang.ownMemory, Stdout: maxPrints, Stderr: maxPrints}
	if l.Style == Stdin {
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

func (p *Program) outcome(res proc.Result) Run {
	run := Run{Answer: res.Stdout.Text, Stderr: res.Stderr.Text, Exit: res.Crash, Time: res.Time, Memory: res.Memory}
	value, done := strings.CutPrefix(res.Reply, "done ")
	if p.Style == Function {
		run.Answer, run.Prints = value, res.Stdout.Text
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
	threadDied := strings.TrimSpace(run.Answer) == "" && says("Exception in thread")
	switch {
	case res.Ending == proc.Flooded, res.Ending == proc.TimedOut && res.Stdout.Size+res.Stderr.Size > maxAnswer:
		run.Status = Flooded
	case res.Ending == proc.TimedOut:
		run.Status = TimedOut
	case res.Ending == proc.OutOfMemory:
		run.Status = OutOfMemory
	case (done || res.Ending == proc.Exited && res.Crash == "" && p.Style == Stdin) && !threadDied:
		run.Status = Answered
	case says("MemoryError", "heap out of memory", "std::bad_alloc", "runtime: out of memory"):
		run.Status = OutOfMemory
	default:
		run.Status = Crashed
		run.Overflow = says("RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow", "stack-overflow", "0xc00000fd") ||
			says("Fatal Python error") && says("\n  ...\n") // a trace too long to print
	}
	return run
}

// Describe readies a run's messages for the user. A crash of C or C++ says
// nothing of where it happened, so if it can it runs the case again under
// AddressSanitizer.
func (p *Program) Describe(ctx context.Context, run Run, input []byte, limit time.Duration) Run {
	if run.Status == Crashed && p.trace != nil && strings.Contains(run.Exit, "signal") && p.compile(ctx, p.trace...) == nil {
		traced := *p
		traced.spec.Memory, traced.env = 4*p.spec.Memory+1<<30, []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never"}
		again, _ := traced.fresh(ctx, []string{p.path(executable("traced"))}, input, limit)
		if report := sanitizerReport(again.Stderr, p.lang.file); report != "" {
			run.Stderr, run.Overflow = run.Stderr+report, again.Overflow
		}
	}
	run.Stderr = p.tidy(run.Stderr)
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
