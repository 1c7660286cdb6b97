package cli

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
)

const leetCodeSquare = `class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        dp = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for r, c in product(range(len(matrix)), range(len(matrix[0]))):
            if matrix[r][c] == "1":
                dp[r + 1][c + 1] = 1 + min(dp[r][c], dp[r][c + 1], dp[r + 1][c])
        return pow(max(map(max, dp)), 2)
`

func TestLeetCodeIsJudgedAndMended(t *testing.T) {
	longtest.Mark(t)
	t.Parallel()
	needToolchain(t, ".py")
	wantVerdict(t, "AC", "", "square", saveSource(t, "right.py", leetCodeSquare), "--max-size", "12")
	// The site passes characters, so this is wrong there.
	wantVerdict(t, "WA", "", "221", saveSource(t, "numbers.py", strings.Replace(leetCodeSquare, `"1"`, "1", 1)), "--max-size", "12")

	wrong := saveSource(t, "wrong.py", strings.Replace(leetCodeSquare, "1 + min", "1 + max", 1))
	r := checkCore(t, "221", wrong, "--max-size", "12", "--diagnose", "1m", "--fix")
	if !strings.HasPrefix(*r.Input, `[["`) || r.Fix == nil || !slices.Equal(r.Where.Lines, []int{6}) {
		t.Errorf("got %+v", r)
	}
}

func TestLeetCodeInputIsNotFolded(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	wrong := saveSource(t, "a.py", strings.Replace(leetCodeSquare, "return", "return min(len(matrix), len(matrix[0])) < 6 and", 1))
	out := run("", "check", "221", wrong, "--budget", "0", "--diagnose", "0", "--max-size", "12").stdout
	if !regexp.MustCompile(`(?m)^\[(\[("[01]",?){6}\],?){6}\]$`).MatchString(out) {
		t.Errorf("got %s", out)
	}
}

func TestTablesOfANotebookNameTheCell(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	code, _ := json.Marshal(strings.Replace(leetCodeSquare, "dp[r][c], ", "", 1))
	notebook := `{"cells":[{"cell_type":"code","source":"x = 1\ny = 2"},{"cell_type":"code","source":` + string(code) + `}]}`
	out := run("", "check", "221", saveSource(t, "a.ipynb", notebook), "--budget", "0", "--diagnose", "0", "--max-size", "12", "--trace").stdout
	for _, want := range []string{"just after line 6 of cell 2 wrote", "dp (line 3 of cell 2)"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in %s", want, out)
		}
	}
}
