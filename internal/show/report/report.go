// Package report holds the outcome of a check as one value, and renders it. Every
// renderer reads that value alone, so none can lack a hint that another has.
package report

import (
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// Report is the outcome of a check.
type Report struct {
	Problem   string
	Seed      uint64
	Verdict   verdict.Verdict
	Language  string
	Style     problem.Style
	Cases     int // run in the search, the failing one included
	TimeLimit time.Duration
	Slowest   check.Timing
	Warnings  []msg.Notice

	Compiler string   // its message, for a compile error
	Failure  *Failure // for every other verdict but Accepted
	Mistake  *msg.Notice
	Lesson   string // the command that says more about the mistake
	Hints    []msg.Notice
}

// Failure is the input that breaks a solution.
type Failure struct {
	Sample   cases.Sample
	Input    string // in the solution's own style; empty if it is too large, and then
	Replay   string // the command that writes it
	Minimal  bool   // no move of the problem shrinks it further
	Expected string
	Run      solution.Run
	Trace    scene.Trace // its result proves Expected
}
