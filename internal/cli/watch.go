package cli

import (
	"cmp"
	"context"
	"maps"
	"os"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// pollTime also lets an editor finish a save, which is often several writes and renames.
const pollTime = 100 * time.Millisecond

// checkEverySave checks at every save, until it is interrupted. A save ends a check under way.
func (c *checkCommand) checkEverySave(ctx context.Context) error {
	if _, err := os.Stat(c.spec.Path); err != nil {
		return about(c.spec.Path, err)
	}
	workingDir, err := os.Getwd()
	if err != nil {
		return err
	}
	solutions := []string{c.spec.Path, c.against}
	if c.folder != nil {
		for _, reference := range c.folder.References {
			solutions = append(solutions, reference.Path)
		}
	}
	poll := func() snapshot {
		// The working folder itself may have been removed and made again.
		_ = os.Chdir(workingDir)
		return takeSnapshot(solutions...)
	}
	files := poll()
	for {
		round, cancel := context.WithCancel(ctx)
		checked := make(chan struct{})
		go func() {
			defer close(checked)
			c.watchRound(round)
		}()
		files = awaitSave(ctx, files, poll)
		cancel()
		<-checked
		if err := cmp.Or(ctx.Err(), c.out.Flush()); err != nil {
			return err
		}
		if !c.json {
			c.printNow([]string{"", "---- " + time.Now().Format(time.TimeOnly) + " " + strings.Repeat("-", 40)})
		}
	}
}

// awaitSave returns once the files have changed, and then stayed as they are for a moment.
// It polls, because a system's notices end when a folder is removed, as by a change of branch.
func awaitSave(ctx context.Context, checked snapshot, poll func() snapshot) snapshot {
	for last := checked; ; {
		select {
		case <-ctx.Done():
			return last
		case <-time.After(pollTime):
		}
		now := poll()
		if maps.Equal(now, last) && !maps.Equal(now, checked) {
			return now
		}
		last = now
	}
}

// watchRound checks once. An error ends only the round, as the next save may mend it.
func (c *checkCommand) watchRound(ctx context.Context) {
	err := c.reloadFolder()
	if err == nil {
		_, err = c.check(ctx)
	}
	c.printNow(nil)
	if ctx.Err() != nil {
		return
	}
	if err != nil {
		c.tell(problem.WithPlace(err))
	}
	c.tell(msg.T("waiting for the next save; Ctrl-C stops", "파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요"))
}
