// Package folder reads a problem that is a folder: our own layout, a Kattis package, or a
// folder of testcase-ac. It runs nothing. Package jury runs the programs that it finds.
package folder

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/spec"
)

// Folder is what a problem's folder holds.
type Folder struct {
	Dir string
	// Tests has the public ones first, and small before large.
	Tests []Test
	// References must all work. Of Alternatives only the first that builds is one.
	References, Alternatives []Program
	// Generators take a seed, and print an input.
	Generators, Validators []Program
	Checker                *Program
	// Described are the inputs of its problem.spec, or nil.
	Described *spec.Inputs
	// Unwritten is set if those are from a guess that no file holds.
	Unwritten bool
	// Comparison is for an input that is no test.
	Comparison Comparison
	// Headers are the folders in which its programs find what they include.
	Headers []string
	// Private are the files that no solution may read.
	Private []string

	Judge  problem.Judge
	Limits problem.Limits
	// TimeFactor, if set, raises the time limit to so many times the reference's slowest test.
	TimeFactor float64
	// OnlyPrograms is set if no solution can be a function.
	OnlyPrograms bool
	// Stamp changes when any of all this is saved.
	Stamp string

	opts Options
	size int64    // of the tests so far
	read []string // the paths of the files so far
}

// Program is one of a folder's own.
type Program struct {
	Path string
	// Kattis is set if it follows that format's conventions, and not testlib's.
	Kattis bool
}

// Options say how to read a folder.
type Options struct {
	// Files, if set, stand in for the computer's own.
	Files fs.FS
	// Decode turns a file into text with plain line ends, and U+FFFD for what it cannot read.
	Decode func([]byte) string
	// IsCode reports whether a file is in a language that can be run.
	IsCode func(path string) bool
	// Skip are files and folders that are not the problem's, though they may lie in it.
	Skip []string
	// Against, if set, is one more reference.
	Against string
}

func newFolder(dir string, opts Options) *Folder {
	if opts.Files == nil {
		opts.Files = disk{}
	}
	limits := problem.Limits{Time: 2 * time.Second, Memory: 256 * problem.MB, Output: 2 * largestFile}
	return &Folder{Dir: dir, Headers: []string{dir}, Limits: limits, opts: opts}
}

func (f *Folder) isTestcaseAC() bool {
	return f.has("metadata.yaml") || f.programs("", "correct_") != nil
}

// Load reads a folder. Each of its errors names the file at fault.
func Load(dir string, opts Options) (*Folder, error) {
	f := newFolder(dir, opts)
	load := f.loadOwn
	switch {
	case f.IsPackage():
		load = f.loadKattis
	case f.isTestcaseAC():
		load = f.loadTestcaseAC
	}
	if err := load(); err != nil {
		return nil, err
	}
	if len(f.Tests)+len(f.Generators) == 0 && f.Described == nil {
		return nil, About(dir, msg.T("the folder has no test, such as 1.in with 1.out", "폴더에 1.in, 1.out 같은 테스트가 없습니다"))
	}
	if opts.Against != "" {
		f.References = append(f.References, Program{Path: opts.Against})
		f.Private = append(f.Private, opts.Against)
	}
	f.sortTests()
	f.Stamp = f.stamp()
	return f, nil
}

func (f *Folder) stamp() string {
	paths := append(slices.Clone(f.Private), f.path(SpecName), f.path("problem.yaml"), f.path("metadata.yaml"))
	for _, p := range slices.Concat(f.Generators, f.Validators) {
		paths = append(paths, p.Path)
	}
	var stamp strings.Builder
	for _, path := range paths {
		if info, err := f.stat(path); err == nil {
			fmt.Fprintln(&stamp, path, info.Size(), info.ModTime())
		}
	}
	return stamp.String()
}

// loadOwn reads our own layout, which is also that of online-judge-tools.
func (f *Folder) loadOwn() error {
	if f.has(SpecName) {
		if err := f.loadSpec(); err != nil {
			return err
		}
	}
	var errReferences, errValidators error
	f.References, errReferences = f.named("reference")
	f.Validators, errValidators = f.named("validator")
	checkers, errCheckers := f.named("checker")
	f.hide(f.References...)
	f.Private = append(f.Private, f.path("__pycache__"))
	err := cmp.Or(errReferences, errValidators, errCheckers, f.setChecker(checkers), f.addTestsBelow("", nil))
	if f.Described != nil {
		f.Described.EdgeSpaces = f.hasIndentedTest()
	}
	return err
}

func (f *Folder) hasIndentedTest() bool {
	return slices.ContainsFunc(f.Tests, func(t Test) bool { return strings.Contains("\n"+t.Input, "\n ") })
}

// SpecName is that of the description's file.
const SpecName = "problem.spec"

func (f *Folder) loadSpec() error {
	text, err := f.ReadText(f.path(SpecName))
	if err != nil {
		return err
	}
	return f.describe(text)
}

func (f *Folder) describe(text string) error {
	s, err := spec.Parse(f.path(SpecName), text)
	if err != nil {
		return err
	}
	if s.Time > 0 {
		f.Limits.Time = duration(s.Time.Seconds())
	}
	if s.Memory > 0 {
		f.Limits.Memory = megabytes(s.Memory / problem.MB)
	}
	f.Comparison = Comparison{anyOrder: s.AnyOrder, tolerant: s.Tolerance > 0, absolute: s.Tolerance, relative: s.Tolerance}
	f.OnlyPrograms, s.EdgeSpaces = s.Function == "", f.hasIndentedTest()
	f.Described, err = s.Inputs()
	return err
}

// named returns the programs such as reference.py and reference2.cpp. One that cannot
// be run is an error, as the verdict might be another with it.
func (f *Folder) named(role string) ([]Program, error) {
	const otherCode = " .rs .cs .rb .swift .php .ts .hs .scala .pl .sh .lua .dart .pas "
	var list []Program
	for _, path := range f.entries("", role) {
		name := strings.ToLower(filepath.Base(path))
		number, _, _ := strings.Cut(name[len(role):], ".")
		switch {
		case strings.Trim(number, "0123456789_-") != "":
		case f.opts.IsCode(path):
			list = append(list, Program{Path: path})
		case strings.Contains(otherCode, " "+filepath.Ext(name)+" "):
			return nil, cannotRun(path)
		}
	}
	return list, nil
}

func (f *Folder) setChecker(found []Program) error {
	if len(found) > 1 {
		return About(found[1].Path, msg.T("a folder can have only one checker", "채점기는 폴더에 하나만 둘 수 있습니다"))
	}
	if len(found) == 1 {
		f.Checker = &found[0]
		f.hide(found[0]) // it may well hold a solution
	}
	return nil
}

func (f *Folder) hide(programs ...Program) {
	for _, p := range programs {
		f.Private = append(f.Private, p.Path)
	}
}

// programs returns those of the entries that can be run.
func (f *Folder) programs(subfolder, prefix string) []Program {
	var list []Program
	for _, path := range f.entries(subfolder, prefix) {
		if f.opts.IsCode(path) {
			list = append(list, Program{Path: path})
		}
	}
	return list
}

// About puts a file's name before an error, and marks that as the problem's fault.
func About(path string, err error) error {
	return msg.Wrap(problem.ErrFaulty, msg.Join(": ", msg.Raw(msg.Printable(path)), msg.Of(err)))
}

func cannotRun(path string) error {
	return About(path, msg.T("gridlock cannot run a program of this kind", "gridlock이 실행할 수 없는 종류의 프로그램입니다"))
}

// Holds reports whether a path lies in the folder. It need not exist.
func (f *Folder) Holds(path string) bool {
	own, _ := os.Stat(f.Dir) // it was just read
	path, _ = filepath.Abs(path)
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, own) {
			return true
		}
	}
	return false
}
