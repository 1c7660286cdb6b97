package kattis

import (
	"path"
	"testing"
	"time"

	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/longtest"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/run/runner"
)

// patience is long enough that a busy machine cannot fail a test.
const patience = time.Minute

// enoughFailures ends a run, to save time.
const enoughFailures = 5

// meets says which inputs a program is run on. C++ is quick enough for all, and Java
// costs most for each. A safe of 8000 bytes overflows Python's stack.
func meets(program File, number int, input File) bool {
	small := len(input.Text) <= 8000
	switch path.Ext(program.Path) {
	case ".cpp":
		return true
	case ".java":
		return small && number%8 == 0
	}
	return small
}

// submit builds a submission, and runs it on the package's inputs.
func (m made) submit(t *testing.T, program File) (tester *check.Tester, failures []check.Trial) {
	t.Helper()
	toolFor(t, program)
	spec := runner.Spec{Path: save(t, t.TempDir(), program), Editions: m.Editions, Style: problem.StdinStyle, Stack: 64 << 20}
	built, err := runner.Build(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(built.Close)
	tester = judge.NewTester(m.Problem, built, judge.Options{Seed: 1, TimeLimit: patience})
	for i, f := range m.matching(t, "data/*/*.in") {
		if !meets(program, i, f) || len(failures) == enoughFailures {
			continue
		}
		trial, err := tester.Try(t.Context(), problem.Case{Name: f.Path, Input: m.parse(t, f)}, check.Conditions{Limit: patience})
		if err != nil {
			t.Fatal(err)
		}
		if !trial.Passed() {
			failures = append(failures, trial)
		} else if trial.Match != problem.Exact {
			t.Errorf("%s: a judge would not take %q for %q", f.Path, trial.Run.Answer, trial.Expected)
		}
	}
	return tester, failures
}

func TestAcceptedSubmissionsPass(t *testing.T) {
	eachPackage(t, func(t *testing.T, m made) {
		for _, program := range m.matching(t, "submissions/accepted/*") {
			t.Run(path.Base(program.Path), func(t *testing.T) {
				if !longtest.Wanted() && path.Ext(program.Path) != ".py" {
					t.Skip("compiling takes seconds")
				}
				_, failures := m.submit(t, program)
				for _, failed := range failures {
					t.Errorf("%s: %s, %+v", failed.Name, failed.Verdict, failed.Run)
				}
			})
		}
	})
}

func TestEachMistakeHasASubmissionThatIsNamedSo(t *testing.T) {
	longtest.Mark(t)
	folders := map[verdict.Verdict]string{verdict.WrongAnswer: "submissions/wrong_answer", verdict.RuntimeError: "submissions/run_time_error"}
	eachPackage(t, func(t *testing.T, m made) {
		mistakes, err := m.Tutor.Mistakes()
		if err != nil {
			t.Fatal(err)
		}
		for _, mistake := range mistakes {
			t.Run(mistake.ID, func(t *testing.T) {
				program := m.matching(t, "submissions/*/"+mistake.ID+".py")[0]
				tester, failures := m.submit(t, program)
				if len(failures) == 0 {
					t.Fatal("it passes")
				}
				// Some judges go on after a failure, so each must be of the one verdict.
				for _, failed := range failures {
					if folders[failed.Verdict] != path.Dir(program.Path) {
						t.Errorf("%s gets %s on %s", program.Path, failed.Verdict, failed.Name)
					}
				}
				named, err := diagnose.Mistakes(t.Context(), tester, failures[0])
				if err != nil || len(named) != 1 || named[0].ID != mistake.ID {
					t.Errorf("it is named %v, %v", named, err)
				}
			})
		}
	})
}
