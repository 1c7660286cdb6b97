package runner

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A nativeBuild is a submission in C or C++.
type nativeBuild struct {
	*submission
	compiler    string
	standard    string   // the first that takes the file
	sources     []string // what the compiler is given
	siteHeaders bool     // the file comes after LeetCode's headers
	sanitizing  bool     // every run is under AddressSanitizer, as the judge's are
	fullHeaders bool     // the variants need all of bits/stdc++.h
	// misusedMemory is set once the sanitizer has stopped a run. Variants then need it too.
	misusedMemory atomic.Bool
}

func buildNative(ctx context.Context, s *submission) (b built, err error) {
	n := &nativeBuild{submission: s, siteHeaders: s.asOnLeetCode()}
	if n.compiler, err = s.tools.findTool(s.language.Tools.Compilers...); err != nil {
		return b, err
	}
	if s.tools.confinement != nil {
		n.allowCompiler(ctx)
	}
	if f := s.edition.Function; f != nil && s.language.Types.Lengths && s.file.TakesFlatArray(f) {
		return b, s.cannotCall()
	}
	n.sanitizing = (s.edition.Judge.Rules().Sanitized || s.checked) && n.hasSanitizer(ctx)
	err = n.build(ctx)
	// A file with headers of its own may use names that clash with LeetCode's. If it
	// is for another problem, it may well be for another judge.
	if asFault(err) != nil && n.siteHeaders && matches(`#\s*include`, s.file.Code) {
		n.siteHeaders = false
		if n.build(ctx) == nil {
			err = nil
		}
	}
	b = built{executable: s.binary("solution"), variants: n.variants, batchSize: 300, sanitized: n.sanitized, warnings: n.notChecked()}
	if n.sanitizing {
		b.executable = n.sanitizedBinary("solution", fmt.Sprint("symbolize=", s.checked))
	}
	return b, cmp.Or(n.lacksCPlusPlus23(ctx, err), err)
}

// allowCompiler lets confined builds use the compiler, and the tools that it takes from PATH.
func (n *nativeBuild) allowCompiler(ctx context.Context) {
	n.tools.allow(n.compiler)
	// The one on PATH may be a script. Its own headers show where the real one is installed.
	if headers, err := n.tools.askPath(ctx, "", tool{args: []string{n.compiler, "-print-file-name=include"}}); err == nil {
		n.tools.allow(headers)
	}
	for _, name := range []string{"as", "ld"} {
		if path, err := n.tools.findTool(name); err == nil {
			n.tools.allow(path)
		}
	}
}

// standards are tried in turn, since each rejects some code that another takes.
func (n *nativeBuild) standards(ctx context.Context) []string {
	if n.language == language.C {
		return []string{"gnu11"}
	}
	offered := n.edition.Judge.Rules().Standards
	if len(offered) == 1 && !n.accepts(ctx, "", "-std="+offered[0]) {
		return problem.Judge("").Rules().Standards
	}
	return offered
}

// accepts reports whether the compiler takes a few lines of our own.
func (n *nativeBuild) accepts(ctx context.Context, text string, flags ...string) bool {
	name := "probe" + n.language.Extensions[0]
	args := slices.Concat([]string{n.compiler, "-fsyntax-only", n.work.path(name)}, flags)
	return n.work.write(name, text+"\n") == nil && n.tools.compile(ctx, tool{args: args}) == nil
}

// build tries each standard.
func (n *nativeBuild) build(ctx context.Context) (err error) {
	if err := n.writeSources(); err != nil {
		return err
	}
	flags := []string{"-O2"}
	if n.unoptimised {
		flags = []string{"-O0"}
	}
	if n.sanitizing {
		flags = append(flags, sanitizerFlags()...)
	}
	if n.sanitizing && n.checked {
		flags = append(flags, "-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds,signed-integer-overflow")
	}
	var firstFault error // the newest standard that the compiler knows has the fewest complaints
	for _, n.standard = range n.standards(ctx) {
		err = n.tools.compile(ctx, n.linker("solution", n.sources, flags...))
		fault := asFault(err)
		if fault == nil {
			return err
		}
		unknownStandard := matches(`error: (?:unrecognized|invalid value).*`+regexp.QuoteMeta(n.standard), fault.Output)
		if firstFault == nil && !unknownStandard {
			firstFault = n.locate(ctx, fault)
		}
	}
	return cmp.Or(firstFault, err)
}

// command returns the compiler, with the flags that every build of this file needs.
func (n *nativeBuild) command() []string {
	flags := []string{n.compiler, "-std=" + n.standard, "-w", "-iquote", n.tools.home, "-idirafter", n.work.path("include")}
	for _, f := range n.file.Companions {
		flags = append(flags, "-iquote", filepath.Dir(f.Path))
	}
	for _, folder := range n.includes {
		flags = append(flags, "-idirafter", folder)
	}
	return slices.Concat(flags, strings.Fields(n.language.Tools.Lenient), n.tools.defining("-D"))
}

// linker returns the call that makes sources into a program of that name.
func (n *nativeBuild) linker(name string, sources []string, flags ...string) tool {
	output := []string{"-o", n.work.path(exeName(name))}
	return tool{args: slices.Concat(n.command(), flags, sources, linkFlags(n.resources.Stack), output)}
}

func linkFlags(stack int64) []string {
	switch runtime.GOOS {
	case "windows":
		// Static, so that another MinGW's libraries on PATH cannot break the program.
		return []string{"-static", fmt.Sprint("-Wl,--stack,", min(stack, 1<<31-1))}
	case "darwin":
		// The linker takes whole pages, and on Arm no more than 512 MB.
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", min(stack+0x3fff, 512<<20)&^0x3fff)}
	}
	return []string{"-lm", "-pthread"}
}

// locate compiles the file alone if a message speaks of the driver. That happens when
// the call does not fit, but also when the file leaves a bracket open.
func (n *nativeBuild) locate(ctx context.Context, fault *solution.CompileError) error {
	if !strings.Contains(fault.Output, "driver_call") {
		return fault
	}
	args := append(n.command(), "-Dmain=gridlock_unused_main", "-fsyntax-only", n.work.path(n.copyName))
	if n.language == language.CPlusPlus {
		args = append(args, "-include", "vector")
	}
	if n.siteHeaders {
		args = append(args, "-include", n.work.path(siteHeaders))
	}
	if err := n.tools.compile(ctx, tool{args: args}); err != nil {
		return err
	}
	if matches(`driver_call\.\w+:\d+:\d+: error`, fault.Output) {
		return n.cannotCall()
	}
	return fault
}

const siteHeaders = "driver_leetcode.h"

// siteHeaderText is what stands before the driver and the solution.
func (n *nativeBuild) siteHeaderText() string {
	if !n.siteHeaders {
		return ""
	}
	return driver(siteHeaders)
}

func (n *nativeBuild) writeSources() error {
	companions, err := n.writeCompanions(asItIs)
	// Only GCC's library has bits/stdc++.h. Ours is found where there is no other.
	err = cmp.Or(err, n.work.write(n.copyName, withTypedMain(n.asSubmitted(n.file))+"\n"), n.work.write("include/bits/stdc++.h", driver("driver_all.h")))
	n.sources = n.work.paths(append(companions, n.copyName))
	if n.edition.Function == nil || err != nil {
		return err
	}
	ext := n.language.Extensions[0]
	n.sources = n.work.paths(append(companions, "driver_call"+ext, "driver"+ext))
	return cmp.Or(
		n.work.write("driver_call"+ext, n.siteHeaderText()+n.caller(n.call())),
		n.work.write("driver"+ext, driver("driver.c")),
		n.work.writeDrivers(siteHeaders))
}

// lacksCPlusPlus23 returns an error if a file for LeetCode fails to compile over what
// the judge's compiler has, and this one lacks.
func (n *nativeBuild) lacksCPlusPlus23(ctx context.Context, err error) error {
	const (
		recent = `\bthis\s+(?:auto|const)|\b(?:views|ranges|format|println|flat_map|flat_set|mdspan|span|contains|\w+_range|\d+u?z)\b`
		probe  = "#include <ranges>\n#if !__cpp_explicit_this_parameter || !__cpp_lib_ranges_zip\n#error\n#endif"
	)
	fault := asFault(err)
	if fault == nil || n.language != language.CPlusPlus || n.edition.Judge != problem.LeetCode {
		return nil
	}
	// The first error, with the line that it quotes.
	first := regexp.MustCompile(`error: .*(?:\n.*)?`).FindString(fault.Output)
	if !matches(recent, first) || n.accepts(ctx, probe, "-std="+n.standard) {
		return nil
	}
	return msg.T("LeetCode builds C++23, and %s lacks a part of it that the solution seems to use, so nothing was checked: install GCC 14, Clang 18 or later (%s)",
		"LeetCode는 C++23으로 빌드하는데, 풀이가 쓰는 기능이 %s에는 없는 것 같아 검사하지 못했습니다. GCC 14나 Clang 18 이상을 설치하세요(%s)",
		filepath.Base(n.compiler), msg.Printable(msg.Clip(strings.Join(strings.Fields(first), " "), 200)))
}

// notChecked says where a pass means less here than on the judge.
func (n *nativeBuild) notChecked() []msg.Notice {
	rules := n.edition.Judge.Rules()
	var parts []msg.Text
	if rules.Sanitized && !n.sanitizing {
		parts = append(parts, msg.T("The judge builds with AddressSanitizer, which %s lacks here. So a read or write out of bounds was not checked, and would be a runtime error there.",
			"채점 사이트는 AddressSanitizer를 켜고 빌드하지만 이 컴퓨터의 %s에는 그 기능이 없습니다. 배열 범위를 벗어난 접근은 검사하지 못했으며, 채점 사이트에서는 런타임 에러가 됩니다.", filepath.Base(n.compiler)))
	}
	if n.language == language.CPlusPlus && !slices.Contains(rules.Standards, n.standard) {
		parts = append(parts, msg.T("The judge builds C++23, which %s lacks. Whether the file compiles as that was not checked.",
			"채점 사이트는 C++23으로 빌드하지만 %s에는 그 표준이 없습니다. C++23으로 컴파일되는지는 검사하지 못했습니다.", filepath.Base(n.compiler)))
	}
	if parts == nil {
		return nil
	}
	return []msg.Notice{{ID: "not-checked", Text: msg.Join(" ", parts...)}}
}
