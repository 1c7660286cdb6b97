package runner

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/problem"
)

// outcome reads what a process did as a run of the solution.
func (l *lane) outcome(res proc.Result) solution.Run {
	run := solution.Run{
		Stderr: readable(res.Stderr.Text), Exit: res.Crash, Waited: res.Waited,
		Time: res.Time, Memory: max(res.Memory-l.idleMemory(l.how), 0),
	}
	value, finished := strings.CutPrefix(res.Reply, "done ")
	if l.edition.Function != nil {
		run.Answer = problem.Returned(readable(value))
		run.Prints = readable(res.Stdout.Text)
	} else {
		run.Answer = problem.Printed(readable(res.Stdout.Text))
		finished = finished || res.Ending == proc.Exited && res.Crash == ""
	}

	printedUntilTimeOut := res.Ending == proc.TimedOut && res.Stdout.Size+res.Stderr.Size > maxAnswer
	switch {
	case res.Ending == proc.Flooded, printedUntilTimeOut:
		run.Status = solution.Flooded
	case res.Ending == proc.TimedOut:
		run.Status = solution.TimedOut
	case res.Ending == proc.OutOfMemory:
		run.Status = solution.OutOfMemory
	case finished && !threadDied(run):
		run.Status = solution.Answered
	case says(run, "MemoryError", "heap out of memory", "std::bad_alloc", "runtime: out of memory"):
		run.Status = solution.OutOfMemory
	default:
		run.Status = solution.Crashed
		run.Overflow = overflowed(run)
	}
	return run
}

// threadDied is needed because Python and the JVM exit with success after a crash
// in any thread but the first.
func threadDied(run solution.Run) bool {
	return run.Answer.String() == "" && says(run, "Exception in thread")
}

func overflowed(run solution.Run) bool {
	traceTooLongToPrint := says(run, "Fatal Python error") && says(run, "\n  ...\n")
	return traceTooLongToPrint ||
		says(run, "RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow", "stack-overflow", "0xc00000fd")
}

// says reports whether any of the signs is in the error output or the exit status.
func says(run solution.Run, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool {
		return strings.Contains(run.Stderr, sign) || strings.Contains(run.Exit, sign)
	})
}
