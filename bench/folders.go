package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var (
	clones      = flag.String("clones", "", "for folders and public: the `directory` with a clone at OWNER+NAME/repo of each public repository")
	problemSet  = flag.String("set", "tuned", "for folders and public: the set, such as tuned or blind")
	problemList = flag.String("problems", "", "for folders: only these `numbers`, between commas")
	folderMode  = flag.String("mode", "", "for folders: only description or page")
	keep        = flag.String("keep", "", "for folders and public: leave each problem's files in this `directory`")
)

const (
	byDescription = "description"
	byPage        = "page"

	noVerdict = "no verdict"
)

// A trial is one solution's check against a problem's folder.
type trial struct {
	attempt
	report
	mode, name string
	complaint  string // why there is no verdict, or the validator refuses the input
	valid      bool   // the problem's own validator accepts the input
}

// folders measures check on public problems, given a description or only a page.
func folders(l *lab) {
	modes := []string{byDescription, byPage}
	if *folderMode != "" {
		if !slices.Contains(modes, *folderMode) {
			log.Panicf("no mode is named %q", *folderMode)
		}
		modes = []string{*folderMode}
	}
	if *clones == "" {
		fmt.Println("Left out, as it needs -clones.")
		return
	}
	problems := only(*problemList, readProblems(*problemSet))
	byMode := map[string][]*trial{}
	for _, p := range problems {
		dir := filepath.Join(cmp.Or(*keep, l.dir), p.number)
		var trials []*trial
		for _, mode := range modes {
			trials = append(trials, l.tryAll(p, dir, mode)...)
		}
		l.validate(p, dir, trials)
		for _, t := range trials {
			fmt.Printf("- %s, %s\n", p.number, t)
			byMode[t.mode] = append(byMode[t.mode], t)
		}
	}
	for _, mode := range modes {
		printFigures(mode, problems, byMode[mode])
	}
}

// tryAll makes a problem's folder under dir, and checks each of its solutions.
func (l *lab) tryAll(p *publicProblem, dir, mode string) []*trial {
	folder, complaint := l.makeFolder(p, dir, mode)
	var trials []*trial
	for i, a := range p.attempts {
		t := &trial{attempt: a, mode: mode, name: "right" + filepath.Ext(a.path)}
		if a.wrong {
			t.name = fmt.Sprint("wrong", i, filepath.Ext(a.path))
		}
		trials = append(trials, t)
		file := a.copyTo(filepath.Join(dir, "solutions"), t.name)
		if complaint != "" {
			t.Verdict, t.complaint = noVerdict, complaint
			continue
		}
		// The time is that to the shrunk input, so the line is looked for in a run of its own.
		t.report, t.complaint = l.checkFolder(folder, file, "--diagnose", "0")
		if mode == byDescription && t.failed() && t.lines != nil {
			diagnosed, _ := l.checkFolder(folder, file)
			t.Where = diagnosed.Where
		}
		if t.failed() {
			writeIn(filepath.Join(dir, "inputs"), t.caseName()+".in", []byte(t.Input))
		}
	}
	return trials
}

// makeFolder writes the folder that a user would have. The complaint is that of init, if it fails.
func (l *lab) makeFolder(p *publicProblem, dir, mode string) (folder, complaint string) {
	folder = filepath.Join(dir, mode)
	must(os.RemoveAll(folder)) // as init overwrites nothing
	p.copySamples(folder, "")
	reference := "reference" + filepath.Ext(p.reference.path)
	if mode == byDescription {
		p.reference.copyTo(folder, reference)
		if p.description.path != "" {
			p.description.copyTo(folder, "problem.spec")
		}
		return folder, ""
	}
	given := filepath.Join(dir, "given")
	page, against := p.page.copyTo(given, "README.md"), p.reference.copyTo(given, reference)
	_, complaint = l.attemptCommand("init", folder, "--statement", page, "--against", against)
	return folder, complaint
}

// checkFolder runs a check that may end with no verdict, and then returns its complaint.
func (l *lab) checkFolder(folder, file string, flags ...string) (r report, complaint string) {
	from := time.Now()
	out, complaint := l.attemptCommand(append([]string{"check", folder, file, "--json"}, flags...)...)
	r.seconds = time.Since(from).Seconds()
	if complaint != "" {
		r.Verdict = noVerdict
		return r, complaint
	}
	must(json.Unmarshal(out, &r))
	return r, ""
}

// validate asks the problem's own validator about each counterexample.
// They are given with --case, as a test counts as valid unasked.
func (l *lab) validate(p *publicProblem, dir string, trials []*trial) {
	if p.isOfProgrammers() {
		return
	}
	folder, cases := filepath.Join(dir, "validator"), filepath.Join(l.dir, "cases")
	p.copyValidator(folder)
	// A validator must accept some test, and a given case needs a reference. The program is ours, so that nothing but the validator can object.
	const saysOK = "import sys\nsys.stdin.read()\nprint('ok')\n"
	p.copySamples(folder, ".in")
	writeIn(folder, "reference.py", []byte(saysOK))
	solution := l.write("ok.py", []byte(saysOK))

	// A check stops at the first case that the validator refuses, so it is run again without that one.
	open := having(trials, (*trial).failed)
	for len(open) > 0 {
		must(os.RemoveAll(cases))
		for _, t := range open {
			writeIn(cases, t.caseName()+".in", []byte(t.Input))
		}
		r, complaint := l.checkFolder(folder, solution, "--case", cases, "--lang", "en")
		if r.Verdict == "AC" && r.Cases == len(open) {
			break
		}
		i := slices.IndexFunc(open, func(t *trial) bool { return strings.Contains(complaint, t.caseName()+".in") })
		_, reason, refused := strings.Cut(complaint, "rejects this input: ")
		if i < 0 || !refused {
			l.fault("%s: the validator gave no opinion: %s %s", p.number, r.Verdict, complaint)
			return
		}
		open[i].complaint = reason
		open = slices.Delete(open, i, i+1)
	}
	for _, t := range open {
		t.valid = true
	}
}

// failed tells whether the check showed an input on which the solution fails.
func (t *trial) failed() bool {
	return !slices.Contains([]string{"AC", "CE", noVerdict}, t.Verdict)
}

func (t *trial) caseName() string {
	return t.mode + "-" + strings.TrimSuffix(t.name, filepath.Ext(t.name))
}

func (t *trial) String() string {
	text := fmt.Sprintf("%s, %s (%s): %s, %d cases, %.1f s", t.mode, t.name, cmp.Or(t.repository, "model-written"), t.Verdict, t.Cases, t.seconds)
	if t.failed() {
		text += fmt.Sprintf(", %d bytes, valid: %t", len(t.Input), t.valid)
	}
	if t.failed() && t.wrong && t.mode == byDescription {
		text += fmt.Sprintf(", lines %v of %v", t.Where.Lines, t.lines)
	}
	if t.complaint != "" {
		text += fmt.Sprintf(": %.300s", t.complaint)
	}
	return text
}
