package engine

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/show/lesson"
)

func TestThePageGetsEveryProblemAndOneHome(t *testing.T) {
	list, err := texts{}.addBuiltin(t.Context(), msg.English)
	if err != nil {
		t.Fatal(err)
	}
	var names, homes []string
	for _, p := range list {
		names = append(names, p.Name)
		if p.Home {
			homes = append(homes, p.Name)
		}
		for _, example := range p.Examples {
			if len(example.Input.Grids) != len(p.Grids) {
				t.Errorf("%s has %d editors, and its %s has %d grids", p.Name, len(p.Grids), example.Name, len(example.Input.Grids))
			}
		}
	}
	if !slices.Equal(names, builtin.Names()) || len(homes) != 1 {
		t.Errorf("got the problems %v, with the homes %v", names, homes)
	}
}

func TestAnInputWithoutEditorsIsOnlyText(t *testing.T) {
	p := builtin.Find("square")
	p.Inputs.Editors = nil
	grids, _ := json.Marshal(showGrids(p, msg.English))
	input, _ := json.Marshal(showInput(p, p.Samples[1].Input))
	if string(grids) != "[]" || string(input) != `{"grids":[],"text":"[[0,0,1,1],[1,1,1,1]]"}` {
		t.Errorf("got the editors %s, and the input %s", grids, input)
	}
}

// The page counts the hints, so they are a list even where there are none.
func TestAProblemWithoutATutorHasAStatementAndNoHints(t *testing.T) {
	p := builtin.Find("square")
	p.Tutor = nil
	whole, err := lesson.Of(t.Context(), p, language.Python)
	if err != nil {
		t.Fatal(err)
	}
	shown, err := showLesson(whole, msg.English)
	if err != nil {
		t.Fatal(err)
	}
	steps, _ := json.Marshal(shown.Steps)
	if string(steps) != "[]" || !strings.Contains(shown.Statement, p.Task.Answer.EN) {
		t.Errorf("got the hints %s, and the statement %s", steps, shown.Statement)
	}
}

func TestNoLessonSendsItsReaderToTheCommand(t *testing.T) {
	all, err := Texts(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	lessons := 0
	for name, data := range all {
		if !strings.HasPrefix(name, "lesson-") {
			continue
		}
		lessons++
		if found := regexp.MustCompile(`.{0,40}(?:gridlock| --[a-z]{3,}[ )]).{0,40}`).Find(data); found != nil {
			t.Errorf("%s has %s", name, found)
		}
	}
	if lessons == 0 {
		t.Error("there are no lessons")
	}
}
