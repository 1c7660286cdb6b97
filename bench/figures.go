package main

import (
	"fmt"
	"slices"
)

// printFigures sums up the trials of one mode of folders.
func printFigures(mode string, problems []*publicProblem, trials []*trial) {
	right := having(trials, func(t *trial) bool { return !t.wrong })
	wrong := having(trials, func(t *trial) bool { return t.wrong })
	public := having(wrong, func(t *trial) bool { return t.repository != "" })
	written := having(wrong, func(t *trial) bool { return t.repository == "" })
	valid := func(t *trial) bool { return t.valid }

	fmt.Println()
	header("Given the "+mode, *problemSet)
	row("Right solutions that fail or differ", share(right, (*trial).failed))
	row("… on an input that the validator accepts", share(having(right, (*trial).failed), valid))
	row("Right solutions that met only the tests", share(right, func(t *trial) bool {
		return slices.ContainsFunc(t.Hints, func(h hint) bool { return h.ID == "only-tests" })
	}))
	row("Right solutions with no verdict, or CE", share(right, func(t *trial) bool { return !t.failed() && t.Verdict != "AC" }))
	row("Wrong solutions caught on a valid input", share(wrong, valid))
	row("… public ones", share(public, valid))
	row("… model-written ones", share(written, valid))
	row("Wrong solutions' inputs that the validator accepts", share(having(wrong, (*trial).failed), valid))
	if mode != byDescription {
		return
	}
	caught := having(wrong, valid)
	passed := having(right, func(t *trial) bool { return t.Verdict == "AC" })
	row("Descriptions that fit", share(problems, func(p *publicProblem) bool { return p.unsaid == "" }))
	row("Caught on under 200 bytes", share(caught, func(t *trial) bool { return len(t.Input) < 200 }))
	row("Caught, with a labelled line", share(caught, func(t *trial) bool { return t.names(t.lines) }))
	row("Python: time to a counterexample", pythonTimes(caught))
	row("Python: time of a pass", pythonTimes(passed))
}

func having[T any](items []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !holds(item) })
}

func share[T any](items []T, holds func(T) bool) string {
	if len(items) == 0 {
		return "-"
	}
	n := len(having(items, holds))
	return fmt.Sprintf("%d of %d (%d%%)", n, len(items), 100*n/len(items))
}

func pythonTimes(trials []*trial) string {
	var seconds []float64
	for _, t := range trials {
		if t.Language == "Python" {
			seconds = append(seconds, t.seconds)
		}
	}
	if len(seconds) == 0 {
		return "-"
	}
	slices.Sort(seconds)
	return fmt.Sprintf("median %.1f s, at most %.1f s", seconds[len(seconds)/2], slices.Max(seconds))
}
