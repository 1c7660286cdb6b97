package solution

import (
	"context"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem"
)

// CrashTracer is a solution whose crashes say more when they are run again, slowly.
type CrashTracer interface {
	// TraceCrash returns the run with whatever more it could learn.
	TraceCrash(context.Context, Request, Run) Run
}

// ToolchainTester is a solution that depends on tools which may be broken.
type ToolchainTester interface {
	// TestToolchain builds and runs code that is known to be right, in the same
	// language, style and limits. If that fails, its error names the cause.
	TestToolchain(context.Context) error
}

// Closable is a solution that holds files or processes.
type Closable interface {
	Solution
	Close()
}

// Editable is a solution that can be built again from a changed text. The builds
// keep its edition and its limits, and the user's file is never touched.
type Editable interface {
	// Source returns the file, or nil if there is none, as for a command.
	Source() *source.File
	// Rebuild builds one text exactly as the original was built.
	Rebuild(ctx context.Context, text string) (Closable, error)
	// BuildVariants builds many texts as cheaply as it can, perhaps into one program
	// and without optimising. The entry of a text that does not compile is nil.
	// No variant sees what another has done. Release frees them all.
	BuildVariants(ctx context.Context, texts []string) (variants []Solution, release func(), err error)
	// BatchSize is how many texts are worth one call of BuildVariants.
	BatchSize() int
}

// Sanitizer is a solution that could read or write out of bounds, and still answer.
type Sanitizer interface {
	// RebuildSanitized is Rebuild with the compiler's checks, where it has any. They write what they find to standard error.
	RebuildSanitized(ctx context.Context, text string) (Closable, error)
	// MisusesMemory reports whether a run is seen to. It is false where that cannot be seen.
	MisusesMemory(context.Context, Request) bool
}

// Profiler is a solution that can tell where its time goes.
type Profiler interface {
	// Profile runs a request until it ends or its limit passes. It returns the share
	// of the time, from 0 to 1, of each line of the user's file that took any, with
	// the library code that the line called. It returns nil if the runtime cannot tell.
	Profile(context.Context, Request) (map[int]float64, error)
}

// Batcher is a solution for which asking for a run costs more than a small run itself.
type Batcher interface {
	// CountRight runs small requests in order, all at one asking, and returns how many of
	// the first gave their answers. It may stop at any one, and says nothing of that one.
	CountRight(ctx context.Context, requests []Request, answers []problem.Value) (int, error)
}
