package cli

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
	"github.com/gridlock/gridlock/internal/show/feedback"
)

func TestGradeEveryFile(t *testing.T) {
	longtest.Mark(t)
	needToolchain(t, ".java")
	right, side := readText(t, edited(t, "square")), readText(t, edited(t, "square", "best * best", "best"))
	java := readText(t, "testdata/languages/side.java")
	t.Chdir(t.TempDir())
	for path, text := range map[string]string{
		"=1+1.py": side, "@<img src=x>.py": "def solution(b) pass", "a/Solution.java": java, "b/Solution.java": java,
		"fills.py": "def solution(b):\n    kept = []\n    while True: kept.append(b'x' * 10**7)",
		"none.py":  "x = 1", "notes.md": "no code", "김민수/풀이.md": "```\n" + right + "```",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Skip(err) // Windows allows no such names
		}
	}
	got := run("", strings.Fields("grade square . --per-file --json --csv t.csv --html t.html --max-size 6 --memory-limit 64MB --diagnose 0")...)
	var class feedback.ClassJSON
	if err := json.Unmarshal([]byte(got.stdout), &class); err != nil || got.status != exitFault {
		t.Fatalf("got %+v", got)
	}
	var rows []string
	for _, s := range class.Submissions {
		row := fmt.Sprint(s.File, " ", *s.Language, " ", s.Score == 100, " ", s.Error != nil)
		if s.Verdict != nil {
			row += " " + string(*s.Verdict)
		}
		rows = append(rows, row)
	}
	const want = `=1+1.py Python false false WA
@<img src=x>.py Python false false CE
a/Solution.java Java false false WA
b/Solution.java Java false false WA
fills.py Python false false MLE
none.py Python false true
김민수/풀이.md Python true false AC`
	if got := strings.Join(rows, "\n"); got != want {
		t.Errorf("got\n%s", got)
	}

	text, marked := strings.CutPrefix(readText(t, "t.csv"), "\ufeff")
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || records[1][0] != "'=1+1" || records[1][1] != "'=1+1.py" || records[2][1][0] != '\'' || records[7][1] != "김민수/풀이.md" {
		t.Errorf("got %q, %v", records, err)
	}
	if page := readText(t, "t.html"); strings.Contains(page, "<img") || !strings.Contains(page, "3 submissions: the side for the area") {
		t.Errorf("got %s", page)
	}

	if got := run("", "grade", "square", "김민수", "--max-size", "3"); got.status != exitOK || !strings.Contains(got.stdout, "100.0") {
		t.Errorf("got %+v", got)
	}
	for want, args := range map[string][]string{
		"no such file": {"absent"}, "found no solution": {t.TempDir()}, "never overwritten": {".", "--csv", "none.py"}, "cannot write": {".", "--html", "absent/a.html"},
	} {
		testCase{Args: append([]string{"grade", "square"}, args...), Error: []string{want}}.check(t)
	}
}
