package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridlock/gridlock/internal/longtest"
	"github.com/gridlock/gridlock/internal/show/feedback"
)

func startWatching(t *testing.T, args ...string) func() feedback.JSON {
	command := strings.Fields("check square --watch --json --budget 0 --diagnose 0 --max-size 9 --time-limit 1h")
	return startWatchingWith(t, append(command, args...)...)
}

// startWatchingWith runs a command until the test ends, and returns a function that waits for its next report.
func startWatchingWith(t *testing.T, command ...string) func() feedback.JSON {
	ctx, interrupt := context.WithCancel(context.Background())
	reports, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- Run(ctx, command, nil, stdout, io.Discard) }()
	t.Cleanup(func() {
		interrupt()
		if got := <-status; got != exitInterrupted {
			t.Errorf("the status is %d", got)
		}
	})
	lines := bufio.NewReader(reports)
	return func() (r feedback.JSON) {
		if line, _ := lines.ReadBytes('\n'); json.Unmarshal(line, &r) != nil {
			t.Fatalf("got %s", line)
		}
		return r
	}
}

func saveIn(t *testing.T, dir, name, text string) {
	path := filepath.Join(dir, name)
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
		t.Fatal("cannot save", path)
	}
}

func TestWatchChecksAtEverySave(t *testing.T) {
	t.Parallel()
	right := readText(t, edited(t, "square"))
	path := saveSource(t, "a.py", strings.Replace(right, "best * best", "best * best + (rows == 6)", 1))
	save := func(text string) { // as many editors do
		if err := os.WriteFile(path+".new", []byte(text), 0o600); err != nil || os.Rename(path+".new", path) != nil {
			t.Fatal("cannot save")
		}
	}
	next := startWatching(t, path, "--unconfined") // as a solution below leaves a file
	first := next()
	save(strings.Replace(right, "best * best", "best * best + 2 * (rows == 6)", 1))
	if again := next(); first.Cases == 1 || again.Cases != 1 || *again.Input != *first.Input || *again.Got == *first.Got {
		t.Errorf("got %+v, then %+v", first, again)
	}

	started := filepath.Join(t.TempDir(), "started")
	save("def solution(board):\n    open(r'" + started + "', 'w')\n    while True: pass")
	for _, err := os.Stat(started); err != nil; _, err = os.Stat(started) {
		time.Sleep(10 * time.Millisecond)
	}
	save(right)
	if r := next(); r.Verdict != "AC" {
		t.Errorf("got %+v", r)
	}
}

func TestWatchOutlivesItsFolder(t *testing.T) {
	t.Parallel()
	right, dir := readText(t, edited(t, "square")), t.TempDir()
	wrong := strings.Replace(right, "best * best", "best", 1)
	saveIn(t, dir, "mine/a.py", wrong)
	saveIn(t, dir, "theirs/b.py", right)
	next := startWatching(t, filepath.Join(dir, "mine", "a.py"), "--against", filepath.Join(dir, "theirs", "b.py"))
	if r := next(); r.Verdict != "WA" {
		t.Fatalf("got %+v", r)
	}
	for _, step := range []struct{ file, text, want string }{{"mine/a.py", right, "AC"}, {"theirs/b.py", wrong, "WA"}} {
		if err := os.RemoveAll(filepath.Dir(filepath.Join(dir, step.file))); err != nil {
			t.Fatal(err)
		}
		saveIn(t, dir, step.file, step.text)
		if r := next(); string(r.Verdict) != step.want {
			t.Errorf("after %s: got %+v", step.file, r)
		}
	}
}

func TestWatchSeesTheSaveOfAModule(t *testing.T) {
	longtest.Mark(t)
	t.Parallel()
	path := edited(t, "square", "best * best", "__import__('helper').area(best)")
	saveIn(t, filepath.Dir(path), "helper.py", "def area(side): return side")
	next := startWatching(t, path)
	first := next()
	saveIn(t, filepath.Dir(path), "helper.py", "def area(side): return side * side")
	if second := next(); first.Verdict != "WA" || second.Verdict != "AC" {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestASnapshotHasTheFilesThatAreUsed(t *testing.T) {
	for solution, used := range map[string]map[string]string{
		"a.py":     {"a.py": "from pkg.shapes import Box", "pkg/__init__.py": "", "pkg/shapes.py": "import 도우미", "도우미.py": ""},
		"src/a.cc": {"src/a.cc": `#include "../lib/my-dp.hpp"`, "lib/my-dp.hpp": `#include "Inner.h"`, "lib/inner.h": ""},
		"a.js":     {"a.js": `require("./util")`, "util/index.js": ""},
		"A.java":   {"A.java": "Util.area(3)", "Util.java": ""},
	} {
		dir := t.TempDir()
		var want []string
		for name, text := range used {
			saveIn(t, dir, name, text)
			want = append(want, filepath.Join(dir, name))
		}
		for _, unused := range []string{"other.py", "lib/other.h", "util.txt", "elsewhere/util.py"} {
			saveIn(t, dir, unused, "")
		}
		slices.Sort(want)
		if got := slices.Sorted(maps.Keys(takeSnapshot(filepath.Join(dir, solution), ""))); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
