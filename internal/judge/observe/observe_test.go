package observe

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/judge/source"
)

var probes = []edits.Probe{
	{},
	{Tells: edits.Runs, Line: 1},
	{Tells: edits.Runs, Line: 2, Branch: 1, Ends: true},
	{Tells: edits.Runs, Line: 3},
	{Tells: edits.BadIndex, Line: 3, Subject: "a"},
}

// evidenceOf has what each run wrote, between bars.
func evidenceOf(failing, passing string) *Evidence {
	file, _ := source.New("a.py", []byte("a\n"))
	sights := func(runs string) (all []*sight) {
		for stderr := range strings.SplitSeq(runs, "|") {
			all = append(all, read(stderr, file, probes))
		}
		return present(all)
	}
	return &Evidence{probes, sights(failing), sights(passing)}
}

const (
	early    = "<@1 1 >\n<@2 2 >\n|"
	plain    = "<@1 1 >\nthe user's own print\n<@3 3 >\n|"
	wraps    = "<@1 1 >\n<@3 3 >\n<@4 3 -1 5>\n|"
	tooLarge = "<@1 1 >\na.py:3:7: runtime error: signed integer overflow: 2 * 2000000000 cannot be represented in type 'int'\n|"
)

func TestAFactCountsOnlyIfPassingRunsLackIt(t *testing.T) {
	for name, c := range map[string]struct{ failing, passing, says string }{
		"only in failures":        {wraps + wraps, plain + plain + plain, "index -1. That is no error"},
		"in a pass too":           {wraps + wraps, plain + plain + plain + wraps, ""},
		"no pass comes by":        {wraps + wraps, early + early + early, ""},
		"in few failures":         {wraps + plain + plain, plain + plain + plain, ""},
		"not in this failure":     {plain + wraps + wraps, plain + plain + plain, ""},
		"an error needs no other": {tooLarge + plain + plain, "", "2 * 2000000000 overflows"},
	} {
		fact := evidenceOf(c.failing, c.passing).Fact()
		if (fact == nil) != (c.says == "") || fact != nil && (!strings.Contains(fact.Text.EN, c.says) || fact.Lines[0] != 3) {
			t.Errorf("%s: got %+v", name, fact)
		}
	}
}

func TestABranchThatOnlyFailuresTake(t *testing.T) {
	e := evidenceOf(early+early, plain+plain+plain)
	if settled, seen := e.Settled(), e.Seen(); settled == nil || !slices.Equal(settled.Lines, []int{1, 2}) || !slices.Equal(seen.NotRun, []int{3}) || !slices.Contains(seen.Suspect, 2) {
		t.Errorf("got %+v and %+v", settled, seen)
	}
	if settled := evidenceOf(early+early, plain+plain+plain+early).Settled(); settled != nil {
		t.Errorf("a pass takes it too, but got %+v", settled)
	}
}

func TestAnEarlyReturnThatFewPassesTake(t *testing.T) {
	e := evidenceOf(early+early+early, plain+plain+plain+early)
	e.probes = slices.Clone(probes)
	e.probes[2].IsEarly = true
	if settled := e.Settled(); settled == nil || !strings.Contains(settled.Text.EN, "3 of 3 failing runs, and in 1 of 4") {
		t.Errorf("got %+v", settled)
	}
}
