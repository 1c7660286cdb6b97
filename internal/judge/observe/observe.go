// Package observe watches a solution on failing and passing inputs, and weighs what it sees.
//
// A language only gives observations: the statements that ran, and events such as an index out of range.
// They come from probes in a copy of the file, and for C and C++ also from the compiler's sanitizers.
package observe

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/engine/parallel"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// The most inputs that are watched, besides the counterexample.
const (
	mostFailing = 9
	mostPassing = 16
)

// A sight is what one run showed.
type sight struct {
	ran   map[int]bool // by the number of a probe
	facts []Fact       // in their order
}

// Watch runs a probed copy on some inputs. The first that fails is the counterexample.
// It returns nil where nothing could be seen, and stops early if the context ends.
func Watch(ctx context.Context, t *check.Tester, failing, passing []problem.Input) *Evidence {
	editable := t.Solution.(solution.Editable)
	text, probes := edits.Probed(editable.Source())
	build := editable.Rebuild
	if sanitizer, ok := t.Solution.(solution.Sanitizer); ok {
		build = sanitizer.RebuildSanitized
	}
	if len(probes) < 2 {
		return nil
	}
	probed, err := build(ctx, text)
	if err != nil {
		return nil
	}
	defer probed.Close()

	failing, passing = spread(failing, 1+mostFailing), spread(passing, mostPassing)
	inputs := slices.Concat(failing, passing)
	sights := make([]*sight, len(inputs))
	_ = parallel.Range(ctx, check.Lanes(), len(inputs), 1, func(_, i, _ int) error { // what was seen by then still counts
		run, err := probed.Run(ctx, solution.Request{Input: inputs[i], Limit: t.TimeLimit, Fresh: true})
		// Where the middle of the error output was dropped, so were some probes.
		if err == nil && run.Status != solution.TimedOut && !strings.Contains(run.Stderr, "\n…\n") {
			sights[i] = read(run.Stderr, editable.Source(), probes)
		}
		return nil
	})
	if sights[0] == nil {
		return nil
	}
	return &Evidence{probes: probes, failing: present(sights[:len(failing)]), passing: present(sights[len(failing):])}
}

// spread returns up to so many inputs, evenly from the first on.
func spread(inputs []problem.Input, most int) (some []problem.Input) {
	count := min(len(inputs), most)
	for i := range count {
		some = append(some, inputs[i*len(inputs)/count])
	}
	return some
}

func present(sights []*sight) (found []*sight) {
	for _, s := range sights {
		if s != nil {
			found = append(found, s)
		}
	}
	return found
}

// read returns nil for a run that reached no probe.
func read(stderr string, file *source.File, probes []edits.Probe) *sight {
	s := &sight{ran: map[int]bool{}}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the pattern allows no other text
		return n
	}
	place := regexp.QuoteMeta(file.Path) + `:(\d{1,6})`
	pattern := `(?m)^<@(\d{1,6}) (\d{1,6}) (.*)>$|` + place + `:\d+: runtime error: (.*)|AddressSanitizer: (\S+)\n.*?` + place
	for _, found := range regex.Of(pattern).FindAllStringSubmatch(stderr, -1) {
		var fact Fact
		switch point, last := number(found[1]), number(found[2]); {
		case found[4] != "":
			fact = ofSanitizer(number(found[4]), found[5])
		case found[7] != "":
			fact = ofAddress(number(found[7]), found[6], stderr)
		case max(point, last) < len(probes):
			s.ran[point] = true
			fact = ofProbe(probes[point], probes[last].Line, found[3], file.Language)
		}
		if fact.Lines != nil {
			s.facts = append(s.facts, fact)
		}
	}
	if len(s.ran) == 0 {
		return nil
	}
	return s
}
