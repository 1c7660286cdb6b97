package folder

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The limits on a folder.
const (
	largestFile = 64 * problem.MB
	largestSize = 512 * problem.MB // of all tests together
	mostTests   = 5000
	mostEntries = 50_000 // files and folders of any kind
)

// Test is an input that is known to be valid.
type Test struct {
	Name, Path string
	Input      string
	// Maker, if set, is a program that prints the input.
	Maker *Program
	// Answer is nil if the reference is to give it.
	Answer     *string
	Secret     bool
	Comparison Comparison
}

// addTestsBelow adds each NAME.in in a subfolder or below it. ComparisonOf may be nil.
func (f *Folder) addTestsBelow(subfolder string, comparisonOf func(path string) (Comparison, error)) error {
	entries := 0
	root := f.path(subfolder)
	return f.walk(root, func(path string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case err != nil:
			return About(path, err)
		case entries > mostEntries:
			return About(f.Dir, msg.T("the folder holds over %d files", "폴더에 든 파일이 %d개를 넘습니다", mostEntries))
		case entry.IsDir() && path != root && f.skips(path):
			return fs.SkipDir
		case entry.IsDir(), entry.Name()[0] == '.':
			return nil
		case strings.HasSuffix(strings.ToLower(path), ".in.txt"):
			return About(path, msg.T("take the .txt off its name, and off that of its answer", "이 파일과 정답 파일의 이름 끝에서 .txt를 지우세요"))
		case !strings.EqualFold(filepath.Ext(path), ".in"):
			return nil
		}
		test := Test{Path: path, Comparison: f.Comparison}
		if comparisonOf != nil {
			if test.Comparison, err = comparisonOf(path); err != nil {
				return err
			}
		}
		stem := path[:len(path)-len(".in")]
		return f.addTest(test, stem+".ans", stem+".out", stem+".ANS", stem+".OUT", stem+".out.txt", stem+".ans.txt")
	})
}

// skips reports whether a folder is a tool's, or is not the problem's.
func (f *Folder) skips(path string) bool {
	info, _ := f.stat(path)
	isSame := func(other string) bool {
		otherInfo, err := os.Stat(other)
		return err == nil && os.SameFile(info, otherInfo)
	}
	name := filepath.Base(path)
	return name[0] == '.' || name == "node_modules" || name == "__MACOSX" ||
		f.exists(filepath.Join(path, "pyvenv.cfg")) || slices.ContainsFunc(f.opts.Skip, isSame)
}

// addTest reads a test's input, and the first of some files that exists as its answer.
func (f *Folder) addTest(t Test, answers ...string) (err error) {
	if len(f.Tests) == mostTests {
		return About(f.Dir, msg.T("the folder has over %d tests", "폴더의 테스트가 %d개를 넘습니다", mostTests))
	}
	relative, _ := filepath.Rel(f.Dir, t.Path) // it was found there
	t.Name = filepath.ToSlash(relative)
	t.Secret = IsSecret(t.Name)
	f.Private = append(f.Private, t.Path)
	if t.Maker == nil {
		if t.Input, err = f.ReadText(t.Path); err != nil {
			return err
		}
		t.Input = WholeLines(t.Input)
	}
	for _, path := range answers {
		if !f.exists(path) {
			continue
		}
		f.Private = append(f.Private, path)
		if t.Answer == nil {
			t.Answer = new(string)
			if *t.Answer, err = f.ReadText(path); err != nil {
				return err
			}
		}
	}
	f.Tests = append(f.Tests, t)
	return nil
}

// IsSecret reports whether a path within a folder, with slashes, is for no student's eyes.
func IsSecret(path string) bool { return strings.Contains("/"+strings.ToLower(path), "/secret/") }

// WholeLines ends a text with a line end, as a judge's input does and a paste may not.
func WholeLines(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// sortTests makes the first test that fails the best one to show.
func (f *Folder) sortTests() {
	isLate := func(t Test) int {
		if t.Secret || t.Maker != nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(f.Tests, func(a, b Test) int {
		return cmp.Or(isLate(a)-isLate(b), len(a.Input)-len(b.Input))
	})
}
