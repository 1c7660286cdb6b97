//go:build unix

package runner

import (
	"runtime"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/solution"
)

// These recurse a million deep on a 1, and for ever on a 0.
var recursions = map[string]string{
	"a.py": `import sys
sys.setrecursionlimit(1_100_000)
def down(n, step): return n and down(n - step, step) + 1
def solution(board): return down(1_000_000, board[0][0])`,
	"a.js": `const down = (n, step) => n && down(n - step, step) + 1;
const solution = (board) => down(1000000, board[0][0]);`,
	"a.c": `int down(int n, int step) { volatile int kept[4] = {1}; return n ? down(n - step, step) + kept[0] : 0; }
int solution(int** board, long rows, long cols) { return down(1000000, board[0][0]); }`,
	"a.cpp": `#include <vector>
int down(int n, int step) { volatile int kept[4] = {1}; return n ? down(n - step, step) + kept[0] : 0; }
int solution(std::vector<std::vector<int>> board) { return down(1000000, board[0][0]); }`,
	"a.go": `package main
func down(n, step int) int { if n == 0 { return 0 }; return down(n-step, step) + 1 }
func solution(board [][]int) int { return down(1000000, board[0][0]) }`,
	"a.java": `class Solution {
    int down(int n, int step) { return n == 0 ? 0 : down(n - step, step) + 1; }
    int solution(int[][] board) { return down(1000000, board[0][0]); }
}`,
}

func overflows(t *testing.T, program *Program) {
	t.Helper()
	if run := program.once(t, "0\n"); run.Status != solution.Crashed || !run.Overflow {
		t.Errorf("got status %d, %q, %d MB, %.300s", run.Status, run.Exit, run.Memory>>20, run.Stderr)
	}
}

func TestStack(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux allows a stack of the default size")
	}
	for file, source := range recursions {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			spec := save(t, file, source)
			program := build(t, spec)
			if run := program.once(t, "1\n"); run.Answer.Text != "1000000" {
				t.Errorf("got %+v", run)
			}
			if file == "a.java" {
				overflows(t, program)
			}
			spec.Stack = 8 << 20
			overflows(t, build(t, spec))
		})
	}
}

func TestPythonOverflowsTheRealStack(t *testing.T) {
	spec := save(t, "a.py", `import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def down(n): return down(n + 1)
def solution(board): return down(0)`)
	spec.Stack = 8 << 20
	overflows(t, build(t, spec))
}
