package check

import (
	"slices"
	"time"

	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/msg"
)

// Naming a mistake.
//
// The suspects are the wrong models that go wrong on the counterexample just as
// the solution does. The probes then run, and a suspect is cleared as soon as
// the solution answers otherwise. To save time a probe is passed over if the
// suspects all agree on it and its kind and size have been tried enough, both
// where they are right and where they are wrong. A mistake is named only if a
// suspect is left whose wrong answers the solution has given several times, and
// never if it always says the same: a model may do that on the probes by chance.

const (
	probesPerKind  = 4
	enoughEvidence = 3
	diagnoseTime   = 30 * time.Second
)

type suspect struct {
	model    int
	evidence int // wrong answers that it foretold
}

func (g Guess) foretells(run runner.Run) bool {
	same, _ := compare(run.Answer, g.Answer)
	return g.Answer == "" || same && run.Status == runner.Answered
}

func (c *checker[In]) diagnose(failed trial[In]) (*Mistake, error) {
	if failed.run.Overflow && c.Overflow != nil {
		return c.mistake(c.Overflow(failed.In)), nil
	}
	// No model recurses, so none could explain an overflow.
	if failed.verdict != WrongAnswer && failed.verdict != RuntimeError || failed.run.Overflow || c.disputed(failed.In) {
		return nil, nil
	}
	c.tell(msg.T("looking for the mistake", "어떤 실수인지 알아보는 중"))
	first := c.Models(failed.In)
	var suspects []suspect
	for i, g := range first {
		if !g.Aside && g.foretells(failed.run) {
			suspects = append(suspects, suspect{model: i})
		}
	}
	suspects, err := c.question(suspects)
	if err != nil {
		return nil, err
	}
	for _, m := range c.Mistakes {
		if slices.ContainsFunc(suspects, func(s suspect) bool { return first[s.model].Mistake == m.ID && s.evidence >= enoughEvidence }) {
			return &m, nil
		}
	}
	return nil, nil
}

// question runs the probes, and returns the suspects that are left.
func (c *checker[In]) question(suspects []suspect) ([]suspect, error) {
	type class struct {
		kind  string
		size  Size
		wrong bool
	}
	asked, deadline := map[class]int{}, time.Now().Add(diagnoseTime)
	answers := map[string]bool{}
	for _, r := range c.Probes {
		if len(suspects) == 0 || time.Now().After(deadline) {
			return nil, nil
		}
		probe := c.make(r.under(c.opts.Seed))
		guesses, expected := c.Models(probe.In), c.Answer(probe.In)
		lead := guesses[suspects[0].model].Answer
		split := slices.ContainsFunc(suspects, func(s suspect) bool { return guesses[s.model].Answer != lead })
		kind, size := class{kind: r.Kind, wrong: lead != expected}, class{size: r.Size, wrong: lead != expected}
		if c.disputed(probe.In) || !split && (lead == "" || asked[kind] >= probesPerKind && asked[size] > 0) {
			continue
		}
		asked[kind]++
		asked[size]++
		t, err := c.try(probe, c.lanes[0], min(c.patience(), 5*time.Second))
		if err != nil {
			return nil, err
		}
		answers[t.run.Answer] = true
		suspects = slices.DeleteFunc(suspects, func(s suspect) bool { return !guesses[s.model].foretells(t.run) })
		for i, s := range suspects {
			if g := guesses[s.model]; g.Answer != "" && g.Answer != expected && !g.Aside {
				suspects[i].evidence++
			}
		}
	}
	if len(answers) < 2 {
		return nil, nil
	}
	return suspects, nil
}

func (p *Problem[In]) mistake(id string) *Mistake {
	if i := slices.IndexFunc(p.Mistakes, func(m Mistake) bool { return m.ID == id }); i >= 0 {
		return &p.Mistakes[i]
	}
	return nil
}
