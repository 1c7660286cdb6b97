package runner

import (
	"context"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/solution"
)

// TraceCrash runs a crash of C or C++ again under AddressSanitizer, if it can,
// because such a crash says nothing of where it happened.
func (p *Program) TraceCrash(ctx context.Context, r solution.Request, run solution.Run) solution.Run {
	diedOfSignal := run.Status == solution.Crashed && strings.Contains(run.Exit, "signal")
	if !diedOfSignal || p.tracedBuild == nil || p.compile(ctx, p.home(), p.tracedBuild...) != nil {
		return run
	}
	traced := *p
	traced.spec.Memory = 4*p.spec.Memory + 1<<30
	traced.env = []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never"}
	traced.command = func(launch) []string { return []string{p.path(executable("traced"))} }
	again, _ := traced.runFresh(ctx, r) // a failure only leaves the run as it was
	if report := sanitizerReport(again.Stderr, p.lang.file); report != "" {
		run.Stderr = strings.TrimSpace(run.Stderr + "\n" + p.tidy(report))
		run.Overflow = again.Overflow
	}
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
