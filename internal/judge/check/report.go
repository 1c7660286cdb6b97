package check

import (
	"time"

	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// Options say what to check, and how.
type Options struct {
	Solution  runner.Spec
	Seed      uint64
	Budget    time.Duration
	TimeLimit time.Duration // 0 for the default
	// Progress, if set, is told what is going on. It must be quick.
	Progress func(status msg.Text)
}

// Report is the outcome of a check.
type Report struct {
	Verdict   Verdict
	Language  string
	Style     runner.Style
	TwoStyles bool // the file ran as a program, but has a solution too
	Cases     int  // run in the search, the failing one included
	TimeLimit time.Duration
	Compiler  string   // its message, for CompileError
	Failure   *Failure // for every verdict but Accepted and CompileError
	Mistake   *Mistake
	Warnings  []Notice
	Slowest   Timing
}

// Timing is what one case took.
type Timing struct {
	Case   string
	Time   time.Duration
	Memory int64 // 0 if the process ended too soon to tell
}

// Failure is the input that breaks a solution.
type Failure struct {
	Sample   Sample
	Input    string // in the solution's own style; empty if it is too large, and then
	Replay   string // the command that writes it
	Expected string
	Run      runner.Run
	Trace    scene.Trace // its result proves Expected
	Minimal  bool        // no move of the problem shrinks it further
}
