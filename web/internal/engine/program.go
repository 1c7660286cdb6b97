package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cputime"
	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/recording"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// loadTime is allowed for what is not the solution's own work, such as compiling it.
const loadTime = 10 * time.Second

// A program is a [solution.Solution] whose runs go to a worker of the page.
type program struct {
	session *session
	file    *source.File
	edition problem.Edition
	// dirties is set if a run may change its worker in a way that the next would see.
	dirties bool
	// trusted is set for a folder's own programs. They share no worker with a solution.
	trusted bool
	// variant is set for an edited text that is only being tried.
	variant bool
	// guarded holds the JavaScript text with each choice of guards that has been needed.
	guarded map[guards]string
}

var (
	_ solution.Editable = (*program)(nil)
	_ solution.Watcher  = (*program)(nil)
	_ solution.Profiler = (*program)(nil)
	_ solution.Batcher  = (*program)(nil)
)

// openSolution returns the call's code as a program.
func (s *session) openSolution() (*program, error) {
	file, err := source.New(fileName(s.language()), []byte(s.Code))
	if err != nil {
		return nil, err
	}
	return s.open(file, s.problem.Editions, s.style())
}

// style leaves the choice to the code, unless there is nothing that it could read.
func (s *session) style() problem.Style {
	if s.folder != nil && s.folder.TakesNoInput() {
		return problem.StdinStyle
	}
	return problem.AnyStyle
}

func (s *session) open(file *source.File, editions []problem.Edition, style problem.Style) (*program, error) {
	edition, err := editionOf(file, editions, style)
	// Python's worker goes back to its start so quickly that no code need be trusted.
	// In JavaScript each run gets all but the language's own objects anew.
	dirties := file.Language == language.Python || file.MayChangeBuiltins()
	return &program{session: s, file: file, edition: edition, dirties: dirties}, err
}

// editionOf finds the one that a file is written for.
func editionOf(file *source.File, editions []problem.Edition, style problem.Style) (problem.Edition, error) {
	edition, err := file.Edition(editions, style)
	if err != nil {
		return edition, noEntry(editions, style)
	}
	return edition, file.RefuseOtherTypes(edition.Function)
}

// noEntry stands in for the command's own refusal, which speaks of its flags.
func noEntry(editions []problem.Edition, style problem.Style) error {
	var ways []msg.Text
	for _, e := range editions {
		way := msg.T("code that reads standard input", "표준 입력을 읽는 코드")
		if e.Function != nil && e.Function.Name == "" {
			way = msg.T("a class Solution with one method", "메서드가 하나인 Solution 클래스")
		} else if e.Function != nil {
			way = msg.T("the function %s", "%s 함수", e.Function)
		}
		if !slices.Contains(ways, way) && (style == problem.AnyStyle || style == e.Style()) {
			ways = append(ways, way)
		}
	}
	return msg.T("There is nothing to run. The solution needs one of these: %s.", "실행할 코드를 찾지 못했습니다. 풀이에 다음 중 하나가 있어야 합니다: %s", msg.Join("; ", ways...))
}

func (p *program) slowness() float64 { return p.session.slowness(p.file.Language) }

func (p *program) resources() problem.Resources {
	return p.edition.Resources(p.file.Language.Runtime, 0, 0)
}

// Info gives a slower browser as much more time.
func (p *program) Info() solution.Info {
	limit := p.resources().Time
	scaled := time.Duration(float64(limit) * p.slowness()).Round(time.Second / 2)
	return solution.Info{Language: p.file.Language.Name, Edition: p.edition, TimeLimit: max(limit, scaled)}
}

func (p *program) newJob(mode string, limit time.Duration) job {
	j := job{
		Language: strings.ToLower(p.file.Language.Name), Trusted: p.trusted,
		Mode: mode, Code: p.file.Text, Milliseconds: limit.Seconds() * 1000, Dirties: p.dirties,
		MostOutput: cmp.Or(p.edition.Output, protocol.MaxAnswer), MostErrors: protocol.MaxPrints, MostMemory: p.resources().Memory,
	}
	if f := p.edition.Function; f != nil {
		j.Function, j.Site = f.Name, p.file.Site(p.edition)
		j.MostOutput = protocol.MaxPrints
	}
	return j
}

func (p *program) spell(r solution.Request) string { return string(protocol.Encode(p.edition, r)) }

func (p *program) jobFor(r solution.Request) job {
	j := p.newJob("run", r.Limit)
	j.Request, j.AllPrints, j.Brief = p.spell(r), r.AllPrints, p.variant
	j.NeedsClean = p.dirties && r.Fresh && !p.variant
	if p.file.Language != language.JavaScript {
		return j
	}
	j.NeedsClean = p.dirties && !p.variant // a new worker is cheap here
	// The runs whose time counts must not be slowed. A runaway shows on a short input already.
	const longestShortRequest = 20_000
	isTimed := r.Fresh && !p.variant
	j.Code = p.withGuards(guards{loops: !isTimed, growth: !isTimed || len(j.Request) <= longestShortRequest})
	return j
}

func (p *program) withGuards(wanted guards) string {
	if p.guarded == nil {
		p.guarded = map[guards]string{}
	}
	if p.guarded[wanted] == "" {
		p.guarded[wanted] = addGuards(p.file, wanted)
	}
	return p.guarded[wanted]
}

// compile returns a [solution.CompileError] for a syntax error.
func (p *program) compile(ctx context.Context) error {
	if p.file.IsModule() {
		return noModules()
	}
	done, err := p.session.runJob(ctx, p.newJob("compile", loadTime))
	switch {
	case err != nil, done.Ending == finished:
		return err
	case done.Ending == failed:
		return cmp.Or(p.file.OnlyOnLeetCode(p.edition, done.Stderr), error(&solution.CompileError{Output: strings.TrimSpace(done.Stderr), Info: p.Info()}))
	}
	return brokenRuntime(done.Stderr)
}

// Run returns a [browserLimit] where the browser is why a run failed.
func (p *program) Run(ctx context.Context, r solution.Request) (solution.Run, error) {
	began := time.Now()
	done, err := p.session.runJob(ctx, p.jobFor(r))
	cputime.Charge(ctx, time.Since(began)) // a browser has only the wall's clock
	if done.Ending == timedOut && !p.variant && r.Limit > p.Info().TimeLimit {
		done, err = p.retryIfBusy(ctx, r, done)
	}
	if err != nil {
		return solution.Run{}, err
	}
	run := done.asRun(p.edition)
	run.Fresh = r.Fresh
	if p.variant {
		return run, nil
	}
	fault := p.browserFault(r, done, run)
	// Where a reference meets the browser's limits, the input is passed over. Another may still show a fault.
	if limit, ok := errors.AsType[*browserLimit](fault); ok && p.trusted {
		p.session.referenceLimit = cmp.Or(p.session.referenceLimit, limit)
		return run, nil
	}
	return run, fault
}

// Call runs a checker, a validator or a generator.
func (p *program) Call(ctx context.Context, c solution.Call) (solution.Run, error) {
	j := p.jobFor(solution.Request{Input: problem.Literal{Text: c.Stdin}, Limit: c.Limit})
	for i, text := range c.Files {
		j.Files = append(j.Files, jobFile{fmt.Sprint("/tmp/argument-", i), text})
		j.Args = append(j.Args, j.Files[i].Path)
	}
	j.Args = append(j.Args, c.Args...)
	done, err := p.session.runJob(ctx, j)
	if err != nil {
		return solution.Run{}, err
	}
	run := done.asRun(p.edition)
	return run, p.browserFault(solution.Request{Input: problem.Literal{Text: c.Stdin}}, done, run)
}

// CountRight spares each case its trip to the worker and back, which takes longer than a small run.
func (p *program) CountRight(ctx context.Context, requests []solution.Request, answers []problem.Value) (int, error) {
	// The time is short, as an endless case will run once more on its own.
	const batchTime = 100 * time.Millisecond
	j := p.jobFor(solution.Request{Input: requests[0].Input, Limit: batchTime})
	if j.NeedsClean {
		return 0, nil
	}
	j.Brief = true
	for i, r := range requests {
		j.Batch = append(j.Batch, batchCase{Request: p.spell(r), Answer: answers[i].String()})
	}
	done, err := p.session.runJob(ctx, j)
	return done.Right, err
}

// retryIfBusy gives a run that has used its whole limit a longer one, if the machine has slowed
// down since the limit was set. A browser has only the wall's clock, which counts other programs' time too.
func (p *program) retryIfBusy(ctx context.Context, r solution.Request, first jobResult) (jobResult, error) {
	const noise = 1.5
	pace, err := p.session.runJob(ctx, p.newJob("pace", loadTime))
	slowdown := pace.Slowness / p.slowness()
	if err != nil || slowdown < noise || first.Printed > protocol.MaxAnswer {
		return first, err
	}
	p.session.tell(msg.T("this computer is busy, so the case runs again with more time", "컴퓨터가 바빠서 시간을 더 주고 다시 실행하는 중"))
	j := p.jobFor(r)
	j.Milliseconds *= slowdown
	again, err := p.session.runJob(ctx, j)
	again.Milliseconds /= slowdown
	return again, err
}

func (p *program) Source() *source.File { return p.file }

func (p *program) edited(text string) *program {
	return &program{session: p.session, file: p.file.Edited(text), edition: p.edition, dirties: p.dirties}
}

// Rebuild takes any text: one that does not compile crashes when it runs.
func (p *program) Rebuild(_ context.Context, text string) (solution.Closable, error) {
	return p.edited(text), nil
}

func (p *program) Close() {}

func (p *program) BatchSize() int { return 50 }

func (p *program) BuildVariants(_ context.Context, texts []string) ([]solution.Solution, func(), error) {
	variants := make([]solution.Solution, len(texts))
	for i, text := range texts {
		edited := p.edited(text)
		edited.variant = true
		variants[i] = edited
	}
	return variants, func() {}, nil
}

func (p *program) Watch(ctx context.Context, watched recording.Job) (*recording.Recording, error) {
	if p.file.Language != language.Python {
		return nil, nil
	}
	watched.Source, watched.Site = p.file.Text, p.file.Site(p.edition)
	watched.Seconds *= p.slowness()
	request, _ := json.Marshal(watched) // it holds only texts and numbers
	j := p.newJob("watch", time.Duration(watched.Seconds*float64(time.Second))+time.Second)
	j.Request, j.NeedsClean = string(request), true
	done, err := p.session.runJob(ctx, j)
	var r recording.Recording
	if err != nil || json.Unmarshal([]byte(done.Value), &r) != nil || len(r.Steps) == 0 {
		return nil, err
	}
	return &r, nil
}

// Profile knows only Python, as a browser lets no page sample JavaScript.
func (p *program) Profile(ctx context.Context, r solution.Request) (map[int]float64, error) {
	if p.file.Language != language.Python {
		return nil, nil
	}
	j := p.jobFor(r)
	j.Mode = "profile"
	done, err := p.session.runJob(ctx, j)
	return protocol.LineShares(done.Samples, strings.Count(p.file.Text, "\n")+1), err
}
