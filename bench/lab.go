package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A lab is a temporary folder with the programs under test.
type lab struct {
	dir, gridlock, measure, python string
}

func newLab() (*lab, error) {
	dir, err := os.MkdirTemp("", "gridlock-bench-")
	if err != nil {
		return nil, err
	}
	l := &lab{dir: dir, gridlock: filepath.Join(dir, "gridlock"), measure: filepath.Join(dir, "measure")}
	// The interpreter itself: a version manager's shim would slow the peer.
	python, err := output(cmp.Or(os.Getenv("PYTHON"), "python3"), "-c", "import sys; print(sys.executable)")
	l.python = python
	_, errGo := output("env", "CGO_ENABLED=0", "go", "build", "-o", l.gridlock, "./cmd/gridlock")
	_, errC := output("gcc", "-O2", "-o", l.measure, "bench/peers/measure.c")
	if err := errors.Join(err, errGo, errC); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *lab) close() { _ = os.RemoveAll(l.dir) }

func output(args ...string) (string, error) {
	out, err := exec.Command(args[0], args[1:]...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile builds a C++ peer.
func (l *lab) compile(name string, flags ...string) (string, error) {
	binary := filepath.Join(l.dir, name)
	_, err := output(append([]string{"g++", "-o", binary, "bench/peers/" + name + ".cpp"}, flags...)...)
	return binary, err
}

func (l *lab) write(name string, data []byte) (string, error) {
	path := filepath.Join(l.dir, name)
	return path, os.WriteFile(path, data, 0o600)
}

// A sample is one run of a whole process.
type sample struct {
	answer    string
	seconds   float64
	megabytes float64
}

// once runs a command with a file as its standard input.
func (l *lab) once(input string, args []string) (sample, error) {
	f, err := os.Open(input)
	if err != nil {
		return sample{}, err
	}
	defer func() { _ = f.Close() }()
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(l.measure, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = f, &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%v: %w\n%s", args, err, &stderr)
	}
	s := sample{answer: strings.TrimSpace(stdout.String())}
	report := strings.TrimSpace(stderr.String())
	_, err = fmt.Sscan(report[strings.LastIndexByte(report, '\n')+1:], &s.seconds, &s.megabytes)
	s.megabytes /= 1024
	return s, err
}

// medians runs the commands in turn, so that noise falls on all alike. It
// returns each one's median time and greatest memory.
func (l *lab) medians(rounds int, input string, commands ...[]string) ([]sample, error) {
	all := make([][]sample, len(commands))
	for range rounds {
		for i, args := range commands {
			s, err := l.once(input, args)
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], s)
		}
	}
	middle := make([]sample, len(commands))
	for i, runs := range all {
		slices.SortFunc(runs, func(a, b sample) int { return cmp.Compare(a.seconds, b.seconds) })
		middle[i] = runs[rounds/2]
		for _, s := range runs {
			middle[i].megabytes = max(middle[i].megabytes, s.megabytes)
		}
	}
	return middle, nil
}

func header(titles ...string) {
	row(titles...)
	fmt.Println("|" + strings.Repeat("---|", len(titles)))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func duration(seconds float64) string {
	if seconds < 1e-4 {
		return fmt.Sprintf("%.2f µs", seconds*1e6)
	}
	return fmt.Sprintf("%.1f ms", seconds*1e3)
}

func (s sample) String() string {
	if s.megabytes == 0 {
		return duration(s.seconds)
	}
	return fmt.Sprintf("%s, %.0f MB", duration(s.seconds), s.megabytes)
}

// versus prints a row that compares two samples with equal answers.
func versus(work string, ours, peer sample, more ...string) error {
	if ours.answer != peer.answer {
		return fmt.Errorf("%s: gridlock says %q and the peer %q", work, ours.answer, peer.answer)
	}
	row(append([]string{work, ours.String(), peer.String(), times(peer.seconds, ours.seconds)}, more...)...)
	return nil
}
