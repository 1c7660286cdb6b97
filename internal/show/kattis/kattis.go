// Package kattis makes a problem package in the legacy Kattis/ICPC format, which
// DOMjudge imports too. [Files] is for a built-in problem, and [OfFolder] for a user's.
//
// A built-in problem's package sets the standard-input edition. The tutor's folder "package" gives it:
//
//   - en.md and ko.md: the sections of the statement that follow the lesson's first paragraph.
//     {min n} and {max n} stand for the limits on the format's size n.
//   - rules.py, if the format and the limits cannot say all: a function fault, which takes each
//     size and table by its name, and returns what is wrong with them, or "".
//   - wrong_answer/ID.diff or run_time_error/ID.diff: each mistake, as a patch of the Python solution.
package kattis

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// File is one file of a package. Its path has slashes on every system.
type File struct{ Path, Text string }

// Files returns a problem's package. The last file is problem.yaml, so what is
// written in this order is no package until it is whole.
func Files(p *problem.Problem, seed uint64) ([]File, error) {
	if !p.Tutor.Has("package") {
		return nil, msg.T("%s has no package", "%s 문제에는 패키지가 없습니다", p.Name)
	}
	edition, ok := problem.FirstInStyle(p.Editions, problem.StdinStyle)
	if !ok {
		return nil, p.Editions[0].OnlyStyle()
	}
	set := cases.Set{Problem: p, Edition: edition, Seed: seed}
	statements, errStatements := statements(set)
	submissions, errSubmissions := submissions(p)
	if err := cmp.Or(errStatements, errSubmissions); err != nil {
		return nil, err
	}
	tests := data(set)
	return slices.Concat(tests, statements, []File{validator(set)}, submissions, settings(set, uuid(tests))), nil
}

// IsShortName reports whether Kattis's tools take a package in a folder of this name.
func IsShortName(name string) bool {
	return name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func settings(set cases.Set, id string) []File {
	p := set.Problem
	// A package has one limit of time and of memory, and its Python solution must pass too.
	python := set.Edition.Resources(problem.Python, 0, 0)
	seconds := python.Time.Seconds()
	yaml := fmt.Sprintf(`# Written by: gridlock gen %s --package DIR
# The text, data and programs are gridlock's, under the MIT licence.
name: %q
uuid: %s
source: %q
license: permission
rights_owner: The gridlock authors
limits:
  memory: %d
`, p.Name, p.Task.Title.In(msg.English), id, "gridlock, after "+p.Tutor.Origin, (python.Memory+python.OwnMemory)/problem.MB)
	// As in check, True is as good as true, but words must be as they are spelled.
	if p.Task.Prints == problem.String {
		yaml += "validator_flags: case_sensitive\n"
	}
	return []File{
		{"domjudge-problem.ini", fmt.Sprintf("timelimit = %v\n", seconds)},
		{"problem.yaml", yaml},
	}
}

// uuid is the same for the same tests, and gives neither them nor their seed away.
// It is of version 8, whose bits are free.
func uuid(tests []File) string {
	hash := sha256.New()
	for _, f := range tests {
		_, _ = fmt.Fprint(hash, f.Path, f.Text)
	}
	id := hash.Sum(nil)
	id[6] = 0x80 | id[6]&0x0f
	id[8] = 0x80 | id[8]&0x3f
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}
