package main

// These tests run the whole program, and use nothing of one system's own, so
// .ci/platforms can run them on each.

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
)

// The test binary is gridlock itself when this is set.
const asProgram = "GRIDLOCK_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func underWine() bool { return os.Getenv("GRIDLOCK_WINE") != "" }

// need skips a test whose file cannot be run here.
func need(t *testing.T, file string) {
	t.Helper()
	tools := map[string]string{".py": "python3", ".js": "node", ".java": "javac", ".c": "gcc", ".cpp": "g++"}
	if runtime.GOOS == "windows" {
		tools[".py"] = "python"
	}
	_, err := exec.LookPath(tools[filepath.Ext(file)])
	if err != nil && os.Getenv("GRIDLOCK_ALL_TOOLCHAINS") == "1" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
}

func save(t *testing.T, file, source string) string {
	t.Helper()
	need(t, file)
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// checkCommand checks a solution to square on the core cases, with its temporary files in temp.
func checkCommand(t *testing.T, temp string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, append([]string{"check", "square", "--json", "--budget=0", "--lang=en"}, args...)...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "TMPDIR="+temp, "TMP="+temp)
	return cmd
}

// wantVerdict runs a check, and wants no file left behind.
func wantVerdict(t *testing.T, verdict string, args ...string) {
	t.Helper()
	temp := t.TempDir()
	cmd := checkCommand(t, temp, args...)
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	ending := cmd.Run()

	status := 1
	if verdict == "AC" {
		status = 0
	}
	var got struct{ Verdict string }
	if json.Unmarshal(stdout.Bytes(), &got) != nil || got.Verdict != verdict || cmd.ProcessState.ExitCode() != status {
		t.Fatalf("want %s, got %v\n%.2000s\n%s", verdict, ending, &stdout, &stderr)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

// A dialect is a solution with a gap, and the statements for the gap that earn each verdict.
type dialect struct {
	file, source string
	statements   map[string]string
}

const gap = "GAP"

var dialects = []dialect{
	{"a.py", `import time
def solution(board):
    GAP
    lines, side = [int("".join(map(str, row)), 2) for row in board], 0
    while any(lines):
        side += 1
        lines = [both & both >> 1 for both in map(int.__and__, lines, lines[1:])]
    return side * side
`, map[string]string{
		"WA": "return -1", "RE": "board[len(board)]", "TLE": "while True: pass",
		"MLE": "kept = b'x' * (400 << 20); time.sleep(100)", "OLE": "while True: print('x' * 1000000)",
	}},
	{"a.js", `function solution(b) {
  GAP
  let best = 0;
  b.forEach((row, r) => row.forEach((cell, c) => {
    if (cell && r && c) row[c] += Math.min(row[c - 1], b[r - 1][c], b[r - 1][c - 1]);
    best = Math.max(best, row[c]);
  }));
  return best * best;
}`, map[string]string{
		"WA": "return -1;", "RE": "b[b.length][0];", "TLE": "for (;;);",
		"MLE": "for (const kept = []; ; ) kept.push(Array(1e6).fill(1));", "OLE": "for (;;) console.log('x'.repeat(1e6));",
	}},
	{"a.java", `class Solution {
  int solution(int[][] b) {
    if (b != null) { GAP }
    int best = 0;
    for (int r = 0; r < b.length; r++)
      for (int c = 0; c < b[r].length; c++) {
        if (b[r][c] > 0 && r > 0 && c > 0) b[r][c] += Math.min(b[r][c - 1], Math.min(b[r - 1][c], b[r - 1][c - 1]));
        best = Math.max(best, b[r][c]);
      }
    return best * best;
  }
}`, map[string]string{
		"WA": "return -1;", "RE": "b[b.length][0]++;", "TLE": "for (;;);",
		"MLE": "return new long[1 << 28].length;", "OLE": `for (;;) System.out.println("x".repeat(1000000));`,
	}},
	{"a.c", `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define LEAST(x, y) ((x) < (y) ? (x) : (y))
char *volatile kept, line[1 << 20];
int solution(int **b, size_t rows, size_t cols) {
  GAP
  int best = 0;
  for (size_t r = 0; r < rows; r++)
    for (size_t c = 0; c < cols; c++) {
      if (b[r][c] && r && c) b[r][c] += LEAST(b[r][c - 1], LEAST(b[r - 1][c], b[r - 1][c - 1]));
      if (b[r][c] > best) best = b[r][c];
    }
  return best * best;
}`, map[string]string{
		"WA": "return -1;", "RE": "*kept = 1;", "TLE": "while (!kept);",
		"MLE": "kept = malloc(200 << 20); memset(kept, 1, 200 << 20); while (kept);", "OLE": "for (;;) fwrite(memset(line, 120, sizeof line), 1, sizeof line, stdout);",
	}},
}

func TestEachVerdictInEachLanguage(t *testing.T) {
	longtest.Mark(t)
	for _, d := range dialects {
		d.statements["CE"] = "("
		for _, verdict := range []string{"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"} {
			t.Run(d.file+"/"+verdict, func(t *testing.T) {
				t.Parallel()
				args := []string{save(t, d.file, strings.Replace(d.source, gap, d.statements[verdict], 1)), "--time-limit=1m"}
				switch verdict {
				case "TLE":
					args = append(args, "--time-limit=50ms")
				case "MLE":
					args = append(args, "--memory-limit=32MB")
				}
				if verdict == "MLE" && underWine() && (d.file == "a.py" || d.file == "a.c") {
					t.Skip("Wine does not measure a job's memory, and this language has no limit of its own")
				}
				wantVerdict(t, verdict, args...)
			})
		}
	}
}

func TestACppProgram(t *testing.T) {
	t.Parallel()
	wantVerdict(t, "WA", save(t, "풀이 1.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << -n; }"), "--time-limit=1m")
}

func TestACommand(t *testing.T) {
	t.Parallel()
	source := save(t, "a.c", "int main(void) { return 3; }")
	program := filepath.Join(filepath.Dir(source), "a.exe")
	if output, err := exec.Command("gcc", source, "-o", program).CombinedOutput(); err != nil {
		t.Fatal(err, string(output))
	}
	wantVerdict(t, "RE", "--time-limit=1m", "--", program)
}

func TestACrashIsNamedInWords(t *testing.T) {
	t.Parallel()
	source := save(t, "a.c", "int *volatile nowhere;\nint solution(int **b, int rows, int cols) { return *nowhere; }")
	want := "segmentation fault"
	if runtime.GOOS == "windows" {
		want = "0xc0000005 (access violation)"
	}
	got, _ := checkCommand(t, t.TempDir(), source, "--time-limit=1m", "--json=false").Output()
	if !strings.Contains(string(got), want) {
		t.Errorf("want %q in\n%s", want, got)
	}
}
