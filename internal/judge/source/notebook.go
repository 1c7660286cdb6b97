package source

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A cell is a code cell of a Jupyter notebook.
type cell struct {
	number   int      // among all the notebook's cells, from 1
	first    int      // the line of the joined text at which it starts, from 1
	lines    []string // as they are stored, magics included
	from, to int      // the bytes of its "source" value in the file
}

type notebookJSON struct {
	Metadata struct {
		Kernelspec struct{ Language string }
	}
	Cells []struct {
		Type   string          `json:"cell_type"`
		Source json.RawMessage // a string, or a list of lines
	}
}

// fromNotebook joins the code cells in order. A later definition replaces an earlier
// one, as it does when the notebook is run.
func fromNotebook(path string, data []byte, editions []problem.Edition) (*File, error) {
	var notebook notebookJSON
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &notebook); err != nil {
		return nil, msg.T("it is not a notebook that can be read: %s", "노트북 파일을 읽을 수 없습니다: %s", msg.Printable(err.Error()))
	}
	kernel := cmp.Or(notebook.Metadata.Kernelspec.Language, "python")
	language := LanguageNamed(kernel)
	if language == nil {
		return nil, msg.Wrap(ErrOnlyText, msg.T("the notebook is in %s, which check cannot run", "노트북의 언어(%s)는 실행할 수 없습니다", msg.Quote(kernel)))
	}

	cells, joined, searched := []cell{}, []string{}, 0
	var defining []int
	for i, stored := range notebook.Cells {
		from := sourceOffset(data, searched, stored.Source)
		searched = from + len(stored.Source)
		if stored.Type != "code" {
			continue
		}
		c := cell{number: i + 1, first: len(joined) + 1, lines: cellLines(stored.Source), from: from, to: searched}
		code := withoutMagics(c.lines, language)
		if newFile(path, language, strings.Join(code, "\n"), nil).HasFunction(editions) {
			defining = append(defining, c.number)
		}
		cells, joined = append(cells, c), append(joined, code...)
	}
	file := newFile(path, language, strings.Join(joined, "\n")+"\n", data)
	file.cells = cells
	if len(defining) > 1 {
		file.Note = msg.T("%d cells define the solution, so the last counts: cell %d",
			"풀이를 정의한 셀이 %d개라서 마지막 것(%d번째 셀)을 검사합니다", len(defining), defining[len(defining)-1])
	}
	return file, nil
}

// sourceOffset finds a cell's source in the file, from some byte on.
func sourceOffset(data []byte, from int, source []byte) int {
	key := regexp.MustCompile(`"source"\s*:\s*`)
	for len(source) > 0 {
		at := key.FindIndex(data[from:])
		if at == nil {
			break
		}
		from += at[1]
		if bytes.HasPrefix(data[from:], source) {
			return from
		}
	}
	return max(min(from, len(data)-len(source)), 0)
}

func cellLines(source json.RawMessage) []string {
	parts := make([]string, 1)
	if json.Unmarshal(source, &parts[0]) != nil {
		_ = json.Unmarshal(source, &parts) // anything else is an empty cell
	}
	return strings.Split(strings.ReplaceAll(strings.Join(parts, ""), "\r\n", "\n"), "\n")
}

// withoutMagics empties the lines that are for IPython and not for the language. A
// cell magic empties its whole cell, unless it only wraps the code there.
func withoutMagics(lines []string, language *Language) []string {
	code := slices.Clone(lines)
	text := strings.Join(lines, "\n")
	if matches(`\A\s*%%`, text) && !matches(`\A\s*%%(?:time|timeit|capture|prun|writefile|file|python3?)\b`, text) {
		return make([]string, len(lines))
	}
	magic := regexp.MustCompile(`^(\s*)(?:%%?\w|![^=]|\?|[\w.]+\?\??\s*$|\w+\s*=\s*[!%]|pip\s+install\b)`)
	depth := 0 // within brackets, a line that starts with % goes on with an expression
	for i, line := range strings.Split(language.blankInert(text), "\n") {
		found := magic.FindStringSubmatch(line)
		switch {
		case found == nil || depth > 0 || i > 0 && strings.HasSuffix(lines[i-1], `\`):
			depth += strings.Count(line, "(") + strings.Count(line, "[") - strings.Count(line, ")") - strings.Count(line, "]")
		case found[1] != "" && language == Python:
			code[i] = found[1] + "pass"
		default:
			code[i] = ""
		}
	}
	return code
}

// Place is a line as the user sees it.
type Place struct {
	Cell int // from 1; 0 unless the file is a notebook
	Line int // from 1, in the cell or the file
}

// Place returns where a line of the text stands.
func (f *File) Place(line int) Place {
	for _, c := range slices.Backward(f.cells) {
		if line >= c.first {
			return Place{c.number, line - c.first + 1}
		}
	}
	return Place{Line: line}
}

// Relabel makes the lines that a trace or a compiler names those of a notebook's cells.
func (f *File) Relabel(message string) string {
	if f.cells == nil {
		return message
	}
	mention := regexp.MustCompile(`(` + regexp.QuoteMeta(f.Path) + `"?)(?::|, line )(\d+)`)
	return mention.ReplaceAllStringFunc(message, func(text string) string {
		found := mention.FindStringSubmatch(text)
		line, _ := strconv.Atoi(found[2])
		return fmt.Sprintf("%s, cell %d, line %d", found[1], f.Place(line).Cell, f.Place(line).Line)
	})
}

// notebookDiff writes each edited cell anew, in the layout of the file.
func (f *File) notebookDiff(edited string) string {
	stored := string(f.stored)
	changes := udiff.Lines(f.Text, edited)
	for _, c := range slices.Backward(f.cells) {
		lines, changed := slices.Clone(c.lines), false
		for _, e := range slices.Backward(changes) {
			from, to := strings.Count(f.Text[:e.Start], "\n"), strings.Count(f.Text[:e.End], "\n")
			// Lines that are only added go to the cell of the line before them.
			if f.Place(max(min(from+1, to), 1)).Cell != c.number {
				continue
			}
			var added []string
			for line := range strings.Lines(e.New) {
				added = append(added, strings.TrimSuffix(line, "\n"))
			}
			lines, changed = slices.Replace(lines, from+1-c.first, min(to+1-c.first, len(lines)), added...), true
		}
		if changed {
			stored = stored[:c.from] + encodeSource(lines, stored[c.from:c.to]) + stored[c.to:]
		}
	}
	return udiff.Unified(f.Path, f.Path, string(f.stored), stored)
}

// encodeSource writes a cell's lines as a list, spaced like the old value.
func encodeSource(lines []string, old string) string {
	var before, after string
	if found := regexp.MustCompile(`(?s)^\[(\s*).*?(\s*)\]$`).FindStringSubmatch(old); found != nil {
		before, after = found[1], found[2]
	}
	var items []string
	for line := range strings.Lines(strings.Join(lines, "\n")) {
		var item strings.Builder
		encoder := json.NewEncoder(&item)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(line) // any string can be encoded
		items = append(items, before+strings.TrimSpace(item.String()))
	}
	return "[" + strings.Join(items, ",") + after + "]"
}
