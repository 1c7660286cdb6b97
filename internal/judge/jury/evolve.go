package jury

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// Chance seldom makes the input that a wrong idea fails on, such as a maze whose path must wind.
// But such an input tends to have a rare answer, and small edits lead there one step at a time.

const (
	editsTried     = 1500
	heaviestEdited = 150 // a weight
	slowReference  = 2 * time.Second
)

// evolve is a described problem's [problem.Plan.Batch]: the edits of small inputs that give the reference a new answer.
func (j *Jury) evolve(ctx context.Context, seed uint64, n int) ([]problem.Case, error) {
	if n > 0 {
		return nil, nil
	}
	j.opts.Progress(msg.T("looking for inputs with rare answers", "답이 드문 입력을 찾는 중"))
	space, rng := &j.Problem.Inputs, rand.New(rand.NewPCG(seed, 2))
	kinds := problem.Undisputed(space.Generators)
	var kept []problem.Case
	answers := map[string]bool{}
	// Where nearly every answer is new, answers tell nothing, and it soon ends.
	for try, until := 0, time.Now().Add(slowReference); try < editsTried && len(kept) < editsTried/5 && (j.unhurried || time.Now().Before(until)); try++ {
		c := space.Make(problem.Recipe{Kind: kinds[rng.IntN(len(kinds))], Size: space.Plan.SmallSize(rng), Seed: uint64(rng.Uint32())})
		if len(kept) > 0 && try%10 > 0 {
			parent := kept[max(rng.IntN(len(kept)), rng.IntN(len(kept)))] // the later, the rarer
			c = problem.Case{Name: "edited-" + parent.Input.Size().String(), Input: space.Vary(rng, parent.Input)}
		}
		if c.Weight() > heaviestEdited {
			continue
		}
		answer, err := j.Problem.Oracle.Answer(ctx, c.Input, false)
		if err != nil {
			return nil, err
		}
		if key := c.Input.Size().String() + " " + answer.String(); !answer.Declined && !answers[key] {
			answers[key], kept = true, append(kept, c)
		}
	}
	return kept, nil
}
