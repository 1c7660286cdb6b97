package diagnose

import (
	"testing"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/problem"
)

func TestHowAnswersOfSeveralWordsAreOff(t *testing.T) {
	// Each pair is what the solution printed, and the right answer.
	for want, pairs := range map[string][][2]string{
		"wrong-order":     {{"2 1 3", "1 2 3"}, {"BAAB", "ABBA"}, {"1", "1 2"}},
		"same-right-line": {{"[1]\n]", "[1]\n[]"}, {"error", "[]"}},
		"same-wrong-line": {{"error", "[]"}, {"[2]\nerror", "[2]\n[1,2]"}},
		"right-until":     {{"1 2\n1", "1 2\n1 2"}, {"3\n4 5 6", "3\n4 5"}},
		"too-short":       {{"1", "1 1"}, {"0 2", "0 2 0"}},
		"too-long":        {{"1 1", "1"}, {"0 2 0", "0 2"}},
		"":                {{"1 3", "1 2"}, {"4", "4 5"}, {"6 7 8", "6 7"}},
	} {
		var wrong []check.Trial
		for _, pair := range pairs {
			wrong = append(wrong, check.Trial{
				Verdict: verdict.WrongAnswer, Run: solution.Run{Answer: problem.Printed(pair[0])}, Expected: problem.Answer{Value: problem.Printed(pair[1])},
			})
		}
		if got := likenessOfWords(wrong[0], wrong); got.ID != want {
			t.Errorf("%q: got %q, want %q", pairs, got.ID, want)
		}
	}
}
