// Package repair searches for the smallest edit that mends a solution.
//
// Nearly every edit is wrong, so the search is built to refute one quickly: edits
// are built in batches, and each meets first the inputs that have refuted others.
// An edit mends the solution once it passes the counterexample, the core's small
// cases, and seeded cases that played no part in the search. One that mends more
// inputs than it breaks is kept, and later tried together with a second edit.
package repair

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/cputime"
	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// mostPartialFixes is how many edits that help are tried with a second one.
const mostPartialFixes = 3

// Options guide a search.
type Options struct {
	// Time is how long the search may take, by a [cputime.Meter].
	Time      time.Duration
	CrashLine int // 0 if there is none
	// Failures are other cases that the solution is known to fail.
	Failures []check.Trial
	// WholeCore asks whether the edit passes the whole core. The time that this
	// takes does not count.
	WholeCore bool
	// OnPatch, if set, gets the first edit that mends the solution, before the whole core is tried.
	OnPatch func(*Patch)
	// Watch, if set, is asked for what runs show, once the commonest slips are ruled out. The counterexample is the first input.
	Watch func(ctx context.Context, failing, passing []problem.Input) edits.Seen
}

// Patch is an edit that mends a solution, or else a part of it.
type Patch struct {
	edits.Edit
	Text       string // the edited source
	Passed     int    // how many inputs it was seen to pass
	PassesCore bool
	// Unmended is set for an edit that leaves some failures, and breaks no pass. Passed then counts the failures that it mends.
	Unmended int
}

// A partialFix is an edit that helps, but does not suffice.
type partialFix struct {
	edits.Edit
	gain int
}

// A search is one under way.
type search struct {
	*check.Tester
	editable solution.Editable
	opts     Options
	meter    *cputime.Meter
	suite    *suite
	// alone is set if the failure shows only in a build of its own, as one that
	// comes from memory out of bounds may.
	alone bool

	partialFixes []partialFix
	tried        map[string]bool // the edited texts so far
	// fallback is the first edit that passed the suite, but not the whole core.
	fallback *Patch
	// partial is the edit that mends most, of those that break nothing.
	partial *Patch
}

// ErrOutOfTime means that edits were left to try, and none had mended the solution.
var ErrOutOfTime = errors.New("the search ran out of time")

// Find returns the likeliest edit that mends a solution, or else a part of it, or nil. The
// solution must be [solution.Editable], and have failed. A part may come with [ErrOutOfTime].
func Find(ctx context.Context, t *check.Tester, found check.Result, opts Options) (*Patch, error) {
	t.Tell(msg.T("looking for the line", "문제가 있는 줄을 찾는 중"))
	ctx, meter := cputime.Start(ctx)
	s := &search{Tester: t, editable: t.Solution.(solution.Editable), opts: opts, meter: meter, tried: map[string]bool{}}
	patch, err := s.find(ctx, found)
	patch = cmp.Or(patch, s.fallback)
	switch {
	case !errors.Is(err, context.Canceled) || ctx.Err() != nil:
		return cmp.Or(patch, s.partial), err
	case patch == nil:
		s.watch(ctx)
		return s.partial, ErrOutOfTime
	}
	return patch, nil
}

func (s *search) find(ctx context.Context, found check.Result) (*Patch, error) {
	var err error
	if s.suite, err = newSuite(ctx, s.Tester, found, s.meter, s.opts.Time); err != nil {
		return nil, err
	}
	s.suite.addFailures(s.opts.Failures)
	clues := edits.Clues{
		Line: s.opts.CrashLine, Side: found.Failure.Input.Size().Longest(), Stuck: found.Failure.Stopped(),
		Phrases: s.suite.phrases(), Huge: regex.Of(`\d{5}`).MatchString(found.Failure.Expected.String() + " " + found.Failure.Run.Answer.String()),
	}
	all := edits.List(s.editable.Source(), clues)
	if patch, err := s.growArrays(ctx, all); patch != nil || err != nil {
		return patch, err
	}
	commonest := func() []edits.Edit { return all[:leading(all, edits.Edit.Likeliest)] }
	usual := func() []edits.Edit { return all[:leading(all, edits.Edit.Likely)] }
	// Watching costs as much as a few hundred edits, and most slips are found before that.
	if patch, err := s.tryAll(ctx, commonest(), s.meter.Spent()+s.opts.Time/8); patch != nil || err != nil {
		return patch, err
	}
	clues.Seen = s.watch(ctx)
	all = edits.List(s.editable.Source(), clues)
	// Two usual slips are likelier than one rare one, but cost more to find.
	rounds := []func() []edits.Edit{
		usual,
		func() []edits.Edit { return s.withPartialFixes(commonest(), 1) },
		func() []edits.Edit { return s.withPartialFixes(usual(), 1) },
		func() []edits.Edit { return all },
		func() []edits.Edit { return s.withPartialFixes(all, mostPartialFixes) },
	}
	for _, round := range rounds {
		if patch, err := s.tryAll(ctx, round(), noPause); patch != nil || err != nil {
			return patch, err
		}
	}
	return nil, nil
}

// watch runs once, even if the time is up: what it finds may be all that there is.
// It passes over a solution that is stuck, as each run would take its whole time.
func (s *search) watch(ctx context.Context) edits.Seen {
	watch, before := s.opts.Watch, s.meter.Spent()
	if s.opts.Watch = nil; watch == nil || s.suite == nil || s.suite.failure.Stopped() {
		return edits.Seen{}
	}
	ctx, cancel := s.meter.WithLimit(ctx, before+s.opts.Time)
	defer cancel()
	failing := append([]*test{s.suite.counterexample}, s.suite.failing...)
	return watch(ctx, inputsOf(failing), inputsOf(s.suite.passing))
}

// untried returns the edits that no batch has had yet.
func (s *search) untried(list []edits.Edit) []edits.Edit {
	return slices.DeleteFunc(slices.Clone(list), func(e edits.Edit) bool { return s.tried[e.Apply(s.editable.Source().Text)] })
}

// growArrays tries the first few edits alone if they make arrays larger in C or C++.
// In a batch an array has other neighbours, so its overflow may not show.
func (s *search) growArrays(ctx context.Context, all []edits.Edit) (*Patch, error) {
	const few = 2
	if !s.editable.Source().Language.Syntax.UncheckedIndex {
		return nil, nil
	}
	growing := leading(all, func(e edits.Edit) bool { return e.Topic == edits.ShortArray })
	s.alone = true
	defer func() { s.alone = false }()
	return s.tryAll(ctx, all[:min(growing, few)], noPause)
}

// leading counts the edits before the first that is not so.
func leading(list []edits.Edit, so func(edits.Edit) bool) int {
	n := 0
	for n < len(list) && so(list[n]) {
		n++
	}
	return n
}

// withPartialFixes joins each edit to the few that helped most, the likely edits first.
func (s *search) withPartialFixes(seconds []edits.Edit, count int) []edits.Edit {
	slices.SortStableFunc(s.partialFixes, func(a, b partialFix) int { return b.gain - a.gain })
	var pairs []edits.Edit
	for _, second := range seconds {
		for _, first := range s.partialFixes[:min(len(s.partialFixes), count)] {
			if both, ok := edits.Join(first.Edit, second); ok {
				pairs = append(pairs, both)
			}
		}
	}
	return pairs
}

const noPause = time.Duration(math.MaxInt64)

// tryAll returns the first of the edits that mends the solution. It starts no batch once the meter has passed pauseAt.
func (s *search) tryAll(ctx context.Context, list []edits.Edit, pauseAt time.Duration) (*Patch, error) {
	for list = s.untried(list); len(list) > 0 && s.meter.Spent() < pauseAt; {
		size := s.editable.BatchSize()
		if s.alone {
			size = 1
		}
		batch := list[:min(size, len(list))]
		first, err := s.firstToPass(ctx, batch)
		switch {
		case errors.Is(err, errHidden):
			s.alone = true
			continue
		case err != nil:
			return nil, err
		case first >= 0:
			batch = batch[:first+1]
			if patch, err := s.confirm(ctx, batch[first]); patch != nil || err != nil {
				return patch, err
			}
		}
		for _, e := range batch {
			s.tried[e.Apply(s.editable.Source().Text)] = true
		}
		list = list[len(batch):]
	}
	return nil, nil
}

// errHidden means that the failure does not show in a batch.
var errHidden = errors.New("the unedited text passes in a batch")

// firstToPass returns the index of the first edit that passes the suite, or -1.
func (s *search) firstToPass(ctx context.Context, batch []edits.Edit) (int, error) {
	ctx, cancel := s.meter.WithLimit(ctx, s.opts.Time)
	defer cancel()
	variants, release, err := s.build(ctx, batch)
	if err != nil {
		return 0, err
	}
	defer release()

	scores := make([]score, len(batch))
	var anyPassed atomic.Bool
	err = parallel.Range(ctx, check.Lanes(), len(batch), 1, func(_, i, _ int) (err error) {
		if variants[i] != nil && !anyPassed.Load() {
			scores[i], err = s.suite.evaluate(ctx, variants[i], batch[i])
			anyPassed.CompareAndSwap(false, scores[i].passed)
		}
		return err
	})
	if first := slices.IndexFunc(scores, func(m score) bool { return m.passed }); first >= 0 {
		return first, nil
	}
	for i, m := range scores {
		if m.isHarmless && batch[i].Topic != edits.Unreached && err == nil { // that edit can mask any fault
			err = s.weighPartial(ctx, variants[i], batch[i])
		}
		if m.gain > 0 {
			s.partialFixes = append(s.partialFixes, partialFix{batch[i], m.gain})
		}
	}
	return -1, err
}

// weighPartial keeps an edit if it mends a fair share of the failures, and more than any other.
// A few may be mended by chance.
func (s *search) weighPartial(ctx context.Context, edited solution.Solution, e edits.Edit) error {
	least := max(3, len(s.suite.failing)/5)
	if s.partial != nil {
		least = s.partial.Passed + 1
	}
	mended, err := s.suite.mendedWithoutHarm(ctx, edited, least)
	if mended >= least {
		s.partial = &Patch{Edit: e, Passed: mended, Unmended: max(1+len(s.suite.failing)-mended, 1)}
	}
	return err
}

// build returns a solution for each edit, or nil where it does not compile.
func (s *search) build(ctx context.Context, batch []edits.Edit) ([]solution.Solution, func(), error) {
	original := s.editable.Source().Text
	if s.alone {
		built, err := s.rebuild(ctx, batch[0].Apply(original))
		if built == nil {
			return []solution.Solution{nil}, func() {}, err
		}
		return []solution.Solution{built}, built.Close, nil
	}
	// The first is the original, to show that a batch fails as the real build does.
	texts := []string{original}
	for _, e := range batch {
		texts = append(texts, e.Apply(original))
	}
	variants, release, err := s.editable.BuildVariants(ctx, texts)
	if err != nil {
		return nil, nil, err
	}
	if err := s.suite.control(ctx, variants[0]); err != nil {
		release()
		return nil, nil, err
	}
	return variants[1:], release, nil
}

// rebuild returns nil for a text that cannot be built, which is no error here.
func (s *search) rebuild(ctx context.Context, text string) (solution.Closable, error) {
	built, err := s.editable.Rebuild(ctx, text)
	if err != nil {
		return nil, ctx.Err()
	}
	return built, nil
}

// confirm builds an edit as the user would. It returns nil if the edit fails then.
func (s *search) confirm(ctx context.Context, e edits.Edit) (*Patch, error) {
	patch := &Patch{Edit: e, Text: e.Apply(s.editable.Source().Text), Passed: s.suite.size()}
	built, err := s.rebuild(ctx, patch.Text)
	if built == nil {
		return nil, err
	}
	defer built.Close()
	tester := *s.Tester
	tester.Solution = built
	if sound, err := s.suite.holdsFor(ctx, &tester, s.alone); !sound || err != nil {
		return nil, err
	}
	if !s.opts.WholeCore {
		return patch, nil
	}

	if s.opts.OnPatch != nil && s.fallback == nil {
		s.opts.OnPatch(patch)
	}
	before := s.meter.Spent()
	result, err := tester.Search(ctx, 0)
	s.opts.Time += s.meter.Spent() - before
	if result.Failure == nil || err != nil {
		patch.PassesCore = err == nil
		return patch, err
	}
	// Another edit may do better, unless this one is right and the method slow.
	s.fallback = cmp.Or(s.fallback, patch)
	if result.Failure.Stopped() {
		return s.fallback, nil
	}
	s.suite.add(result.Failure.Trial)
	return nil, nil
}
