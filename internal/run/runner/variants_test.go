package runner

import (
	"strings"
	"testing"
	"time"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/longtest"
)

var (
	_ solution.Editable  = (*Program)(nil)
	_ solution.Sanitizer = (*Program)(nil)
)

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
	{"function.cpp", `#include <bits/stdc++.h>
		#define START 4
		using namespace std;
		int n = START, large[5000][5000] = {0,};
		vector<vector<int>> table(2000, vector<int>(2000));
		int max(int a, int b, int c) { return max(a, max(b, c)); }
		int solution(vector<vector<int>> b) { @; return n += max(large[4999][9]++, table[1999][9]++, b[0][0]); }`,
		"for (volatile int i;;) i = 0", "b.at(7)", "sort(n, n)"},
	{"program.cpp", `#include <iostream>
		#define int long long
		struct P { int n = 4; } all[9];
		void missing();
		main() { int k; std::cin >> k; @; std::cout << (all[8].n += k); }`, "for (volatile int i;;) i = 0", "return 3", "missing()"},
	{"rare_header.cpp", `#include <bits/stdc++.h>
		int main() { std::valarray<int> n(4, 1); @; std::cout << n[0] + getchar() - '0'; }`, "for (volatile int i;;) i = 0", "throw 1", "n n"},
	{"unbatchable.cpp", `#include <cstdio>
		int n = 4; int main() { @; printf("%d", ::n += getchar() - '0'); }`, "for (volatile int i;;) i = 0", "throw 1", "n n"},
	{"function.c", `#include <stdlib.h>
		typedef struct point { int n; } Point;
		enum { FIRST, START = 4 };
		static Point p = {START};
		int large[5000][5000] = {0};
		int solution(int **b, size_t rows, size_t cols) { @; return p.n += b[FIRST][0] + large[9][9]++; }`, "for (;;)", "abort()", "missing()"},
	{"program.c", `#include <stdio.h>
		int k, n = 4;
		int main(int argc, char **argv) { scanf("%d", &k); @; printf("%d", n += k); }`, "for (;;)", "return 3", "n n"},
	{"function.java", `package 수업.풀이; import java.util.*;
		public class Solution { static int n = 4; public int solution(int[][] b) { @; return n += b[0][0]; } }`, "while (n > 0)", "n = b[7][7]", "n = true"},
	{"thread.java", `public class Main { static int n = 4; public static void main(String[] a) {
		new Thread(() -> { @; System.out.println(n += new java.util.Scanner(System.in).nextInt()); }).start(); } }`, "while (n > 0)", "System.exit(1)", "n n"},
	{"descriptor.java", `import java.io.*; class Main { static int n = 4; public static void main(String[] a) throws Exception {
		@; System.out.println(n += new FileInputStream(FileDescriptor.in).read() - '0'); } }`, "while (n > 0)", "n /= 0", "int k; n = k"},
	{"program.kt", "var n = 4\nfun main() {\n@\nn += readLine()!!.toInt()\nprintln(n) }", "while (n > 0) {}", "error(n)", "n = true"},
	{"function.go", "package main\nvar n = 4\nfunc solution(b [][]int) int {\n@\nn += b[0][0]\nreturn n }", "for n > 0 {}", "n = b[7][7]", "n = true"},
}

func TestVariantsBehaveAsTheyWouldAlone(t *testing.T) {
	longtest.Mark(t)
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

			if p.unbatchable != strings.HasPrefix(c.name, "unbatchable") {
				t.Errorf("built one by one: %v", p.unbatchable)
			}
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

func TestAHugeArraySpoilsNoOtherVariant(t *testing.T) {
	const text = "#include <stdio.h>\nint a[SIZE], n = 4; int main() { printf(\"%d\", n + a[0] + getchar() - '0'); }"
	sized := func(size string) string { return strings.Replace(text, "SIZE", size, 1) }
	for _, file := range []string{"a.c", "a.cpp"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			p := build(t, save(t, file, sized("9")))
			variants, release, err := p.BuildVariants(t.Context(), []string{sized("8"), sized("2000000000"), sized("7")})
			if err != nil {
				t.Fatal(err)
			}
			defer release()
			if first, last := p.ending(t, variants[0], false), p.ending(t, variants[2], false); first != "5" || last != "5" {
				t.Errorf("got %s and %s, want 5", first, last)
			}
		})
	}
}
