// Package cli is the command line: the only package that prints.
package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFault       = 1
	exitError       = 2
	exitInterrupted = 130
)

// errFault ends a command that has reported a fault in the user's solution.
var errFault = errors.New("the solution has a fault")

// errReported ends a command that has told of its errors already.
var errReported = errors.New("some of the inputs failed")

// Main runs the program on the process's own arguments and streams.
func Main() int {
	delayFirstCollection()
	ctx := untilInterrupt()
	defer prepareConsole()()
	return Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// untilInterrupt returns a context that ends on Ctrl-C and its like. The process
// ends soon after, so nothing is taken down again.
func untilInterrupt() context.Context {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	// A closed pipe becomes a failed write, so that clean-ups still run.
	signal.Ignore(syscall.SIGPIPE)
	ctx, cancel := context.WithCancel(context.Background())
	// Installing handlers takes a tenth of a short run, so the work starts meanwhile.
	go func() {
		caught := make(chan os.Signal, 1)
		signal.Notify(caught, endings...)
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // or children would ignore it too
		go relayStops()
		<-caught
		cancel()
	}()
	return ctx
}

// delayFirstCollection lets the heap reach 16 MB, not 4, before the first
// garbage collection, which would take a tenth of a run at the judges' sizes.
func delayFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(400)
		runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}

// Run runs the program and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &console{stdin: stdin, out: bufio.NewWriterSize(interruptible{ctx, stdout}, 1<<16), stdout: stdout, stderr: stderr, lang: pickLanguage(args)}
	root := rootCommand(c)
	root.SetArgs(append([]string{}, args...))
	err := root.ExecuteContext(ctx)
	if ctx.Err() != nil {
		return exitInterrupted
	}
	if failed := c.out.Flush(); ctx.Err() != nil {
		return exitInterrupted
	} else if failed != nil {
		if isClosedPipe(failed) {
			return exitError // whoever closed it wants to hear no more
		}
		err = msg.T("cannot write the output: %s", "출력을 쓸 수 없습니다: %s", msg.Of(failed))
	}
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errFault):
		return exitFault
	case errors.Is(err, errReported):
		return exitError
	}
	c.tell(problem.WithPlace(err))
	return exitError
}

// about puts a file's name before an error.
func about(name string, err error) msg.Text {
	return msg.Join(": ", msg.Raw(msg.Printable(msg.Clip(name, 200))), problem.WithPlace(err))
}
