package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// solutionsIn lists a folder of bench/solutions.
func solutionsIn(folder string) ([]string, error) {
	paths, err := filepath.Glob(filepath.Join("bench", "solutions", folder, "*_*"))
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("bench/solutions/%s has no solutions; run this from the top of the repository", folder)
	}
	return paths, err
}

// problemOf returns the problem that a solution's file name starts with.
func problemOf(path string) string {
	problem, _, _ := strings.Cut(filepath.Base(path), "_")
	return problem
}

// rare counts the solutions with a rare fault that the core catches, and the default budget.
func rare(l *lab) error {
	var missed []string
	header("Folder", "Solutions", "Caught by the core", "Caught by the default")
	for _, folder := range []string{"rare", "passed"} {
		paths, err := solutionsIn(folder)
		if err != nil {
			return err
		}
		byCore, bySweep := 0, 0
		for _, path := range paths {
			r, err := l.checkRare(path, "--budget", "0")
			if err != nil {
				return err
			}
			if r.Verdict != "AC" {
				byCore++
				continue
			}
			r, err = l.checkRare(path)
			if err != nil {
				return err
			}
			if r.Verdict != "AC" {
				bySweep++
			}
			missed = append(missed, fmt.Sprintf("- %s passes the core. By default: %s after %d cases, warnings %v", path, r.Verdict, r.Cases, r.Warnings))
		}
		row(folder, strconv.Itoa(len(paths)), strconv.Itoa(byCore), strconv.Itoa(byCore+bySweep))
	}
	fmt.Printf("\n%s\n", strings.Join(missed, "\n"))
	return nil
}

// checkRare refuses the verdicts that would catch a solution for something other than its fault.
func (l *lab) checkRare(path string, flags ...string) (report, error) {
	r, err := l.checkFile(problemOf(path), path, append(flags, "--diagnose", "0")...)
	switch {
	case err != nil:
		return r, fmt.Errorf("%s: %w", path, err)
	case r.Verdict == "CE" || r.Verdict == "TLE":
		return r, fmt.Errorf("%s: got %s", path, r.Verdict)
	}
	return r, nil
}
