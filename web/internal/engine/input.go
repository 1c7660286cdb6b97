package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/render"
)

// mostCells is the most cells of an input that the page is given one by one.
const mostCells = 10_000

// cells are a grid's rows.
type cells [][]string

// An inputSource has text, or else grids.
type inputSource struct {
	Text  string  `json:"text"`
	Grids []cells `json:"grids"`
}

type inputJSON struct {
	Grids []cells `json:"grids"`
	Text  string  `json:"text"`
}

type solved struct {
	Kind   string    `json:"kind"`
	Input  inputJSON `json:"input"`
	Answer string    `json:"answer"`
	Trace  string    `json:"trace"`
}

// readInput passes grids through the reader too, so that they meet the same rules as text.
func (s *session) readInput(ctx context.Context, read problem.Reader) (problem.Input, error) {
	var text string
	switch {
	case s.Input == nil:
	case s.Input.Grids == nil:
		text = s.Input.Text
	case slices.ContainsFunc(s.problem.Inputs.Editors, func(e problem.Editor) bool { return e.Cell == problem.ButtonCell }):
		text = spellButtons(s.Input.Grids)
	default:
		text = spellArrays(s.Input.Grids)
	}
	return read(ctx, strings.NewReader(text), gridio.Options{})
}

func spellArrays(grids []cells) string {
	var arrays []string
	for _, g := range grids {
		arrays = append(arrays, "[["+g.join(",", "],\n[")+"]]")
	}
	return strings.Join(arrays, ",\n")
}

func spellButtons(grids []cells) string {
	var text strings.Builder
	for _, g := range grids {
		if len(g) > 0 {
			fmt.Fprintf(&text, "%d %d\n%s\n", len(g), len(g[0]), g.join(" ", "\n"))
		}
	}
	return text.String()
}

func (g cells) join(betweenCells, betweenRows string) string {
	rows := make([]string, len(g))
	for r, row := range g {
		rows[r] = strings.Join(row, betweenCells)
	}
	return strings.Join(rows, betweenRows)
}

func showInput(p *problem.Problem, in problem.Input) inputJSON {
	return inputJSON{Grids: cellsOf(p, in), Text: strings.TrimSpace(string(p.Editions[0].Text(in)))}
}

// cellsOf takes the tables of an input from its text, unless they are large or have no editors.
func cellsOf(p *problem.Problem, in problem.Input) []cells {
	grids, format := []cells{}, p.Inputs.Format
	if len(p.Inputs.Editors) == 0 || in.Weight() > mostCells {
		return grids
	}
	lines, count := strings.Split(string(problem.Edition{}.Text(in)), "\n")[1:], 0
	for _, table := range format.Tables {
		var g cells
		for range format.Length(table.Rows, in.Size()) {
			g = append(g, strings.Split(lines[0], table.Spelling.Separator()))
			lines, count = lines[1:], count+len(g[0])
		}
		grids = append(grids, g)
	}
	if count > mostCells {
		return []cells{}
	}
	return grids
}

func (s *session) solve(ctx context.Context) (result, error) {
	read := s.problem.Inputs.ReadAnyShape
	if read == nil {
		read = s.problem.Inputs.Read
	}
	in, err := s.readInput(ctx, read)
	if err != nil {
		return result{}, err
	}
	answer := s.problem.Solve(in)
	trace, err := s.problem.Explain(ctx, in, answer)
	if err != nil {
		return result{}, err
	}
	var page strings.Builder
	err = render.WriteHTML(&page, trace, s.lang)
	return result{Solved: &solved{"solved", showInput(s.problem, in), answer, page.String()}}, err
}
