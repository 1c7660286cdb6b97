package engine

import (
	"cmp"
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/show/lesson"
	"github.com/gridlock/gridlock/internal/show/starter"
)

// described is all that the page shows of a folder.
type described struct {
	Kind    string      `json:"kind"`
	Problem problemJSON `json:"problem"`
	Lesson  lessonJSON  `json:"lesson"`
	Guessed bool        `json:"guessed"`
	Inputs  []string    `json:"inputs"`
	Notes   []string    `json:"notes"`
}

// describe runs none of the folder's programs.
func (u *userFolder) describe(title string, lang msg.Lang) (*described, error) {
	p := *u.problem
	shown, err := lesson.OfFolder(u.Folder, &p, lang)
	if err != nil {
		return nil, err
	}
	if shown.Statement[0].Text.EN == title { // the page shows that above it
		shown.Statement = shown.Statement[1:]
	}
	out := &described{Kind: "described", Guessed: u.Described != nil && u.Described.Guessed, Inputs: u.someInputs(), Notes: []string{}}
	if out.Lesson, err = showLesson(shown, lang); err != nil {
		return nil, err
	}
	out.Lesson.CSS = "" // it has no figures
	starter.DescribeFolder(u.Folder, &p)
	p.Editions = u.starterEditions()
	out.Problem = showProblem(&p, title, lang)
	out.Problem.AnswersAnyInput = u.hasReference()
	for _, reason := range u.dropped {
		out.Notes = append(out.Notes, reason.In(lang))
	}
	return out, nil
}

// starterEditions are those that a learner may want to start from, the likeliest first.
func (u *userFolder) starterEditions() (editions []problem.Edition) {
	returns := folder.TypeOf(u.Answers())
	returns.Scalar = cmp.Or(returns.Scalar, problem.Int64)
	for _, e := range u.problem.Editions {
		if e.Function == nil {
			editions = append(editions, e)
			continue
		}
		function := *e.Function
		function.Returns = returns
		e.Function = &function
		switch {
		case function.Name == "":
		case u.LooksLikeArguments() || u.Described != nil:
			editions = slices.Insert(editions, 0, e)
		}
	}
	return editions
}

// someInputs returns a few that the description gives, short enough to read.
func (u *userFolder) someInputs() []string {
	const longest = 400
	texts := []string{}
	if u.Described == nil || !u.hasReference() {
		return texts
	}
	space := u.Described.Space()
	inputs := []problem.Input{space.Plan.Tiny(0)}
	for _, kind := range []string{"small", "random", "extremes"} {
		inputs = append(inputs, space.Make(problem.Recipe{Kind: kind, Size: space.DefaultSize, Seed: seed}).Input)
	}
	for _, in := range inputs {
		if text := msg.Clip(string(problem.Edition{}.Text(in)), longest); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}
