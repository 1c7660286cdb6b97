package runner

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/gridlock/gridlock/internal/judge/recording"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem"
)

// Watch runs a Python solution under the tracer, with the limits of any other run.
func (p *Program) Watch(ctx context.Context, job recording.Job) (*recording.Recording, error) {
	if p.file == nil || p.lang.Language != source.Python {
		return nil, nil
	}
	dir, err := os.MkdirTemp(p.dir, "watch-")
	if err != nil {
		return nil, cannotWrite(err)
	}
	defer removeAll(dir)
	tracer, jobFile, result := filepath.Join(dir, "tracer.py"), filepath.Join(dir, "job.json"), filepath.Join(dir, "recording.json")
	job.Source = p.file.Text
	jobText, _ := json.Marshal(job) // it holds only texts and numbers
	if err := cmp.Or(os.WriteFile(tracer, []byte(recording.Tracer), 0o600), os.WriteFile(jobFile, jobText, 0o600)); err != nil {
		return nil, cannotWrite(err)
	}

	// To the runner, the tracer is a program that reads standard input.
	interpreter := p.command(launch{mode: once})[0]
	traced := *p
	traced.edition = problem.Edition{}
	traced.command = func(launch) []string { return []string{interpreter, "-B", tracer, jobFile, result, p.home()} }
	limit := time.Duration(job.Seconds*float64(time.Second)) + time.Second
	if _, err := traced.runFresh(ctx, solution.Request{Stdin: []byte(job.Stdin), Limit: limit}); err != nil {
		return nil, err
	}
	return p.placed(readRecording(result)), nil
}

// placed tells the recording of a notebook which cell each line is from.
func (p *Program) placed(r *recording.Recording) *recording.Recording {
	if r == nil || p.file.Place(len(r.Source)).Cell == 0 {
		return r
	}
	for i := range r.Source {
		r.Places = append(r.Places, recording.Place(p.file.Place(i+1)))
	}
	return r
}

// readRecording returns nil if the run was stopped before it wrote a whole one.
func readRecording(path string) *recording.Recording {
	var r recording.Recording
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &r) != nil || len(r.Steps) == 0 {
		return nil
	}
	return &r
}
