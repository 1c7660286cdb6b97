package check

import (
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/runner"
)

// Verdict is a judge's word for an outcome.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	CompileError Verdict = "CE"
)

func judge(run runner.Run, expected string) Verdict {
	switch run.Status {
	case runner.Crashed:
		return RuntimeError
	case runner.TimedOut:
		return TimeLimit
	case runner.OutOfMemory:
		return MemoryLimit
	case runner.Flooded:
		return OutputLimit
	}
	if same, _ := compare(run.Answer, expected); !same {
		return WrongAnswer
	}
	return Accepted
}

// compare goes word by word. Exact means that the spelling is right too.
func compare(got, expected string) (same, exact bool) {
	gotWords, wantWords := strings.Fields(got), strings.Fields(expected)
	if len(gotWords) != len(wantWords) {
		return false, false
	}
	exact = true
	for i, want := range wantWords {
		if gotWords[i] == want {
			continue
		}
		a, okA := value(gotWords[i])
		b, okB := value(want)
		if exact = false; !okA || !okB || a != b {
			return false, false
		}
	}
	return true, exact
}

// value reads a number or a truth value, in any spelling.
func value(word string) (float64, bool) {
	switch word = strings.ToLower(strings.Trim(word, `"'`)); word {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil && strings.Trim(word, "0123456789.e+-") == ""
}
