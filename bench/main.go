// Bench compares gridlock with its peers, side by side in one run, and checks
// that their answers agree. From the top of the repository:
//
//	go run ./bench [-beside PROGRAM] [SUITE...]
//
// It needs Linux, gcc, g++ and Python. docs/performance.md has the method, and what
// else some suites need.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
)

type suite struct {
	name string
	run  func(*lab)
}

// must ends the run on an error, as no figure after one can be trusted.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// got is must for a call that also has a result.
func got[T any](result T, err error) T {
	must(err)
	return result
}

func main() {
	beside := flag.String("beside", "", "another gridlock `program`, such as a release, on which each suite runs too")
	flag.Parse()
	names := flag.Args()
	suites := []suite{
		{"judge", judge}, {"masks", masks}, {"locks", locks}, {"scaling", scaling}, {"photos", photos},
		{"check", checking}, {"pass", passing}, {"mutants", mutants}, {"rare", rare},
		{"examples", examples}, {"findings", findings}, {"grade", grading}, {"folders", folders}, {"public", publicFindings},
		{"testcase-ac", testcaseAC}, {"rejected", rejected}, {"throughput", throughput},
	}
	for _, name := range names {
		if !slices.ContainsFunc(suites, func(s suite) bool { return s.name == name }) {
			log.Fatalf("bench: no suite is named %q", name)
		}
	}
	dir := got(os.MkdirTemp("", "gridlock-bench-"))
	defer func() { _ = os.RemoveAll(dir) }()
	l := newLab(dir)
	for _, s := range suites {
		if len(names) > 0 && !slices.Contains(names, s.name) {
			continue
		}
		if *beside != "" {
			l.runOn(*beside, s)
		}
		fmt.Printf("\n## %s\n\n", s.name)
		s.run(l)
		must(errors.Join(l.faults...))
	}
}

// runOn runs a suite on another gridlock. Its faults are printed, and do not fail the run.
func (l *lab) runOn(program string, s suite) {
	other := *l
	other.gridlock = program
	fmt.Printf("\n## %s, with %s\n\n", s.name, program)
	s.run(&other)
	for _, fault := range other.faults {
		fmt.Println("- wrong:", fault)
	}
}
