// Package proc runs a process, with everything that it starts, under limits on
// time, memory and output. No shell is involved, and nothing outlives it.
package proc

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"time"
)

// Command says what to start.
type Command struct {
	Args []string
	Dir  string
	Env  []string // added to the user's
	// Stdin is the file to read. If it is nil, input comes from [Process.Send].
	Stdin *os.File
	// Stack is the size of the main stack where the system sets it at the start, or 0.
	Stack int64
	// Memory is for the whole tree of processes; 0 is no limit.
	Memory int64
	// Stdout and Stderr limit what is written between two results.
	Stdout, Stderr int64
}

// Ending is why a wait ended.
type Ending int

// The endings.
const (
	Replied Ending = iota // a driver finished a case, and the process lives on
	Exited
	TimedOut
	OutOfMemory
	Flooded
)

// Result is what happened during a wait.
type Result struct {
	Ending         Ending
	Reply          string
	Crash          string // the exit status or signal, unless it was success
	Stdout, Stderr Output
	Time           time.Duration // since the driver's start mark, if there was one
	Memory         int64         // the peak so far; 0 if it ended too soon to tell
}

// Process is a running command.
type Process struct {
	tree           *tree
	limit, peak    int64
	stdin          *os.File
	stdout, stderr *capture
	marks          chan mark // closed once the process is gone and its output read
	flooded        chan struct{}
	state          *os.ProcessState
	started, ended time.Time
}

// Start starts a command. The caller must Close it.
func Start(c Command) (*Process, error) {
	p := &Process{limit: c.Memory, marks: make(chan mark, 8), flooded: make(chan struct{}, 1)}
	p.stdout, p.stderr = &capture{limit: c.Stdout, full: p.flooded}, &capture{limit: c.Stderr, full: p.flooded}
	inR, inW, errIn := os.Pipe()
	outR, outW, errOut := os.Pipe()
	errR, errW, errErr := os.Pipe()
	defer closeAll(inR, outW, errW)

	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // the user named this program, so the current folder is meant
	}
	cmd.Dir, cmd.Env = c.Dir, append(os.Environ(), c.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = cmp.Or(c.Stdin, inR), outW, errW
	err := errors.Join(errIn, errOut, errErr)
	if err == nil {
		p.tree, err = startTree(cmd, c)
	}
	if err != nil {
		closeAll(inW, outR, errR)
		return nil, err
	}
	p.stdin, p.started = inW, time.Now()
	go p.supervise(cmd, outR, errR)
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close() // pipes, which lose nothing by it
	}
}

func (p *Process) supervise(cmd *exec.Cmd, stdout, stderr *os.File) {
	var readers sync.WaitGroup
	readers.Go(func() { readMarked(stdout, p.stdout, p.marks) })
	readers.Go(func() { readMarked(stderr, p.stderr, p.marks) })
	_ = cmd.Wait() // the state says all that matters
	p.state, p.ended = cmd.ProcessState, time.Now()
	p.tree.release()

	// A child that got away may still hold the pipes open.
	hunt := time.AfterFunc(20*time.Millisecond, Sweep)
	giveUp := time.AfterFunc(2*time.Second, func() { closeAll(stdout, stderr) })
	readers.Wait()
	hunt.Stop()
	giveUp.Stop()
	closeAll(stdout, stderr, p.stdin)
	close(p.marks)
}

// Send writes to the process's input without waiting for it to be read. With
// last set, the input then ends.
func (p *Process) Send(data []byte, last bool) {
	write := func() {
		_, _ = p.stdin.Write(data) // a process that has gone shows in Wait
		if last {
			closeAll(p.stdin)
		}
	}
	const fitsInAPipe = 2048
	if len(data) <= fitsInAPipe {
		write()
	} else {
		go write()
	}
}

// Wait runs the process until it replies, exits or passes a limit. It allows
// first until a driver's start mark, if one comes, and then from there on.
func (p *Process) Wait(ctx context.Context, first, then time.Duration) (Result, error) {
	deadline, pause := time.NewTimer(first), firstPoll
	poll := time.NewTimer(pause)
	defer deadline.Stop()
	defer poll.Stop()
	failing := false
	for {
		select {
		case <-ctx.Done():
			p.Close()
			return Result{}, ctx.Err()
		case <-deadline.C:
			return p.stop(TimedOut), nil
		case <-p.flooded:
			return p.stop(Flooded), nil
		case <-poll.C:
			pause = min(2*pause, slowestPoll)
			if p.exceeds(p.tree.memory(pause == slowestPoll)) {
				return p.stop(OutOfMemory), nil
			}
			poll.Reset(pause)
		case m, alive := <-p.marks:
			switch {
			case !alive:
				return p.exit(), nil
			case m.start:
				p.started = m.at
				deadline.Reset(then)
			case m.reply == failMark && !failing:
				failing = true
			case p.exceeds(p.tree.memory(false)):
				return p.stop(OutOfMemory), nil
			default:
				res := p.result(Replied, m.at)
				res.Reply, p.started = m.reply, m.at
				return res, nil
			}
		}
	}
}

func (p *Process) exceeds(memory int64) bool {
	p.peak = max(p.peak, memory)
	return p.limit > 0 && p.peak > p.limit
}

func (p *Process) result(e Ending, at time.Time) Result {
	return Result{Ending: e, Stdout: p.stdout.take(), Stderr: p.stderr.take(), Time: max(at.Sub(p.started), 0), Memory: p.peak}
}

func (p *Process) exit() Result {
	ending := Exited
	if p.exceeds(p.tree.finalMemory(p.state)) {
		ending = OutOfMemory
	} else if len(p.flooded) > 0 {
		ending = Flooded
	}
	res := p.result(ending, p.ended)
	if !p.state.Success() {
		res.Crash = p.state.String()
	}
	return res
}

func (p *Process) stop(e Ending) Result {
	now := time.Now()
	p.Close()
	return p.result(e, now)
}

// LateErrors ends the process, and returns the error output that no result has had.
func (p *Process) LateErrors() string {
	p.Close()
	return p.stderr.take().Text
}

// Close ends the process and all that it started, and waits until they are gone.
func (p *Process) Close() {
	p.tree.kill()
	for range p.marks { //nolint:revive // drains the channel
	}
}
