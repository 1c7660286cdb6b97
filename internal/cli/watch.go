package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/gridlock/gridlock/internal/msg"
)

// settleTime lets an editor finish a save, which is often several writes and renames.
const settleTime = 60 * time.Millisecond

// watch checks at every save, until it is interrupted. A save ends a check under way.
func (a *app) watch(ctx context.Context, job *checkJob) error {
	if _, err := os.Stat(job.spec.Path); err != nil {
		return about(job.spec.Path, err)
	}
	saves, err := watchFiles(ctx, job.spec.Path, job.against)
	if err != nil {
		return about(job.spec.Path, msg.T("cannot watch it: %s", "파일의 변경을 감시할 수 없습니다: %s", msg.Of(err)))
	}
	for {
		round, cancel := context.WithCancel(ctx)
		checked := make(chan struct{})
		go func() {
			defer close(checked)
			a.watchRound(round, job)
		}()
		select {
		case <-ctx.Done():
		case <-saves:
		}
		cancel()
		<-checked
		if err := cmp.Or(ctx.Err(), a.out.Flush()); err != nil {
			return err
		}
		if !job.json {
			a.printNow([]string{"", "---- " + time.Now().Format(time.TimeOnly) + " " + strings.Repeat("-", 40)})
		}
	}
}

// watchRound checks once. An error ends only the round, as the next save may mend it.
func (a *app) watchRound(ctx context.Context, job *checkJob) {
	_, err := a.check(ctx, job)
	a.printNow(nil)
	if ctx.Err() != nil {
		return
	}
	if err != nil {
		a.tell(describe(err))
	}
	a.tell(msg.T("waiting for the next save; Ctrl-C stops", "파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요"))
}

// watchFiles signals each save of some files. It watches their folders, because many
// editors save by renaming a new file over the old.
func watchFiles(ctx context.Context, paths ...string) (<-chan struct{}, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = watcher.Close() })
	watched := map[string]bool{}
	for _, path := range paths {
		for _, name := range namesOf(path) {
			watched[foldCase(name)] = true
			if err := watcher.Add(filepath.Dir(name)); err != nil {
				return nil, err
			}
		}
	}
	saves := make(chan struct{}, 1)
	signal := func() {
		select {
		case saves <- struct{}{}:
		default: // one is waiting already
		}
	}
	go func() {
		var settled <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case event := <-watcher.Events:
				if event.Has(fsnotify.Write|fsnotify.Create) && watched[foldCase(event.Name)] {
					settled = time.After(settleTime)
				}
			case <-watcher.Errors: // events were lost, and a save may be among them
				settled = time.After(settleTime)
			case <-settled:
				signal()
			}
		}
	}()
	return saves, nil
}

// namesOf returns a file's full path, and that of its target if it is a link.
func namesOf(path string) []string {
	if path == "" {
		return nil
	}
	full, _ := filepath.Abs(path)
	// One folder must have one name, or the watcher reports it by either.
	if dir, err := filepath.EvalSymlinks(filepath.Dir(full)); err == nil {
		full = filepath.Join(dir, filepath.Base(full))
	}
	if target, err := filepath.EvalSymlinks(full); err == nil {
		return []string{full, target}
	}
	return []string{full}
}

// foldCase suits Windows and macOS. On Linux it costs at most a needless check.
func foldCase(path string) string { return strings.ToLower(path) }
