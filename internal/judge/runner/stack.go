package runner

import (
	"runtime"

	"github.com/gridlock/gridlock/internal/judge/proc"
)

// Python and Node run on the stack that the system starts them with. Where that
// cannot be made large enough, as on Windows, their drivers move to a thread.

// maxThreadStack is the most that Python takes for a thread on Windows.
const maxThreadStack = 255 << 20

// threadStack returns the size of such a thread's stack, in whole megabytes, or 0 if none is needed.
func (p *Program) threadStack() int64 {
	size := min(p.spec.Stack, maxThreadStack) >> 20 << 20
	if size <= proc.MaxStack() {
		return 0
	}
	return size
}

// idleMemory is what the system counts as a run's memory although it is not in use:
// Windows commits all of such a thread's stack when it starts.
func (p *Program) idleMemory(how launch) int64 {
	if runtime.GOOS != "windows" || how.usualStack {
		return 0
	}
	return p.thread
}

// hasLargerStack reports whether a function gets more stack here than a judge would give it.
func (p *Program) hasLargerStack() bool {
	return p.edition.Function != nil && p.lang.usualStack > 0 && p.spec.Stack > p.lang.usualStack
}
