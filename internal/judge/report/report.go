// Package report holds the outcome of a check as one value. Every renderer reads
// that value alone, so none can lack a hint that another has.
package report

import (
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/judge/state"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// Report is the outcome of a check.
type Report struct {
	Problem    string
	Judge      problem.Judge
	Seed       uint64
	Verdict    verdict.Verdict
	Language   string
	Style      problem.Style
	Cases      int // run in the search, the failing one included
	TimeLimit  time.Duration
	ExactLimit bool // it is the user's own, and has no margin
	Confined   bool
	HasSecrets bool // some cases are for no student's eyes
	Slowest    Timing
	Warnings   []msg.Notice

	Compiler string      // its message, for a compile error
	Failure  *Failure    // for every other verdict but Accepted
	Given    []GivenCase // the user's own cases, if only those ran
	Findings
	// FixWanted is set if the user asked for the edit, so that its absence is said.
	FixWanted bool
}

// GivenCase is how one of the user's own cases went.
type GivenCase struct {
	Name     string
	Verdict  verdict.Verdict
	Expected string
	Run      solution.Run
}

// Timing is what one case took.
type Timing struct {
	Case   string
	Time   time.Duration
	Memory int64 // 0 if the process ended too soon to tell
}

// Failure is the input that breaks a solution.
type Failure struct {
	Case    string // the case that failed, from which the input was shrunk
	Input   string // in the solution's own style; empty if it is too large to hold
	Replay  string // the command that writes the input, if a generator made it
	Save    string // the command that saves the input
	Shrunk  bool   // the input is no longer that of the case
	Minimal bool   // no move of the problem shrinks it further

	Counterexample problem.Case
	Expected       string
	Run            solution.Run
	// Samples has the counterexample last, after any inputs that must run before it in one process.
	Samples []cases.Sample
	Trace   scene.Trace // its result proves Expected; it has no frames for a reference's answer
}

// Findings are what was observed of the solution's own code. Each may be missing.
type Findings struct {
	// Mistakes are the known mistakes that together explain the failures, the chief one first.
	Mistakes []msg.Notice
	// LessonStep is the step of the lesson that helps, or 0.
	LessonStep int
	Pattern    *Pattern
	Where      *Where
	Fix        string // a unified diff
	Fixed      string // the whole text after it
	Growth     *Growth
	Watched    *state.Watched // the failing run, line by line
	// Hints are all further advice.
	Hints []msg.Notice
	// Next is the one thing to try now. It is empty if that is to read LessonStep.
	Next         msg.Text
	NextIsLesson bool
}

// The steps of every lesson that a report points to.
const (
	IdeaStep    = 3
	MistakeStep = 7
)

// SearchUnfinished is the id of the hint that time ran out. It says nothing of the
// solution, and so is the last.
const SearchUnfinished = "search-unfinished"

// AccessDenied is the id of the hint that confinement stopped the code. It is the first.
const AccessDenied = "access-denied"

// PassedOver is the id of the hint that the reference declined some inputs.
const PassedOver = "passed-over"

// Pattern is what the failing inputs have in common.
type Pattern struct {
	Rule          msg.Text
	Text          msg.Text // the rule, with the counts
	With, Without Tally
}

// Tally counts some inputs, and those of them that failed.
type Tally struct {
	Cases  int `json:"cases"`
	Failed int `json:"failed"`
}

// Basis is the kind of evidence for a line.
type Basis string

// The kinds of evidence, from the strongest.
const (
	Repair  Basis = "repair"
	Partial Basis = "partial"
	Crash   Basis = "crash"
	Fact    Basis = "fact"
	State   Basis = "state"
	Answer  Basis = "answer"
	Profile Basis = "profile"
)

// Where is the place of a fault in the user's file.
type Where struct {
	Lines  []int          // of the text that ran, from 1
	Places []source.Place // the same, as the user sees them
	Code   []string       // the text of those lines
	Basis  Basis
	Text   msg.Text
}

// Growth is how the time of a slow solution grows.
type Growth struct {
	Exponent float64  // time grows as the side to this power
	Of       msg.Text // the word for that side
	Text     msg.Text
}
