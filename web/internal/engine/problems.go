package engine

import (
	"context"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/catalog"
	"github.com/gridlock/gridlock/internal/show/lesson"
	"github.com/gridlock/gridlock/internal/show/scene"
	"github.com/gridlock/gridlock/internal/show/starter"
)

type problemJSON struct {
	Name      string          `json:"name"`
	Title     string          `json:"title"`
	Editions  []editionJSON   `json:"editions"`
	Examples  []exampleJSON   `json:"examples"`
	Elsewhere []otherLanguage `json:"elsewhere"`
}

type editionJSON struct {
	ID       string        `json:"id"`
	Judge    problem.Judge `json:"judge"`
	Number   int           `json:"number"`
	Style    problem.Style `json:"style"`
	Bounds   string        `json:"bounds"`
	Sample   string        `json:"sample"`
	Starters starters      `json:"starters"`
}

type starters struct {
	Python     string `json:"python"`
	JavaScript string `json:"javascript"`
}

type exampleJSON struct {
	Name   string    `json:"name"`
	Input  inputJSON `json:"input"`
	Answer string    `json:"answer"`
}

type otherLanguage struct {
	Name  string `json:"name"`
	Start string `json:"start"`
	Check string `json:"check"`
}

type lessonJSON struct {
	Title     string     `json:"title"`
	Statement string     `json:"statement"`
	Steps     []stepJSON `json:"steps"`
	CSS       string     `json:"css"`
}

type stepJSON struct {
	Title string `json:"title"`
	HTML  string `json:"html"`
}

func fileName(l *source.Language) string { return "solution" + l.Extensions[0] }

func checkCommand(p *problem.Problem, l *source.Language) string {
	return "gridlock check " + p.Name + " " + fileName(l)
}

func (s *session) problems(ctx context.Context) (result, error) {
	var list []problemJSON
	for _, p := range catalog.All() {
		// The title needs no counterexamples, which are most of a lesson's cost.
		trace, err := p.Examples[0].Input.Trace(ctx)
		if err != nil {
			return result{}, err
		}
		title := p.Lesson.Write(problem.LessonParts{Problem: p.Name, Trace: trace}).Title
		entry := problemJSON{Name: p.Name, Title: title.In(s.lang), Elsewhere: elsewhere(p)}
		for _, e := range p.Editions {
			entry.Editions = append(entry.Editions, s.edition(p, e))
		}
		for _, example := range p.Examples {
			entry.Examples = append(entry.Examples, exampleJSON{example.Name, showInput(p.Editions[0], example.Input), example.Input.Answer()})
		}
		list = append(list, entry)
	}
	return result{Problems: list}, nil
}

func (s *session) edition(p *problem.Problem, e problem.Edition) editionJSON {
	start := func(l *source.Language) string {
		return starter.File{Task: p.Task, Edition: e, Language: l}.Text(s.lang)
	}
	return editionJSON{
		ID: string(e.Judge) + "-" + string(e.Style()), Judge: e.Judge, Number: e.Number, Style: e.Style(),
		Bounds: p.Task.Bounds(e.Limits).In(s.lang), Sample: string(e.Text(p.Examples[0].Input)),
		Starters: starters{start(source.Python), start(source.JavaScript)},
	}
}

func elsewhere(p *problem.Problem) []otherLanguage {
	var list []otherLanguage
	for _, l := range source.Languages() {
		if l != source.Python && l != source.JavaScript {
			list = append(list, otherLanguage{l.Name, "gridlock new " + p.Name + " " + fileName(l), checkCommand(p, l)})
		}
	}
	return list
}

func (s *session) lesson(ctx context.Context) (result, error) {
	l, err := lesson.Of(ctx, s.problem, s.language())
	if err != nil {
		return result{}, err
	}
	out := &lessonJSON{Title: l.Title.In(s.lang), Statement: scene.Fragment(l.Statement, s.lang), CSS: scene.Style()}
	for i, step := range l.Steps {
		out.Steps = append(out.Steps, stepJSON{scene.StepTitle(i, step).In(s.lang), scene.Fragment(step.Blocks, s.lang)})
	}
	return result{Lesson: out}, nil
}
