package engine

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/problem"
)

// A job is one run of the learner's code. web/src/engine/messages.ts describes its fields.
type job struct {
	ID           int     `json:"id"`
	Language     string  `json:"language"`
	Trusted      bool    `json:"trusted"`
	Mode         string  `json:"mode"`
	Code         string  `json:"code"`
	Function     string  `json:"function"`
	Site         string  `json:"site"`
	MostMemory   int64   `json:"mostMemory"`
	Request      string  `json:"request"`
	Milliseconds float64 `json:"milliseconds"`
	MostOutput   int64   `json:"mostOutput"`
	MostErrors   int     `json:"mostErrors"`
	AllPrints    bool    `json:"allPrints"`
	Brief        bool    `json:"brief"`
	NeedsClean   bool    `json:"needsClean"`
	Dirties      bool    `json:"dirties"`

	Args  []string    `json:"args,omitempty"`
	Files []jobFile   `json:"files,omitempty"`
	Batch []batchCase `json:"batch,omitempty"`
}

// A jobFile is one that a job's arguments name.
type jobFile struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// A batchCase is one case of a batch.
type batchCase struct {
	Request string `json:"request"`
	Answer  string `json:"answer"`
}

// A jobResult is what came of a job.
type jobResult struct {
	Ending       ending  `json:"ending"`
	Value        string  `json:"value"`
	Stdout       string  `json:"stdout"`
	Stderr       string  `json:"stderr"`
	Printed      int64   `json:"printed"`
	Exit         string  `json:"exit"`
	Slowness     float64 `json:"slowness"`
	Right        int     `json:"right"`
	GrewOnLine   int     `json:"grewOnLine"`
	Samples      string  `json:"samples"`
	Milliseconds float64 `json:"milliseconds"`
}

type ending string

const (
	finished    ending = "finished"
	failed      ending = "failed"
	timedOut    ending = "timed-out"
	flooded     ending = "flooded"
	outOfMemory ending = "out-of-memory" // it took more than the judge gives
	starved     ending = "starved"       // the browser had no more to give
	overflowed  ending = "overflowed"    // the browser's own stack
	broken      ending = "broken"
)

func (r jobResult) asRun(e problem.Edition) solution.Run {
	run := solution.Run{
		Answer: problem.Printed(r.Stdout), Stderr: strings.Trim(r.Stderr, "\n"), Exit: r.Exit,
		Time: time.Duration(r.Milliseconds * float64(time.Millisecond)),
	}
	if e.Function != nil {
		run.Earlier, run.Answer = protocol.Answers(r.Value)
		run.Prints = r.Stdout
	}
	switch {
	case r.Ending == flooded, r.Ending == timedOut && r.Printed > cmp.Or(e.Output, protocol.MaxAnswer):
		run.Status = solution.Flooded
	case r.Ending == timedOut:
		run.Status = solution.TimedOut
	case r.Ending == outOfMemory, r.Ending == starved:
		run.Status = solution.OutOfMemory
	default:
		run = protocol.Ended(run, r.Ending == finished)
	}
	if run.Status != solution.Answered {
		status, _ := strconv.Atoi(strings.TrimPrefix(r.Exit, "exit status ")) // an exception has none
		run.Code = cmp.Or(status, 1)
	}
	return run
}
