package check

import (
	"context"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

const (
	// After this many time-outs, the reference is asked no input of their size or more.
	mostTimeOuts = 2
	// After this many hangs, they count as time-outs.
	mostHangs = 4
	// So many small inputs may run out of QuickLimit.
	mostQuickTimeOuts = 60
	// These bound what the remembered answers take.
	mostRemembered = 100_000
	longestKept    = 4 << 10
)

// Reference is a solution that the user trusts, as a [problem.Oracle]. An input that it crashes on, or is
// too slow for, has no right answer.
type Reference struct {
	// MayBeSilent is set if no output, or a word such as None, can be the right answer.
	MayBeSilent bool
	// TinyLimit, if set, is the time for a tiny input. Running out of that is a hang, and says nothing of larger ones.
	TinyLimit time.Duration
	// QuickLimit, if set, is the time for a small input that is as long as some that timed out. They may have been odd ones.
	QuickLimit time.Duration

	solution solution.Solution
	limit    time.Duration
	hashSeed maphash.Seed

	mu                   sync.Mutex
	known                map[uint64]problem.Answer // by the hash of the input
	slowFrom             []int                     // the lengths of the inputs that it timed out on
	hangs, quickTimeOuts int
	tally                problem.Tally
}

// NewReference gives a solution a time for each input.
func NewReference(s solution.Solution, limit time.Duration) *Reference {
	return &Reference{solution: s, limit: limit, hashSeed: maphash.MakeSeed(), known: map[uint64]problem.Answer{}}
}

// Tally returns the counts so far.
func (r *Reference) Tally() problem.Tally {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.tally
}

// Answer asks the reference, unless it already has. An answer from a process that it shared is tentative.
func (r *Reference) Answer(ctx context.Context, in problem.Input, certain bool) (problem.Answer, error) {
	text := r.solution.Info().Edition.Text(in)
	hash := maphash.Bytes(r.hashSeed, text)
	r.mu.Lock()
	before, asked := r.known[hash]
	limit, kind := r.limitFor(in, text)
	r.mu.Unlock()
	if asked && (!before.Tentative || !certain || before.Declined) {
		return before, nil
	}

	run := solution.Run{Status: solution.TimedOut}
	if kind != hopeless {
		var err error
		if run, err = r.solution.Run(ctx, solution.Request{Input: in, Limit: limit, Fresh: certain || IsLarge(in.Weight())}); err != nil {
			return problem.Answer{}, err
		}
	}
	declined := run.Status != solution.Answered || run.Answer.IsNothing() && !r.MayBeSilent
	answer := problem.Answer{Value: run.Answer, Declined: declined, Tentative: !run.Fresh, Time: run.Time}
	answer.Hung = kind == tiny && run.Status == solution.TimedOut && !run.Waited

	r.mu.Lock()
	defer r.mu.Unlock()
	if !asked {
		r.count(run, !answer.Declined)
	}
	if answer.Hung {
		r.hangs++
	}
	if run.Status == solution.TimedOut && kind == doubtful {
		r.quickTimeOuts++
	}
	if run.Status == solution.TimedOut && (kind == usual || kind == tiny && r.hangs > mostHangs) {
		r.slowFrom = append(r.slowFrom, len(text))
		slices.Sort(r.slowFrom)
	}
	if len(r.known) < mostRemembered && len(run.Answer.Text) <= longestKept {
		r.known[hash] = answer
	}
	return answer, nil
}

// An outlook is how likely the reference is to answer an input in time.
type outlook int

const (
	usual outlook = iota
	tiny
	doubtful // it has timed out on inputs that were no longer
	hopeless // it is not asked
)

func (r *Reference) limitFor(in problem.Input, text []byte) (time.Duration, outlook) {
	switch {
	case len(r.slowFrom) >= mostTimeOuts && len(text) >= r.slowFrom[mostTimeOuts-1]:
		if !IsLarge(in.Weight()) && r.QuickLimit > 0 && r.quickTimeOuts < mostQuickTimeOuts {
			return r.QuickLimit, doubtful
		}
		return 0, hopeless
	case r.TinyLimit > 0 && in.Weight() <= 12 && len(text) <= 60 && !regex.Of(`\d{3}|[2-9]\d`).Match(text):
		return min(r.limit, r.TinyLimit), tiny
	}
	return r.limit, usual
}

func (r *Reference) count(run solution.Run, answered bool) {
	switch {
	case answered:
		r.tally.Answered++
	case run.Status == solution.TimedOut:
		r.tally.TooSlow++
	default:
		r.tally.Rejected++
		if r.tally.Complaint == "" {
			r.tally.Complaint = Complaint(run.Stderr)
		}
	}
}

// Complaint returns the line of a trace that most likely names the error.
func Complaint(stderr string) string {
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	for _, line := range slices.Backward(lines) {
		if strings.Contains(line, "Error") || strings.Contains(line, "Exception") {
			return msg.Printable(msg.Clip(strings.TrimSpace(line), 120))
		}
	}
	return msg.Printable(msg.Clip(lines[0], 120))
}
