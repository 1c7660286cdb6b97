package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
)

// working runs one stage of a command. Once the command has worked for a second,
// a terminal gets a bar. An interrupt returns at once.
func (a *app) working(ctx context.Context, stage msg.Text, work func(context.Context) error) error {
	var meter progress.Meter
	began := time.Now()
	stop := a.liveLine(max(time.Second-a.worked, 100*time.Millisecond), func(elapsed time.Duration) string {
		return fmt.Sprintf("%s %s %.0fs", a.text(stage), bar(meter.Fraction(), elapsed), (a.worked + elapsed).Seconds())
	})
	err := await(ctx, func() error { return work(progress.With(ctx, &meter)) })
	stop()
	a.worked += time.Since(began)
	return err
}

// bar sweeps to and fro for as long as nothing is known of the share done.
func bar(fraction float64, elapsed time.Duration) string {
	const width = 30
	if fraction == 0 {
		at := int(elapsed/(100*time.Millisecond)) % (2 * (width - 3))
		return fmt.Sprintf("[%-*s]     ", width, strings.Repeat(" ", min(at, 2*(width-3)-at))+"###")
	}
	return fmt.Sprintf("[%-*s] %3.0f%%", width, strings.Repeat("#", int(fraction*width)), 100*fraction)
}

// A meteredFile reports how much of it has been read.
type meteredFile struct {
	*os.File
	ctx        context.Context
	read, size int
}

func (f *meteredFile) Read(p []byte) (int, error) {
	if err := progress.Step(f.ctx, f.read, f.size); err != nil {
		return 0, err
	}
	n, err := f.File.Read(p)
	f.read += n
	return n, err
}

// A statusLine says what a long check is doing, on a terminal.
type statusLine struct {
	app    *app
	began  time.Time
	status atomic.Pointer[msg.Text]
	stop   func()
}

func (a *app) newStatusLine() *statusLine {
	l := &statusLine{app: a, began: time.Now()}
	l.set(msg.Text{})
	l.start()
	return l
}

func (l *statusLine) set(status msg.Text) { l.status.Store(&status) }

func (l *statusLine) start() {
	l.stop = l.app.liveLine(200*time.Millisecond, func(elapsed time.Duration) string {
		spinner := `|/-\`[elapsed/(100*time.Millisecond)%4]
		return fmt.Sprintf("%c %.0fs  %s", spinner, time.Since(l.began).Seconds(), l.app.text(*l.status.Load()))
	})
}

// around takes the line away while something else is printed.
func (l *statusLine) around(printing func()) {
	l.stop()
	printing()
	l.start()
}
