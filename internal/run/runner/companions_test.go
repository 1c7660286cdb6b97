package runner

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
)

// saveFolder writes some files, and returns how to run one of them.
func saveFolder(t *testing.T, main string, files map[string]string) Spec {
	t.Helper()
	spec := save(t, "notes.txt", "")
	folder := filepath.Dir(spec.Path)
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	spec.Path = filepath.Join(folder, main)
	return spec
}

// Each doubles a number, or a board's first cell. The folders also hold other attempts, and files that are broken.
func TestFilesThatBelongTogetherAreBuiltTogether(t *testing.T) {
	longtest.Mark(t)
	t.Parallel()
	for main, files := range map[string]map[string]string{
		"Main.java": {
			"Main.java":     "public class Main { public static void main(String[] a) { System.out.println(Util.twice(In.next())); } }",
			"In.java":       "class In { static int next() { return new java.util.Scanner(System.in).nextInt(); } }",
			"Util.java":     "public class Util { static int twice(int n) { return n * Two.N; } public static void main(String[] a) {} }",
			"Numbers.java":  "class Two { static int N = 2; }",
			"Util_old.java": "class Util { static int twice(int n) { return n; } }",
			"Broken.java":   "class Broken { oops",
		},
		"src/app/Solution.java": {
			"src/app/Solution.java": "package app; import tools.*; class Solution { int solution(int[][] b) { return Util.twice(b[0][0]); } }",
			"src/tools/Util.java":   "package tools; public class Util { public static int twice(int n) { return 2 * n; } }",
		},
		"Main.kt": {
			"Main.kt": "fun main() = println(twice(readln().trim().toInt()))",
			"Util.kt": "fun twice(n: Int) = 2 * n", "Old.kt": "fun twice(n: Int) = n\nfun main() {}", "Bad.kt": "fun bad( {",
		},
		"main.c": {
			"main.c":     "#include <stdio.h>\n#include \"lib/util.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }",
			"lib/util.h": "int twice(int);", "lib/util.c": "#include \"util.h\"\nint twice(int n) { return 2 * n; }\nint main() { return 1; }",
			"a.c": "int twice(int n) { return n; }\nint main() {}", "b.c": "int twice(int n) { {",
		},
		"solution.cpp": {
			"solution.cpp": "#include <vector>\nint twice(int);\nint solution(std::vector<std::vector<int>> b) { return twice(b[0][0]); }",
			"numbers.cpp":  "int twice(int n) { return 2 * n; }",
			"old.cpp":      "int twice(int n) { return n; }\nint solution(int b) { return 0; }",
		},
		"main.go": {
			"main.go": "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(twice(n)) }",
			"util.go": "package main\nfunc twice(n int) int { return 2 * n }", "a.go": "package main\nfunc twice() {}\nfunc main() {}", "b.go": "oops",
		},
		"main.py":  {"main.py": "from lib.reader import number\nprint(2 * number())", "lib/reader.py": "def number(): return int(input())"},
		"main.mjs": {"main.mjs": "import { n } from './in.mjs'; console.log(2 * n)", "in.mjs": "import fs from 'fs'; export const n = +fs.readFileSync(0)"},
	} {
		t.Run(main, func(t *testing.T) {
			t.Parallel()
			build(t, saveFolder(t, main, files)).answers(t, "1", "2")
		})
	}
}

func TestAFaultInACompanionNamesItsFile(t *testing.T) {
	t.Parallel()
	need(t, "main.c")
	spec := saveFolder(t, "main.c", map[string]string{"main.c": "int main() { return twice(getchar()); }", "util.c": "int twice(int n) { return oops; }"})
	_, err := Build(t.Context(), spec)
	if fault := asFault(err); fault == nil || !strings.Contains(fault.Output, "util.c:1") || strings.Contains(fault.Output, "gridlock") {
		t.Errorf("got %+v", err)
	}
}
