// Package problem says what a problem is, in parts: the judges' editions of it, the space of
// its inputs, an oracle for the right answers, a checker that compares answers, and perhaps a
// tutor. Package builtin has the problems that come with gridlock.
package problem

import (
	"bufio"
	"context"
	"errors"

	"github.com/gridlock/gridlock/internal/msg"
)

// Problem is all that the commands know of one.
type Problem struct {
	Name string
	// Korean is the name that a Korean user may give instead.
	Korean string
	Task   Task
	// Editions stand in the order of preference.
	Editions []Edition
	// Samples are the statement's examples. There is at least one.
	Samples []Case
	Inputs  Space
	Oracle  Oracle
	Checker Checker // nil for [Compare]
	Tutor   *Tutor  // nil if nothing is known of the usual solutions
	// OfUser is set for a folder. It may then be of any kind.
	OfUser bool
	// Path, if set, is that folder as the user's shell takes it. Without one, a report has no replay command.
	Path string
	// Tried, if set, says what a pass rests on.
	Tried msg.Notice
	// Unproven says why an input may not be known to be valid, and how to change that.
	Unproven msg.Text
}

// ErrFaulty matches an error that is a fault in the problem itself, so that no solution can be judged.
var ErrFaulty = errors.New("the problem is at fault")

// Task says in a few words what is asked.
type Task struct {
	Title msg.Text
	// Answer can follow "return" or "print". The Korean ends in its object particle, 을 or 를.
	Answer msg.Text
	// Bounds states an edition's limits on the size.
	Bounds func(Limits) msg.Text
	// Prints is the type of the answer on standard output.
	Prints Scalar
}

// Input is one input of a problem. Nothing changes it. A failure to write shows when the writer is flushed.
type Input interface {
	Size() Size
	// Weight is about how many values it holds. It tells small from large.
	Weight() int
	// WriteText writes it as standard input.
	WriteText(*bufio.Writer)
	// WriteArg writes a function's i-th argument as JSON of that type, on one line.
	WriteArg(w *bufio.Writer, i int, as Type)
}

// Typed lets a function of one problem's own type of input stand where any [Input] is taken.
func Typed[In Input, Result any](f func(In) Result) func(Input) Result {
	return func(in Input) Result { return f(in.(In)) }
}

// Case is an input with a name.
type Case struct {
	Name   string
	Input  Input
	Recipe *Recipe // nil unless a generator made it
	// Solved, if set, is the oracle's answer, asked once for many solutions.
	Solved *Answer
	// Secret is set if no student may see it.
	Secret bool
}

// Weight is that of the input.
func (c Case) Weight() int { return c.Input.Weight() }

// Checker judges an answer to an input, beside the oracle's.
type Checker func(ctx context.Context, in Input, got, want Value) (Match, error)

// Check judges an answer.
func (p *Problem) Check(ctx context.Context, in Input, got, want Value) (Match, error) {
	if p.Checker == nil {
		return Compare(got, want), nil
	}
	return p.Checker(ctx, in, got, want)
}

// WithOracle returns another problem on the same inputs. What was known of this one's answers does not hold for it.
func (p Problem) WithOracle(o Oracle) *Problem {
	p.Oracle, p.Checker, p.Tutor = o, nil, nil
	return &p
}
