package kattis

import (
	"path"
	"testing"
	"time"

	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/problem"
)

// patience is long enough that a busy machine cannot fail a test.
const patience = time.Minute

// smallBytes bounds the inputs that every submission meets. A safe of that size overflows Python's stack.
const smallBytes = 8000

// submit builds a submission, and runs it on the package's inputs of at most so many bytes.
func (m made) submit(t *testing.T, program File, mostBytes int) (tester *check.Tester, failures []check.Trial) {
	t.Helper()
	toolFor(t, program)
	spec := runner.Spec{Path: save(t, t.TempDir(), program), Editions: m.Editions, Style: problem.StdinStyle, Memory: memoryMB << 20, Stack: 64 << 20}
	built, err := runner.Build(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(built.Close)
	tester = judge.NewTester(m.Problem, built, judge.Options{Seed: 1, TimeLimit: patience})
	for _, f := range m.matching(t, "data/*/*.in") {
		if len(f.Text) > mostBytes {
			continue
		}
		trial, err := tester.Try(t.Context(), problem.Case{Name: f.Path, Input: m.parse(t, f)}, check.Conditions{Limit: patience})
		if err != nil {
			t.Fatal(err)
		}
		if !trial.Passed() {
			failures = append(failures, trial)
		} else if _, exact := problem.Compare(trial.Run.Answer, trial.Expected); !exact {
			t.Errorf("%s: a judge would not take %q for %q", f.Path, trial.Run.Answer, trial.Expected)
		}
	}
	return tester, failures
}

func TestAcceptedSubmissionsPass(t *testing.T) {
	eachPackage(t, func(t *testing.T, m made) {
		for _, program := range m.matching(t, "submissions/accepted/*") {
			t.Run(path.Base(program.Path), func(t *testing.T) {
				if testing.Short() && path.Ext(program.Path) != ".py" {
					t.Skip("compiling takes seconds")
				}
				mostBytes := smallBytes
				if path.Ext(program.Path) == ".cpp" {
					mostBytes = 1 << 30
				}
				_, failures := m.submit(t, program, mostBytes)
				for _, failed := range failures {
					t.Errorf("%s: %s, %+v", failed.Name, failed.Verdict, failed.Run)
				}
			})
		}
	})
}

func TestEachMistakeHasASubmissionThatIsNamedSo(t *testing.T) {
	folders := map[verdict.Verdict]string{verdict.WrongAnswer: "submissions/wrong_answer", verdict.RuntimeError: "submissions/run_time_error"}
	eachPackage(t, func(t *testing.T, m made) {
		for _, mistake := range m.Mistakes {
			t.Run(mistake.ID, func(t *testing.T) {
				program := m.matching(t, "submissions/*/"+mistake.ID+".py")[0]
				tester, failures := m.submit(t, program, smallBytes)
				if len(failures) == 0 {
					t.Fatal("it passes")
				}
				// Some judges go on after a failure, so all must be of the one verdict.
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
