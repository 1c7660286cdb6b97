package runner

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// knownRight is code that fails only if the tools do. Its answer is rightAnswer.
type knownRight struct {
	program  string // prints its input
	function string // with NAME and PARAMS to fill in
	param    string // one grid, with # for its number
}

const (
	rightAnswer = "7"
	rightTime   = time.Minute
)

func (k knownRight) text(f *problem.Function) string {
	if f == nil {
		return k.program
	}
	return strings.NewReplacer("NAME", f.Name, "PARAMS", eachGrid(f, k.param)).Replace(k.function)
}

// eachGrid lists a template once for each parameter, with its number in place of #.
func eachGrid(f *problem.Function, template string) string {
	items := make([]string, len(f.Params))
	for i := range items {
		items[i] = strings.ReplaceAll(template, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ", ")
}

// TestToolchain builds and runs code that is known to be right, as the solution was.
// Of a command it can tell nothing.
func (p *Program) TestToolchain(ctx context.Context) error {
	if p.file == nil {
		return nil
	}
	right, err := p.buildKnownRight(ctx)
	if err != nil {
		return err
	}
	defer right.Close()

	request := solution.Request{Stdin: []byte(rightAnswer + "\n"), Limit: rightTime, Fresh: true}
	if f := p.edition.Function; f != nil {
		for range f.Params {
			cell, _ := grid.New(1, 1) // a valid size
			request.Args = append(request.Args, cell)
		}
	}
	run, err := right.Run(ctx, request)
	switch {
	case err != nil:
		return err
	case run.Status == solution.Answered && run.Answer.String() == rightAnswer:
		return nil
	case run.Status == solution.OutOfMemory:
		return msg.T("even a trivial %s program runs out of memory here: raise --memory-limit",
			"아주 간단한 %s 프로그램도 메모리가 부족합니다. --memory-limit 값을 늘리세요", p.lang.Name)
	case run.Status == solution.TimedOut:
		return msg.T("even a trivial %s program does not end within a minute here",
			"아주 간단한 %s 프로그램도 1분 안에 끝나지 않습니다", p.lang.Name)
	case run.Overflow, run.Status == solution.Crashed && p.spec.Stack < smallStack:
		return p.stackTooSmall()
	}
	return right.brokenTool(p.lang.Name, run.Stderr+" "+run.Prints+" "+run.Answer.String()+" "+run.Exit)
}

// smallStack is where runtimes begin to die before they can say why.
const smallStack = 256 << 10

func (p *Program) stackTooSmall() error {
	return msg.T("even a trivial %s program runs out of stack here: raise --stack-limit",
		"아주 간단한 %s 프로그램도 스택이 부족합니다. --stack-limit 값을 늘리세요", p.lang.Name)
}

// buildKnownRight builds in the solution's language, edition and limits, with the tools of its folder.
func (p *Program) buildKnownRight(ctx context.Context) (*Program, error) {
	spec := p.spec
	spec.Path = filepath.Join(p.home(), "trivial"+filepath.Ext(p.lang.file))
	file, err := source.New(spec.Path, []byte(p.withCell(p.lang.right.text(p.edition.Function))))
	if err != nil {
		return nil, err
	}
	right := &Program{spec: spec, edition: p.edition, file: file, lang: languageOf(file)}
	err = right.build(ctx)
	if fault := asFault(err); fault != nil {
		err = right.brokenTool(p.lang.Name, right.tidy(fault.Output))
	}
	if err != nil {
		right.Close()
		return nil, err
	}
	return right, nil
}

// blame returns a failed build as the solution's fault, unless it has another cause.
func (p *Program) blame(ctx context.Context, fault *solution.CompileError) error {
	right, err := p.buildKnownRight(ctx)
	if err != nil {
		return err
	}
	right.Close()
	if err := p.excuse(fault.Output); err != nil {
		return err
	}
	return &solution.CompileError{Output: p.file.Relabel(p.tidy(fault.Output)), Info: p.Info()}
}
