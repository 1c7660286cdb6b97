package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A label says where a wrong solution's fault is. It has no lines if an idea is missing.
type label struct {
	path  string
	lines []int
	note  string // the fault in words; for an example, what the report must contain
}

// readLabels reads the labels.tsv of a folder: file, lines and a note, under a header.
func readLabels(dir string) []label {
	text := got(os.ReadFile(filepath.Join(dir, "labels.tsv")))
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.LazyQuotes = '\t', true
	records := got(reader.ReadAll())
	var labels []label
	for _, record := range records[1:] {
		labels = append(labels, label{filepath.Join(dir, record[0]), lineNumbers(record[1]), record[2]})
	}
	return labels
}

// lineNumbers reads a list between commas.
func lineNumbers(list string) []int {
	var lines []int
	for number := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		lines = append(lines, got(strconv.Atoi(strings.TrimSpace(number))))
	}
	return lines
}

// said returns all the findings of a report, in its own words.
func (r report) said() string {
	texts := []string{r.Where.Text, r.Pattern.Text, r.Growth.Text}
	for _, hint := range r.Hints {
		if hint.ID != "next" && hint.ID != "search-unfinished" {
			texts = append(texts, "["+hint.ID+"]")
		}
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func (r report) names(lines []int) bool {
	return slices.ContainsFunc(r.Where.Lines, func(n int) bool { return slices.Contains(lines, n) })
}

// A tally counts the findings for a set of wrong solutions.
type tally struct {
	solutions, line, finding, elsewhere int
	seconds                             map[string][]float64 // by the group of the language
}

const (
	scripted = "Python, JavaScript"
	compiled = "C++, C, Java"
)

// add counts a report, and returns its mark. A crash or a profile says where
// something happens and blames no line, so only a repair or a state can be elsewhere.
func (t *tally) add(r report, lines []int) string {
	t.solutions++
	if t.seconds == nil {
		t.seconds = map[string][]float64{}
	}
	for _, group := range []string{scripted, compiled} {
		if slices.Contains(strings.Split(group, ", "), r.Language) {
			t.seconds[group] = append(t.seconds[group], r.seconds)
		}
	}
	if r.said() == "" {
		return "nothing"
	}
	t.finding++
	switch {
	case r.names(lines):
		t.line++
		return "the line"
	case r.Where.Basis == "repair", r.Where.Basis == "state":
		t.elsewhere++
		return "another line"
	}
	return "a finding"
}

func tallyHeader() {
	header("Wrong solutions", "Count", "The line", "Any finding", "Another line", "Median: "+scripted, "Median: "+compiled)
}

func (t *tally) row(name string) {
	share := func(n int) string { return fmt.Sprintf("%d (%d%%)", n, 100*n/max(t.solutions, 1)) }
	median := func(group string) string {
		times := slices.Sorted(slices.Values(t.seconds[group]))
		if len(times) == 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f s", times[len(times)/2])
	}
	row(name, strconv.Itoa(t.solutions), share(t.line), share(t.finding), strconv.Itoa(t.elsewhere), median(scripted), median(compiled))
}

// findings counts what check says of labelled wrong solutions. WRONG_SOLUTIONS
// names a further folder of them, such as one of public solutions.
func findings(l *lab) {
	dirs := []string{"bench/solutions/novice"}
	if dir := os.Getenv("WRONG_SOLUTIONS"); dir != "" {
		dirs = append(dirs, dir)
	}
	tallies := make([]tally, len(dirs))
	for i, dir := range dirs {
		labels := readLabels(dir)
		for _, want := range labels {
			r := l.checkFile(problemOf(want.path), want.path)
			// Only a reader can tell whether a pattern or a mistake is false, so all are printed.
			mark := tallies[i].add(r, want.lines)
			fmt.Printf("- %s, %.1f s, %s %s %v: %s\n", filepath.Base(want.path), r.seconds, mark, r.Where.Basis, r.Where.Lines, r.said())
		}
	}
	fmt.Println()
	tallyHeader()
	for i, dir := range dirs {
		tallies[i].row(filepath.Base(dir))
	}
}

// examples holds each example of a slip, a missing idea or a slow method to its label.
func examples(l *lab) {
	header("Solution", "Verdict", "Lines", "Basis", "Time")
	for _, folder := range []string{"slips", "ideas", "slow"} {
		labels := readLabels(filepath.Join("bench", "solutions", folder))
		for _, want := range labels {
			r := l.checkFile(problemOf(want.path), want.path)
			row(filepath.Base(want.path), r.Verdict, strings.Trim(fmt.Sprint(r.Where.Lines), "[]"), cmp.Or(r.Where.Basis, "-"), fmt.Sprintf("%.1f s", r.seconds))
			saysAll := !slices.ContainsFunc(strings.Split(want.note, ";"), func(part string) bool { return !strings.Contains(r.said(), part) })
			if !saysAll || want.lines != nil && !slices.Equal(r.Where.Lines, want.lines) {
				l.fault("%s: got the lines %v and: %s", want.path, r.Where.Lines, r.said())
			}
		}
	}
}
