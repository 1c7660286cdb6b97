package starter

import (
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// DescribeFolder tells a folder's problem what its starters need: what is asked, and what a program reads and prints.
func DescribeFolder(f *folder.Folder, p *problem.Problem) {
	p.Task.Answer, p.Task.Prints = msg.T("the answer", "답을"), problem.String
	if t := folder.TypeOf(f.Answers()); t == (problem.Type{Scalar: problem.Int64}) {
		p.Task.Prints = t.Scalar
	}
	switch {
	case f.Described != nil && f.Described.Function == "":
		p.Inputs.Layout = f.Described.Layout()
	case f.TakesNoInput():
		p.Inputs.Layout = []problem.Part{}
	default:
		text := problem.Field{Name: "text", Scalar: problem.String, Spaced: true}
		p.Inputs.Layout = []problem.Part{{Body: []problem.Part{{Forms: [][]problem.Field{{text}}}}}}
	}
}
