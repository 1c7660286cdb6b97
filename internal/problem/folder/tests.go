package folder

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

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
	// With the separator it follows a link to the folder itself.
	root := f.path(subfolder) + string(filepath.Separator)
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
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
	info, _ := os.Stat(path)
	isSame := func(other string) bool {
		otherInfo, err := os.Stat(other)
		return err == nil && os.SameFile(info, otherInfo)
	}
	name := filepath.Base(path)
	return name[0] == '.' || name == "node_modules" || name == "__MACOSX" ||
		exists(filepath.Join(path, "pyvenv.cfg")) || slices.ContainsFunc(f.opts.Skip, isSame)
}

// addTest reads a test's input, and the first of some files that exists as its answer.
func (f *Folder) addTest(t Test, answers ...string) (err error) {
	if len(f.Tests) == mostTests {
		return About(f.Dir, msg.T("the folder has over %d tests", "폴더의 테스트가 %d개를 넘습니다", mostTests))
	}
	relative, _ := filepath.Rel(f.Dir, t.Path) // it was found there
	t.Name = filepath.ToSlash(relative)
	t.Secret = strings.Contains("/"+strings.ToLower(t.Name), "/secret/")
	f.Private = append(f.Private, t.Path)
	if t.Maker == nil {
		if t.Input, err = f.ReadText(t.Path); err != nil {
			return err
		}
		t.Input = WholeLines(t.Input)
	}
	for _, path := range answers {
		if !exists(path) {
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

// WholeLines ends a text with a line end, as a judge's input does and a paste may not.
func WholeLines(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// ReadText returns the text of a file, within the limits.
func (f *Folder) ReadText(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", About(path, err)
	}
	f.size += info.Size()
	switch {
	case !info.Mode().IsRegular():
		return "", About(path, msg.T("it is not a plain file", "일반 파일이 아닙니다"))
	case info.Size() > largestFile, f.size > largestSize:
		return "", About(path, tooLarge())
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", About(path, err)
	}
	text, err := f.decode(data)
	if err != nil {
		return "", About(path, err)
	}
	return text, nil
}

func tooLarge() error {
	return msg.T("too large: the limit is %d MB for a file, and %d MB for all tests", "너무 큽니다. 한도는 파일 하나에 %d MB, 테스트 전체에 %d MB입니다",
		largestFile/problem.MB, largestSize/problem.MB)
}

func (f *Folder) decode(data []byte) (string, error) {
	text := f.opts.Decode(data)
	if !utf8.Valid(data) && strings.ContainsRune(text, utf8.RuneError) {
		return "", msg.T("it is not UTF-8; name its encoding, as in --encoding cp949", "UTF-8이 아닙니다. --encoding cp949처럼 인코딩을 지정하세요")
	}
	return text, nil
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
