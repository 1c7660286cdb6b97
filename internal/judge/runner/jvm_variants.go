package runner

import (
	"context"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
)

// On the JVM each copy is a package, and the driver loads the one that a request names.

const (
	jvmVariants      = "variants" // as a launch's driver
	jvmFault         = `(?m)gridlock_v(\d+)\.\w+:[\d:]+ error`
	compiling   mode = "compile"
)

// javacFlags ask for all errors at once, in the words of Java 8 and of later ones.
// Inline concatenation spares each case the making of a method at run time.
const javacFlags = `-encoding UTF-8 -nowarn -proc:none -g:none -cp classes -XDstringConcat=inline
	-Xmaxerrs 100000 -XDcompilePolicy=simple -XDshouldStopPolicyIfError=FLOW -XDshould-stop.ifError=FLOW`

func javaVariants(ctx context.Context, b *batch) error {
	return b.buildPackages(ctx, withoutPublicClass, func(files []string) error {
		return b.askJavac(ctx, slices.Concat(strings.Fields(javacFlags), []string{"-d", b.folder}, files))
	})
}

func kotlinVariants(ctx context.Context, b *batch) error {
	asItIs := func(f *source.File) string { return f.Text }
	return b.buildPackages(ctx, asItIs, func(files []string) error {
		// A list in a file, as Windows takes only short command lines.
		var list strings.Builder
		for _, file := range files {
			list.WriteString(`"` + filepath.ToSlash(b.path(file)) + "\"\n")
		}
		listFile := filepath.Join(b.folder, "files")
		if err := b.write(listFile, list.String()); err != nil {
			return err
		}
		return b.tools().runKotlinc(ctx, "@"+b.path(listFile), "-d", b.path(b.folder))
	})
}

// buildPackages writes the copies, and compiles them into the batch's folder.
func (b *batch) buildPackages(ctx context.Context, textOf func(*source.File) string, compile func(files []string) error) error {
	files, numbers := b.copies()
	fileOf := func(n int) string { return path.Join(b.folder, label(n)+b.lang.Extensions[0]) }
	ownPackage := regexp.MustCompile(`(?m)^\s*package\s+[^\s;]+;?`)
	for n, f := range files {
		text := textOf(f)
		at := append(ownPackage.FindStringIndex(f.Code), 0, 0)
		if err := b.write(fileOf(n), text[:at[0]]+"package "+label(n)+";"+text[at[1]:]); err != nil {
			return err
		}
	}
	built, err := b.sift(ctx, numbers, jvmFault, func(numbers []int) error {
		var names []string
		for _, n := range numbers {
			names = append(names, fileOf(n))
		}
		return compile(names)
	})
	// These reach past System.in and System.out, or keep the first that they see.
	needsRealStreams := matches(`\b(?:File\w*|console|setIn|setOut)\b`, b.file.Code) ||
		b.file.Language == source.Java && strings.Contains(b.file.Code, "readln")
	for _, n := range built {
		folder := path.Join(b.folder, label(n))
		if needsRealStreams && b.edition.Function == nil {
			b.variants[n] = loner{b.withDriver(jvmVariants, "GRIDLOCK_VARIANT="+folder)}
		} else {
			b.variants[n] = guest{b.Program, jvmVariants, folder}
		}
	}
	return b.orEach(ctx, err)
}

// askJavac compiles in a JVM that stays for later batches. No argument has a space.
func (p *Program) askJavac(ctx context.Context, args []string) error {
	l := p.lanes.take(p, launch{mode: compiling})
	defer p.lanes.put(l)
	if l.process == nil {
		java := p.command(l.how)[0]
		var err error
		l.process, err = proc.Start(proc.Command{
			Args: []string{
				java, "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms256m", "-Duser.language=en",
				"-cp", "classes", "gridlock.GridlockDriver", string(compiling),
			},
			Dir: p.dir, BaseEnv: p.userEnv, Env: p.settings(p.dir, p.dir),
			Memory: toolMemory, Stdout: protocol.MaxPrints, Stderr: protocol.MaxPrints, WholeStdout: true,
		})
		if err != nil {
			return cannotStart(java, err)
		}
	}
	l.process.Send([]byte(strings.Join(args, " ")+"\n"), false)
	res, err := l.process.Wait(ctx, toolTime, toolTime)
	if err != nil || res.Ending != proc.Replied {
		l.close()
	}
	if err != nil || res.Reply == "done 0" {
		return err
	}
	return &solution.CompileError{Output: res.Stdout.Text}
}
