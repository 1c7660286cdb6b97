package spec

import (
	"cmp"
	"math"
	"math/rand/v2"
	"regexp/syntax"
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A generator is a source that draws values in a style. Where a rule does not hold it draws the
// line or the round again, more freely. It checks little else, as a guide follows it.
type generator struct {
	*scope
	style
	rng  *rand.Rand
	size problem.Size
	// loose is set while it tries again: values are then of any style, and counts of any size up to that wanted.
	loose bool
	// choose, if set, makes every choice, among the few simplest, in place of chance.
	choose func(options int) int

	narrowness int             // how far a narrow spread reaches
	rounds     int             // of the repeat at hand
	shared     map[int]value   // by slot, what a style has settled for all of a field's values
	pinned     map[*value]bool // cells that a rule has fixed
	characters map[*syntax.Regexp][]rune
}

const (
	mostRedraws = 30 // of a line or a round
	fewOptions  = 3  // that an enumeration or a narrow style has
)

func (s *Spec) newGenerator(rng *rand.Rand, st style, size problem.Size) *generator {
	return &generator{
		scope: s.newScope(), style: st, rng: rng, size: size, rounds: 1, narrowness: 1 + rng.IntN(2),
		shared: map[int]value{}, pinned: map[*value]bool{}, characters: map[*syntax.Regexp][]rune{},
	}
}

// generate returns a valid tree, or the first thing that was wrong with the one that it drew.
func (g *generator) generate() (*scope, error) {
	if err := walk(g, g.body); err != nil {
		return nil, err
	}
	return g.fit(g.values)
}

// retry runs a draw until it holds.
func (g *generator) retry(draw func() error) error {
	err := draw()
	if err == nil || g.choose != nil {
		return err
	}
	defer func(before bool) { g.loose = before }(g.loose)
	g.loose = true
	// Every draw is spent, so tries within tries soon end.
	for try, until := 0, 3*g.weight+5000; err != nil && try < mostRedraws && g.weight < min(until, mostValues); try++ {
		err = draw()
	}
	return err
}

func (g *generator) line(l *line) error {
	draw := func() error {
		for _, f := range g.begin(l, g.form(l)) {
			if from, ok := f.domain.(seen); ok && g.had[from.slot].values == nil {
				return cmp.Or(g.spend(1), g.unexpected(f, "", from.describe(g.scope)))
			}
			if err := g.fill(f, func(int, int) (value, error) { return f.domain.draw(g, f), nil }); err != nil {
				return err
			}
			if f.dims != nil {
				g.arrange(f)
			}
		}
		return g.rule(l.rule)
	}
	if err := g.retry(draw); err != nil {
		return err
	}
	for _, f := range l.form(g.values) {
		g.remember(f)
	}
	return nil
}

func (g *generator) repeat(r *repeat) error {
	rounds := 0
	if r.count == nil {
		rounds = g.count(1, mostValues, g.size[r.size], false)
	} else {
		rounds = r.count.evaluate(g.values).toInt()
	}
	err := g.collect(r, func(round int) bool { return round < rounds }, func(int) error {
		return g.retry(func() error {
			g.rounds = rounds
			if err := walk(g, r.body); err != nil || r.last == "" || !r.endsAt(g.values) {
				return err
			}
			return g.fault(r.place, msg.T("a round starts with the line that ends them", "반복을 끝내는 줄이 반복 중간에 나옵니다"))
		})
	})
	if err != nil {
		return err
	}
	// Only a field alone in its round can move among the rounds and break nothing.
	singles := r.singles()
	for _, f := range singles {
		if f.size < 0 && (f.distinct || f.sorted || len(r.inner) == 1) {
			g.arrange(f)
		}
	}
	if r.graph != nil && r.graph.builtAt == nil && g.shape != anyShape {
		g.buildGraph(r.graph)
	}
	return nil
}

func (g *generator) rule(r *rule) error {
	if r == nil {
		return nil
	}
	for _, mend := range r.mends {
		mend(g)
	}
	// Nothing is drawn again for a rule at the top, so the guide alone checks that.
	if slices.Contains(g.body, node(r)) {
		return nil
	}
	return g.scope.rule(r)
}

// arrange puts a field's values in the order that it or the style asks for.
func (g *generator) arrange(f *field) {
	if f.distinct {
		g.makeDistinct(f)
	}
	if !f.sorted && (g.order == 0 || g.loose) {
		return
	}
	for _, row := range f.rowsOf(g.values[f.slot]) {
		cells := row.leaves()
		sorted := slices.Clone(present(row.items))
		slices.SortFunc(sorted, compare)
		if !f.sorted && g.order < 0 {
			slices.Reverse(sorted)
		}
		for i, cell := range cells {
			*cell = sorted[i]
		}
	}
}

// intN makes a plain choice.
func (g *generator) intN(options int) int {
	if g.choose != nil && options > 1 {
		return g.choose(min(options, fewOptions))
	}
	return g.rng.IntN(max(options, 1))
}

// count returns a length as near to that wanted as its bounds allow. One of many may be any up to that.
func (g *generator) count(least, most, wanted int, isOneOfMany bool) int {
	wanted = max(min(wanted, most), least)
	switch {
	case g.choose != nil:
		return wanted
	case g.loose: // as likely to have few digits as many
		return least + int(math.Pow(float64(wanted-least+2), g.rng.Float64())) - 1
	case isOneOfMany && g.uneven:
		return least + g.rng.IntN(wanted-least+1)
	}
	return wanted
}

// option picks one of so many, by the style.
func (g *generator) option(f *field, options int) int {
	return g.number(f, numberOf(0), numberOf(options-1)).toInt()
}

func (r *interval) draw(g *generator, f *field) (v value) {
	lo, hi := r.bounds(g.scope)
	if f.size >= 0 {
		v = numberOf(g.countFor(f, lo.toInt(), hi.toInt()))
	} else {
		v = g.number(f, lo, hi)
	}
	v.places = lo.places
	return v
}

// countFor also heeds what the rules will ask of a count.
func (g *generator) countFor(f *field, least, most int) int {
	if f.total != nil {
		if total := g.valueOf(f.total); total.kind == number {
			most = min(most, total.toInt()/max(g.rounds, 1))
		}
	}
	if f.columns != nil {
		most = min(most, g.mostRows(f.columns))
	}
	if f.edges != nil {
		fewest, mostEdges := f.edges.edgeCounts(g.scope)
		least, most = max(least, min(fewest, most)), min(most, mostEdges)
	}
	return g.count(least, most, g.size[f.size], f.within != nil)
}

func (c choice) draw(g *generator, f *field) value { return c[g.option(f, len(c))] }

func (d seen) draw(g *generator, _ *field) value {
	had := g.had[d.slot].values
	if had == nil {
		return value{}
	}
	return had[g.intN(len(had))]
}

// makeDistinct draws anew each value that a field has had already.
func (g *generator) makeDistinct(f *field) {
	defer func(before bool) { g.loose = before }(g.loose)
	cells := g.values[f.slot].leaves()
	met := make(map[key]bool, len(cells))
	var twice []*value
	for _, cell := range cells {
		if met[cell.key()] {
			twice = append(twice, cell)
		}
		met[cell.key()] = true
	}
	spare := g.spareValues(f, 2*len(cells))
	for _, cell := range twice {
		g.loose = true
		for try := 0; met[cell.key()] && (len(spare) > 0 || try < mostRedraws); try++ {
			if len(spare) > 0 {
				*cell, spare = spare[0], spare[1:]
			} else if *cell = f.domain.draw(g, f); g.spend(1) != nil {
				return
			}
		}
		if met[cell.key()] {
			return // there are too few
		}
		met[cell.key()] = true
	}
}

// spareValues returns up to so many numbers of a field in a mixed order, from the end of its range that the style favours.
func (g *generator) spareValues(f *field, most int) (spare []value) {
	r, ok := f.domain.(*interval)
	if !ok {
		return nil
	}
	lo, hi := r.bounds(g.scope)
	count := min(most, hi.minus(lo).toInt()+1)
	first := clamp(numberOf(0), lo, hi.minus(numberOf(count-1)))
	if g.spread == highest {
		first = hi.minus(numberOf(count - 1))
	}
	for _, i := range g.rng.Perm(max(count, 0)) {
		v := first.plus(numberOf(i))
		v.places = lo.places
		spare = append(spare, v)
	}
	return spare
}
