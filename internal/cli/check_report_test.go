package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"github.com/gridlock/gridlock/internal/show/feedback"
)

func TestSolutionCannotReachTheTerminal(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	const noise = "\x1b[2J\u009b\x7f\u202e\U000e0001"
	path := saveSource(t, "a.py", `def solution(board): print("\x1b[2J\x9b\x7f\u202e\U000e0001", end="")`)
	var out string
	for _, flag := range []string{"--budget=0", "--json"} {
		out = run("", "check", "square", path, flag).stdout
		if strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
			t.Errorf("got %q", out)
		}
	}
	var r feedback.JSON
	if err := json.Unmarshal([]byte(out), &r); err != nil || r.Prints != noise {
		t.Errorf("got %q, %v", r.Prints, err)
	}
}

func TestHints(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	for hint, source := range map[string]string{
		"--style":   "def solution(board): return 0\nif __name__ == '__main__': print(solution(eval(input())))",
		"recursion": "def solution(board): return solution(board)",
	} {
		out := run("", "check", "square", saveSource(t, "a.py", source)).stdout
		if !strings.Contains(out, hint) {
			t.Errorf("want %q in:\n%s", hint, out)
		}
	}
}
