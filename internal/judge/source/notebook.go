package source

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

const maxCells = 2000

// A cell is a code cell of a Jupyter notebook.
type cell struct {
	number     int      // among all the notebook's cells, from 1
	first      int      // the line of the joined text at which it starts, from 1
	lines      []string // as they are stored, magics included
	from, to   int      // the bytes of its "source" value in the file
	code       *File    // nil if it holds no code that can be checked
	isFile     bool     // %%writefile saves it, so it does not run with the others
	statements []*statement
	acts       bool // it prints, or calls a function of the notebook
	reads      bool // standard input
	isWhole    bool // it is a solution by itself
}

type notebookJSON struct {
	Metadata struct {
		LanguageInfo struct{ Name string } `json:"language_info"`
		Kernelspec   struct{ Language string }
	}
	Cells []struct {
		Type   string          `json:"cell_type"`
		Source json.RawMessage // a string, or a list of lines
	}
}

// fromNotebook joins the code cells in order, with empty lines for all that the
// solution does not need.
func fromNotebook(path, text string, editions []problem.Edition, style problem.Style) (*File, error) {
	cells, err := readCells(path, text)
	if err != nil {
		return nil, err
	}
	for _, c := range cells {
		c.isWhole = c.code != nil && c.code.isSolution(editions, style)
	}
	hasFunction := func(c *cell) bool { return !c.isFile && style != problem.StdinStyle && c.code.HasFunction(editions) }
	isProgram := func(c *cell) bool { return !c.isFile && c.isWhole && (c.acts || c.code.Language.Patterns.Main != "") }
	isSaved := func(c *cell) bool { return c.isFile && c.isWhole }
	endsProgram := func(c *cell) bool { return !c.isFile && c.acts && readsAndPrints(neededBy(c, cells, editions, style)) }
	// Where there is no solution, the last cell stands for one, so that the error says what it lacks.
	isAny := func(*cell) bool { return true }
	for _, isSolution := range []func(*cell) bool{hasFunction, isProgram, isSaved, endsProgram, isAny} {
		found := slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool { return c.code == nil || !isSolution(c) })
		if len(found) == 0 {
			continue
		}
		last := found[len(found)-1]
		file := last.code.Edited(inPlace(neededBy(last, cells, editions, style), cells))
		file.cells = cells
		if len(found) > 1 {
			file.Note = msg.T("%d cells define the solution, so the last counts: cell %d",
				"풀이를 정의한 셀이 %d개라서 마지막 것(%d번째 셀)을 검사합니다", len(found), last.number)
		}
		return file, nil
	}
	return nil, msg.Wrap(ErrOnlyText, msg.T("the notebook has no code", "노트북에 코드가 없습니다"))
}

// inPlace puts statements on the lines that they have in the joined cells.
func inPlace(statements []*statement, cells []*cell) string {
	last := cells[len(cells)-1]
	lines := make([]string, last.first+len(last.lines))
	for _, s := range statements {
		copy(lines[s.line-1:], strings.Split(s.Text, "\n"))
	}
	return strings.Join(lines, "\n")
}

func readCells(path, text string) ([]*cell, error) {
	var notebook notebookJSON
	if err := json.Unmarshal([]byte(text), &notebook); err != nil {
		return nil, msg.T("it is not a notebook that can be read: %s", "노트북 파일을 읽을 수 없습니다: %s", msg.Printable(err.Error()))
	}
	kernel := cmp.Or(notebook.Metadata.LanguageInfo.Name, notebook.Metadata.Kernelspec.Language, "python")
	l := language.Named(kernel)
	if l == nil {
		return nil, msg.Wrap(ErrOnlyText, msg.T("the notebook is in %s, which check cannot run", "노트북의 언어(%s)는 실행할 수 없습니다", msg.Quote(kernel)))
	}
	if len(notebook.Cells) > maxCells {
		return nil, msg.T("too large for a notebook: the limit is %d cells", "노트북이 너무 큽니다. 한도는 셀 %d개입니다", maxCells)
	}
	var cells []*cell
	line, searched := 1, 0
	for i, stored := range notebook.Cells {
		from := sourceOffset(text, searched, string(stored.Source))
		searched = from + len(stored.Source)
		if stored.Type == "code" {
			c := &cell{number: i + 1, first: line, lines: cellLines(stored.Source), from: from, to: searched}
			c.readCode(path, l)
			cells, line = append(cells, c), line+len(c.lines)
		}
	}
	linkCalls(cells)
	return cells, nil
}

// sourceOffset finds a cell's source in the file, from some byte on.
func sourceOffset(text string, from int, source string) int {
	key := regex.Of(`"source"\s*:\s*`)
	for len(source) > 0 {
		at := key.FindStringIndex(text[from:])
		if at == nil {
			break
		}
		from += at[1]
		if strings.HasPrefix(text[from:], source) {
			return from
		}
	}
	return max(min(from, len(text)-len(source)), 0)
}

func cellLines(source json.RawMessage) []string {
	parts := make([]string, 1)
	if json.Unmarshal(source, &parts[0]) != nil {
		_ = json.Unmarshal(source, &parts) // anything else is an empty cell
	}
	return strings.Split(plainLineEnds(strings.Join(parts, "")), "\n")
}

// readCode goes by the magic that a cell may start with. Most hand the cell to another program.
func (c *cell) readCode(path string, l *language.Language) {
	text := strings.Join(c.lines, "\n")
	magic := regex.Of(`\A\s*%%(\w+)(.*)`).FindStringSubmatch(text)
	switch {
	case magic == nil, slices.Contains([]string{"time", "timeit", "capture", "prun", "python", "python3"}, magic[1]):
	case magic[1] == "writefile", magic[1] == "file":
		l = language.Of(strings.Trim(magic[2], ` "'`))
		c.isFile = true
	default:
		l = nil
	}
	if l != nil {
		c.code = newFile(path, l, withoutMagics(text, l))
		c.statements, c.reads = statementsOf(c), c.code.readsInput(false)
	}
}

// withoutMagics empties the lines that are for the kernel and not for the language.
func withoutMagics(text string, l *language.Language) string {
	lines := strings.Split(text, "\n")
	magic := regex.Of(`^(\s*)(?:%time\s+(.*)|%%?\w)`)
	shell := regex.Of(`^(\s*)()![^=]`)
	depth := 0 // within brackets, a line that starts with % goes on with an expression
	for i, code := range strings.Split(blankInert(l, text), "\n") {
		found := magic.FindStringSubmatch(lines[i])
		if found == nil && l == language.Python {
			found = shell.FindStringSubmatch(lines[i])
		}
		switch {
		case found == nil || strings.TrimSpace(code) == "" || depth > 0 || i > 0 && strings.HasSuffix(lines[i-1], `\`):
			depth += opened(code)
		case found[1] != "" && l == language.Python:
			lines[i] = found[1] + cmp.Or(found[2], "pass")
		default:
			lines[i] = found[2]
		}
	}
	return strings.Join(lines, "\n")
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
	mention := regex.Of(`(` + regexp.QuoteMeta(f.Path) + `"?)(?::|, line )(\d+)`)
	return mention.ReplaceAllStringFunc(message, func(text string) string {
		found := mention.FindStringSubmatch(text)
		line, _ := strconv.Atoi(found[2])
		return fmt.Sprintf("%s, cell %d, line %d", found[1], f.Place(line).Cell, f.Place(line).Line)
	})
}

// editedNotebook writes each edited cell anew, in the layout of the notebook.
func (f *File) editedNotebook(stored, edited string) string {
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
	return stored
}

// encodeSource writes a cell's lines as a list, spaced like the old value.
func encodeSource(lines []string, old string) string {
	var before, after string
	if found := regex.Of(`(?s)^\[(\s*).*?(\s*)\]$`).FindStringSubmatch(old); found != nil {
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
