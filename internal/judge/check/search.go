package check

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/msg"
)

const (
	// maxInput is the size, in bytes, above which an input is not shown.
	maxInput = 64 << 10
	// soloCells is the size above which a case runs alone in a fresh process, so
	// that its time and memory are those that a judge would see.
	soloCells = 20_000
	// maxDoubts is how often batches may fail a case that a fresh process passes,
	// before every case gets a fresh process.
	maxDoubts = 3
)

// A checker is one check under way.
type checker[In any] struct {
	*Problem[In]
	ctx     context.Context
	opts    Options
	program *runner.Program
	lanes   []*runner.Lane
	doubts  int
	report  *Report
}

// A trial is a case and what the solution did with it.
type trial[In any] struct {
	Case[In]
	expected string
	run      runner.Run
	verdict  Verdict
	fresh    bool
}

// Check tests a solution. A fault in the solution is a verdict, not an error.
func (p *Problem[In]) Check(ctx context.Context, opts Options) (*Report, error) {
	c := &checker[In]{Problem: p, ctx: ctx, opts: opts, report: &Report{Verdict: Accepted}}
	c.tell(msg.T("building", "빌드하는 중"))
	opts.Solution.Params = p.Params
	program, err := runner.Build(ctx, opts.Solution)
	if fault, ok := errors.AsType[*runner.CompileError](err); ok {
		return &Report{Verdict: CompileError, Compiler: fault.Output}, nil
	} else if err != nil {
		return nil, err
	}
	defer program.Close()
	for range min(runtime.GOMAXPROCS(0), 4) {
		lane := program.NewLane()
		defer lane.Close()
		c.lanes = append(c.lanes, lane)
	}
	c.program, c.report.Language, c.report.Style = program, program.Language(), program.Style
	c.report.TwoStyles = program.TwoStyles()
	if c.report.TimeLimit = cmp.Or(opts.TimeLimit, p.TimeLimit); opts.TimeLimit == 0 && !p.Flat {
		c.report.TimeLimit = program.Allow(p.TimeLimit)
	}

	core := p.core(opts.Seed)
	failed, err := c.search(slices.Values(core), len(core))
	if err == nil && failed == nil {
		failed, err = c.search(p.extra(opts.Seed, time.Now().Add(opts.Budget)), 0)
	}
	if err == nil && failed != nil {
		err = c.conclude(*failed)
	}
	return c.report, err
}

func (c *checker[In]) tell(status msg.Text) {
	if c.opts.Progress != nil {
		c.opts.Progress(status)
	}
}

// patience is how long a case may run: up to twice the limit is only a warning.
func (c *checker[In]) patience() time.Duration { return 2 * c.report.TimeLimit }

// search runs cases, a few side by side, and returns the first failure in their
// order, shrunk and confirmed.
func (c *checker[In]) search(cases iter.Seq[pending[In]], total int) (*shrunk[In], error) {
	next, stop := iter.Pull(cases)
	defer stop()
	var held []Case[In]
	for {
		for len(held) < len(c.lanes) && (len(held) == 0 || !c.solo(held[len(held)-1])) {
			coming, ok := next()
			if !ok {
				break
			}
			// Once a dispute is reported, more such cases could tell nothing new.
			if next := coming(); !c.disputed(next.In) || !c.warned(c.Dispute.ID) {
				held = append(held, next)
			}
		}
		if len(held) == 0 {
			return nil, nil
		}
		n := len(held)
		if n > 1 && c.solo(held[n-1]) {
			n--
		}
		if total > 0 {
			c.tell(msg.T("case %d of %d: %s", "케이스 %d/%d: %s", c.report.Cases+1, total, held[0].Name))
		} else {
			c.tell(msg.T("extra case %d: %s", "추가 케이스 %d: %s", c.report.Cases+1, held[0].Name))
		}
		trials, err := c.together(held[:n], c.patience())
		for i := 0; err == nil && i < n; i++ {
			c.report.Cases++
			var failed *shrunk[In]
			if failed, err = c.examine(trials[i]); failed != nil {
				return failed, err
			}
		}
		if err != nil {
			return nil, err
		}
		held = slices.Delete(held, 0, n)
	}
}

func (c *checker[In]) solo(k Case[In]) bool { return c.Cells(k.In) > soloCells }

func (c *checker[In]) together(cases []Case[In], limit time.Duration) ([]trial[In], error) {
	trials, errs := make([]trial[In], len(cases)), make([]error, len(cases))
	var group sync.WaitGroup
	for i := 1; i < len(cases); i++ {
		group.Go(func() { trials[i], errs[i] = c.try(cases[i], c.lanes[i], limit) })
	}
	trials[0], errs[0] = c.try(cases[0], c.lanes[0], limit)
	group.Wait()
	return trials, cmp.Or(errs...)
}

// try runs a case in a lane, or in a fresh process if lane is nil.
func (c *checker[In]) try(k Case[In], lane *runner.Lane, limit time.Duration) (t trial[In], err error) {
	t = trial[In]{Case: k, expected: c.Answer(k.In)}
	t.fresh = lane == nil || !c.program.Batches() || c.doubts >= maxDoubts || c.solo(k)
	if input := c.request(k.In, c.program.Style); t.fresh {
		t.run, err = c.program.Fresh(c.ctx, input, limit)
	} else {
		t.run, err = lane.Quick(c.ctx, input, limit)
	}
	t.verdict = judge(t.run, t.expected)
	return t, err
}

// examine decides what a trial means. Whatever looks bad runs again, alone and
// in a fresh process, unless it already had one and time played no part.
func (c *checker[In]) examine(t trial[In]) (*shrunk[In], error) {
	excused := c.disputed(t.In) && c.Dispute.OtherAnswer == ""
	// A second run could cost a whole time-out, for no more than a warning.
	if t.verdict != Accepted && excused && (t.fresh || c.runaway(t)) {
		c.warn(c.Dispute.Notice)
		return nil, nil
	}
	var err error
	slow := t.verdict == Accepted && t.run.Time > c.report.TimeLimit && !c.warned(slowID)
	if slow || t.verdict != Accepted && !c.runaway(t) && (!t.fresh || c.opts.Solution.Command != nil) {
		doubted := !t.fresh && t.verdict != Accepted
		if t, err = c.try(t.Case, nil, c.patience()); err != nil {
			return nil, err
		}
		if doubted && t.verdict == Accepted {
			c.doubts++
		}
	}
	if c.runaway(t) && !excused {
		// Shrinking comes first, so that the second run is of the input shown.
		var failed *shrunk[In]
		if failed, t, err = c.shrinkRunaway(t); failed != nil || err != nil {
			return failed, err
		}
	}
	if t.verdict == Accepted {
		c.passed(t)
		return nil, nil
	}
	if other, _ := compare(t.run.Answer, c.Dispute.OtherAnswer); c.disputed(t.In) &&
		(c.Dispute.OtherAnswer == "" || other && t.verdict == WrongAnswer) {
		c.warn(c.Dispute.Notice)
		return nil, nil
	}
	return c.shrinkFailure(t)
}

const slowID = "slow"

func (c *checker[In]) passed(t trial[In]) {
	c.timed(t)
	if t.run.Time > c.report.TimeLimit {
		c.warn(Notice{slowID, msg.T("The case %s took %s, over the limit of %s. The judge may time it out.",
			"%s 케이스가 %s 걸려 제한 시간(%s)을 넘었습니다. 채점 사이트에서는 시간 초과가 날 수 있습니다.",
			t.Name, t.run.Time.Round(time.Millisecond).String(), c.report.TimeLimit.String())})
	}
	if _, exact := compare(t.run.Answer, t.expected); !exact {
		c.warn(Notice{"output-format", msg.T("The answer %s has the right value, but the judge may insist on the spelling %s.",
			"답 %s의 값은 맞지만, 채점 사이트는 %s 표기만 인정할 수 있습니다.", msg.Quote(strings.TrimSpace(t.run.Answer)), msg.Quote(t.expected))})
	}
}

func (c *checker[In]) timed(t trial[In]) {
	if t.run.Time >= c.report.Slowest.Time {
		c.report.Slowest = Timing{t.Name, t.run.Time, t.run.Memory}
	}
}

func (c *checker[In]) warned(id string) bool {
	return slices.ContainsFunc(c.report.Warnings, func(n Notice) bool { return n.ID == id })
}

func (c *checker[In]) warn(n Notice) {
	if !c.warned(n.ID) {
		c.report.Warnings = append(c.report.Warnings, n)
	}
}

// conclude fills in the report for a failure.
func (c *checker[In]) conclude(s shrunk[In]) (err error) {
	c.timed(s.trial)
	style := c.program.Style
	s.run = c.program.Describe(c.ctx, s.run, c.request(s.In, style), c.patience())
	f := &Failure{Sample: c.sample(c.Name+"-counterexample", ready(s.Case)), Expected: s.expected, Run: s.run, Minimal: s.minimal}
	if text := c.text(s.In, style); len(text) > maxInput && s.recipe != nil {
		f.Replay = c.replay(*s.recipe, style)
	} else if f.Input = string(text); style == runner.Function {
		f.Input = strings.TrimSpace(f.Input)
	}
	c.report.Verdict, c.report.Failure = s.verdict, f
	if f.Trace, err = c.Trace(c.ctx, s.In); err != nil {
		return err
	}
	c.report.Mistake, err = c.diagnose(s.trial)
	return err
}
