package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A report is what check said, and how long its whole process took.
type report struct {
	Verdict, Input  string
	Cases           int
	Mistake         struct{ ID string }
	Warnings        []struct{ ID string }
	Slowest         struct{ Seconds float64 }
	Language        string
	Hints           []hint
	Pattern, Growth struct{ Text string }
	Where           struct {
		Lines       []int
		Basis, Text string
	}
	seconds float64
}

type hint struct{ ID, Text string }

// check runs the core on a Python solution.
func (l *lab) check(problem, source string, flags ...string) report {
	path := l.write("solution.py", []byte(source))
	return l.checkFile(problem, path, append([]string{"--budget", "0"}, flags...)...)
}

// checkFile runs check on a file.
func (l *lab) checkFile(problem, path string, flags ...string) (r report) {
	from := time.Now()
	out := l.gridlockJSON(append([]string{"check", problem, path}, flags...)...)
	r.seconds = time.Since(from).Seconds()
	must(json.Unmarshal(out, &r))
	return r
}

// gridlockJSON runs a command that judges. A fault in a solution is no error.
func (l *lab) gridlockJSON(args ...string) []byte {
	out, complaint := l.attemptCommand(append(args, "--json")...)
	if complaint != "" {
		log.Panicf("%v: %s", args, complaint)
	}
	return out
}

// attemptCommand runs gridlock. It has a complaint unless the exit status is 0 or 1.
func (l *lab) attemptCommand(args ...string) (out []byte, complaint string) {
	var stderr strings.Builder
	cmd := exec.Command(l.gridlock, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PATH="+filepath.Dir(l.python)+":"+os.Getenv("PATH")), &stderr
	out, err := cmd.Output()
	if err != nil && cmd.ProcessState.ExitCode() != 1 {
		return out, fmt.Sprintf("%v: %s", err, strings.Join(strings.Fields(stderr.String()), " "))
	}
	return out, ""
}

// medianCheck returns the middle one of several checks.
func (l *lab) medianCheck(rounds int, problem, source string, flags ...string) report {
	reports := make([]report, rounds)
	for i := range reports {
		reports[i] = l.check(problem, source, flags...)
	}
	slices.SortFunc(reports, func(a, b report) int { return cmp.Compare(a.seconds, b.seconds) })
	return reports[rounds/2]
}

// checking times check on Python solutions.
func checking(l *lab) {
	l.timeToVerdict()
	l.caseRate()
}

func (l *lab) timeToVerdict() {
	header("Solution", "Verdict", "Cases", "Time")
	for _, w := range []struct {
		problem, mistake string
		edits            []string // old and new text, in turn
	}{
		{"lock", "no-overhang", []string{"range(1 - m, n)", "range(n - m + 1)"}},
		{"lock", "missing-rotation", []string{"range(4)", "range(3)"}},
		{"lock", "mirrored-key", []string{"key[m - 1 - c][r]", "key[c][r]"}},
		{"lock", "offset-range", []string{"range(1 - m, n)", "range(1 - m, m)"}},
		{"safe", "separate-cycle", []string{"count < n * n", "count < n * n and named.count(False) != 1"}},
		{"safe", "wrong-coordinates", []string{"n + 1", "n"}},
		{"square", "ignores-first-row-col", []string{"range(rows)", "range(1, rows)"}},
		{"square", "skips-diagonal", []string{", board[r - 1][c - 1]", ""}},
		{"square", "side-not-area", []string{"best * best", "best"}},
		{problem: "lock"}, {problem: "safe"}, {problem: "square"},
	} {
		source := rightSolution(w.problem)
		rounds := 5
		if w.mistake == "" {
			rounds = 1
		}
		r := l.medianCheck(rounds, w.problem, strings.NewReplacer(w.edits...).Replace(source), "--diagnose", "0")
		name := w.problem + ", " + cmp.Or(w.mistake, "right")
		if r.Mistake.ID != w.mistake || w.mistake == "" && r.Verdict != "AC" {
			l.fault("%s: got %s and the mistake %q", name, r.Verdict, r.Mistake.ID)
		}
		row(name, r.Verdict, strconv.Itoa(r.Cases), duration(r.seconds))
	}
}

// caseRate compares the small cases that a budget adds with a process for each.
// Making a case and judging it count against check, and not against the peer.
func (l *lab) caseRate() {
	const budget = 3 * time.Second
	fmt.Println()
	header("Work", "gridlock", "Peer", "Ratio")
	for _, problem := range []string{"lock", "square"} {
		source := rightSolution(problem)
		core := l.check(problem, source, "--max-size", "10")
		more := l.check(problem, source, "--max-size", "10", "--budget", budget.String())
		script := l.write("plain.py", []byte(source+"\n\nprint(solution(*eval(input() + ',')))\n"))
		arguments := output(l.gridlock, "gen", problem, "--kind", "planted", "--style", "function")
		input := l.write("input", []byte(arguments))
		peer := l.medians(51, input, []string{l.python, script})
		ours := sample{answer: more.Verdict, seconds: budget.Seconds() / float64(more.Cases-core.Cases)}
		l.versus(problem+", one small case", ours, sample{answer: "AC", seconds: peer[0].seconds})
	}
}
