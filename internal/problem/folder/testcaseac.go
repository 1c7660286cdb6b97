package folder

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// acMetadata is testcase-ac's metadata.yaml. Its testcase/FORMAT.en.md describes the layout.
type acMetadata struct {
	Link         string  `yaml:"externalLink"`
	Milliseconds float64 `yaml:"timeLimitMs"`
	Megabytes    int64   `yaml:"memoryLimitMb"`
	NeedsChecker bool    `yaml:"isSpecialJudge"`
	NoInput      bool    `yaml:"outputOnly"`
}

func (f *Folder) loadTestcaseAC() error {
	var settings acMetadata
	if err := readYAML(f, f.path("metadata.yaml"), &settings); err != nil {
		return err
	}
	if settings.Milliseconds > 0 {
		f.Limits.Time = duration(settings.Milliseconds / 1000)
	}
	if settings.Megabytes > 0 {
		f.Limits.Memory = megabytes(settings.Megabytes)
	}
	if strings.Contains(settings.Link, "acmicpc.net") {
		f.Judge = problem.BOJ
	}
	f.OnlyPrograms, f.Comparison = true, Comparison{bojSpaces: true}
	f.Alternatives = quickestFirst(f.programs("", "correct"))
	f.Private = append(f.Private, f.entries("", "correct")...)
	f.References = f.programs("", "reference")
	f.hide(f.References...)
	f.Generators, f.Validators = f.programs("", "generator"), f.programs("", "validator.")
	f.Headers = append(f.Headers, findTestlib(f.Dir)...)
	if err := f.setChecker(f.programs("", "checker.")); err != nil {
		return err
	}
	if settings.NeedsChecker && f.Checker == nil {
		return About(f.Dir, msg.T("the problem has several right answers, but the folder has no checker", "정답이 여러 개인 문제인데 폴더에 채점기(checker)가 없습니다"))
	}
	if settings.NoInput {
		f.Tests = []Test{{Name: "no-input", Path: f.Dir}}
	}
	for _, path := range f.entries("", "") {
		if err := f.addACTest(path); err != nil {
			return err
		}
	}
	for i, t := range f.Tests {
		// The site holds an answer's file to the reference only after trimming the lines of both.
		f.Tests[i].Comparison = Comparison{bojSpaces: true, looseEnds: t.Answer != nil}
	}
	return nil
}

// sameOnBOJ is the site's comparison, from its backend/internal/util/output.go. Either spaces and
// line ends stand for each other, or one space may end a line. What ends the output does not count.
func sameOnBOJ(got, want string) bool {
	sameAfter := func(from, to string) bool {
		tidy := func(text string) string {
			text = strings.ReplaceAll(text, "\r\n", "\n") // as a program prints on Windows
			return strings.ReplaceAll(strings.TrimRightFunc(text, isSpace), from, to)
		}
		return tidy(got) == tidy(want)
	}
	return sameAfter("\n", " ") || sameAfter(" \n", "\n")
}

// trimLines takes the spaces off the end of each line, and the last line's end too.
func trimLines(text string) string {
	var lines []string
	for line := range strings.Lines(strings.TrimRightFunc(text, isSpace)) {
		lines = append(lines, strings.TrimRightFunc(line, isSpace))
	}
	return strings.Join(lines, "\n")
}

// addACTest passes over a file that is no test.
func (f *Folder) addACTest(path string) error {
	switch name := filepath.Base(path); {
	case strings.Contains(name, ".out"):
	case strings.HasPrefix(name, "singlegen") && f.opts.IsCode(path):
		return f.addTest(Test{Path: path, Maker: &Program{Path: path}}, path+".out")
	case strings.Contains(name, ".in"):
		return f.addTest(Test{Path: path}, f.path(strings.Replace(name, ".in", ".out", 1)))
	case strings.HasPrefix(name, "testcase"):
		return f.addTest(Test{Path: path})
	}
	return nil
}

// findTestlib returns the folder of testlib.h in the clone that holds a problem, if it is in one.
func findTestlib(dir string) []string {
	dir, _ = filepath.Abs(dir)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		testlib := filepath.Join(dir, "third_party", "testlib")
		if info, err := os.Lstat(testlib); err == nil && info.IsDir() {
			return []string{testlib}
		}
	}
	return nil
}
