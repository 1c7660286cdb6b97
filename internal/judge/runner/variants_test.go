package runner

import (
	"strings"
	"testing"
	"time"

	"github.com/gridlock/gridlock/internal/judge/solution"
)

var _ solution.Editable = (*Program)(nil)

// Each text adds its input, 1, to a global 4 that it never resets, after a statement at @.
var editable = []struct{ name, text, loop, crash, broken string }{
	{"function.py", "n = 4\ndef solution(b):\n    global n\n    print('x')\n    @\n    n += b[0][0]\n    return n", "while 1: pass", "b[7]", "n n"},
	{"input.py", "import builtins\nn = getattr(builtins, 'n', 4)\n@\nbuiltins.n = n + int(input())\nprint(builtins.n)\nexit()", "while 1: pass", "exit(3)", "n n"},
	{"files.py", "import os, io\nn = 4\n@\nn += int(os.read(0, os.fstat(0).st_size))\nout = open(1, 'w')\nout.write(str(n))", "while 1: pass", "os._exit(1)", "n n"},
	{"function.js", "function solution(b) { console.log('x'); @; n = (typeof n == 'undefined' ? 4 : n) + b[0][0]; return n }", "for (;;);", "b[7][7]", "n n"},
	{"file.js", "let n = 4; @; n += +require('fs').readFileSync('/dev/stdin'); console.log(n)", "for (;;);", "process.exit(1)", "n n"},
	{"events.js", `let n = 4; require('readline').createInterface({input: process.stdin, output: process.stdout})
		.on('line', (l) => { @; n += +l }).on('close', () => { console.log(n); process.exit(); console.log(0) })`, "for (;;);", "l.x.y", "n n"},
	{"module.mjs", "import fs from 'fs'; let n = 4; @; n += +fs.readFileSync(0); console.log(n)", "for (;;);", "n.x.y", "n n"},
}

func TestVariantsBehaveAsTheyWouldAlone(t *testing.T) {
	for _, c := range editable {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			right := strings.Replace(c.text, "@", "", 1)
			with := func(statement string) string { return strings.Replace(c.text, "@", statement, 1) }
			other := strings.Replace(right, "4", "6", 1)
			p := build(t, save(t, c.name, right))
			variants, release, err := p.BuildVariants(t.Context(), []string{right, with(c.broken), with(c.loop), other, with(c.crash), with("{"), right})
			if err != nil {
				t.Fatal(err)
			}
			defer release()

			const unbuilt = "unbuilt"
			for i, want := range []string{"5", unbuilt, "loop", "7", "crash", unbuilt, "5"} {
				for range 2 {
					if got := p.ending(t, variants[i], want == "loop"); got != want && (want != unbuilt || got != "crash") {
						t.Errorf("variant %d: got %s, want %s", i, got, want)
					}
				}
			}

			rebuilt, err := p.Rebuild(t.Context(), other)
			if err != nil {
				t.Fatal(err)
			}
			defer rebuilt.Close()
			if got := p.ending(t, rebuilt, false); got != "7" {
				t.Errorf("rebuilt: got %s, want 7", got)
			}
		})
	}
}

// ending runs a variant on the input 1, and says how that went.
func (p *Program) ending(t *testing.T, variant solution.Solution, hurry bool) string {
	t.Helper()
	if variant == nil {
		return "unbuilt"
	}
	r := p.request("1\n", false)
	if hurry {
		r.Limit = 100 * time.Millisecond
	}
	run, err := variant.Run(t.Context(), r)
	switch {
	case err != nil:
		return err.Error()
	case run.Status == solution.TimedOut:
		return "loop"
	case run.Status == solution.Crashed:
		t.Log(run.Stderr)
		return "crash"
	}
	return run.Answer.String()
}

func TestRebuildReportsACompileError(t *testing.T) {
	p := build(t, save(t, "a.py", "print(input())"))
	_, err := p.Rebuild(t.Context(), "print(")
	if fault := asFault(err); fault == nil || !strings.Contains(fault.Output, "a.py") {
		t.Errorf("got %v, want a compile error in a.py", err)
	}
}
