package solution

import (
	"context"

	"github.com/gridlock/gridlock/internal/judge/recording"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem"
)

// Watcher is a solution whose lines and tables can be recorded as it runs.
type Watcher interface {
	// Watch runs a job on the solution's own source, which it fills in. It returns
	// nil if the language cannot be watched, or the run left no recording.
	Watch(context.Context, recording.Job) (*recording.Recording, error)
}

// NewJob puts an input in an edition's form, with bounds that keep watching quick.
func NewJob(e problem.Edition, in problem.Input) recording.Job {
	job := recording.Job{Steps: 20_000, Seconds: 2}
	if e.Function == nil {
		job.Stdin = string(e.Text(in))
		return job
	}
	job.Function = e.Function.Name
	job.Characters = e.Function.Cells == problem.CharacterCell
	if e.Function.AsOnLeetCode {
		job.Site = source.PythonSite
	}
	for _, g := range in.Grids() {
		job.Args = append(job.Args, problem.Numbers(g))
	}
	return job
}
