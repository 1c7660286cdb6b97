package cli

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/longtest"
)

// The problem: print the greatest sum of two neighbours in a list, where a missing neighbour counts as 0.
var neighbourSums = fileTexts{
	"problem.spec": "n:1..8\na[n]:1..2e9",
	"reference.py": "input()\na = [0] + list(map(int, input().split()))\nprint(max(x + y for x, y in zip(a, a[1:])))\n",
}

// No small edit mends any of these, or none that the search tries.
func TestWhatIsSeenOnALine(t *testing.T) {
	t.Parallel()
	const readsPython = "input()\na = list(map(int, input().split()))\n"
	for name, c := range map[string]struct {
		ending, text string
		basis        report.Basis
		line         int
		says         string
	}{
		"a branch": {".py", readsPython + "if len(a) == 1:\n    print(None)\nelse:\n    print(max(map(sum, zip(a, a[1:]))))\n",
			report.Answer, 4, "A likely place"},
		"no return": {".js", "const a = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1).map(Number);\nfunction best(a) {\n" +
			"  for (const [x, y] of a.slice(1).map((x, i) => [x, a[i]]).sort((p, q) => q[0] + q[1] - p[0] - p[1])) {\n    return x + y;\n  }\n}\nconsole.log(best(a));\n",
			report.Fact, 3, "best reaches its end without a return"},
		"a file in place of the input": {".c", "#include <stdio.h>\nint main(void) {\n  FILE *in = freopen(\"input.txt\", \"r\", stdin);\n  puts(in ? \"0\" : \"1\");\n}\n",
			report.Fact, 3, "a file of its own"},
		"a variable that is not set": {".c", "#include <stdio.h>\nint main(void) {\n  long n, x, best;\n  scanf(\"%ld%ld\", &n, &x);\n  printf(\"%ld\\n\", best / 4 - 1);\n}\n",
			report.Fact, 5, "best is read before anything has set it"},
		"an empty handler": {".js", "const a = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1).map(Number);\nlet best = a[0];\ntry {\n" +
			"  if (a.length > 1) best = a.pairs().best();\n} catch {}\nconsole.log(best);\n",
			report.Fact, 5, "An exception is caught here"},
		"a read that fails": {".go", "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tvar n, x int\n\tfmt.Scanln(&n)\n\tfmt.Scanln(&x)\n\tfmt.Println(x)\n}\n",
			report.Fact, 8, "This read fails"},
		"an overflow": {".c", "#include <stdio.h>\n#define SUM(x, y) ((signed)(x) + (signed)(y))\nint main(void) {\n  long n, last = 0, x, best = 0;\n  scanf(\"%ld\", &n);\n  while (n--) {\n" +
			"    scanf(\"%ld\", &x);\n    long sum = SUM(x, last);\n    if (sum > best) best = sum;\n    last = x;\n  }\n  printf(\"%ld\\n\", best);\n}\n",
			report.Fact, 8, "overflows"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if c.ending == ".c" || c.ending == ".go" {
				longtest.Mark(t)
			}
			if c.ending == ".c" && runtime.GOOS == "windows" {
				t.Skip("MinGW has no sanitizers")
			}
			needToolchain(t, c.ending)
			r := wantVerdict(t, "WA", "", saveFolder(t, neighbourSums), saveSource(t, "a"+c.ending, c.text), "--diagnose", "4s")
			if w := r.Where; w == nil || w.Basis != c.basis || !slices.Contains(w.Lines, c.line) || !strings.Contains(w.Text, c.says) {
				t.Errorf("got %+v", w)
			}
		})
	}
}

func TestACrashLeadsToWhereItsListIsMade(t *testing.T) {
	t.Parallel()
	const text = "n = int(input())\nsums = []\ninput()\nprint(sums[n])\n"
	r := wantVerdict(t, "RE", "", saveFolder(t, neighbourSums), saveSource(t, "a.py", text), "--diagnose", "4s")
	if w := r.Where; w == nil || w.Basis != report.Crash || !slices.Equal(w.Lines, []int{4, 2}) || !strings.Contains(w.Text, "indexes: sums") {
		t.Errorf("got %+v", w)
	}
}

func TestWhatTheCodeNeverDoes(t *testing.T) {
	t.Parallel()
	const text = "def pairs(a):\n    return zip(a, a[1:])\nprint(input())\n"
	r := wantVerdict(t, "WA", "", saveFolder(t, neighbourSums), saveSource(t, "a.py", text), "--diagnose", "4s")
	if !hasHint(r, "never-called") || r.Where != nil {
		t.Errorf("got %+v and %+v", r.Hints, r.Where)
	}
}

func TestAFactNeedsNoDescription(t *testing.T) {
	t.Parallel()
	const text = "def add(a, b):\n    if a > 0:\n        return a + b\nn = input().split()\nsorted(n)\nprint(add(*map(int, n)))\n"
	tests := fileTexts{"1.in": "1 2", "1.out": "3", "2.in": "2 2", "2.out": "4", "3.in": "3 2", "3.out": "5", "4.in": "-1 2", "4.out": "1"}
	r := wantVerdict(t, "WA", "", saveFolder(t, tests), saveSource(t, "a.py", text), "--diagnose", "4s")
	if w := r.Where; w == nil || w.Basis != report.Fact || !slices.Equal(w.Lines, []int{2, 6}) || !hasHint(r, "result-dropped") {
		t.Errorf("got %+v and %+v", w, r.Hints)
	}
}

func TestAFunctionBesideALineThatReads(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	file := saveSource(t, "a.py", "def solution(board):\n    return 0\nprint(solution(eval(input())))\n")
	for _, style := range []string{"auto", "function"} {
		if got := run("", "check", "square", file, "--style", style, "--diagnose", "0"); !strings.Contains(strings.Join(strings.Fields(got.stdout), " "), "take out the lines that read it") {
			t.Errorf("got %s", got.stdout)
		}
	}
}
