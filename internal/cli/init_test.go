package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sumPage = "시간 제한\t메모리 제한\r\n1 초\t128 MB\r\n문제\r\n더한다.\r\n입력\r\n첫째 줄에 A와 B가 주어진다. (-100 ≤ A, B ≤ 100)\r\n출력\r\n합을 출력한다.\r\n예제 입력 1 \r\n1 2\r\n예제 출력 1 \r\n3\r\n"

func wantInit(t *testing.T, dir string, flags ...string) string {
	t.Helper()
	got := run("", append([]string{"init", dir}, flags...)...)
	if got.status != 0 {
		t.Fatalf("got %+v", got)
	}
	return got.stdout
}

func TestFromAPageToAVerdict(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	dir, wrong := filepath.Join(t.TempDir(), "sum"), saveSource(t, "a.py", addsSizes)
	flags := []string{"--statement", saveSource(t, "page.txt", "\ufeff"+sumPage), "--against", saveSource(t, "blog.md", "My post.\n\n```python\n"+adds+"```\n")}
	printed := wantInit(t, dir, flags...)
	saved, _ := os.ReadFile(filepath.Join(dir, "problem.spec"))
	if printed != string(saved) || !strings.Contains(printed, "A:-100..100 B:-100..100") || !strings.Contains(printed, "limit 1s 128MB") {
		t.Fatalf("printed %s and saved %s", printed, saved)
	}
	if r := wantVerdict(t, "DIFF", "", dir, wrong, "--diagnose", "0"); len(*r.Input) > len("-1 -1\n") {
		t.Errorf("got %q", *r.Input)
	}
	wantRefusal(t, "already exists", append([]string{"init", dir}, flags...)...)
	saveIn(t, dir, "problem.spec", strings.Replace(printed, "guessed", "", 1))
	wantVerdict(t, "WA", "", dir, wrong, "--diagnose", "0")

	// Guessing anew adds nothing twice, and another problem's page nothing at all.
	if err := os.Remove(filepath.Join(dir, "problem.spec")); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, "problem.md: it already exists", "init", dir, "--statement", saveSource(t, "other.txt", strings.Replace(sumPage, "1 2", "5 6", 1)))
	if again := wantInit(t, dir, flags...); again != printed {
		t.Errorf("got %s", again)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 5 {
		t.Errorf("got %v", entries)
	}
}

func TestInitTakesAFunctionsNameFromTheReference(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	const page = "Example 1:\n\nInput: nums = [3,1,2]\nOutput: 3\n\nConstraints:\n\n1 <= nums.length <= 50\n-9 <= nums[i] <= 9\n"
	const greatest = "class Solution:\n    def greatest(self, nums):\n        return max(nums)\n"
	dir := filepath.Join(t.TempDir(), "max")
	if printed := wantInit(t, dir, "--statement", saveSource(t, "page.txt", page), "--against", saveSource(t, "a.py", greatest)); !strings.Contains(printed, "call greatest(nums)") {
		t.Errorf("got %s", printed)
	}
	if r := wantVerdict(t, "DIFF", "", dir, saveSource(t, "a.py", strings.Replace(greatest, "(nums)", "(nums + [0])", 1)), "--diagnose", "0"); *r.Input != "[-1]" {
		t.Errorf("got %q", *r.Input)
	}
}

func TestInitNeedsASample(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "none")
	wantRefusal(t, "no sample was found", "init", dir, "--statement", saveSource(t, "page.txt", "문제\n더한다.\n"))
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestAFolderWithoutADescriptionGetsAGuess(t *testing.T) {
	t.Parallel()
	files := fileTexts{"1.in": "1 2\n", "problem.md": sumPage, "reference.py": adds}
	wrong := saveSource(t, "a.py", addsSizes)
	if r := wantVerdict(t, "DIFF", "", saveFolder(t, files), wrong, "--diagnose", "0"); !hasHint(r, "unproven") {
		t.Errorf("got %+v", r)
	}
	wantVerdict(t, "WA", "", saveFolder(t, files, fileTexts{"validator.py": "input()"}), wrong, "--diagnose", "0")
}

func TestAGuessThatTheReferenceFailsOnIsNotUsed(t *testing.T) {
	t.Parallel()
	files := fileTexts{"1.in": "1 2\n", "problem.spec": "guessed\na:-99..99 b:-99..99", "reference.py": adds + "if b != a + 1: 1 / 0\n"}
	wrong := saveSource(t, "a.py", addsSizes)
	if r := wantVerdict(t, "AC", "", saveFolder(t, files), wrong); r.Cases != 1 || !hasHint(r, "only-tests") {
		t.Errorf("got %+v", r)
	}
	wantVerdict(t, "DIFF", "", saveFolder(t, files, fileTexts{"reference.py": adds + "assert b == a + 1\n"}), wrong, "--diagnose", "0")
}

func TestAGuessedInputWithNoAnswerIsPassedOver(t *testing.T) {
	t.Parallel()
	const least = "a = [int(x) for x in input().split() if int(x) > 0]\nprint(min(a, default=NONE))\n"
	files := fileTexts{"1.in": "1 2\n", "problem.spec": "guessed\na:-9..9 b:-9..9", "reference.py": strings.Replace(least, "NONE", "float('inf')", 1)}
	wantVerdict(t, "AC", "", saveFolder(t, files), saveSource(t, "a.py", strings.Replace(least, "NONE", "0", 1)), "--budget", "0s")
}
