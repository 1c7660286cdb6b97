package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
)

// publicFindings counts what check says of wrong solutions that people have published.
// bench/problems/README.md has the columns of their lists.
func publicFindings(l *lab) {
	if *clones == "" {
		fmt.Println("Left out, as it needs -clones.")
		return
	}
	described := slices.Concat(readProblems("tuned"), readProblems("blind"), readProblems("public"))
	var t tally
	for _, record := range readRows(filepath.Join("bench", "problems", "public", *problemSet+".tsv")) {
		name, lines, fault := record[0], lineNumbers(record[4]), record[5]
		if !chosen(name) {
			continue
		}
		problem := problemOf(name)
		dir := filepath.Join(cmp.Or(*keep, l.dir), problem)
		// A problem that has no description is built in.
		if i := slices.IndexFunc(described, func(p *publicProblem) bool { return p.number == problem }); i >= 0 {
			problem, _ = l.makeFolder(described[i], dir, byDescription)
		}
		// Each has a folder of its own, as check takes the files beside a Java solution for parts of it.
		file := source{repository: record[1], commit: record[2], path: record[3]}
		path := file.copyTo(filepath.Join(dir, name), name)
		l.diagnose(problem, label{path, lines, fault}, &t)
	}
	fmt.Println()
	tallyHeader()
	t.row("Public, " + *problemSet)
}
