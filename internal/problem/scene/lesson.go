package scene

import (
	"github.com/gridlock/gridlock/internal/msg"
)

// Lesson is a statement, and steps that give the solution away little by little.
type Lesson struct {
	Title     msg.Text
	Statement []Block
	Steps     []Step
}

// Step is one step of a lesson.
type Step struct {
	Title  msg.Text
	Blocks []Block
}

// Block shows whichever of its parts are set, in this order.
type Block struct {
	Heading, Text msg.Text
	Code          string
	Frame         *Frame
	// InWorkbench, if set, stands in there for a text and a code that speak of the command.
	InWorkbench msg.Text
}

// Prose returns a block for each paragraph.
func Prose(paragraphs ...msg.Text) []Block {
	blocks := make([]Block, len(paragraphs))
	for i, text := range paragraphs {
		blocks[i].Text = text
	}
	return blocks
}

// StepTitle numbers the i-th step from 1.
func StepTitle(i int, s Step) msg.Text { return msg.T("Step %d: %s", "%d단계: %s", i+1, s.Title) }
