package check

import (
	"cmp"
	"context"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// MistakeStep is the step of every lesson that covers the mistakes.
const MistakeStep = 7

// lessonCells bounds the cases that are searched for a lesson's counterexamples.
const lessonCells = 24

// Learn returns the problem's lesson.
func (p *Problem[In]) Learn(ctx context.Context) (scene.Lesson, error) {
	trace, err := p.Trace(ctx, p.Examples[0].In)
	if err != nil {
		return scene.Lesson{}, err
	}
	style := runner.Stdin
	if p.Params != nil {
		style = runner.Function
	}
	var blocks []scene.Block
	found := p.counterexamples()
	for _, m := range p.Mistakes {
		blocks = append(blocks, scene.Block{Heading: msg.Raw(m.ID), Text: m.Text})
		if ex, ok := found[m.ID]; ok {
			blocks = append(blocks, scene.Block{
				Text: msg.T("The smallest counterexample. The answer is %s, and such a solution says %s:",
					"가장 작은 반례입니다. 정답은 %s인데, 이렇게 풀면 결과는 %s입니다.", p.Answer(ex.in), p.Models(ex.in)[ex.model].Answer),
				Code: strings.TrimSpace(string(p.text(ex.in, style))),
			})
		}
	}
	return p.Lesson(trace, blocks), nil
}

type counterexample[In any] struct {
	in            In
	model, faults int
}

// counterexamples finds one for each mistake that has models. Of the models that
// fail on the smallest size it takes the subtlest, which is wrong on the fewest
// cases, and shrinks its first failure as check would.
func (p *Problem[In]) counterexamples() map[string]counterexample[In] {
	wrong := func(in In, g Guess) bool {
		return g.Answer != "" && !g.Aside && g.Answer != p.Answer(in) && !p.disputed(in) && (p.Telling == nil || p.Telling(in))
	}
	var failures []counterexample[In]
	for _, pending := range p.core(1)[len(p.Examples):] {
		in := pending().In
		if p.Cells(in) > lessonCells {
			break
		}
		expected := p.Answer(in)
		for i, g := range p.Models(in) {
			if i == len(failures) {
				failures = append(failures, counterexample[In]{model: i})
			}
			if g.Answer != expected && wrong(in, g) {
				if failures[i].faults++; failures[i].faults == 1 {
					failures[i].in = in
				}
			}
		}
	}

	found := map[string]counterexample[In]{}
	for i, g := range p.Models(p.Examples[0].In) {
		ex := failures[i]
		if best, ok := found[g.Mistake]; ex.faults > 0 && (!ok || cmp.Or(p.Cells(ex.in)-p.Cells(best.in), ex.faults-best.faults) < 0) {
			found[g.Mistake] = ex
		}
	}
	for id, ex := range found {
		for moves := p.Simpler(ex.in); len(moves) > 0; {
			in, ok := moves[0]()
			if moves = moves[1:]; ok && wrong(in, p.Models(in)[ex.model]) {
				ex.in, moves = in, p.Simpler(in)
			}
		}
		found[id] = ex
	}
	return found
}
