package guess

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/regex"
)

// The format is the cheapest layout that reads every sample. Among those that cost about the
// same, the statement decides by its names.

// What the parts of a layout cost.
const (
	lineCost     = 4
	fieldCost    = 2
	constantCost = 10 // a count that no field gives
	untilCost    = 8
	eofCost      = 13
	textCost     = 12 // a line of any words
	mixedCost    = 6
	earlyCost    = 2
	oddCost      = 4
	nearCost     = 16 // by which a layout may lose, and yet be the statement's
)

// The limits on the search.
const (
	mostCost    = 120
	mostSteps   = 4_000_000 // of reading a line
	draftSteps  = 1000      // that it costs to extend one
	mostRivals  = 12        // drafts that go on from one place
	longestHead = 4         // in lines, before a repeat that runs to the end
	mostLayouts = 100
	mostGuides  = 5 // samples that suggest the next line
)

// A draft is a layout under way. Its last lines may be the first round of a repeat that runs to the end.
type draft struct {
	head, body []*line
	repeat     *line // may be nil
	at         place
	cost       int
	readers    []*reader // each after those lines
	mayAdd     bool      // the statement counts lines by a sum, as in "M+K lines"
}

func (d draft) lines() []*line {
	if d.repeat == nil {
		return d.body
	}
	repeat := *d.repeat
	repeat.body = d.body
	return append(slices.Clone(d.head), &repeat)
}

// repeatsAList is true of a table in other words, which the search also finds as one.
func (d draft) repeatsAList() bool {
	if d.repeat == nil || d.repeat.count == nil || len(d.body) != 1 || len(d.body[0].forms) != 1 {
		return false
	}
	form := d.body[0].forms[0]
	return len(form) == 1 && len(form[0].dims) == 1
}

// A place is how far a draft has read, in all its samples together.
type place struct {
	left, leftAtRepeat int
	repeat             string
}

// A search extends the cheapest draft first.
type search struct {
	samples []*reader
	steps   int
	eofCost int
	ending  []string              // what the statement says of the end of the input
	reached map[place]int         // how many drafts have
	drafts  [mostCost + 1][]draft // by their cost
}

func (g *guesser) chooseFormat() {
	s := &search{steps: mostSteps, eofCost: eofCost, reached: map[place]int{}}
	for _, sample := range g.Samples {
		s.samples = append(s.samples, newReader(sample.Text, &s.steps))
	}
	switch isOtherLength := func(r *reader) bool { return len(r.lines) != len(s.samples[0].lines) }; {
	case g.says(`EOF|end of (?:file|input)|파일의 끝|입력의 끝|입력이 끝|여러 (?:개의 테스트|줄)`):
		s.eofCost = untilCost - 1
	case len(s.samples) > 1 && !slices.ContainsFunc(s.samples, isOtherLength):
		s.eofCost = 2 * eofCost
	}
	s.ending = regex.Of(`(?i)(?:마지막|끝|last line|terminat|ends? with)[^.]{0,40}|[^.]{0,40}종료`).FindAllString(g.text, mostSingles)
	mentions, best := g.mentions(), math.MaxInt
	for _, d := range s.run(g.says(`\b[a-z] ?\+ ?[a-z]\b[^.]{0,8}(?:줄|lines)`)) {
		lines := d.lines()
		s.observe(lines)
		matched, score := g.align(fieldsOf(lines), mentions)
		odd := countSkipped(lines, matched) + g.countNarrow(lines, matched) + g.countUnsaid(lines)
		cost := d.cost + mixedCost*countMixed(fieldsOf(lines)) + earlyCost*countEarly(lines) + oddCost*odd - score
		if cost < best && agreesOnLines(matched, mentions) {
			g.lines, best = lines, cost
		}
	}
	s.observe(g.lines)
	dropUnseenForms(g.lines)
	g.takeNames(mentions)
}

// run returns the cheapest layout, and those near it.
func (s *search) run(mayAdd bool) (found []draft) {
	s.add(draft{readers: s.samples[:min(len(s.samples), mostGuides)], mayAdd: mayAdd})
	for cost := 0; cost <= mostCost && (found == nil || cost <= found[0].cost+nearCost); cost++ {
		for i := 0; i < len(s.drafts[cost]) && s.steps > 0 && len(found) < mostLayouts; i++ {
			if d := s.drafts[cost][i]; d.body != nil && !d.repeatsAList() && s.readsAll(d.lines()) {
				found = append(found, d)
			} else if s.reached[d.at]++; s.reached[d.at] <= mostRivals {
				s.extend(d)
			}
		}
	}
	return found
}

func (s *search) add(d draft) {
	d.at.left = 0
	for _, r := range d.readers {
		d.at.left += len(r.lines)
	}
	if d.cost <= mostCost {
		s.drafts[d.cost] = append(s.drafts[d.cost], d)
	}
}

func (s *search) extend(d draft) {
	s.steps -= draftSteps
	for _, next := range d.nextLines() {
		longer := d
		longer.body, longer.cost, longer.readers = append(slices.Clone(d.body), next.line), d.cost+next.cost, nil
		for _, before := range d.readers {
			r := before.clone()
			if !r.read(next.line) {
				break
			}
			longer.readers = append(longer.readers, r)
		}
		if len(longer.readers) == len(d.readers) {
			s.add(longer)
		}
	}
	if d.repeat == nil && len(d.body) <= longestHead {
		for _, next := range s.repeats(d) {
			at := place{leftAtRepeat: d.at.left, repeat: fmt.Sprint(next.line.count != nil, next.line.last)}
			s.add(draft{head: d.body, repeat: next.line, at: at, cost: d.cost + next.cost, readers: d.readers, mayAdd: d.mayAdd})
		}
	}
}

// repeats returns those that may take up the rest of the input.
func (s *search) repeats(d draft) []option {
	options := []option{{&line{}, s.eofCost}}
	if lines := s.samples[0].lines; len(lines) > 1 {
		last := strings.Join(lines[len(lines)-1], " ")
		isTold := func(words string) bool {
			return regex.Of(`(?:^|[^\w-])` + regexp.QuoteMeta(last) + `(?:[^\w]|$)`).MatchString(words)
		}
		if len(last) <= 20 && utf8.ValidString(last) && slices.ContainsFunc(s.ending, isTold) {
			options = append(options, option{&line{last: last}, 1})
		} else if strings.Trim(last, "0 .#*") == "" || strings.Trim(last, "-1 ") == "" && last[0] == '-' || strings.EqualFold(last, "end") {
			options = append(options, option{&line{last: last}, untilCost})
		}
	}
	for _, c := range d.counts() {
		if c.isPlain() {
			options = append(options, option{&line{count: c.count}, c.cost + 1})
		}
	}
	return options
}

func (s *search) readsAll(lines []*line) bool {
	return !slices.ContainsFunc(s.samples, func(sample *reader) bool {
		r := sample.clone()
		return !r.readAll(lines) || len(r.lines) > 0
	})
}

// observe gives the fields of a layout their values and roles. Layouts share fields, so only one has them at a time.
func (s *search) observe(lines []*line) {
	s.steps = mostSteps
	for _, f := range fieldsOf(lines) {
		f.values = nil
	}
	for _, sample := range s.samples {
		r := sample.clone()
		r.records = true
		r.readAll(lines)
	}
	markRoles(lines)
}

// dropUnseenForms takes out the commands that were only lines further on.
func dropUnseenForms(lines []*line) {
	for _, l := range lines {
		dropUnseenForms(l.body)
		if len(l.forms) > 1 {
			l.forms = slices.DeleteFunc(l.forms, func(form []*field) bool { return form[0].values == nil })
		}
	}
}
