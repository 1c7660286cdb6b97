package cli

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"github.com/gridlock/gridlock/internal/longtest"
	"github.com/gridlock/gridlock/internal/show/feedback"
)

// texts are files by their names.
type texts map[string]string

func (files texts) zipped(t *testing.T) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// Neither Windows nor a Mac marks its names as UTF-8.
		f, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, NonUTF8: !utf8.ValidString(name) || !norm.NFC.IsNormalString(name)})
		if err == nil {
			_, err = f.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// A pupil is what one student of the class hands in, and the row that they must get.
type pupil struct {
	name, verdict string // the verdict is "-" if there is nothing to run
	says          string // a part of the solution's name, or of the error
	files         texts
}

// classOfThirty is model-written.
func classOfThirty(t *testing.T) []pupil {
	right, side := readText(t, edited(t, "square")), readText(t, edited(t, "square", "best * best", "best"))
	withUtil := "from util import least\n" + strings.ReplaceAll(right, "min(", "least(")
	const (
		util = "least = min"
		java = `public class Solution { int solution(int[][] b) { int best = 0;
			for (int i = 0; i < b.length; i++) for (int j = 0; j < b[0].length; j++) {
				if (i * j * b[i][j] > 0) b[i][j] = Util.least(b[i-1][j], b[i][j-1], b[i-1][j-1]) + 1;
				best = Math.max(best, b[i][j]);
			} return best * best; } }`
		javaUtil = "class Util { static int least(int a, int b, int c) { return Math.min(a, Math.min(b, c)); } }"
	)
	windows := func(name string) string {
		encoded, _ := korean.EUCKR.NewEncoder().String(name)
		return encoded
	}
	mac := norm.NFD.String
	in := func(name, text string) string { return texts{name: text}.zipped(t) }
	return []pupil{
		{"김민수 (101)", "AC", "풀이.py", texts{"김민수_101_assignsubmission_file/풀이.py": right}},
		{"김민수 (102)", "WA", "풀이.py", texts{"김민수_102_assignsubmission_file_/풀이.py": side}},
		{"이영희", "AC", "main.py", texts{"이영희_103_assignsubmission_file_main.py": withUtil, "이영희_103_assignsubmission_file_util.py": util}},
		{"박지훈", "AC", "a.py", texts{"박지훈_104_assignsubmission_file/a.py": right, "박지훈_104_assignsubmission_onlinetext/onlinetext.html": "<p>"}},
		{"Jane Doe", "-", "onlinetext.html", texts{"Jane Doe_105_assignsubmission_onlinetext/onlinetext.html": "<p>"}},
		{"최서연", "AC", "과제.zip/과제/풀이.py", texts{"최서연_106_assignsubmission_file/과제.zip": in(windows("과제/풀이.py"), right)}},
		{"정우진", "AC", "과제/풀이.py", texts{"정우진_107_assignsubmission_file/a.zip": texts{mac("과제/풀이.py"): right, mac("__MACOSX/과제/._풀이.py"): "\x00"}.zipped(t)}},
		{"강하늘", "AC", "Solution - 강하늘.java", texts{"Solution - 강하늘.java": java, "Util - 강하늘.java": javaUtil, "Scratch - 강하늘.java": "class {"}},
		{"John Roe", "WA", "square.py", texts{"John Roe - square.py": side}},
		{"조은별", "AC", "조은별.py", texts{"square - 조은별.py": right}},
		{"조은별(1)", "WA", "조은별(1).py", texts{"square - 조은별(1).py": side}},
		{"윤도현", "AC", "윤도현/풀이.py", texts{mac("윤도현/풀이.py"): right, mac("__MACOSX/윤도현/._풀이.py"): "\x00", ".DS_Store": ""}},
		{"윤도현 (2)", "WA", "윤도현/풀이.py", texts{windows("윤도현/풀이.py"): side}},
		{"장미", "AC", "장미.zip/안.zip/a.py", texts{"장미.zip": in("안.zip", in("a.py", right))}},
		{"attempts", "AC", "v2.py", texts{"attempts/v1.py": side, "attempts/v2.py": right, "attempts/v3.py": "def solution(b) pass"}},
		{"better", "WA", "b.py", texts{"better/a.py": "def solution(b): return 0", "better/b.py": "import sys\n" + strings.Replace(side, "best = 0", "best = 0; print(__file__, sys.path[-1])", 1)}},
		{"helpers", "AC", "sol.py", texts{"helpers/sol.py": withUtil, "helpers/util.py": util, "helpers/test_sol.py": "import sol", "helpers/README.md": "Hi"}},
		{"ide", "WA", "main.py", texts{"ide/main.py": side, "ide/venv/bin/a.py": right, "ide/build/CMakeFiles/a.py": right, "ide/.idea/a.py": right}},
		{"report", "-", "보고서.hwp", texts{"report/보고서.hwp": "", "report/report.pdf": ""}},
		{"screenshot", "-", "screenshot.png", texts{"screenshot.png": "\x89PNG"}},
		{"notepad", "-", ".txt off the name of notepad.py.txt", texts{"notepad.py.txt": right}},
		{"empty", "-", "no file", texts{"empty/": ""}},
		{"torn", "-", "damaged", texts{"torn.zip": in("a.py", right)[:60]}},
		{"bomb", "-", "128 MB", texts{"bomb.zip": in("a.py", strings.Repeat("#", 129<<20))}},
		{"nested", "-", "3 zips", texts{"nested.zip": in("a.zip", in("b.zip", in("c.zip", in("a.py", right))))}},
		{"climber", "AC", "climber.zip/a.py", texts{"climber.zip": in("../../../a.py", right)}},
		{"borrower", "-", "imports post", texts{"borrower.py": "import post\n" + right}},
		{"post", "AC", "post.md", texts{"post.md": "My solution:\n\n```python\n" + right + "```"}},
		{"crash", "RE", "main.py", texts{"crash/main.py": withUtil, "crash/util.py": "def least(*a):\n    return a[9]  # " + longRemark}},
		{"=typo", "CE", "=typo.py", texts{"=typo.py": "def solution(b) pass"}},
	}
}

const longRemark = "a line of a report is shown whole on a page, however far past the edge of a terminal it goes"

func TestGradeAClassOfThirtyInOneZip(t *testing.T) {
	longtest.Mark(t)
	needToolchain(t, ".java")
	pupils, all := classOfThirty(t), texts{}
	for _, p := range pupils {
		maps.Copy(all, p.files)
	}
	t.Chdir(filepath.Dir(saveSource(t, "class.zip", all.zipped(t))))
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)

	args := strings.Fields("grade square class.zip --json --csv t.csv --html t.html --feedback pages --max-size 5 --diagnose 0")
	got := run("", args...)
	var class feedback.ClassJSON
	if err := json.Unmarshal([]byte(got.stdout), &class); err != nil || got.status != exitFault || len(class.Submissions) != 30 {
		t.Fatalf("got %+v", got)
	}
	records, err := csv.NewReader(strings.NewReader(readText(t, "t.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	outputs := got.stdout + got.stderr + readText(t, "t.csv") + readText(t, "t.html")
	for _, p := range pupils {
		i := slices.IndexFunc(class.Submissions, func(s feedback.SubmissionJSON) bool { return s.Student == p.name })
		if i < 0 {
			t.Fatalf("%s has no row in %s", p.name, got.stdout)
		}
		row, verdict, says := class.Submissions[i], "-", ""
		if row.Verdict != nil {
			verdict, says = string(*row.Verdict), filepath.ToSlash(row.File)
		} else {
			says = *row.Error
		}
		if verdict != p.verdict || !strings.Contains(says, p.says) || (row.Score == 100) != (verdict == "AC") || strings.TrimPrefix(records[i+1][0], "'") != p.name {
			t.Errorf("%s: got %s, %s, %v and %q", p.name, verdict, says, row.Score, records[i+1])
		}
		if want := "[class.zip/helpers/README.md class.zip/helpers/test_sol.py class.zip/helpers/util.py]"; p.name == "helpers" && filepath.ToSlash(fmt.Sprint(row.Others)) != want {
			t.Errorf("got %v", row.Others)
		}
		page := readText(t, filepath.Join("pages", p.name+".html"))
		outputs += page
		for _, other := range []string{"김민수 (101)", "이영희", "John Roe", "윤도현 (2)", "climber"} {
			if strings.Contains(page, other) != (other == p.name) {
				t.Errorf("the page of %s is wrong about %s", p.name, other)
			}
		}
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 || strings.Contains(outputs, "gridlock-") || strings.Contains(outputs, "student-") {
		t.Errorf("left %v, or shows a temporary path", left)
	}
	if !strings.Contains(readText(t, "t.html"), longRemark) {
		t.Error("a line of a report is cut")
	}
	testCase{Args: args, Error: []string{"--force replaces it"}}.check(t)
}

func TestFeedbackReplacesAPageOnlyWithForce(t *testing.T) {
	class := filepath.Dir(saveSource(t, "kim.pdf", ""))
	args := []string{"grade", "square", class, "--feedback", filepath.Join(class, "pages")}
	for i, want := range []int{exitFault, exitError, exitFault} {
		if i == 2 {
			args = append(args, "--force")
		}
		if got := run("", args...); got.status != want || want == exitFault && !strings.Contains(got.stdout, "0 of 1 pass") {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}
