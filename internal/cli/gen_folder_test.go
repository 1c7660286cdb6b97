package cli

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
)

// fewSums has so few inputs that all of them are soon answered.
var fewSums = fileTexts{
	"problem.spec": "a:-1..1 b:6..7", "reference.py": adds,
	"problem.md": "# Sum\n\nAdd 100% of `a_1`.", "1.in": "1 7", "1.out": "8", "secret/1.in": "0 6\n",
}

func TestGenAnswersAFoldersCases(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fewSums, fileTexts{"validator.py": "assert input() != '-1 7'", "secret/2.in": "1 6", "secret/2.out": "7"})
	answers := map[string]string{}
	files := generated(t, dir)
	for name, text := range files {
		if base, ok := strings.CutSuffix(name, ".in"); ok {
			answers[text] = files[base+".out"]
		}
	}
	want := map[string]string{"-1 6\n": "5\n", "0 6\n": "6\n", "1 6\n": "7\n", "0 7\n": "7\n", "1 7\n": "8\n"}
	if !maps.Equal(answers, want) || len(files) != 2*len(want) {
		t.Errorf("got %q", files)
	}
}

func TestGenTakesAFoldersOwnGenerators(t *testing.T) {
	t.Parallel()
	files := fileTexts{"correct_a.py": adds, "generator_a.py": "import sys\nprint(sys.argv[1], 1)"}
	dir := saveFolder(t, files, fileTexts{"validator.py": "input()"})
	testCase{Args: []string{"gen", dir, "--list"}, Stdout: "generator_a.py\n"}.check(t)
	testCase{Args: []string{"gen", dir, "--kind", "generator_a.py", "--seed", "5"}, Stdout: "5 1\n"}.check(t)
	if pair := generated(t, dir, "--kind", "generator_a.py", "--seed", "5"); pair["generator_a.py-seed5.out"] != "6\n" {
		t.Errorf("got %q", pair)
	}
	wantRefusal(t, "no validator", "gen", saveFolder(t, files), "--out", t.TempDir())
}

func TestGenTakesAFoldersSizes(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{"problem.spec": "n:1..9 max:0..9 k:1..2\nxs[n]:7..7 ys[max]:8..8 zs[k]:9..9\nguessed"})
	for size, want := range map[string]string{"2x0x1": "2 0 1\n7 7 9\n", "max=1,n=3,k=1": "3 1 1\n7 7 7 8 9\n", "3": "3 3 2\n7 7 7 8 8 8 9 9\n"} {
		t.Run(size, testCase{Args: []string{"gen", dir, "--kind", "max", "--size", size}, Stdout: want}.check)
	}
	for _, size := range []string{"2x2", "n=10", "q=1", "n=1,2", "=", "-1", ""} {
		wantRefusal(t, "n=1..9, max=0..9, k=1..2", "gen", dir, "--kind", "max", "--size", size)
	}
}

func TestGenRefusesWhatAFolderCannotGive(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "out")
	guessed := saveFolder(t, fewSums, fileTexts{"problem.spec": "a:-1..1 b:6..7\nguessed"})
	wantRefusal(t, "only guessed", "gen", guessed, "--out", out)
	wantRefusal(t, "only guessed", "gen", guessed, "--out", out, "--kind", "max")
	wantRefusal(t, "only guessed", "gen", guessed, "--package", out)
	wantRefusal(t, "unknown kind", "gen", guessed, "--kind", "eel")
	wantRefusal(t, "--disputed", "gen", guessed, "--disputed")
	wantRefusal(t, "no generator", "gen", saveFolder(t, sumTests), "--list")
	wantRefusal(t, "needs a reference", "gen", saveFolder(t, sumTests), "--package", out)
	wantRefusal(t, "no reference", "gen", saveFolder(t, fileTexts{"problem.spec": "n:1..9"}), "--out", out)
	wantRefusal(t, "describes a function", "gen", saveFolder(t, fileTexts{"problem.spec": "n:1..9\ncall f(n)"}), "--package", out)
	wantRefusal(t, "checker only in", "gen", saveFolder(t, fewSums, fileTexts{"checker.kt": ""}), "--package", out)
	wantRefusal(t, "needs util.py", "gen", saveFolder(t, fewSums, fileTexts{"reference.py": "import util", "util.py": adds}), "--package", out)
	wantRefusal(t, "only a folder", "gen", "lock", "--out", out, "--against", "a.py")
	if _, err := os.Stat(out); err == nil {
		t.Error("something was written")
	}
}

func TestAFoldersReplayCommandWritesTheInput(t *testing.T) {
	t.Parallel()
	needToolchain(t, ".py")
	if runtime.GOOS == "windows" {
		t.Skip("it needs sh")
	}
	dir := filepath.Join(t.TempDir(), "my $HOME; 문제")
	saveIn(t, dir, "problem.spec", "n:9000..9000\nxs[n]:1000000..9999999")
	saveIn(t, dir, "reference.py", "print(sum(map(int, open(0).read().split())))")
	// It fails only on a long input that lowering any value would spoil.
	wrong := saveSource(t, "a.py", "xs = list(map(int, open(0).read().split()))\nprint(sum(xs) + (min(xs[1:]) == 9999999))")
	r := wantVerdict(t, "WA", "", dir, wrong)
	words, err := exec.CommandContext(t.Context(), "sh", "-c", `printf '%s\n' `+strings.TrimPrefix(r.Replay, "gridlock ")).Output()
	if err != nil || r.Replay == "" {
		t.Fatalf("got %q, %v", r.Replay, err)
	}
	input := run("", strings.Split(strings.TrimSpace(string(words)), "\n")...).stdout
	if again := wantVerdict(t, "WA", "", dir, wrong, "--case", saveSource(t, "x.in", input)); *again.Expected != *r.Expected {
		t.Errorf("%s gives another input", r.Replay)
	}
}

// packageOf writes a folder's package, and returns it with the text of each file.
func packageOf(t *testing.T, dir string) (string, fileTexts) {
	t.Helper()
	out, files := filepath.Join(t.TempDir(), "sum"), fileTexts{}
	if got := run("", "gen", dir, "--package", out); got.status != exitOK || got.stdout != "" {
		t.Fatalf("got %+v", got)
	}
	err := fs.WalkDir(os.DirFS(out), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = readText(t, filepath.Join(out, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return out, files
}

func TestAFoldersPackageOpensAgain(t *testing.T) {
	t.Parallel()
	out, files := packageOf(t, saveFolder(t, fewSums))
	if files["data/sample/01.in"] != "1 7\n" || files["data/sample/02.in"] != "" || files["submissions/accepted/reference1.py"] != adds ||
		!strings.Contains(files["problem_statement/problem.en.tex"], "\\problemname{Sum}\n\nAdd 100\\% of a\\_1.") {
		t.Errorf("got %q", files)
	}
	if r := wantVerdict(t, "AC", "", out, saveSource(t, "a.py", adds)); r.Cases != 6 {
		t.Errorf("%d cases ran", r.Cases)
	}
	wantVerdict(t, "WA", "", out, saveSource(t, "a.py", addsSizes))
	wantRefusal(t, "known to be valid", "check", out, saveSource(t, "a.py", adds), "--case", saveSource(t, "x.in", "5 5"))
	wantRefusal(t, "a package already", "gen", out, "--package", t.TempDir())
	if got := run("", "learn", out); !strings.Contains(got.stdout, "Add 100% of a_1.") {
		t.Errorf("got %+v", got)
	}
}

func TestAFoldersPackageComparesAsTheFolderDoes(t *testing.T) {
	t.Parallel()
	const one = "n:1..1\n"
	for name, c := range map[string]struct {
		files        fileTexts
		right, wrong string
	}{
		"words":     {fileTexts{"problem.spec": one}, `1 a 2`, `1 A\n2`},
		"spaces":    {fileTexts{"metadata.yaml": ""}, `1 a \n2`, `1  a\n2`},
		"tolerance": {fileTexts{"problem.spec": one + "output tolerance 1e-3"}, `1.0001 a\n2`, `1.01 a\n2`},
		"any order": {fileTexts{"problem.spec": one + "output any-order tolerance 1e-3"}, `2\n1.0001 a`, `2\na 1`},
		"py":        {fileTexts{"checker.py": "import sys\nsys.exit(open(sys.argv[2]).read()[0] != open(sys.argv[3]).read()[0])"}, "1", "2"},
		"js":        {fileTexts{"checker.js": "const at = (i) => require('fs').readFileSync(process.argv[i])[0];\nprocess.exit(at(3) == at(4) ? 0 : 2)"}, "1", "2"},
		"c": {fileTexts{"first.h": "#include <stdio.h>\n#define FIRST(i) fgetc(fopen(a[i], \"r\"))",
			"checker.c": "#include \"first.h\"\nint main(int n, char **a) { return FIRST(2) != FIRST(3); }"}, "1", "2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if name == "c" || name == "js" {
				longtest.Mark(t)
				needToolchain(t, "."+name)
			}
			if name == "c" && runtime.GOOS == "windows" {
				t.Skip("the adapter is for a judge's system")
			}
			printing := func(text string) string { return "input()\nprint('" + text + "')" }
			dir := saveFolder(t, fileTexts{"1.in": "1", "reference.py": printing(`1 a\n2`)}, c.files)
			out, _ := packageOf(t, dir)
			for _, opened := range []string{dir, out} {
				wantVerdict(t, "AC", "", opened, saveSource(t, "a.py", printing(c.right)))
				wantVerdict(t, "WA", "", opened, saveSource(t, "a.py", printing(c.wrong)))
			}
		})
	}
}

func TestAFoldersPackageHasItsValidator(t *testing.T) {
	t.Parallel()
	out, _ := packageOf(t, saveFolder(t, sumTests, fileTexts{"reference.py": adds, "validator.py": "assert '9' not in input(), 'no nines'"}))
	wrong := saveSource(t, "a.py", addsSizes)
	wantVerdict(t, "WA", "", out, wrong, "--case", saveSource(t, "x.in", "-1 2"))
	wantRefusal(t, "no nines", "check", out, wrong, "--case", saveSource(t, "x.in", "-9 2"))
}
