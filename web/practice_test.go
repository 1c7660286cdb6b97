package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/web/internal/engine"
)

func saveFolders(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		put(t, path, text)
	}
	return dir
}

// publish returns what the teacher is told, and all that goes into the site.
func publish(t *testing.T, dir string) (told, published string) {
	t.Helper()
	var out strings.Builder
	practice, err := readPractice(dir, &out)
	if err != nil {
		t.Fatal(err, out.String())
	}
	texts, err := engine.Texts(t.Context(), practice)
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range texts {
		published += string(data)
	}
	return out.String(), published
}

func TestAPracticeSiteHasOnlyWhatStudentsMaySee(t *testing.T) {
	told, published := publish(t, saveFolders(t, map[string]string{
		"합/1.in": "1234\n", "합/1.out": "1234\n", "합/reference.py": "print(input()) # the reference\n", "합/problem.md": "# Echo it\n",
		"합/secret/2.in": "7654321\n", "합/deep/Secret/3.in": "7654321\n", "합/marks.txt": "7654321", "합/student.py": "7654321",
		"secret/1.in": "7654321\n", "secret/1.out": "7654321\n",
		"kattis/problem.yaml": "name: x\n", "kattis/data/sample/1.in": "1\n", "kattis/data/sample/1.ans": "1\n", "kattis/data/secret/1.in": "7654321\n",
		"native/1.in": "1\n", "native/1.out": "1\n", "native/reference.cpp": "// 7654321\n",
		"arrays/1.in": "1\n", "arrays/reference.py": "import sys, numpy\n",
		"notes/plan.txt": "7654321",
	}))
	for _, want := range []string{
		"Practice problems: kattis, native, 합\n", "references, checkers and tests are published",
		"reference.cpp: it cannot run in a browser, which lacks C++", "native: only its public tests", "arrays is left out", "lacks numpy", "notes is left out",
	} {
		if !strings.Contains(told, want) {
			t.Errorf("%q is not in:\n%s", want, told)
		}
	}
	if strings.Contains(published, "7654321") || !strings.Contains(published, "# the reference") || !strings.Contains(published, `"title":"Echo it"`) {
		t.Error("the site has too much, or too little")
	}
}

func TestALinkLeadsNoSecretIntoTheSite(t *testing.T) {
	dir := saveFolders(t, map[string]string{"a/1.in": "1\n", "a/secret/1.out": "7654321\n", "b/1.in": "1\n", "b/1.out": "1\n"})
	if runtime.GOOS == "windows" || os.Symlink(filepath.Join("secret", "1.out"), filepath.Join(dir, "a", "1.out")) != nil {
		t.Skip("no link can be made here")
	}
	if told, published := publish(t, dir); strings.Contains(published, "7654321") || !strings.Contains(told, "a is left out") {
		t.Errorf("the teacher is told:\n%s", told)
	}
}

func TestASiteThatIsTooLargeNamesItsHeaviestProblem(t *testing.T) {
	noise := make([]byte, mostMegabytes*1e6)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	s := site{"v-1/files-practice-big.json": noise, "v-1/files-practice-small.json": nil}
	if err := s.measure().check(); err == nil || !strings.Contains(err.Error(), "practice-big") {
		t.Errorf("got %v", err)
	}
}
