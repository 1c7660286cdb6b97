// Package protocol is what is the same wherever a driver runs, in a process or in a
// browser: how a request is spelled, and what the end of a run means. The top of
// package runner describes the drivers.
package protocol

import (
	"bufio"
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// The limits on output, for one case.
const (
	MaxAnswer = 8 << 20   // standard output that is judged
	MaxPrints = 256 << 20 // what is only shown
)

// FeedRequest returns the line that gives a program its input.
func FeedRequest(r solution.Request) []byte {
	return append(bytes.ReplaceAll(r.Stdin, []byte("\n"), []byte("/")), '\n')
}

// CallRequest returns the line that gives a function its grids.
func CallRequest(r solution.Request) []byte {
	var line bytes.Buffer
	w := bufio.NewWriter(&line)
	for _, g := range r.Args {
		problem.Layout{Row: "/", Close: " "}.Write(w, g)
	}
	_ = w.Flush() // a buffer takes everything
	return append(bytes.TrimSpace(line.Bytes()), '\n')
}

// Ended gives its status to a run that no limit stopped.
func Ended(run solution.Run, finished bool) solution.Run {
	switch {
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

// MissingSiteLibrary returns an error if a crash is for a name from one of the packages
// that LeetCode installs beside the standard library.
func MissingSiteLibrary(e problem.Edition, output string) error {
	const undefined = `ReferenceError: (_|Queue|Deque|(?:Min|Max)?PriorityQueue) is not defined|NameError: name '(Sorted(?:List|Set|Dict))'`
	if e.Function == nil || !e.Function.AsOnLeetCode || !regexp.MustCompile(undefined).MatchString(output) {
		return nil
	}
	name := strings.Join(regexp.MustCompile(undefined).FindStringSubmatch(output)[1:], "")
	return msg.T("the solution uses %s, which LeetCode takes from a package outside the standard library: import it, or do without it",
		"풀이에 쓰인 %s 이름은 LeetCode가 표준 라이브러리가 아닌 패키지에서 가져옵니다. 직접 불러오거나 쓰지 않도록 고치세요", name)
}
