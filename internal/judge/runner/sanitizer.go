package runner

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/solution"
)

// TraceCrash runs a crash of C or C++ again under AddressSanitizer, if it can,
// because such a crash says nothing of where it happened.
func (p *Program) TraceCrash(ctx context.Context, r solution.Request, run solution.Run) solution.Run {
	diedOfSignal := run.Status == solution.Crashed && strings.Contains(run.Exit, "signal")
	if !diedOfSignal {
		return run
	}
	again := p.runSanitized(ctx, r)
	if report := sanitizerReport(again.Stderr, p.lang.file); report != "" {
		run.Stderr = strings.TrimSpace(run.Stderr + "\n" + p.tidy(report))
		run.Overflow = again.Overflow
	}
	return run
}

// MisusesMemory reports whether a run of C or C++ is seen to go out of bounds.
func (p *Program) MisusesMemory(ctx context.Context, r solution.Request) bool {
	run := p.runSanitized(ctx, r, "-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds", "-fno-sanitize-recover=bounds")
	return matches(`ERROR: AddressSanitizer: (?:\S*(?:buffer|use-after|-param)|SEGV|double-free)|runtime error: index|Assertion '.*' failed`, run.Stderr)
}

// runSanitized builds the file again under AddressSanitizer, and runs it.
// Where that cannot be done, the run is empty.
func (p *Program) runSanitized(ctx context.Context, r solution.Request, flags ...string) solution.Run {
	if p.sources == nil {
		return solution.Run{}
	}
	folder, err := p.newFolder("", "traced-")
	if err != nil {
		return solution.Run{}
	}
	defer removeAll(p.path(folder))
	name := filepath.Join(folder, "traced")
	if p.link(ctx, name, p.sources, append(flags, "-g", "-fsanitize=address")...) != nil {
		return solution.Run{}
	}
	traced := p.starting(name, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
	traced.spec.Memory = 4*p.spec.Memory + 1<<30
	run, _ := traced.runFresh(ctx, r) // a failure says nothing of the solution
	return run
}

// sanitizerReport keeps the kind of fault, and the frames in the user's file.
func sanitizerReport(output, file string) string {
	_, report, found := strings.Cut(output, "ERROR: AddressSanitizer: ")
	if !found {
		return ""
	}
	report, _, _ = strings.Cut(report, "\n\n")
	kind, _, _ := strings.Cut(report, " ")
	lines := []string{"AddressSanitizer: " + kind}
	for line := range strings.SplitSeq(report, "\n") {
		if _, frame, ok := strings.Cut(line, " in "); ok && strings.Contains(frame, file) && len(lines) < 8 {
			lines = append(lines, "    at "+frame)
		}
	}
	return strings.Join(lines, "\n")
}
