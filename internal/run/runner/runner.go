// Package runner builds a solution's source file, and runs it as a process.
//
// A submission is what is built. Each runtime has a file here with the function that builds
// it, and a driver, which speaks package protocol. The result is an executable. Every
// process, of a tool or of a solution, starts through the launcher.
package runner

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding"

	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// Spec says what to run.
type Spec struct {
	Path    string   // a source file, or else
	Command []string // a program that reads standard input
	// Editions are those that the solution may be for. Style narrows them.
	Editions []problem.Edition
	Style    problem.Style
	// Memory and Stack replace the edition's, unless they are 0. The runtime's own memory is added.
	Memory, Stack int64
	Encoding      encoding.Encoding // of the file; nil for UTF-8
	// Confinement is nil to run with the user's rights, as a command always does. It
	// is to be set only once the probe of package confine has passed.
	Confinement *Confinement
	// Headers are further folders in which C and C++ find what they include.
	Headers []string
	// Unoptimised has C and C++ built in a third of the time, to run more slowly.
	Unoptimised bool
	// Origins, if the file is among copies, turns their paths into those that messages are to name.
	Origins *strings.Replacer
}

// Program is a [solution.Solution] that is a process. The caller must Close it.
type Program struct {
	*submission
	built
	// unusedFunction is set if the file runs as a program, but has the function too.
	unusedFunction bool
	unbatchable    bool // its variants compile only one by one
}

// built is what a runtime makes of a submission. Only the executable is never missing.
type built struct {
	executable
	warnings []msg.Notice

	// variants builds many edited texts at once, batchSize at best.
	variants  func(context.Context, *batch) error
	batchSize int
	// sampled returns an executable whose runs write down samples.
	sampled func() (executable, error)
	// sanitized returns one that says where it misuses memory, built with further flags.
	sanitized func(ctx context.Context, flags ...string) (executable, error)
}

// Build prepares a solution, without changing its file. Only a
// [solution.CompileError] is the solution's fault.
func Build(ctx context.Context, spec Spec) (*Program, error) {
	if spec.Command != nil {
		return adoptCommand(spec)
	}
	file, edition, err := source.Open(spec.Path, spec.Encoding, spec.Editions, spec.Style)
	if err != nil {
		return nil, err
	}
	if spec.Origins != nil {
		file.Path = spec.Origins.Replace(file.Path)
	}
	s, err := newSubmission(file, edition, edition.Resources(file.Language.Runtime, spec.Memory, spec.Stack), spec.Confinement, &sync.Map{})
	if err != nil {
		return nil, err
	}
	s.origins, s.unoptimised = spec.Origins, spec.Unoptimised
	for _, folder := range spec.Headers {
		s.includes = append(s.includes, realPath(folder))
	}
	s.tools.libraries = slices.Clone(s.includes)
	p, err := s.buildWithCompanions(ctx, spec.Editions)
	if fault := asFault(err); fault != nil {
		err = s.blame(ctx, fault)
	}
	if err != nil {
		s.close()
		return nil, err
	}
	guessedStdin := spec.Style == problem.AnyStyle && edition.Function == nil
	p.unusedFunction = guessedStdin && file.HasFunction(spec.Editions)
	return p, nil
}

// Close ends every process that is left, and removes every file.
func (p *Program) Close() { p.close() }

// Info describes the solution.
func (p *Program) Info() solution.Info {
	info := p.info()
	info.UnusedFunction, info.Warnings = p.unusedFunction, p.warnings
	return info
}

// Source returns the user's file, or nil for a command.
func (p *Program) Source() *source.File { return p.file }

// Run runs one case. It shares a process only where the language and the code allow it.
func (p *Program) Run(ctx context.Context, r solution.Request) (solution.Run, error) {
	start := p.runShared
	if r.Fresh || !p.shareable {
		start = p.runFresh
	}
	run, err := start(ctx, r)
	if err == nil && run.Fresh && run.Status == solution.Crashed {
		err = p.excuse(run.Stderr)
	}
	run.Stderr, run.Prints = p.tidy(run.Stderr), p.withOrigins(run.Prints)
	return run, err
}

// Rebuild builds another text as the file was built. If the text does not
// compile, the error is a [solution.CompileError].
func (p *Program) Rebuild(ctx context.Context, text string) (solution.Closable, error) {
	return p.rebuild(ctx, text, false)
}

// RebuildSanitized is Rebuild, but C and C++ check their indexes and their arithmetic where the compiler can.
func (p *Program) RebuildSanitized(ctx context.Context, text string) (solution.Closable, error) {
	return p.rebuild(ctx, text, true)
}

func (p *Program) rebuild(ctx context.Context, text string, checked bool) (solution.Closable, error) {
	s, err := newSubmission(p.file.Edited(text), p.edition, p.resources, p.tools.confinement, p.tools.asked)
	if err != nil {
		return nil, err
	}
	s.unoptimised, s.checked = checked, checked
	edited, err := s.build(ctx)
	if fault := asFault(err); fault != nil {
		err = &solution.CompileError{Output: s.tidy(fault.Output), Info: s.info()}
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return edited, nil
}

// Profile runs a request until it ends or its limit passes, and returns each line's share
// of the time. It returns nil if the language has no sampler, or the run was too short.
//
// A sampler adds to the file in GRIDLOCK_SAMPLES as it goes, since the run may be stopped.
func (p *Program) Profile(ctx context.Context, r solution.Request) (map[int]float64, error) {
	if p.sampled == nil {
		return nil, nil
	}
	folder, err := p.work.newFolder(runsFolder, "profile-")
	if err != nil {
		return nil, err
	}
	defer p.work.remove(folder)
	file := p.work.path(folder, "samples")
	sampled, err := p.sampled()
	if err != nil {
		return nil, err
	}
	if _, err := sampled.with("GRIDLOCK_SAMPLES="+file).runFresh(ctx, r); err != nil {
		return nil, err
	}
	samples, _ := os.ReadFile(file) // there is none if the run ended at once
	return protocol.LineShares(string(samples), strings.Count(p.file.Text, "\n")+1), nil
}
