package runner

import (
	"cmp"
	"context"
	"encoding/hex"
	"runtime"
	"sync"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
)

// Source returns the user's file, or nil for a command.
func (p *Program) Source() *source.File { return p.file }

// Rebuild builds another text as the file was built. If the text does not
// compile, the error is a [solution.CompileError].
func (p *Program) Rebuild(ctx context.Context, text string) (solution.Closable, error) {
	file := p.file.Edited(text)
	edited := &Program{spec: p.spec, edition: p.edition, file: file, lang: languageOf(file), asked: p.asked}
	err := edited.build(ctx)
	if fault := asFault(err); fault != nil {
		err = &solution.CompileError{Output: edited.tidy(fault.Output), Info: edited.Info()}
	}
	if err != nil {
		edited.Close()
		return nil, err
	}
	return edited, nil
}

// BatchSize is how many texts are worth one call of BuildVariants.
func (p *Program) BatchSize() int {
	if p.lang.variants == nil || p.unbatchable {
		return 2 * cores()
	}
	return p.lang.batchSize
}

// A batch is edited texts that are built together.
type batch struct {
	*Program
	texts    []string
	variants []solution.Solution // nil where a text is not built
	folder   string              // within the program's, for what only this batch needs
}

// BuildVariants builds many texts as cheaply as the language allows. The entry of a text
// that does not compile is nil, but in Python and JavaScript its runs crash instead.
func (p *Program) BuildVariants(ctx context.Context, texts []string) ([]solution.Solution, func(), error) {
	folder, err := p.newFolder("", "batch-")
	if err != nil {
		return nil, nil, err
	}
	b := &batch{Program: p, texts: texts, variants: make([]solution.Solution, len(texts)), folder: folder}
	build := p.lang.variants
	if build == nil || p.unbatchable {
		build = buildEach
	}
	if err := cmp.Or(build(ctx, b), ctx.Err()); err != nil {
		b.release()
		return nil, nil, err
	}
	return b.variants, b.release, nil
}

func (b *batch) release() {
	for _, v := range b.variants {
		if alone, ok := v.(solution.Closable); ok {
			alone.Close()
		}
	}
	removeAll(b.path(b.folder))
}

// tools returns the program to run compilers with. Their errors must be read to the last.
func (b *batch) tools() *Program {
	p := *b.Program
	p.wholeErrors = true
	return &p
}

// buildEach gives each text a build of its own.
func buildEach(ctx context.Context, b *batch) error {
	return inParallel(ctx, len(b.texts), func(i int) error {
		b.buildAlone(ctx, i)
		return nil
	})
}

func (b *batch) buildAlone(ctx context.Context, i int) {
	if b.variants[i] != nil {
		return
	}
	if built, err := b.Rebuild(ctx, b.texts[i]); err == nil {
		b.variants[i] = built
	}
}

// cores is how many compilers run at once. Each may take a gigabyte.
func cores() int { return min(runtime.GOMAXPROCS(0), 4) }

// inParallel does the jobs from 0 to n-1, and returns the first error.
func inParallel(ctx context.Context, n int, job func(int) error) error {
	errs := make([]error, n+1)
	free := make(chan struct{}, cores())
	var jobs sync.WaitGroup
	for i := 0; i < n && ctx.Err() == nil; i++ {
		free <- struct{}{}
		jobs.Go(func() {
			errs[i] = job(i)
			<-free
		})
	}
	jobs.Wait()
	errs[n] = ctx.Err()
	return cmp.Or(errs...)
}

// A guest is a variant that runs in a process which serves all variants.
type guest struct {
	host   *Program
	driver string
	name   string // it comes before each request, and has no space
}

func (g guest) Info() solution.Info { return g.host.Info() }

func (g guest) Run(ctx context.Context, r solution.Request) (solution.Run, error) {
	how := g.host.launchFor(r, feed)
	how.driver = g.driver
	return g.host.ask(ctx, how, g.name+" ", r)
}

// A loner is a variant that starts a process for each run.
type loner struct{ program *Program }

func (l loner) Info() solution.Info { return l.program.Info() }

func (l loner) Run(ctx context.Context, r solution.Request) (solution.Run, error) {
	return l.program.runFresh(ctx, r)
}

func pythonVariants(_ context.Context, b *batch) error {
	return b.sendTexts("driver_variants.py", func(text string) string { return text })
}

func javaScriptVariants(_ context.Context, b *batch) error {
	return b.sendTexts("driver_variants.cjs", func(text string) string { return b.javaScriptCopy(b.file.Edited(text)) })
}

// sendTexts names each variant by its whole text, which the driver compiles when it is asked.
func (b *batch) sendTexts(file string, copyOf func(string) string) error {
	for i, text := range b.texts {
		b.variants[i] = guest{b.Program, file, hex.EncodeToString([]byte(copyOf(text)))}
	}
	return b.writeDriver(file)
}

// writeDriver leaves the file alone if it is there, since a process may be reading it.
func (p *Program) writeDriver(file string) error {
	if exists(p.path(file)) {
		return nil
	}
	return p.write(file, driver(file))
}
