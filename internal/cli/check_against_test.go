package cli

import (
	"slices"
	"strings"
	"testing"
)

// countSquares counts the squares of ones, which is not gridlock's problem.
const countSquares = `def count(board):
    total = 0
    for r, row in enumerate(board):
        for c in range(len(row)):
            if r > 0 and c > 0:
                row[c] *= 1 + min(row[c - 1], board[r - 1][c], board[r - 1][c - 1])
            total += row[c]
    return total
`

func TestAgainstGivesTheCounterexampleAndTheLine(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	reference, dir := saveSource(t, "right.py", countSquares), t.TempDir()
	mine := saveSource(t, "mine.py", strings.Replace(countSquares, "c > 0", "c > 1", 1))
	r := checkCore(t, "square", mine, "--against", reference, "--entry", "count", "--max-size", "30", "--diagnose", "1m", "--fix", "--save", dir)
	if *r.Input != "[[1,1],[1,1]]" || *r.Expected != "5" || r.Mistake != nil || r.Pattern == nil || r.Fix == nil || !slices.Equal(r.Where.Lines, []int{5}) {
		t.Errorf("got %+v", r)
	}
	if saved := filesIn(t, dir)["square-counterexample.out"]; saved != "5\n" {
		t.Errorf("saved %q", saved)
	}
}

func TestAgainstComparesAnswersOfEveryKind(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	needToolchain(t, ".js")
	for _, c := range []struct{ verdict, mine, reference string }{
		{"AC", "const solution = (b) => 2n ** 60n + BigInt(b.length)", "def solution(b): return 2**60 + len(b)"},
		{"WA", "const solution = (b) => 2n ** 60n + 1n", "def solution(b): return 2**60"},
		{"AC", "const solution = (b) => b[0].join('')", "input(); print(input())"},
		{"WA", "const solution = (b) => +b[0].join('')", "def solution(b): return ''.join(map(str, b[0]))"},
		{"AC", "const solution = (b) => b.length > 2", "def solution(b): return len(b) > 2"},
	} {
		wantVerdict(t, c.verdict, "", "square", saveSource(t, "a.js", c.mine), "--against", saveSource(t, "b.py", c.reference), "--max-size", "5")
	}
}

func TestAgainstPassesOverWhatTheReferenceRejects(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	reference := saveSource(t, "b.py", "def solution(b):\n    assert len(b) >= 3\n    while len(b) > 8: pass\n    return 1")
	flags := []string{"--against", reference, "--time-limit", "500ms"}
	r := checkCore(t, "square", saveSource(t, "a.py", "def solution(b): return b[2] and int(len(b) <= 8)"), flags...)
	if r.Verdict != "AC" || r.Hints[0].ID != "passed-over" {
		t.Errorf("got %+v", r)
	}
	if r := checkCore(t, "square", saveSource(t, "a.py", "def solution(b): return 0"), flags...); *r.Input != "[[0],[0],[0]]" {
		t.Errorf("shrank to %s", *r.Input)
	}
	for want, text := range map[string]string{
		"almost no input":  "def solution(b): assert b == [[1]], 'only one'; return 1",
		"only one":         "def solution(b): assert b == [[1]], 'only one'; return 1",
		"does not compile": "def solution(b): return +",
	} {
		got := run("", "check", "square", saveSource(t, "a.py", "def solution(b): return 1"), "--against", saveSource(t, "b.py", text), "--budget=0", "--max-size=9")
		if got.status != exitError || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}
