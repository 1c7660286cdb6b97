package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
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
	Verdict         string
	Cases           int
	Mistake         struct{ ID string }
	Warnings        []struct{ ID string }
	Slowest         struct{ Seconds float64 }
	Language        string
	Hints           []struct{ ID string }
	Pattern, Growth struct{ Text string }
	Where           struct {
		Lines       []int
		Basis, Text string
	}
	seconds float64
}

// check runs the core on a Python solution.
func (l *lab) check(problem, source string, flags ...string) (r report, err error) {
	path, err := l.write("solution.py", []byte(source))
	if err != nil {
		return r, err
	}
	return l.checkFile(problem, path, append([]string{"--budget", "0"}, flags...)...)
}

// checkFile runs check on a file.
func (l *lab) checkFile(problem, path string, flags ...string) (r report, err error) {
	from := time.Now()
	out, err := l.gridlockJSON(append([]string{"check", problem, path}, flags...)...)
	r.seconds = time.Since(from).Seconds()
	if err == nil {
		err = json.Unmarshal(out, &r)
	}
	return r, err
}

// gridlockJSON runs a command that judges. A fault in a solution is no error.
func (l *lab) gridlockJSON(args ...string) ([]byte, error) {
	var stderr strings.Builder
	cmd := exec.Command(l.gridlock, append(args, "--json")...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PATH="+filepath.Dir(l.python)+":"+os.Getenv("PATH")), &stderr
	out, err := cmd.Output()
	if err != nil && cmd.ProcessState.ExitCode() != 1 {
		return nil, fmt.Errorf("%w\n%s", err, &stderr)
	}
	return out, nil
}

// medianCheck returns the middle one of several checks.
func (l *lab) medianCheck(rounds int, problem, source string, flags ...string) (r report, err error) {
	reports := make([]report, rounds)
	for i := range reports {
		if reports[i], err = l.check(problem, source, flags...); err != nil {
			return r, err
		}
	}
	slices.SortFunc(reports, func(a, b report) int { return cmp.Compare(a.seconds, b.seconds) })
	return reports[rounds/2], nil
}

// checking times check on Python solutions.
func checking(l *lab) error {
	return errors.Join(l.timeToVerdict(), l.caseRate())
}

func (l *lab) timeToVerdict() error {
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
		source, err := rightSolution(w.problem)
		if err != nil {
			return err
		}
		rounds := 5
		if w.mistake == "" {
			rounds = 1
		}
		r, err := l.medianCheck(rounds, w.problem, strings.NewReplacer(w.edits...).Replace(source), "--diagnose", "0")
		if err != nil {
			return err
		}
		name := w.problem + ", " + cmp.Or(w.mistake, "right")
		if r.Mistake.ID != w.mistake || w.mistake == "" && r.Verdict != "AC" {
			return fmt.Errorf("%s: got %s and the mistake %q", name, r.Verdict, r.Mistake.ID)
		}
		row(name, r.Verdict, strconv.Itoa(r.Cases), duration(r.seconds))
	}
	return nil
}

// caseRate compares the small cases that a budget adds with a process for each.
// Making a case and judging it count against check, and not against the peer.
func (l *lab) caseRate() error {
	const budget = 3 * time.Second
	fmt.Println()
	header("Work", "gridlock", "Peer", "Ratio")
	for _, problem := range []string{"lock", "square"} {
		source, err := rightSolution(problem)
		if err != nil {
			return err
		}
		core, errCore := l.check(problem, source, "--max-size", "10")
		more, errMore := l.check(problem, source, "--max-size", "10", "--budget", budget.String())
		script, errScript := l.write("plain.py", []byte(source+"\n\nprint(solution(*eval(input() + ',')))\n"))
		arguments, errGen := output(l.gridlock, "gen", problem, "--kind", "planted", "--style", "function")
		input, errInput := l.write("input", []byte(arguments))
		if err := errors.Join(errCore, errMore, errScript, errGen, errInput); err != nil {
			return err
		}
		peer, err := l.medians(51, input, []string{l.python, script})
		if err != nil {
			return err
		}
		ours := sample{answer: more.Verdict, seconds: budget.Seconds() / float64(more.Cases-core.Cases)}
		if err := versus(problem+", one small case", ours, sample{answer: "AC", seconds: peer[0].seconds}); err != nil {
			return err
		}
	}
	return nil
}
