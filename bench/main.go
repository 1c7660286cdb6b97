// Bench compares gridlock with its peers, side by side in one run, and checks
// that their answers agree. From the top of the repository:
//
//	go run ./bench [SUITE...]
//
// It needs Linux, gcc, g++ and Python. docs/performance.md has the method, and what
// else some suites need.
package main

import (
	"fmt"
	"os"
	"slices"
)

type suite struct {
	name string
	run  func(*lab) error
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	suites := []suite{
		{"judge", judge}, {"masks", masks}, {"locks", locks}, {"scaling", scaling}, {"photos", photos},
		{"check", checking}, {"pass", passing}, {"mutants", mutants}, {"rare", rare},
		{"examples", examples}, {"findings", findings}, {"grade", grading},
	}
	for _, name := range names {
		if !slices.ContainsFunc(suites, func(s suite) bool { return s.name == name }) {
			return fmt.Errorf("no suite is named %q", name)
		}
	}
	l, err := newLab()
	if err != nil {
		return err
	}
	defer l.close()
	for _, s := range suites {
		if len(names) == 0 || slices.Contains(names, s.name) {
			fmt.Printf("\n## %s\n\n", s.name)
			if err := s.run(l); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	return nil
}
