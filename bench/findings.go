package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var fileFilter = flag.String("files", "", "for findings and public: only the solutions whose path matches this `regexp`")

// A label says where a wrong solution's fault is. It has no lines if an idea is missing.
type label struct {
	path  string
	lines []int
	note  string // the fault in words; for an example, what the report must contain
}

// readRows reads the rows under the header of a file with tabs between its columns.
func readRows(path string) [][]string {
	reader := csv.NewReader(bytes.NewReader(got(os.ReadFile(path))))
	reader.Comma, reader.LazyQuotes = '\t', true
	return got(reader.ReadAll())[1:]
}

// readLabels reads the labels.tsv of a folder: file, lines and a note.
func readLabels(dir string) []label {
	var labels []label
	for _, record := range readRows(filepath.Join(dir, "labels.tsv")) {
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

// isFinding tells a hint about the solution from advice on what to do next.
func (h hint) isFinding() bool {
	return h.ID != "next" && h.ID != "search-unfinished"
}

// said returns all the findings of a report: a mistake and a hint by their ids, the others in its own words.
func (r report) said() string {
	texts := []string{r.Where.Text, r.Pattern.Text, r.Growth.Text}
	if r.Mistake.ID != "" {
		texts = append(texts, "mistake:"+r.Mistake.ID)
	}
	for _, h := range having(r.Hints, hint.isFinding) {
		texts = append(texts, "["+h.ID+"]")
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func (r report) names(lines []int) bool {
	return slices.ContainsFunc(r.Where.Lines, func(n int) bool { return slices.Contains(lines, n) })
}

// A tally counts the findings for a set of wrong solutions.
type tally struct {
	solutions, line, finding, elsewhere, unblamed int
	seconds                                       map[string][]float64 // by the group of the language
}

const (
	scripted = "Python, JavaScript"
	compiled = "C++, C, Java"
)

// add counts a report, and returns its mark.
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
	case r.Where.Basis == "crash", r.Where.Basis == "profile":
		// These say where something happens, and blame no line.
		t.unblamed++
		return "another line, unblamed"
	case len(r.Where.Lines) > 0:
		t.elsewhere++
		return "another line"
	}
	return "a finding"
}

func tallyHeader() {
	header("Wrong solutions", "Count", "The line", "Any finding", "Another line", "A crash or profile on another", "Median: "+scripted, "Median: "+compiled)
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
	row(name, strconv.Itoa(t.solutions), share(t.line), share(t.finding), strconv.Itoa(t.elsewhere), strconv.Itoa(t.unblamed),
		median(scripted), median(compiled))
}

// findings counts what check says of the model-written wrong solutions.
func findings(l *lab) {
	folders := []string{"novice", "faults"}
	tallies := make([]tally, len(folders))
	for i, folder := range folders {
		for _, want := range readLabels(filepath.Join("bench", "solutions", folder)) {
			if chosen(want.path) {
				l.diagnose(problemOf(want.path), want, &tallies[i])
			}
		}
	}
	fmt.Println()
	tallyHeader()
	for i, folder := range folders {
		tallies[i].row(folder)
	}
}

// chosen tells whether -files lets a solution run.
func chosen(path string) bool {
	return got(regexp.MatchString(*fileFilter, filepath.ToSlash(path)))
}

// diagnose checks a wrong solution once, and counts the report.
// Only a reader can tell whether a finding is true, so all are printed beside the label.
func (l *lab) diagnose(problem string, want label, t *tally) {
	r, complaint := l.checkFolder(problem, want.path)
	mark := t.add(r, want.lines)
	texts := []string{cmp.Or(complaint, r.said())}
	for _, h := range having(r.Hints, hint.isFinding) {
		texts = append(texts, strings.Join(strings.Fields(h.Text), " "))
	}
	fmt.Printf("- %s: %s, %.1f s, %s; %s %v; label %v %s | %s\n", filepath.Base(want.path), r.Verdict, r.seconds, mark,
		cmp.Or(r.Where.Basis, "nowhere"), r.Where.Lines, want.lines, want.note, strings.Join(texts, " | "))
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
