package main

import (
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A source is a file at a commit of a public repository, or with no repository a file of ours.
type source struct {
	repository, commit, path string
}

// acFile names a file of the repository that has the samples and the validators.
func acFile(elements ...string) source {
	return source{"testcase-ac/testcase-ac", "3b14093e7951d1c65fb8caac389534e5a00da3b2", path.Join(elements...)}
}

func (s source) read() []byte {
	if s.repository == "" {
		return got(os.ReadFile(s.path))
	}
	clone := filepath.Join(*clones, strings.Replace(s.repository, "/", "+", 1), "repo")
	cmd := exec.Command("git", "-C", clone, "show", s.commit+":"+s.path)
	cmd.Stderr = os.Stderr
	text, err := cmd.Output()
	if err != nil {
		log.Panicf("%s in %s: %v", s.path, clone, err)
	}
	return text
}

// copyTo writes the file into a folder, and returns its path.
func (s source) copyTo(dir, name string) string {
	return writeIn(dir, name, s.read())
}

func writeIn(dir, name string, data []byte) string {
	must(os.MkdirAll(dir, 0o700))
	file := filepath.Join(dir, name)
	must(os.WriteFile(file, data, 0o600))
	return file
}

// An attempt is a solution to be checked.
type attempt struct {
	source
	wrong bool
	lines []int // of its fault
}

// A publicProblem is a problem of BOJ or Programmers, with the files that its learners have.
type publicProblem struct {
	number                       string
	page, reference, description source
	unsaid                       string // the rule that a description can't say, if there is one
	attempts                     []attempt
}

// readProblems reads the files.tsv of a set. bench/problems/README.md has its columns.
func readProblems(set string) []*publicProblem {
	dir := filepath.Join("bench", "problems", set)
	var problems []*publicProblem
	for _, record := range readRows(filepath.Join(dir, "files.tsv")) {
		number, role, lines, note := record[0], record[2], record[6], record[7]
		file := source{repository: record[3], commit: record[4], path: record[5]}
		if file.repository == "" && file.path != "" {
			file.path = filepath.Join(dir, file.path)
		}
		if len(problems) == 0 || problems[len(problems)-1].number != number {
			problems = append(problems, &publicProblem{number: number})
		}
		p := problems[len(problems)-1]
		switch role {
		case "page":
			p.page = file
		case "reference":
			p.reference = file
		case "description":
			p.description, p.unsaid = file, note
		case "right", "wrong":
			p.attempts = append(p.attempts, attempt{file, role == "wrong", lineNumbers(lines)})
		default:
			log.Panicf("%s has a file with the role %q", number, role)
		}
	}
	return problems
}

// only keeps the problems of a list between commas. An empty list keeps all.
func only(list string, problems []*publicProblem) []*publicProblem {
	if list == "" {
		return problems
	}
	var kept []*publicProblem
	for number := range strings.SplitSeq(list, ",") {
		i := slices.IndexFunc(problems, func(p *publicProblem) bool { return p.number == number })
		if i < 0 {
			log.Panicf("the set has no problem %q", number)
		}
		kept = append(kept, problems[i])
	}
	return kept
}

// isOfProgrammers is true of a problem whose page has its samples, and which has no validator.
func (p *publicProblem) isOfProgrammers() bool { return strings.HasPrefix(p.number, "p") }

func (p *publicProblem) copySamples(dir, ending string) {
	if p.isOfProgrammers() {
		return
	}
	listing := acFile("testcase/boj", p.number).read()
	for name := range strings.FieldsSeq(string(listing)) {
		if strings.HasPrefix(name, "sample") && strings.HasSuffix(name, ending) {
			acFile("testcase/boj", p.number, name).copyTo(dir, name)
		}
	}
}

func (p *publicProblem) copyValidator(dir string) {
	acFile("testcase/boj", p.number, "validator.cpp").copyTo(dir, "validator.cpp")
	acFile("third_party/testlib/testlib.h").copyTo(dir, "testlib.h")
}
