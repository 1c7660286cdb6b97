// Package lesson puts a problem's lesson together, with a counterexample for each mistake.
package lesson

import (
	"cmp"
	"context"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/prose"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// Of returns a problem's lesson, with its code in some of the [Languages].
func Of(ctx context.Context, p *problem.Problem, languages ...*language.Language) (scene.Lesson, error) {
	if !p.Tutor.Has("lesson") {
		return statementOnly(p), nil
	}
	sections, errText := prose.Read(p.Tutor.Files, "lesson")
	figures, errFigures := figuresOf(ctx, p, languages)
	if err := cmp.Or(errText, errFigures); err != nil {
		return scene.Lesson{}, err
	}
	steps := make([]scene.Step, len(sections))
	for i, s := range sections {
		steps[i].Title = s.Title
		for _, part := range s.Parts {
			blocks, known := figures[part.Figure]
			if part.Figure == "" {
				blocks = []scene.Block{{Text: part.Text, Code: part.Code}}
			} else if !known {
				return scene.Lesson{}, msg.T("the lesson names an unknown figure: %s", "해설에 알 수 없는 그림이 있습니다: %s", part.Figure)
			}
			steps[i].Blocks = append(steps[i].Blocks, blocks...)
		}
	}
	return scene.Lesson{Title: steps[0].Title, Statement: steps[0].Blocks, Steps: steps[1:]}, nil
}

// figuresOf returns what a lesson's text can name: the parts that are made in the same
// way for every lesson, and the problem's own.
func figuresOf(ctx context.Context, p *problem.Problem, languages []*language.Language) (map[string][]scene.Block, error) {
	trace, errTrace := p.Tutor.Trace(ctx, p.Samples[0].Input)
	code, errCode := codeBlocks(p, languages)
	mistakes, errMistakes := mistakeBlocks(p)
	if err := cmp.Or(errTrace, errCode, errMistakes); err != nil {
		return nil, err
	}
	figures := map[string][]scene.Block{
		"example":       gridsOnly(trace.Frames[0]),
		"example-input": rawInput(p),
		"how-to-check":  howToCheck(p),
		"code":          code,
		"trace":         traceBlocks(p, trace),
		"mistakes":      mistakes,
	}
	if p.Tutor.Figures != nil {
		for name, frame := range p.Tutor.Figures() {
			figures[name] = gridsOnly(frame)
		}
	}
	return figures, nil
}

func howToCheck(p *problem.Problem) []scene.Block {
	return []scene.Block{{
		Text:        msg.T("Try your solution with gridlock check %s FILE.", "풀이는 gridlock check %s FILE 명령으로 검사해 보세요.", p.Name),
		InWorkbench: msg.T(`To try your solution, press "Check".`, `풀이는 "검사하기"를 눌러 확인해 보세요.`),
	}}
}

func gridsOnly(f scene.Frame) []scene.Block {
	f.Text = nil
	return []scene.Block{{Frame: &f}}
}

// traceBlocks shows the main frames of a trace, and how to get another.
func traceBlocks(p *problem.Problem, t scene.Trace) []scene.Block {
	var blocks []scene.Block
	for _, f := range t.Frames {
		if !f.Minor {
			blocks = append(blocks, scene.Block{Heading: f.Title, Frame: &f})
		}
	}
	return append(blocks, scene.Block{
		Text: msg.T("To trace any input of your own:", "내 입력으로 같은 과정을 보려면 이렇게 합니다."),
		Code: "gridlock " + p.Name + " input.txt --explain",

		InWorkbench: msg.T(`To trace any input of your own, open "Explore".`, `내 입력으로 같은 과정을 보려면 "탐색"을 여세요.`),
	})
}

// statementOnly stands in for the lesson of a problem that has none.
func statementOnly(p *problem.Problem) scene.Lesson {
	task := scene.Prose(
		msg.T("Give %s.", "%s 구하세요.", p.Task.Answer),
		msg.T("Input: %s.", "입력: %s", p.Task.Bounds(p.Editions[0].Limits)))
	return scene.Lesson{Title: p.Task.Title, Statement: append(task, rawInput(p)...)}
}

// rawInput shows the first example as a program reads it.
func rawInput(p *problem.Problem) []scene.Block {
	stdin, ok := problem.FirstInStyle(p.Editions, problem.StdinStyle)
	if !ok {
		return nil
	}
	return []scene.Block{{
		Text: msg.T("On standard input it looks like this:", "표준 입력으로는 이렇게 주어집니다."),
		Code: strings.TrimSpace(string(stdin.Text(p.Samples[0].Input))),
	}}
}
