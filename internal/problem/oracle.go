package problem

import (
	"context"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
)

// Oracle gives the right answers.
type Oracle interface {
	// Answer may take a shortcut, and say so, unless certain is set. An error ends the check.
	Answer(ctx context.Context, in Input, certain bool) (Answer, error)
	// Tally counts the inputs that it has answered and declined.
	Tally() Tally
}

// Answer is what an oracle says of an input.
type Answer struct {
	Value
	// Declined is set if the input has no right answer, and so is passed over.
	Declined bool
	// Hung is set if it was declined as a reference did not end, though the input is tiny.
	Hung bool
	// Tentative is set if it took a shortcut. No failure may rest on such an answer.
	Tentative bool
	// Time is what a reference took for it.
	Time time.Duration
	// Stored is set if it is the text of a file, which for a function spells a returned value.
	Stored bool
}

// Saved spells the answer for a file, without its last line end. A program's keeps its first spaces.
func (a Answer) Saved() string {
	if a.Kind == Words {
		return strings.TrimSuffix(a.Text, "\n")
	}
	return a.String()
}

// Solver is an oracle that is a Go function. It spells its answer as [Returned] reads it.
type Solver func(Input) string

// Answer never fails or declines.
func (solve Solver) Answer(_ context.Context, in Input, _ bool) (Answer, error) {
	return Answer{Value: Returned(solve(in))}, nil
}

// Tally is empty.
func (Solver) Tally() Tally { return Tally{} }

// Solve returns the right answer as it is printed, or "" if the oracle gives none.
func (p *Problem) Solve(in Input) string {
	answer, _ := p.Oracle.Answer(context.Background(), in, true)
	return strings.TrimSpace(answer.Text)
}

// Tally counts different inputs by what an oracle did with them.
type Tally struct {
	Answered, Rejected, TooSlow int
	Disagreed                   int // among several references
	Invalid                     int // by a validator, of those that it answered
	// Complaint is the end of its error output on the first input that it rejected.
	Complaint string
}

// fewestJudged is how many different inputs a pass must rest on, if most were passed over.
const fewestJudged = 20

// Declined returns how many inputs were passed over.
func (t Tally) Declined() int { return t.Rejected + t.TooSlow + t.Disagreed + t.Invalid }

// Summary says what was passed over.
func (t Tally) Summary() msg.Text {
	text := msg.T("The reference answered %d different inputs. It rejected %d and was too slow for %d, and those were passed over.",
		"기준 풀이가 답한 서로 다른 입력은 %d개입니다. 거부한 입력 %d개와 너무 오래 걸리는 입력 %d개는 건너뛰었습니다.", t.Answered, t.Rejected, t.TooSlow)
	if t.Disagreed > 0 {
		text = msg.T("%s So were %d on which the references disagree.", "%s 기준 풀이끼리 답이 다른 입력 %d개도 건너뛰었습니다.", text, t.Disagreed)
	}
	if t.Invalid > 0 {
		text = msg.T("%s So were %d that the validator rejects.", "%s 검증기가 거부한 입력 %d개도 건너뛰었습니다.", text, t.Invalid)
	}
	return text
}

// Enough refuses a pass that rests on almost nothing.
func (t Tally) Enough() error {
	if t.Declined() == 0 || t.Answered >= fewestJudged || t.Answered > t.Declined() {
		return nil
	}
	return t.Refusal(msg.T("almost no input is left to check.", "검사할 입력이 거의 남지 않았습니다."))
}

// Refusal follows a reason for giving no verdict with the counts.
func (t Tally) Refusal(why msg.Text) error {
	text := msg.Join(" ", why, t.Summary())
	if t.Complaint != "" {
		text = msg.T("%s It said: %s", "%s 기준 풀이의 오류: %s", text, t.Complaint)
	}
	return text
}
