package kattis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// Draft is the package of a user's folder, but for its data.
type Draft struct {
	folder  *folder.Folder
	problem *problem.Problem
	decode  func([]byte) string

	title        string
	files        []File
	validation   string // lines of problem.yaml
	hasValidator bool
}

// OfFolder refuses what a package cannot hold, before any program has run. Decode turns a source file into text.
func OfFolder(f *folder.Folder, p *problem.Problem, decode func([]byte) string) (*Draft, error) {
	switch {
	case f.IsPackage():
		return nil, folder.About(f.Dir, msg.T("it is a package already", "이미 문제 패키지입니다"))
	case p.Editions[0].Function != nil:
		return nil, folder.About(f.Dir, msg.T("it describes a function, and a package has only the standard-input style", "함수 방식의 문제인데, 문제 패키지는 표준 입력 방식만 있습니다"))
	case f.References == nil && f.Alternatives == nil:
		return nil, folder.About(f.Dir, msg.T("a package needs a reference as its accepted submission; add one, or --against FILE",
			"문제 패키지에는 정답 코드로 넣을 기준 풀이가 있어야 합니다. 폴더에 넣거나 --against FILE을 주세요"))
	}
	d := &Draft{folder: f, problem: p, decode: decode}
	return d, cmp.Or(d.addStatements(), d.addSubmissions(), d.addOutputValidator(), d.addInputValidators())
}

// Files completes the package with cases that have their answers, and says what the user should know of it.
// The last file is problem.yaml.
func (d *Draft) Files(solved []problem.Case) (files []File, notes []msg.Text) {
	tests, leftOut := d.data(solved)
	if leftOut > 0 {
		notes = append(notes, msg.T("%d cases are left out, to keep within %d tests and %d MB", "테스트 %[2]d개, %[3]d MB를 넘지 않도록 케이스 %[1]d개를 뺐습니다",
			leftOut, folder.MostTests, folder.MostBytes/problem.MB))
	}
	files = slices.Concat(tests, d.files)
	if !d.hasValidator {
		files = append(files, listingValidator(tests))
		notes = append(notes, msg.T("the input validator accepts only the package's own inputs. To add tests, put them in the folder and write the package again",
			"입력 검증기는 패키지에 든 입력만 통과시킵니다. 테스트를 더하려면 폴더에 넣고 패키지를 다시 만드세요"))
	}
	return append(files, d.settings(tests)...), notes
}

// data returns the statement's examples as samples, and all else as secret data.
func (d *Draft) data(solved []problem.Case) (files []File, leftOut int) {
	size := 0
	add := func(name string, c problem.Case) {
		input, answer := string(d.problem.Editions[0].Text(c.Input)), c.Solved.Saved()+"\n"
		if size+len(input)+len(answer) > folder.MostBytes-problem.MB || len(files) == 2*folder.MostTests {
			leftOut++
			return
		}
		size += len(input) + len(answer)
		files = append(files, File{name + ".in", input}, File{name + ".ans", answer})
	}
	secret := slices.Clone(solved)
	for _, t := range d.folder.Examples() {
		if i := slices.IndexFunc(secret, func(c problem.Case) bool { return c.Name == t.Name }); i >= 0 {
			add(fmt.Sprintf("data/sample/%02d", len(files)/2+1), secret[i])
			secret = slices.Delete(secret, i, i+1)
		}
	}
	if len(secret) == 0 { // the format wants some
		secret = solved
	}
	for i, c := range secret {
		add("data/secret/"+cases.FileName(i+1, len(secret), c), c)
	}
	return files, leftOut
}

func (d *Draft) settings(tests []File) []File {
	// A package has one limit of time and of memory, and a solution in Python must pass too.
	python := d.problem.Editions[0].Resources(problem.Python, 0, 0)
	var yaml strings.Builder
	fmt.Fprintf(&yaml, "# Written by: gridlock gen FOLDER --package DIR\nname: %q\nuuid: %s\n%s", d.title, uuid(tests), d.validation)
	fmt.Fprintf(&yaml, "limits:\n  memory: %d\n", (python.Memory+python.OwnMemory)/problem.MB)
	const usualOutput = 8 // MB
	longest := 0
	for _, f := range tests {
		if strings.HasSuffix(f.Path, ".ans") {
			longest = max(longest, len(f.Text))
		}
	}
	if needed := math.Ceil(2 * float64(longest) / problem.MB); needed > usualOutput {
		fmt.Fprintf(&yaml, "  output: %v\n", needed)
	}
	return []File{{"domjudge-problem.ini", fmt.Sprintf("timelimit = %v\n", python.Time.Seconds())}, {"problem.yaml", yaml.String()}}
}
