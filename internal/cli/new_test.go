package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
)

func TestAStarterGetsAWrongAnswer(t *testing.T) {
	longtest.Mark(t)
	t.Parallel()
	// Between them these have every form of a function, and every spelling of a grid.
	forms := []string{"lock", "221", "lock --style stdin", "1915", "safe"}
	for ending, forms := range map[string][]string{
		".py": forms, ".js": forms, ".c": forms,
		".cpp": forms[:4], ".java": {"lock", "221", "safe"}, ".go": {"lock", "221", "1915"},
		".mjs": {"square", "safe"}, ".kt": {"1915"},
	} {
		for _, form := range forms {
			t.Run(form+ending, func(t *testing.T) {
				needToolchain(t, strings.Replace(ending, ".mjs", ".js", 1))
				args, path := strings.Fields(form), filepath.Join(t.TempDir(), "new", "내 풀이"+ending)
				if got := run("", append([]string{"new", args[0], path, "--lang=ko"}, args[1:]...)...); got.status != exitOK || got.stdout != "" {
					t.Fatalf("got %+v", got)
				}
				wantVerdict(t, "WA", "", args[0], path, "--max-size", "4", "--time-limit", "1m")
			})
		}
	}
}

func TestNewPicksTheEdition(t *testing.T) {
	for args, want := range map[string]string{
		"square":                  "def solution(board",
		"정사각형 --style stdin":      "input()",
		"square --judge boj":      "input()",
		"square --judge leetcode": "def maximalSquare(self, matrix",
		"221":                     "1 to 300 rows",
		"safe":                    "# Check it: gridlock check safe a.py\n",
		"lock --lang ko":          "반환하세요",
	} {
		path := filepath.Join(t.TempDir(), "a.py")
		got := run("", append(strings.Fields("new "+args), path)...)
		if text := readText(t, path); !strings.Contains(text, want) || !strings.Contains(got.stderr, "gridlock check") {
			t.Errorf("new %s said %+v, and wrote\n%s", args, got, text)
		}
	}
}

func TestNewRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.py", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"lock mine.py":               "not overwritten",
		"lock":                       "no file",
		"lock a.py b.py":             "b.py",
		"lock a.md":                  ".kt",
		"maze a.py":                  "unknown problem",
		"safe a.py --style function": "standard-input",
		"221 a.py --style stdin":     "function style",
		"221 a.py --judge boj":       "not of boj",
		"lock a.py --judge leetcode": "no edition",
	} {
		t.Run(args, testCase{Args: strings.Fields("new " + args), Error: []string{want}}.check)
	}
	if files := filesIn(t, "."); len(files) != 1 || files["mine.py"] != "mine" {
		t.Errorf("got %q", files)
	}
}
