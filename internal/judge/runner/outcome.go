package runner

import (
	"strings"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/protocol"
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

	printedUntilTimeOut := res.Ending == proc.TimedOut && res.Stdout.Size+res.Stderr.Size > protocol.MaxAnswer
	switch {
	case res.Ending == proc.Flooded, printedUntilTimeOut:
		run.Status = solution.Flooded
	case res.Ending == proc.TimedOut:
		run.Status = solution.TimedOut
	case res.Ending == proc.OutOfMemory:
		run.Status = solution.OutOfMemory
	default:
		run = protocol.Ended(run, finished)
	}
	return run
}
