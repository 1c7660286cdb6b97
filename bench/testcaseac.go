package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// These suites check the folders in a clone of testcase-ac/testcase-ac, which GRIDLOCK_TESTCASE_AC names.
// GRIDLOCK_FOLDERS may list some of those drawn, as in "boj/1260 boj/2178", to run only them.

// testcaseAC checks one of each folder's own right solutions.
func testcaseAC(l *lab) {
	var solutions []string
	for _, dir := range acFolders() {
		// The first is the reference, so the last is another program, where there are two.
		if right := ourPrograms(dir, "correct"); right != nil {
			solutions = append(solutions, right[len(right)-1])
		}
	}
	l.checkDrawn(solutions, 200, "ran to AC", "AC")
}

// rejected checks solutions that the site's own inputs are known to fail.
func rejected(l *lab) {
	var solutions []string
	for _, dir := range acFolders() {
		if ourPrograms(dir, "correct") != nil {
			solutions = append(solutions, ourPrograms(dir, "rejected")...)
		}
	}
	l.checkDrawn(solutions, 30, "were caught", "WA", "RE", "TLE", "MLE", "OLE")
}

func acRoot() string { return filepath.Join(os.Getenv("GRIDLOCK_TESTCASE_AC"), "testcase") }

// acFolders returns every folder of the clone, in order.
func acFolders() (dirs []string) {
	if os.Getenv("GRIDLOCK_TESTCASE_AC") == "" {
		return nil
	}
	must(filepath.WalkDir(acRoot(), func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			dirs = append(dirs, path)
		}
		return err
	}))
	return dirs
}

// ourPrograms returns those of a folder's files with a prefix that are in one of our languages.
func ourPrograms(dir, prefix string) (paths []string) {
	for _, entry := range got(os.ReadDir(dir)) {
		if strings.HasPrefix(entry.Name(), prefix) && slices.Contains(strings.Fields(".py .js .cpp .cc .c .java .go .kt"), filepath.Ext(entry.Name())) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// An outcome is how the check of a solution in its folder ended.
type outcome struct {
	Verdict string // empty after exit status 2
	Cases   int
	cause   string
	seconds float64
}

// checkDrawn checks a seeded sample of solutions, two at a time, and counts those that get a wanted verdict.
func (l *lab) checkDrawn(solutions []string, count int, what string, wanted ...string) {
	if solutions == nil {
		fmt.Println("Skipped: GRIDLOCK_TESTCASE_AC names no clone.")
		return
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(solutions), func(i, j int) { solutions[i], solutions[j] = solutions[j], solutions[i] })
	drawn := slices.Clone(solutions[:min(count, len(solutions))])
	if only := strings.Fields(os.Getenv("GRIDLOCK_FOLDERS")); len(only) > 0 {
		drawn = slices.DeleteFunc(drawn, func(path string) bool { return !slices.Contains(only, acName(filepath.Dir(path))) })
	}
	waiting, rows := make(chan string, len(drawn)), make(chan []string)
	for _, path := range drawn {
		waiting <- path
	}
	close(waiting)
	for range 2 {
		go func() {
			for path := range waiting {
				o := l.checkInFolder(path)
				rows <- []string{acName(path), cmp.Or(o.Verdict, "none"), strconv.Itoa(o.Cases), fmt.Sprintf("%.0f s", o.seconds), o.cause}
			}
		}()
	}
	header("Solution", "Verdict", "Cases", "Time", "Cause")
	good := 0
	for range drawn {
		cells := <-rows
		row(cells...)
		if slices.Contains(wanted, cells[1]) {
			good++
		}
	}
	fmt.Printf("\n%d of %d %s (%.1f%%), drawn from %d.\n", good, len(drawn), what, 100*float64(good)/float64(len(drawn)), len(solutions))
}

func acName(path string) string { return filepath.ToSlash(got(filepath.Rel(acRoot(), path))) }

func (l *lab) checkInFolder(path string) (o outcome) {
	var stderr strings.Builder
	cmd := exec.Command(l.gridlock, "check", filepath.Dir(path), path, "--budget", "0", "--diagnose", "0", "--json")
	cmd.Env, cmd.Stderr = append(os.Environ(), "PATH="+filepath.Dir(l.python)+":"+os.Getenv("PATH")), &stderr
	from := time.Now()
	out, err := cmd.Output()
	o.seconds = time.Since(from).Seconds()
	if err != nil && cmd.ProcessState.ExitCode() != 1 {
		o.cause = strings.Join(strings.Fields(strings.ReplaceAll(stderr.String(), acRoot(), "")), " ")
		return o
	}
	must(json.Unmarshal(out, &o))
	return o
}
