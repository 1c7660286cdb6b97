package runner

import (
	"context"
	"strings"
	"sync"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem"
)

// A submission is one text to build for an edition, and the place to build it in.
type submission struct {
	file      *source.File // nil for a command
	language  *language.Language
	edition   problem.Edition
	resources problem.Resources

	work     workspace
	tools    *launcher
	copyName string            // of the file's copy in the workspace
	origins  *strings.Replacer // see Spec
	includes []string          // the Headers of the Spec

	unoptimised bool // see Spec
	checked     bool // see RebuildSanitized
}

// newSubmission makes the workspace, so the caller must close it. Asked holds what
// is already known of the tools.
func newSubmission(file *source.File, e problem.Edition, r problem.Resources, c *Confinement, asked *sync.Map) (*submission, error) {
	work, err := newWorkspace()
	if err != nil {
		return nil, err
	}
	tools := &launcher{
		work: work, home: file.Folder, defines: e.Judge.Rules().Defines,
		toolchain: file.Language.Tools.Install, asked: asked, confinement: c,
	}
	tools.inherited = tools.userEnvironment()
	return &submission{file: file, language: file.Language, edition: e, resources: r, work: work, tools: tools, copyName: file.Language.Tools.File}, nil
}

func (s *submission) build(ctx context.Context) (*Program, error) {
	builders := map[problem.Runtime]func(context.Context, *submission) (built, error){
		problem.Python: buildPython,
		problem.Node:   buildJavaScript,
		problem.Native: buildNative,
		problem.JVM:    buildJVM,
		problem.Go:     buildGo,
	}
	b, err := builders[s.language.Runtime](ctx, s)
	return &Program{submission: s, built: b, unbatchable: len(s.file.Companions) > 0}, err
}

func (s *submission) close() {
	s.tools.close()
	s.work.remove("")
}

func (s *submission) info() solution.Info {
	usual := s.language.Tools.UsualStack
	return solution.Info{
		Language: s.language.Name, Edition: s.edition, TimeLimit: s.resources.Time, Confined: s.tools.confinement != nil,
		LargerStack: s.edition.Function != nil && usual > 0 && s.resources.Stack > usual,
	}
}

// newExecutable returns one that starts with a command, under the submission's limits.
func (s *submission) newExecutable(command func(launch) []string, env ...string) executable {
	return executable{
		launcher: s.tools, edition: s.edition, command: command, env: env,
		memory: s.resources.Memory + s.resources.OwnMemory, stack: s.resources.Stack,
	}
}

// binary returns an executable that is a file of the workspace.
func (s *submission) binary(name string, env ...string) executable {
	return s.newExecutable(func(launch) []string { return []string{s.work.path(exeName(name))} }, env...)
}

// functionName is the name that the driver calls, or "-" for a program.
func (s *submission) functionName() string {
	if s.edition.Function == nil {
		return "-"
	}
	return s.edition.Function.Name
}

func (s *submission) asOnLeetCode() bool {
	return s.edition.Function != nil && s.edition.Function.AsOnLeetCode
}

// asSubmitted gives a file of a compiled language what its judge adds to it.
func (s *submission) asSubmitted(f *source.File) *source.File {
	if s.language == language.Java {
		f = f.WithoutTests(s.functionName())
	}
	if s.asOnLeetCode() {
		return f.AsSubmitted(s.edition.Function)
	}
	return f
}
