package runner

import (
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/kit"
)

func boardEditions(t *testing.T, entry string) []problem.Edition {
	t.Helper()
	p := problem.Problem{Editions: kit.BoardEditions(kit.BoardListing{Method: "maximalSquare", LeetCodeSide: 300})}
	editions, err := p.Choose(problem.Choice{Entry: entry})
	if err != nil {
		t.Fatal(err)
	}
	return editions
}

// Each counts the ones, with names that it does not import.
var countsCharacters = map[string]string{
	"a.py": `class Solution(object):
    def maximalSquare(self, matrix): return -1
class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        deep = lambda n: n and deep(n - 1)
        return Counter(chain(*matrix))['1'] * pow(3, 2, 8) + deep(5000) + math.floor(0.5)
class Solution:
    def other(self): pass
if __name__ == "__main__":
    print(input())`,
	"old.py": `class Solution221(object):
    def maximalSquare(self, matrix):
        return sum(map(int, row)[i] for row in matrix for i in xrange(len(row)) if row[i] == '1')`,
	"a.js": `var maximalSquare = function(matrix) { return matrix.flat().filter((c) => c === '1').length; };`,
	"a.cpp": `class Solution { public: int maximalSquare(vector<vector<char>>& matrix) { return -1; } };
class Solution { public: int maximalSquare(vector<vector<char>>& matrix) {
    stack<int> s; for (auto& row : matrix) for (char c : row) if (c == '1') s.push(INT_MAX); return s.size(); } };
int main() { int n; cin >> n; }`,
	"a.c": `int maximalSquare(char** matrix, int matrixSize, int* matrixColSize) { int n = 0;
    for (int r = 0; r < matrixSize; r++) for (int c = 0; c < matrixColSize[r]; c++) { bool one = matrix[r][c] == '1'; n += fmax(one, 0); }
    return n; }`,
	"a.java": `package leet.code;
public class Solution { int maximalSquare(char[][] matrix) { return -1; } }
class Solution { public int maximalSquare(char[][] matrix) { Deque<Pair<BigInteger, Integer>> s = new ArrayDeque<>();
    for (char[] row : matrix) for (char c : row) if (c == '1') s.push(new Pair<>(BigInteger.ONE, 1)); return s.size(); } }`,
	"a.go": `func maximalSquare(matrix [][]byte) int { list := struct{ N int }{}
	for _, row := range matrix { list.N += bytes.Count(row, []byte{'1'}) }
	return int(math.Abs(float64(list.N))) }`,
	"a.kt": `class Solution { fun maximalSquare(matrix: Array<CharArray>): Int { val s = Stack<Int>()
    for (row in matrix) for (c in row) if (c == '1') s.push(1)
    return max(s.size, 0) } }`,
}

func TestLeetCodeForm(t *testing.T) {
	for file, text := range countsCharacters {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			spec := save(t, file, text)
			spec.Editions = boardEditions(t, "")
			p := build(t, spec)
			if p.edition.Judge != problem.LeetCode {
				t.Fatalf("the judge is %s", p.edition.Judge)
			}
			p.answers(t, "110/011", "4")
			if file == "a.kt" { // it takes long to compile
				return
			}
			if err := p.TestToolchain(t.Context()); err != nil {
				t.Error(err)
			}
			variants, release, err := p.BuildVariants(t.Context(), []string{strings.ReplaceAll(text, "'1'", "'2'"), text})
			if err != nil || p.unbatchable {
				t.Fatalf("the variants were not built together: %v", err)
			}
			defer release()
			for i, want := range []string{"0", "4"} {
				if run, err := variants[i].Run(t.Context(), p.request("110/011", false)); err != nil || run.Answer.String() != want {
					t.Errorf("variant %d gave %+v, %v; want %s", i, run, err, want)
				}
			}
		})
	}
}

func TestEntryTellsItsCells(t *testing.T) {
	for file, text := range map[string]string{
		"numbers.py":    "class Solution:\n  def f(self, grid: List[List[int]]) -> int: return grid[0][1] + 1",
		"annotated.py":  "class Solution:\n  def f(self, grid: List[List[str]]) -> int: return len(grid[0][1]) + 1",
		"plain.py":      "def f(grid): # not == '1'\n  return len(deque([1])) + grid[0][1]",
		"compares.py":   "def f(grid): return 2 if '1' == grid[0][1] else 0",
		"documented.js": "/** @param {character[][]} grid */\nvar f = function(grid) { return grid[0][1].length + 1; };",
		"method.js":     "class Solution {\n  f(grid) { return grid[0][1] + 1; }\n}",
		"numbers.c":     "long f(int** grid, int gridSize, int* gridColSize) { return grid[0][1] + gridColSize[0] - 1; }",
		"clashes.cpp":   "#include <vector>\nint y1 = 1;\nint f(std::vector<std::vector<int>> grid) { return grid[0][1] + y1; }",
		"numbers.java":  "class Solution { long f(int[][] grid) { return grid[0][1] + Arrays.asList(0).size(); } }",
		"numbers.go":    "func f(grid [][]int) int { return slices.Max(grid[0]) + 1 }",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			spec := save(t, file, text)
			spec.Editions = boardEditions(t, "f")
			build(t, spec).answers(t, "01", "2")
		})
	}
}

func TestImportsMoveNoLine(t *testing.T) {
	t.Parallel()
	spec := save(t, "a.java", "class Solution {\n  int maximalSquare(char[][] m) {\n    return new ArrayList<Integer>().get(0);\n  }\n}")
	spec.Editions = boardEditions(t, "")
	if run := build(t, spec).once(t, "1"); run.Status != solution.Crashed || !strings.Contains(run.Stderr, spec.Path+":3") {
		t.Errorf("got %+v", run)
	}
}

func TestPackagesOfLeetCodeAreNoFault(t *testing.T) {
	t.Parallel()
	spec := save(t, "a.js", "var maximalSquare = function(matrix) { return _.max([1]); };")
	spec.Editions = boardEditions(t, "")
	p := build(t, spec)
	if _, err := p.Run(t.Context(), p.request("1", true)); err == nil || !strings.Contains(err.Error(), "uses _") {
		t.Errorf("got %v", err)
	}
}

func TestUnknownFunctionIsSuggested(t *testing.T) {
	for file, text := range map[string]string{
		"a.py":   "class Solution:\n  def sink(self, grid): pass\n  def numIslands(self, grid: List[List[str]]) -> int:\n    self.sink(grid)",
		"a.js":   "var numIslands = function(grid) { const n = (grid); if (n) { return 1; } };",
		"a.java": "class Solution { public int numIslands(char[][] grid) { if (a) { } else if (b) { } } void dfs(char[][] g, int r) {} }",
		"a.cpp":  "class Solution { public: int numIslands(vector<vector<char>>& grid) { vector<int> seen(n); } };",
		"a.c":    "int numIslands(char** grid, int gridSize, int* gridColSize) { }",
		"a.go":   "func numIslands(grid [][]byte) int { }",
		"a.kt":   "class Solution { fun numIslands(grid: Array<CharArray>): Int { } }",
	} {
		spec := save(t, file, text)
		spec.Editions = boardEditions(t, "")
		refused(t, spec, "--entry numIslands")
	}
}
