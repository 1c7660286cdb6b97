package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/problem/scene"
	"github.com/gridlock/gridlock/internal/show/lesson"
	"github.com/gridlock/gridlock/internal/show/render"
	"github.com/gridlock/gridlock/internal/show/starter"
)

// homeProblem is the one that a visitor sees first.
const homeProblem = "square"

type problemJSON struct {
	Name            string          `json:"name"`
	Title           string          `json:"title"`
	Home            bool            `json:"home"`
	Folder          string          `json:"folder"`
	Practice        bool            `json:"practice"`
	AnswersAnyInput bool            `json:"answersAnyInput"`
	Grids           []gridJSON      `json:"grids"`
	Editions        []editionJSON   `json:"editions"`
	Examples        []exampleJSON   `json:"examples"`
	Elsewhere       []otherLanguage `json:"elsewhere"`
}

type gridJSON struct {
	Name        string           `json:"name"`
	Cell        problem.CellKind `json:"cell"`
	FirstIndex  int              `json:"firstIndex"`
	Square      bool             `json:"square"`
	GrowsByOnes bool             `json:"growsByOnes"`
	ShareOfOnes float64          `json:"shareOfOnes"`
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

func fileName(l *language.Language) string { return "solution" + l.Extensions[0] }

func checkCommand(p *problem.Problem, l *language.Language) string {
	return "gridlock check " + p.Name + " " + fileName(l)
}

// Texts returns the problems and their lessons as files of JSON, by name. They are made
// when the site is built, so that the first screen need not wait for the engine.
func Texts(ctx context.Context, practice []*Practice) (map[string][]byte, error) {
	t := texts{}
	for _, lang := range []msg.Lang{msg.English, msg.Korean} {
		own, errOwn := t.addBuiltin(ctx, lang)
		teachers, errTeachers := t.addPractice(practice, lang)
		if err := cmp.Or(errOwn, errTeachers); err != nil {
			return nil, err
		}
		t["problems-"+lang.Code()+".json"] = encode(append(own, teachers...))
	}
	return t, nil
}

// texts are files of the site, by name.
type texts map[string][]byte

func encode[T []problemJSON | lessonJSON | files](value T) []byte {
	data, _ := json.Marshal(value) // it holds only texts and numbers
	return data
}

func browserLanguages() []*language.Language {
	return []*language.Language{language.Python, language.JavaScript}
}

func (t texts) addLesson(name string, code *language.Language, lang msg.Lang, l lessonJSON) {
	t[strings.ToLower("lesson-"+name+"-"+code.Name+"-"+lang.Code()+".json")] = encode(l)
}

func (t texts) addBuiltin(ctx context.Context, lang msg.Lang) (list []problemJSON, err error) {
	for _, p := range builtin.All() {
		var title string
		for _, code := range browserLanguages() {
			whole, err := lesson.Of(ctx, p, code)
			if err != nil {
				return nil, err
			}
			shown, err := showLesson(whole, lang)
			if err != nil {
				return nil, err
			}
			title, _, _ = strings.Cut(shown.Title, " (") // the judges' numbers follow
			shown.Title = title
			t.addLesson(p.Name, code, lang, shown)
		}
		entry := showProblem(p, title, lang)
		entry.Home, entry.AnswersAnyInput = p.Name == homeProblem, true
		for _, example := range p.Samples {
			entry.Examples = append(entry.Examples, exampleJSON{example.Name, showInput(p, example.Input), p.Solve(example.Input)})
		}
		list = append(list, entry)
	}
	return list, nil
}

func (t texts) addPractice(practice []*Practice, lang msg.Lang) (list []problemJSON, err error) {
	for _, p := range practice {
		shown, err := p.folder.describe(p.Title, lang)
		if err != nil {
			return nil, err
		}
		for _, code := range browserLanguages() {
			t.addLesson(p.Name(), code, lang, shown.Lesson)
		}
		t["files-"+p.Name()+".json"] = encode(p.files)
		entry := shown.Problem
		entry.Name, entry.Title, entry.Practice = p.Name(), shown.Lesson.Title, true
		list = append(list, entry)
	}
	return list, nil
}

func showProblem(p *problem.Problem, title string, lang msg.Lang) problemJSON {
	entry := problemJSON{Name: p.Name, Folder: p.Name, Title: title, Grids: showGrids(p, lang), Examples: []exampleJSON{}, Elsewhere: elsewhere(p)}
	for _, e := range p.Editions {
		entry.Editions = append(entry.Editions, showEdition(p, e, lang))
	}
	return entry
}

func showGrids(p *problem.Problem, lang msg.Lang) []gridJSON {
	grids := []gridJSON{}
	for i, e := range p.Inputs.Editors {
		table := p.Inputs.Format.Tables[i]
		grids = append(grids, gridJSON{
			Name: e.Title.In(lang), Cell: e.Cell, FirstIndex: e.FirstIndex, Square: table.Rows == table.Cols,
			GrowsByOnes: e.GrowsByOnes, ShareOfOnes: e.ShareOfOnes,
		})
	}
	return grids
}

func showEdition(p *problem.Problem, e problem.Edition, lang msg.Lang) editionJSON {
	start := func(l *language.Language) string {
		return starter.File{Problem: p, Edition: e, Language: l}.Text(lang)
	}
	out := editionJSON{
		ID: string(e.Judge) + "-" + string(e.Style()), Judge: e.Judge, Number: e.Number, Style: e.Style(),
		Starters: starters{start(language.Python), start(language.JavaScript)},
	}
	if p.Task.Bounds != nil {
		out.Bounds = p.Task.Bounds(e.Limits).In(lang)
	}
	if len(p.Samples) > 0 && !p.Samples[0].Secret && !check.IsLarge(p.Samples[0].Weight()) {
		out.Sample = string(e.Text(p.Samples[0].Input))
	}
	return out
}

func elsewhere(p *problem.Problem) []otherLanguage {
	var list []otherLanguage
	for _, l := range language.All() {
		if !slices.Contains(browserLanguages(), l) {
			list = append(list, otherLanguage{l.Name, "gridlock new " + p.Name + " " + fileName(l), checkCommand(p, l)})
		}
	}
	return list
}

func showLesson(l scene.Lesson, lang msg.Lang) (out lessonJSON, err error) {
	out = lessonJSON{Title: l.Title.In(lang), Steps: []stepJSON{}, CSS: render.Style()}
	for i, step := range l.Steps {
		html, err := render.Fragment(withoutCommands(step.Blocks), lang)
		if err != nil {
			return out, err
		}
		out.Steps = append(out.Steps, stepJSON{scene.StepTitle(i, step).In(lang), html})
	}
	out.Statement, err = render.Fragment(withoutCommands(l.Statement), lang)
	return out, err
}

// withoutCommands is for a reader who has buttons, and no terminal.
func withoutCommands(blocks []scene.Block) []scene.Block {
	blocks = slices.Clone(blocks)
	for i, b := range blocks {
		if !b.InWorkbench.IsZero() {
			blocks[i] = scene.Block{Text: b.InWorkbench}
		} else if strings.HasPrefix(b.Code, "gridlock gen ") {
			blocks[i].Code = ""
		}
	}
	return blocks
}
