package cli

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
	"github.com/gridlock/gridlock/internal/show/feedback"
)

type fileTexts = map[string]string

// saveFolder writes the files of each set in turn, and returns the folder.
func saveFolder(t *testing.T, sets ...fileTexts) string {
	t.Helper()
	needToolchain(t, ".py")
	all, dir := fileTexts{}, filepath.Join(t.TempDir(), "sum")
	for _, files := range sets {
		maps.Copy(all, files)
	}
	for name, text := range all {
		saveIn(t, dir, name, text)
	}
	return dir
}

func wantRefusal(t *testing.T, says string, args ...string) {
	t.Helper()
	if got := run("", args...); got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, says) {
		t.Errorf("got %+v, want a refusal that says %q", got, says)
	}
}

func hasHint(r feedback.JSON, id string) bool {
	return slices.ContainsFunc(r.Hints, func(n feedback.NoticeJSON) bool { return n.ID == id })
}

const (
	adds      = "a, b = map(int, input().split())\nprint(a + b)\n"
	addsSizes = "a, b = map(int, input().split())\nprint(abs(a) + abs(b))\n"
)

var sumTests = fileTexts{"1.in": "1 2\n", "1.out": "3\n", "test/2.in": "\ufeff-10 2\r\n", "test/2.ans": "-8\r\n"}

func TestAFolderOfTestsAlone(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, sumTests)
	if r := wantVerdict(t, "AC", "", dir, saveSource(t, "a.py", adds)); r.Cases != 2 || r.Problem != "sum" || !hasHint(r, "only-tests") {
		t.Errorf("got %+v", r)
	}
	if r := wantVerdict(t, "WA", "", dir, saveSource(t, "a.py", addsSizes)); *r.Input != "-10 2\n" || *r.Expected != "-8" || *r.Got != "12" {
		t.Errorf("got %q, %s for %s", *r.Input, *r.Got, *r.Expected)
	}
	wantVerdict(t, "WA", "", dir, saveSource(t, "a.py", strings.Replace(adds, "int", "float", 1)))
	wantRefusal(t, "the folder has none", "check", dir, saveSource(t, "a.py", adds), "--case", saveSource(t, "x.in", "5 5"))
}

func TestOnlyAValidInputConvicts(t *testing.T) {
	t.Parallel()
	files := fileTexts{"1.in": "1 2", "reference.py": adds}
	wrong, negative := saveSource(t, "a.py", addsSizes), saveSource(t, "x.in", "-1 2")
	if r := wantVerdict(t, "DIFF", "", saveFolder(t, files), wrong, "--case", negative); r.Given[0].Verdict != "DIFF" || !hasHint(r, "unproven") {
		t.Errorf("got %+v", r)
	}
	wantVerdict(t, "WA", "", saveFolder(t, files, fileTexts{"validator.py": "input()"}), wrong, "--case", negative)
	strict := saveFolder(t, files, fileTexts{"validator.py": "assert '-' not in input(), 'no signs'"})
	wantRefusal(t, "no signs", "check", strict, wrong, "--case", negative)
	disagreeing := saveFolder(t, files, fileTexts{"reference2.py": addsSizes})
	wantRefusal(t, "1 on which the references disagree", "check", disagreeing, wrong, "--case", negative)
}

func TestAFaultInAFolderIsNoVerdict(t *testing.T) {
	t.Parallel()
	for says, files := range map[string]fileTexts{
		"reference.py: the reference gives":  {"reference.py": addsSizes},
		"ZeroDivisionError":                  {"reference.py": "input()\n1 / 0"},
		"reference.py: it does not compile":  {"reference.py": "input("},
		"seems to need a tolerance":          {"reference.py": "print(sum(map(float, input().split())) + 1e-9)"},
		"3.in: it has no answer":             {"3.in": "0 0"},
		"rejects the right answer itself":    {"checker.py": "misspelt"},
		"checker.py: it failed":              {"checker.py": "exit(3)"},
		"checker.rs: gridlock cannot run":    {"checker.rs": ""},
		"only one checker":                   {"checker.py": "", "checker.js": ""},
		"--encoding cp949":                   {"1.out": "\xb0\xa1"},
		"3.in.txt: take the .txt off":        {"3.in.txt": "0 0"},
		"a problem of the type interactive":  {"problem.yaml": "validation: custom interactive", "data/sample/1.in": ""},
		"problem.yaml: yaml: line":           {"problem.yaml": "a: b\nlimits: [", "data/sample/1.in": ""},
		"but the folder has no checker":      {"metadata.yaml": "isSpecialJudge: true"},
		"generator.py: it failed: NameError": {"correct_a.py": adds, "generator.py": "misspelt"},
	} {
		t.Run(says, func(t *testing.T) {
			t.Parallel()
			dir, right := saveFolder(t, sumTests, files), saveSource(t, "a.py", adds)
			wantRefusal(t, says, "check", dir, right)
			wantRefusal(t, says, "grade", dir, right)
		})
	}
}

func TestACheckerInEachLanguage(t *testing.T) {
	t.Parallel()
	// Each takes any output that starts with 1.
	for name, checker := range (fileTexts{
		"checker.py":   "import sys\nsys.exit(open(sys.argv[2]).read()[0] != '1')",
		"checker.js":   "process.exit(require('fs').readFileSync(process.argv[3], 'utf8')[0] == '1' ? 0 : 2)",
		"checker.c":    "#include <stdio.h>\nint main(int n, char **a) { return fgetc(fopen(a[2], \"r\")) != '1'; }",
		"checker.cpp":  "#include <fstream>\nint main(int n, char **a) { return std::ifstream(a[2]).get() != '1'; }",
		"checker.java": "class Main { public static void main(String[] a) throws Exception { System.exit(new java.io.FileReader(a[1]).read() == '1' ? 0 : 1); } }",
		"checker.go":   "package main\nimport \"os\"\nfunc main() { if text, _ := os.ReadFile(os.Args[2]); text[0] != '1' { os.Exit(1) } }",
		"checker.kt":   "fun main(a: Array<String>) { System.exit(if (java.io.File(a[1]).readText()[0] == '1') 0 else 1) }",
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needToolchain(t, name)
			dir := saveFolder(t, fileTexts{"1.in": "5", "1.out": "10 -5", "2.in": "300", "2.out": "100 200", name: checker})
			if r := wantVerdict(t, "WA", "", dir, saveSource(t, "a.py", "print(1 if input() == '5' else 2, 0)")); *r.Input != "300\n" {
				t.Errorf("failed on %q", *r.Input)
			}
		})
	}
}

func TestAFunctionOfAFolderInEachLanguage(t *testing.T) {
	t.Parallel()
	// Each gives the sum of the numbers and the length of the word. The tests would fit an int.
	tests := fileTexts{"1.in": `[1, 2], "ab"`, "1.out": "5", "2.in": "[]\n\"a, b\"\n", "2.out": "4"}
	for name, source := range (fileTexts{
		"a.py":   "def solution(xs, word):\n    return sum(xs) + len(word)",
		"b.py":   "class Solution:\n    def total(self, xs: List[int], word: str) -> int:\n        return sum(xs) + len(word)",
		"a.js":   "var total = function(xs, word) { return xs.reduce((a, b) => a + b, word.length); };",
		"a.c":    "#include <string.h>\nlong long solution(long long xs[], size_t n, const char* word) { long long s = strlen(word); while (n) s += xs[--n]; return s; }",
		"a.cpp":  "#include <string>\n#include <vector>\nusing namespace std;\nlong long solution(vector<long long> xs, string word) { long long s = word.size(); for (auto x : xs) s += x; return s; }",
		"a.java": "class Solution { public long total(long[] xs, String word) { return Arrays.stream(xs).sum() + word.length(); } }",
		"a.go":   "func total(xs []int, word string) int {\n\ts := len(word)\n\tfor _, x := range xs {\n\t\ts += x\n\t}\n\treturn s\n}",
		"a.kt":   "class Solution { fun solution(xs: IntArray, word: String): Int = xs.sum() + word.length }",
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			needToolchain(t, name)
			if r := wantVerdict(t, "AC", "", saveFolder(t, tests), saveSource(t, name, source)); r.Style != "function" || r.Cases != 2 {
				t.Errorf("got %+v", r)
			}
		})
	}
}

func TestAFunctionsAnswerIsAJSONValue(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{"1.in": "[1, 2]", "1.out": `[ "1", "2" ]`})
	wantVerdict(t, "AC", "", dir, saveSource(t, "a.py", "def solution(xs): return [str(x) for x in xs]"))
	if r := wantVerdict(t, "WA", "", dir, saveSource(t, "a.py", "def solution(xs): return xs")); *r.Expected != `["1","2"]` || *r.Input != "[1,2]" {
		t.Errorf("expected %s for %s", *r.Expected, *r.Input)
	}
	wantRefusal(t, "linked nodes", "check", dir, saveSource(t, "a.py", "class Solution:\n    def f(self, head: ListNode):\n        return head.next"))
	wantRefusal(t, "in place", "check", dir, saveSource(t, "a.py", "class Solution:\n    def f(self, xs) -> None:\n        xs.sort()"))
	wantRefusal(t, "no function can take 1.in", "check", saveFolder(t, sumTests), saveSource(t, "a.py", "def solution(a, b): return a + b"))
}

func TestASolutionCannotReadTheAnswersBesideIt(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{
		"1.in": "1 2", "1.out": "3", "problem.spec": "a:1..1 b:2..2", "reference.py": adds, "helper.py": adds,
		"own.py": "import sys\nsys.stdin\nimport helper", "imports.py": "import sys\nsys.stdin\nimport reference",
	})
	saveIn(t, dir, "reads.py", "input()\nprint(open(r'"+filepath.Join(dir, "1.out")+"').read())")
	if r := wantVerdict(t, "AC", "", dir, filepath.Join(dir, "own.py")); r.Cases != 1 {
		t.Errorf("its only input ran %d times", r.Cases)
	} else if !r.Confined {
		t.Skip("code cannot be confined here")
	}
	for _, name := range []string{"reads.py", "imports.py"} {
		wantVerdict(t, "RE", "", dir, filepath.Join(dir, name))
		wantVerdict(t, "AC", "", dir, filepath.Join(dir, name), "--unconfined")
	}
}

func TestOurOwnPackageIsAFolder(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	dir := filepath.Join(t.TempDir(), "lock")
	if got := run("", "gen", "lock", "--package", dir); got.status != exitOK {
		t.Fatal(got)
	}
	wrong, _ := filepath.Glob(filepath.Join(dir, "submissions", "wrong_answer", "*.py"))
	wantVerdict(t, "WA", "", dir, wrong[0])
}

func TestAKattisPackageHasItsOwnRules(t *testing.T) {
	t.Parallel()
	files := fileTexts{
		"problem.yaml": "validator_flags: float_tolerance 1e-3", "data/sample/1.in": "1", "data/sample/1.ans": "Half 0.5",
		"data/secret/exact/testdata.yaml": "output_validator_flags: case_sensitive", "data/secret/exact/1.in": "3", "data/secret/exact/1.ans": "Half 1.5",
	}
	wantVerdict(t, "AC", "", saveFolder(t, files), saveSource(t, "a.py", "print('Half', int(input()) / 2 + 1e-4)"))
	if r := wantVerdict(t, "WA", "", saveFolder(t, files), saveSource(t, "a.py", "print('half', int(input()) / 2)")); *r.Input != "3\n" {
		t.Errorf("failed on %q", *r.Input)
	}
	custom := saveFolder(t, files, fileTexts{
		"problem.yaml":                   "validation: custom\nvalidator_flags: H",
		"output_validators/own/judge.py": "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w')\nsys.exit(42 if input()[0] == sys.argv[4] else 43)",
	})
	wantVerdict(t, "AC", "", custom, saveSource(t, "a.py", "input()\nprint('Hello')"))
	wantVerdict(t, "WA", "", custom, saveSource(t, "a.py", "input()\nprint('Bye')"))
}

func TestTheGeneratorsOfTestcaseAC(t *testing.T) {
	longtest.Mark(t)
	t.Parallel()
	files := fileTexts{
		"metadata.yaml": "timeLimitMs: 1000", "correct_a.py": adds, "testcase_1.txt": "1 2",
		"generator_a.py": "import sys\nprint(int(sys.argv[1]) % 7 - 3, 100)", "singlegen_a.py": "print(10**6, 10**6)",
	}
	valid := fileTexts{"validator.py": "assert int(input().split()[0]) >= -1"}
	if r := wantVerdict(t, "WA", "", saveFolder(t, files, valid), saveSource(t, "a.py", addsSizes)); *r.Input != "-1 100\n" {
		t.Errorf("failed on %q", *r.Input)
	}
	if r := wantVerdict(t, "WA", "", saveFolder(t, files), saveSource(t, "a.py", strings.Replace(adds, "a + b", "(a + b) % 9999", 1))); *r.Expected != "2000000" {
		t.Errorf("failed on %q", *r.Input)
	}
	wantVerdict(t, "DIFF", "", saveFolder(t, files), saveSource(t, "a.py", addsSizes))
	wantRefusal(t, "no score can rest on them", "grade", saveFolder(t, files), saveSource(t, "a.py", adds))
}

func TestTestcaseACCountsSpaces(t *testing.T) {
	t.Parallel()
	const stairs = "n = int(input())\nfor i in range(1, n + 1):\n    print(' ' * (n - i) + '*' * i)\n"
	files := fileTexts{"correct_a.py": stairs, "testcase_1.txt": "3", "sample_1.in": "2", "sample_1.out": " *  \n**"}
	wantVerdict(t, "AC", "", saveFolder(t, files), saveSource(t, "a.py", stairs))
	flushLeft := saveSource(t, "a.py", strings.Replace(stairs, "(n - i)", "0", 1))
	if r := wantVerdict(t, "WA", "", saveFolder(t, files), flushLeft); !hasHint(r, "spaces") || !strings.Contains(r.Hints[0].Text, `"*", and should be " *`) {
		t.Errorf("got %+v", r.Hints)
	}
	wantRefusal(t, "differ in their spaces", "check", saveFolder(t, files, fileTexts{"sample_1.out": "*\n**"}), flushLeft)
	// Its checkers get lines with nothing at their ends.
	padded := saveSource(t, "a.py", strings.Replace(stairs, "* i)", "* i, '  ')", 1))
	wantVerdict(t, "WA", "", saveFolder(t, files), padded)
	literal := fileTexts{"checker.py": "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"}
	wantVerdict(t, "AC", "", saveFolder(t, files, literal), padded)
}

func TestTheSeedsOfTestcaseAC(t *testing.T) {
	longtest.Mark(t)
	t.Parallel()
	const silent = "if input() != 'b 99':\n    print('fine')\n"
	files := fileTexts{
		"correct_a.py": silent, "validator.py": "input()",
		"generator_a.py": "import sys\nassert sys.argv[1] != '5'\nprint('a')",
		"generator_b.py": "import sys\nprint('b', sys.argv[1] if sys.argv[1] == '99' else 0)",
	}
	// Each generator gets every seed, one crash is passed over, and no output is an answer too.
	if r := wantVerdict(t, "WA", "", saveFolder(t, files), saveSource(t, "a.py", "input()\nprint('fine')")); *r.Input != "b 99\n" {
		t.Errorf("failed on %q", *r.Input)
	}
	broken := fileTexts{"correct_a.py": silent, "generator_a.py": "import sys\nassert False, int(sys.argv[1]) < 10**9"}
	wantRefusal(t, "AssertionError: True", "check", saveFolder(t, broken), saveSource(t, "a.py", silent), "--seed", "123456789")
}

func TestAStudentSeesNothingOfASecretTest(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{
		"1.in": "1 2", "1.out": "3", "secret/1.in": "-70707 1", "secret/1.out": "-70706",
		"class/right.py": adds, "class/wrong.py": addsSizes, "class/crash.py": adds + "assert a > 0, a",
		"class/sly/a.py": "input()\nprint(3)", "class/sly/own.in": "0 0", "class/sly/own.out": "3",
	})
	pages := t.TempDir()
	var class feedback.ClassJSON
	got := run("", "grade", dir, filepath.Join(dir, "class"), "--json", "--feedback", pages)
	if err := json.Unmarshal([]byte(got.stdout), &class); err != nil || strings.Count(got.stdout, `"verdict":"AC"`) != 1 || !strings.Contains(got.stdout, "-70707 1") {
		t.Fatalf("got %+v", got)
	}
	for _, student := range []string{"wrong", "crash", "sly"} {
		if page := readText(t, filepath.Join(pages, student+".html")); strings.Contains(page, "7070") || !strings.Contains(page, "fails a secret one") {
			t.Errorf("the page of %s is %s", student, page)
		}
	}
}

func TestWatchSeesANewTestOfAFolder(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{"1.in": "1 2", "reference.py": adds, "a.py": addsSizes})
	next := startWatchingWith(t, "check", dir, filepath.Join(dir, "a.py"), "--watch", "--json")
	if r := next(); r.Verdict != "AC" {
		t.Fatalf("got %+v", r)
	}
	saveIn(t, dir, "2.in", "-1 2")
	saveIn(t, dir, "a.py", addsSizes+"\n")
	if r := next(); r.Verdict != "WA" {
		t.Fatalf("got %+v", r)
	}
}

var describedSum = fileTexts{"1.in": "1 2\n", "1.out": "3\n", "reference.py": adds, "problem.spec": "a:-1e9..1e9 b:-1e9..1e9\n"}

func TestADescriptionGivesTheSmallestInput(t *testing.T) {
	t.Parallel()
	wrong := saveSource(t, "a.py", strings.Replace(adds, "a + b", "a + b + (a > 777)", 1))
	if r := wantVerdict(t, "WA", "", saveFolder(t, describedSum), wrong); *r.Input != "778 0\n" {
		t.Errorf("failed on %q", *r.Input)
	}
	if r := wantVerdict(t, "AC", "", saveFolder(t, describedSum), saveSource(t, "a.py", adds)); !hasHint(r, "tried") || r.Cases < 100 {
		t.Errorf("got %+v", r)
	}
	wantRefusal(t, "2.in: line 1 breaks the description", "check", saveFolder(t, describedSum, fileTexts{"2.in": "1 2 3"}), wrong)
	wantRefusal(t, "problem.spec:1:3:", "check", saveFolder(t, describedSum, fileTexts{"problem.spec": "a:9..1"}), wrong)
}

func TestAGuessConvictsNobody(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, describedSum, fileTexts{"problem.spec": "guessed\na:-9..9 b:-9..9"})
	if r := wantVerdict(t, "DIFF", "", dir, saveSource(t, "a.py", addsSizes)); !strings.Contains(r.Hints[0].Text, "a:-9..9 b:-9..9") {
		t.Errorf("got %+v", r.Hints)
	}
	if r := wantVerdict(t, "WA", "", dir, saveSource(t, "a.py", "input()\nprint(77)")); *r.Input != "1 2\n" {
		t.Errorf("the test became %q", *r.Input)
	}
	wantRefusal(t, "no score can rest on them", "grade", dir, saveSource(t, "a.py", adds))
}

func TestADescriptionSaysHowAnswersCompare(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{
		"problem.spec": "n:1..5\nxs[n]:1..99\ncall thirds(xs)\noutput any-order tolerance 1e-6",
		"reference.py": "class Solution:\n    def thirds(self, xs):\n        return [x / 3 for x in xs]",
	})
	wantVerdict(t, "AC", "", dir, saveSource(t, "a.py", "def thirds(xs): return [round(x / 3, 8) for x in reversed(xs)]"))
	if r := wantVerdict(t, "WA", "", dir, saveSource(t, "a.py", "def thirds(xs): return [x / 3 for x in set(xs)]")); *r.Input != "[1,1]" {
		t.Errorf("failed on %q", *r.Input)
	}
}

func TestTheExampleOfAFunctionGetsItsLine(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	needToolchain(t, ".js")
	r := wantVerdict(t, "WA", "", "../../examples/gap", "../../examples/gap/mine.js", "--diagnose", "5m")
	if r.Where == nil || !slices.Equal(r.Where.Lines, []int{3}) || strings.Count(*r.Input, ",") != 1 {
		t.Errorf("got %+v on %s", r.Where, *r.Input)
	}
}

func TestNoFaultOfAFolderExcusesASolution(t *testing.T) {
	t.Parallel()
	files := fileTexts{"1.in": "1 2", "problem.spec": "a:-9..9 b:-9..9", "reference.py": adds}
	wrong := saveSource(t, "a.py", addsSizes)
	wantRefusal(t, "validator.py: it accepts no input", "check", saveFolder(t, files, fileTexts{"validator.py": "1 / 0"}), wrong)
	wantRefusal(t, `reference.py: the reference never ends on the input "0 0`, "check", saveFolder(t, files, fileTexts{"reference.py": adds + "while a == b == 0: pass"}), saveSource(t, "a.py", adds))
	wantRefusal(t, "the same input, and another answer", "check", saveFolder(t, files, fileTexts{"1.out": "3", "2.in": "1 2", "2.out": "4"}), wrong)

	silent := saveFolder(t, files, fileTexts{"reference.py": "a, b = map(int, input().split())\nif a < b: print(a)"})
	wantVerdict(t, "WA", "", silent, saveSource(t, "a.py", "print(input().split()[0])"), "--diagnose", "0")
	quotient := saveFolder(t, files, fileTexts{"problem.spec": "a:1..1e9 b:1..1e9", "reference.py": strings.Replace(adds, "+", "//", 1)})
	wantVerdict(t, "WA", "", quotient, saveSource(t, "a.py", strings.Replace(adds, "a + b", "min(a // b, 10**8)", 1)), "--diagnose", "0", "--budget", "0s")
}

func TestAGuessBecomesNoTestAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{"1.in": "-1 2", "secret/1.in": "1 918273", "reference.py": adds})
	if printed := wantInit(t, dir); strings.Contains(printed, "918273") {
		t.Errorf("got %s", printed)
	}
	saveIn(t, dir, "problem.spec", "guessed\na:-9..9 b:1..1e6")
	wrong := saveSource(t, "a.py", strings.Replace(adds, "a + b", "a + b + (a == 0)", 1))
	if got := run("", "check", dir, wrong, "--diagnose", "0", "--save", filepath.Join(dir, "more")); !strings.Contains(got.stderr, "would count as a test") {
		t.Errorf("got %+v", got)
	}
}
