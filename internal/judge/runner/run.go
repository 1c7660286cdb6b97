package runner

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/solution"
)

// loadTime is allowed before a driver starts the clock, beyond the limit itself.
const loadTime = 2 * time.Second

// Run runs one case. It shares a process only where the language and the code allow it.
func (p *Program) Run(ctx context.Context, r solution.Request) (solution.Run, error) {
	start := p.runShared
	if r.Fresh || !p.shareable {
		start = p.runFresh
	}
	run, err := start(ctx, r)
	run.Stderr = p.tidy(run.Stderr)
	return run, err
}

// launchFor says how to start a process for a request. A program runs in stdinMode.
func (p *Program) launchFor(r solution.Request, stdinMode mode) launch {
	if p.edition.Function == nil {
		return launch{mode: stdinMode}
	}
	return launch{mode: call, usualStack: r.UsualStack && p.hasLargerStack()}
}

// encode returns what a process in that mode reads.
func encode(r solution.Request, m mode) []byte {
	switch m {
	case once:
		return r.Stdin
	case feed:
		return protocol.FeedRequest(r)
	}
	return protocol.CallRequest(r)
}

// runShared runs a case in a process that may have run others.
func (p *Program) runShared(ctx context.Context, r solution.Request) (solution.Run, error) {
	return p.ask(ctx, p.launchFor(r, feed), "", r)
}

// ask sends a request, after a prefix, to a process of the pool.
func (p *Program) ask(ctx context.Context, how launch, prefix string, r solution.Request) (solution.Run, error) {
	l := p.lanes.take(p, how)
	defer p.lanes.put(l)
	if l.process == nil {
		if err := l.start(nil); err != nil {
			return solution.Run{}, err
		}
	}
	l.process.Send(append([]byte(prefix), encode(r, how.mode)...), false)
	res, err := l.process.Wait(ctx, r.Limit+loadTime, r.Limit)
	if err != nil || res.Ending != proc.Replied {
		l.close()
	}
	return l.outcome(res), err
}

// runFresh runs a case in a new process and a new folder, as a judge does.
func (p *Program) runFresh(ctx context.Context, r solution.Request) (solution.Run, error) {
	l := &lane{Program: p, how: p.launchFor(r, once), allPrints: r.AllPrints}
	defer l.close()
	stdin, err := p.inputFile(encode(r, l.how.mode))
	if err != nil {
		return solution.Run{}, cannotWrite(err)
	}
	defer discard(stdin)
	if err := l.start(stdin); err != nil {
		return solution.Run{}, err
	}
	untilStart := r.Limit
	if l.how.mode == call {
		untilStart += loadTime
	}
	res, err := l.process.Wait(ctx, untilStart, r.Limit)
	res.Stderr.Text += l.process.LateErrors()
	run := l.outcome(res)
	run.Fresh = true
	switch {
	case err != nil, run.Status != solution.Crashed:
		return run, err
	case matches(noSpace, run.Stderr):
		return run, diskFull()
	}
	return run, p.excuse(run.Stderr)
}

// inputFile holds input in a file and not a pipe: some solutions ask for its size, or map it.
func (p *Program) inputFile(input []byte) (*os.File, error) {
	file, err := os.CreateTemp(p.dir, "input-")
	if err != nil {
		return nil, err
	}
	if _, err = file.Write(input); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		discard(file)
		return nil, err
	}
	return file, nil
}

// discard ignores errors, because Close removes whatever is left.
func discard(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}
