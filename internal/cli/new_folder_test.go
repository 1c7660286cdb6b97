package cli

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
)

// awkwardNames are keywords, macros and names that a starter has itself, in some language or other.
const awkwardNames = `int for class def lambda fun val var let func range map type new this in is object when goto enum register template
	namespace line tokens lines unread answer input sys print len main args fs require string vector cin split token scanf errno EOF NULL
	System Math Integer fmt strings make max nextLine i r c turn _ __ x² 개수 it await arguments None True pow`

// A reading is a description, some values that its starter holds in the end, and a reference that prints the same.
type reading struct{ spec, values, reference string }

func readings() map[string]reading {
	awkward := strings.Join(strings.Fields(awkwardNames), ":1..1 ") + ":1..1\n"
	return map[string]reading{
		"words": {awkward + `n:1..3 m:0..3 wide:-1e18..1e18 huge:1e20..1e30
			xs[m]:1..9 after:1..9
			g[n][2*n-1]:{0,1} joined
			maze[n][n]:{.,#} joined
			dist[n][n]:1..9 diagonal=5000000000
			digits[2^n]:0..9 joined
			edges = n times: a:1..9 b:1..1e10
			m-1 times: u:1..9 v:@u
			n times: name:/[a-z]{1,5}/ score:0.0..9.9
			(n+1)/2 times: k:0..2 near[k]:1..9
			last:1..1e9`,
			"wide huge after g[0][0] maze[0] dist[0][0] digits[1] edges[0][1] name[0] last",
			"n, m = int(L[1][0]), int(L[1][1])\nat = 3 + 3 * n\n" +
				"print(L[1][2], L[1][3], L[2][-1], L[3][0][0], L[3 + n][0], 5000000000, L[at][0][1], L[at + 1][1], L[at + 1 + n + max(m - 1, 0)][0], L[-1][0])"},
		"lines": {awkward + `n:1..3 m:0..3 wide:-1e18..1e18 huge:1e20..1e30
			"N" 1 xs[m]:1..9 after:1..9
			g[n][n]:{0,1} joined
			n times: said:/[a-z ]{0,4}/
			m times: "push" x:1..9 | "pop" | "say" what:/[a-z ]{1,9}/ | "$go on" | op:{1,2} y:1..9 | 3 z:1..9 zs[z]:1..9
			m times: p:1..9 | p:1..9 q:1..9
			w:0..2
			m times: e:1..9 es[w]:1..9 | f:/[a-z]/ fs2[w]:1..9
			until "0 0":
				rows:1..2 cols:1..2
				board[rows][cols]:1..9
			id:1..9 text:/[a-z][a-z ]{0,9}[a-z]/
			last:1..1e9
			until EOF: more:/x[a-z]/`,
			"wide huge after g[0][0] said[0] text last",
			"L = [l for l in L if not (len(l) == 1 and l[0][0] == 'x' and l is not L[3 + int(L[1][0])])]\n" +
				"print(L[1][2], L[1][3], L[2][-1], L[3][0][0], *L[3 + int(L[1][0])], *L[-2][1:], L[-1][0])"},
	}
}

// printing makes a starter print some values in place of its answer.
func printing(starter, ending, values string) string {
	format := map[string]string{
		".py": "    print(@)", ".js": "console.log(String(@));", ".cpp": `cout << @ << "\n";`, ".java": "System.out.println(@);",
		".go": "fmt.Println(@); _ = answer", ".kt": "println(@)",
		".c": `printf(_Generic(@, int: "%d\n", long long: "%lld\n", char*: "%s\n"), @);`,
	}[ending]
	var prints []string
	for value := range strings.FieldsSeq(values) {
		prints = append(prints, strings.ReplaceAll(format, "@", value))
	}
	return regexp.MustCompile(`.*Write your solution here.*\n.*`).ReplaceAllLiteralString(starter, strings.Join(prints, "\n"))
}

func newStarter(t *testing.T, dir, name string, flags ...string) (path, text string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if got := run("", append([]string{"new", dir, path}, flags...)...); got.status != exitOK {
		t.Fatalf("got %+v", got)
	}
	return path, readText(t, path)
}

func inEachLanguage(t *testing.T, test func(t *testing.T, ending string)) {
	t.Helper()
	for ending := range strings.FieldsSeq(".py .js .c .cpp .java .go .kt") {
		t.Run(ending, func(t *testing.T) {
			if ending != ".py" {
				longtest.Mark(t)
			}
			needToolchain(t, ending)
			test(t, ending)
		})
	}
}

func TestAStarterReadsEveryInputOfItsDescription(t *testing.T) {
	t.Parallel()
	for name, r := range readings() {
		t.Run(name, func(t *testing.T) {
			dir := saveFolder(t, fileTexts{
				"problem.spec": strings.ReplaceAll(r.spec, "\n\t\t\t", "\n"),
				"reference.py": "import sys\nL = [line.split() for line in sys.stdin]\n" + r.reference,
			})
			inEachLanguage(t, func(t *testing.T, ending string) {
				_, text := newStarter(t, dir, "Main"+ending)
				wantVerdict(t, "AC", "", dir, saveSource(t, "Main"+ending, printing(text, ending, r.values)), "--time-limit", "1m")
			})
		})
	}
}

func TestAStarterAnswersEachCaseAndPassesOverBlankLines(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{
		"problem.spec": "t:1..3\nt times:\n  n:1..3\n  xs[n]:1..9",
		"1.in":         "2\n\n1\n7 \n\n2\n8 9\n\n", "1.out": "7\n8\n",
	})
	inEachLanguage(t, func(t *testing.T, ending string) {
		_, text := newStarter(t, dir, "Main"+ending)
		text = strings.Replace(printing(text, ending, "xs[0]"), "\n    print(", "\n        print(", 1)
		wantVerdict(t, "AC", "", dir, saveSource(t, "Main"+ending, text))
	})
}

func TestAStarterFunctionIsCalled(t *testing.T) {
	t.Parallel()
	const spec = "n:1..3 int:1..1e12 xs_len:1..9 xsSize:1..9\nxs[n]:0.0..9.9\nword:/[a-z]{1,3}/\nclass[n][n]:{0,1} joined\nedges = n times: a:1..9 b:1..9\n"
	for _, name := range []string{"solution", "pick"} {
		dir := saveFolder(t, fileTexts{
			"problem.spec": spec + "call " + name + "(int, xs, xs_len, xsSize, word, class, edges)",
			"reference.py": "def " + name + "(*args): return [args[0]]",
		})
		flags := map[string][]string{"pick": {"--judge", "leetcode"}}[name]
		inEachLanguage(t, func(t *testing.T, ending string) {
			path, _ := newStarter(t, dir, "Solution"+ending, flags...)
			if r := wantVerdict(t, "WA", "", dir, path, "--time-limit", "1m"); *r.Got != "[]" {
				t.Errorf("got %s", *r.Got)
			}
		})
	}
}

func TestAStarterWithoutADescription(t *testing.T) {
	t.Parallel()
	program := saveFolder(t, sumTests)
	path, _ := newStarter(t, program, "a.py")
	wantVerdict(t, "WA", "", program, path)
	function := saveFolder(t, fileTexts{"1.in": `[1, 2], "a"`, "1.out": "true"})
	if _, text := newStarter(t, function, "a.py"); !strings.Contains(text, "def solution(arg1: List[int], arg2: str) -> bool:") {
		t.Errorf("got\n%s", text)
	}
	wantRefusal(t, "only the standard-input style", "new", saveFolder(t, fileTexts{"problem.spec": "n:1..9"}), path, "--style", "function")
	wantRefusal(t, "not overwritten", "new", program, path)
	wantRefusal(t, "no file is named", "new", program)
}
