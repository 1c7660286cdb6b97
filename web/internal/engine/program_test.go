package engine

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/verdict"
)

// A busyPage stands in for the page and its worker, on a machine that has slowed down.
type busyPage struct {
	slowdown float64
	needs    float64 // how many milliseconds the code needs now

	limits   []float64 // of each run
	progress []string
}

func (p *busyPage) answer(j *job) jobResult {
	if j.Mode != "run" {
		return jobResult{Ending: finished, Slowness: p.slowdown}
	}
	p.limits = append(p.limits, j.Milliseconds)
	if p.needs > j.Milliseconds {
		return jobResult{Ending: timedOut, Milliseconds: j.Milliseconds}
	}
	return jobResult{Ending: finished, Value: "1", Milliseconds: p.needs}
}

// run runs a function on one input, whose answer is 1.
func (p *busyPage) run(t *testing.T) *judged {
	t.Helper()
	messages := make(chan string, 100)
	server := NewServer(func(message string) { messages <- message })
	send := func(in incoming) {
		text, err := json.Marshal(in)
		if err != nil {
			t.Fatal(err)
		}
		server.Receive(string(text))
	}
	server.Receive(`{"id": 1, "call": {"method": "input", "problem": "square", "language": "javascript",
		"code": "function solution(board) {}", "input": {"text": "[[1]]"}, "slowness": {"javascript": 1}}}`)
	for {
		var out outgoing
		if err := json.Unmarshal([]byte(<-messages), &out); err != nil || out.Error != "" {
			t.Fatal(err, out.Error)
		}
		switch {
		case out.Job != nil:
			send(incoming{ID: out.Job.ID, Ran: new(p.answer(out.Job))})
		case out.Progress != nil:
			p.progress = append(p.progress, out.Progress.EN)
		case out.Result != nil:
			return out.Result.Judged
		}
	}
}

func TestABusyMachineGetsMoreTimeAndSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		page    busyPage
		want    verdict.Verdict
		retries bool
	}{
		"right code, busy machine":   {busyPage{slowdown: 20, needs: 20_000}, verdict.Accepted, true},
		"endless code, busy machine": {busyPage{slowdown: 20, needs: 1e9}, verdict.TimeLimit, true},
		"slow code, quiet machine":   {busyPage{slowdown: 1.2, needs: 20_000}, verdict.TimeLimit, false},
	} {
		t.Run(name, func(t *testing.T) {
			got := c.page.run(t)
			if got.Report.Verdict != c.want || len(got.Report.Warnings) > 0 {
				t.Errorf("got %s with %v, want %s", got.Report.Verdict, got.Report.Warnings, c.want)
			}
			wantLimits := []float64{2000 * got.LimitSeconds}
			if c.retries {
				wantLimits = append(wantLimits, wantLimits[0]*c.page.slowdown)
			}
			if !slices.Equal(c.page.limits, wantLimits) {
				t.Errorf("the runs had the limits %v, want %v", c.page.limits, wantLimits)
			}
			if saysBusy := strings.Contains(strings.Join(c.page.progress, "\n"), "busy"); saysBusy != c.retries {
				t.Errorf("the progress was %q", c.page.progress)
			}
		})
	}
}
