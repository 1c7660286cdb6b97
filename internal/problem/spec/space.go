package spec

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// Input is a valid input. It keeps only its spelling, from which its tree is read again when needed.
type Input struct {
	problem.Literal
	size   problem.Size
	weight int
}

// Size is the greatest value of each count.
func (in *Input) Size() problem.Size { return in.size }

// Weight is how many values and characters it has.
func (in *Input) Weight() int { return in.weight }

// Inputs are those of a description.
type Inputs struct {
	*Spec
	Smallest, Largest problem.Size
	tiny              []*Input // the smallest of all, one at least
}

// Inputs returns an error if nothing is found that satisfies the description.
func (s *Spec) Inputs() (*Inputs, error) {
	in := &Inputs{Spec: s}
	in.Smallest, in.Largest = s.Limits()
	if s.weigh(in.Smallest) > mostValues {
		return nil, s.fault(place{1, 1}, errTooLarge)
	}
	if in.tiny = in.enumerate(); in.tiny != nil {
		return in, nil
	}
	rng := rand.New(rand.NewPCG(1, 1))
	var firstFault error
	for try, spent := 0, 0; try < 200 && spent < heaviest; try++ {
		size := in.Smallest.Map(func(_, least int) int { return least + rng.IntN(2+try*try/50) }).Cap(in.Largest)
		if len(s.sizes) == 0 && try%2 == 0 {
			size = in.Largest
		}
		g := s.newGenerator(rng, style{}, size)
		tree, err := g.generate()
		if err == nil {
			in.tiny = []*Input{in.spell(tree)}
			return in, nil
		}
		firstFault, spent = cmp.Or(firstFault, err), spent+g.weight+int(g.thread.Steps/10)
	}
	return nil, msg.T("%s, and no input was found that satisfies the description", "%s. 설명에 맞는 입력을 하나도 찾지 못했습니다", msg.Of(firstFault))
}

// spell makes a valid tree into an input.
func (in *Inputs) spell(tree *scope) *Input {
	var spelling problem.Literal
	if in.Function != "" {
		spelling.Args = in.arguments(tree.values)
		spelling.Text = strings.Join(spelling.Args, "\n") + "\n"
	} else {
		var text strings.Builder
		writeText(&text, in.body, tree.values)
		spelling.Text = text.String()
	}
	return in.measured(spelling, tree)
}

func (in *Inputs) measured(spelling problem.Literal, tree *scope) *Input {
	size := slices.Clone(in.Smallest)
	reach := func(which, slot int) {
		for _, v := range tree.values[slot].leaves() {
			size[which] = max(size[which], v.toInt(), len(v.word))
		}
	}
	for _, f := range in.fields {
		if f.size >= 0 {
			reach(f.size, f.slot)
		}
		if d, ok := f.domain.(*pattern); ok && d.size >= 0 {
			reach(d.size, f.slot)
		}
		if r := f.within; r != nil && r.count == nil {
			reach(r.size, r.slot)
		}
	}
	return &Input{spelling, size.Cap(in.Largest), tree.weight}
}

// Read checks an input, which keeps its spelling. For a function it must have its arguments.
func (in *Inputs) Read(spelling problem.Literal) (*Input, error) {
	tree, err := in.treeOf(spelling)
	if err != nil {
		return nil, err
	}
	return in.measured(spelling, tree), nil
}

// Respell spells a program's input as one that is generated. Any other text stays as it is.
func (in *Inputs) Respell(text string) string {
	tree, err := in.readText(text)
	if err != nil {
		return text
	}
	return in.spell(tree).Text
}

// Takes reports whether an input is valid.
func (s *Spec) Takes(spelling problem.Literal) bool {
	_, err := s.treeOf(spelling)
	return err == nil
}

func (s *Spec) treeOf(spelling problem.Literal) (*scope, error) {
	if s.Function != "" {
		return s.readArguments(spelling.Args)
	}
	return s.readText(spelling.Text)
}

// enumerate returns every smallest input, as far as there are few, with the few simplest values in each place.
func (in *Inputs) enumerate() (found []*Input) {
	const mostFound, mostTried, mostWeight = 150, 1500, 30
	known, tried := map[string]bool{}, 0
	for _, size := range in.smallSizes(fewOptions) {
		var dials odometer
		for more, until := in.weigh(size) <= mostWeight, len(found)+mostFound/3; more && len(found) < min(until, mostFound) && tried < mostTried; more = dials.turn() {
			g := in.newGenerator(rand.New(rand.NewPCG(1, uint64(tried))), style{}, size)
			g.choose = dials.choose
			tree, err := g.generate()
			if tried += 1 + int(g.thread.Steps/10_000); err != nil {
				continue
			}
			if made := in.spell(tree); !known[made.Text] {
				known[made.Text], found = true, append(found, made)
			}
		}
	}
	return found
}

// smallSizes returns those with each of the first few lengths up to some steps above its least, the lightest first.
func (in *Inputs) smallSizes(steps int) []problem.Size {
	sizes := []problem.Size{in.Smallest}
	for i := range min(len(in.sizes), 4) {
		for _, size := range sizes {
			for step := 1; step < steps && size[i]+step <= in.Largest[i]; step++ {
				sizes = append(sizes, slices.Replace(slices.Clone(size), i, i+1, size[i]+step))
			}
		}
	}
	slices.SortStableFunc(sizes, func(a, b problem.Size) int { return in.weigh(a) - in.weigh(b) })
	return sizes
}

// An odometer goes through every series of choices, where each may decide which follow it.
type odometer struct {
	dials [][2]int // each choice, and its number of options
	next  int
}

func (o *odometer) choose(options int) int {
	if o.next == len(o.dials) {
		o.dials = append(o.dials, [2]int{0, options})
	}
	o.next++
	return min(o.dials[o.next-1][0], options-1)
}

// turn reports whether there is another series.
func (o *odometer) turn() bool {
	for last := o.next - 1; last >= 0; last-- {
		if o.dials[last][0]++; o.dials[last][0] < o.dials[last][1] {
			o.dials, o.next = o.dials[:last+1], 0
			return true
		}
	}
	return false
}

// make comes as near to a style and a size as the rules allow. If it finds nothing, a smallest input stands in.
func (in *Inputs) make(rng *rand.Rand, st style, size problem.Size) *Input {
	size = in.lightened(size, in.Smallest, -1, mostValues)
	for try, spent := 0, 0; try < mostRedraws && spent < 2*heaviest; try++ {
		g := in.newGenerator(rng, st, size)
		g.uneven, g.loose = rng.IntN(2) == 0, try >= 3
		if try >= 1 {
			g.spread, g.order = anywhere, 0
		}
		if try >= 2 { // a length may have to be even, and one vertex has no edge
			g.size = size.Map(func(i, length int) int { return max(length-rng.IntN(2), in.tiny[0].size[i]) })
		}
		if tree, err := g.generate(); err == nil {
			return in.spell(tree)
		}
		spent += g.weight
	}
	return in.tiny[rng.IntN(len(in.tiny))]
}

// Space returns how the inputs are made, shrunk and described. It has no Read.
func (in *Inputs) Space() problem.Space {
	space := problem.Space{
		DefaultSize: in.above(5, in.Largest), Simpler: problem.Typed(in.simpler), Vary: in.vary, Traits: in.traits,
		Weigh: func(size problem.Size) int { return min(in.weigh(size), heaviest) },
		CheckSize: func(size problem.Size) error {
			if in.weigh(size) > mostValues {
				return errTooLarge
			}
			return nil
		},
	}
	if len(in.sizes) == 0 {
		space.DefaultSize = in.Largest
	}
	for _, named := range in.styles() {
		space.Generators = append(space.Generators, problem.Generator{Name: named.name, Help: named.help,
			Make: func(rng *rand.Rand, size problem.Size, _ uint64) problem.Input {
				return in.make(rng, named.style, in.lightened(size, in.Smallest, -1, heaviest))
			}})
	}
	space.Plan = in.plan(problem.Undisputed(space.Generators))
	return space
}

func (in *Inputs) above(steps int, largest problem.Size) problem.Size {
	return in.Smallest.Map(func(i, least int) int { return least + steps*in.stride(i) }).Cap(largest)
}

// stride is how much faster than the others a length grows. With no more edges than vertices, a graph would be a tree.
func (in *Inputs) stride(length int) int {
	if slices.ContainsFunc(in.fields, func(f *field) bool { return f.size == length && f.edges != nil }) {
		return 3
	}
	return 1
}

func (in *Inputs) plan(kinds []string) problem.Plan {
	plan := problem.Plan{
		Tiny: func(i int) problem.Input { return in.tiny[i] }, TinyCount: len(in.tiny), TinyCore: len(in.tiny),
		SmallSize: func(rng *rand.Rand) problem.Size {
			steps := 3 + rng.IntN(10)
			if len(in.sizes) == 0 && rng.IntN(2) == 0 { // the size then bounds the values
				steps = 1 << rng.IntN(30)
			}
			return in.Smallest.Map(func(i, least int) int { return least + rng.IntN(steps*in.stride(i)) }).Cap(in.Largest)
		},
		Sweep: func(largest problem.Size) problem.Sweep {
			return problem.Sweep{Large: problem.Scattered(problem.Recipes(kinds, 1, in.extremes(in.Smallest, largest)...)), Pace: 2000}
		},
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for range 24 {
		plan.SurveySizes = append(plan.SurveySizes, in.lightened(plan.SmallSize(rng), in.Smallest, -1, 200))
	}
	plan.Core = func(largest problem.Size) (list []problem.Recipe) {
		for i, size := range plan.SurveySizes {
			for _, kind := range kinds {
				list = append(list, problem.Recipe{Kind: kind, Size: size.Cap(largest), Seed: uint64(i)})
			}
		}
		for _, steps := range []int{30, 300} {
			list = append(list, problem.Recipes(kinds, 1, in.lightened(in.above(steps, largest), in.Smallest, -1, 50*steps))...)
		}
		// Where nothing is counted, a case costs little, and each corner of the ranges is worth one.
		for seed := 0; len(in.sizes) == 0 && seed < 40; seed++ {
			list = append(list, problem.Recipe{Kind: "extremes", Size: largest, Seed: uint64(seed)})
		}
		// The heaviest size gets the kinds that most often overflow or take long, and each other extreme two.
		extremes := in.extremes(in.Smallest, largest)
		telling := slices.DeleteFunc(strings.Fields("random max min reversed path star"), func(kind string) bool { return !slices.Contains(kinds, kind) })
		if slices.ContainsFunc(in.fields, func(f *field) bool { return f.optional }) {
			telling = append(telling, "sparse")
		}
		return slices.Concat(list, problem.Recipes(telling, 1, extremes[0]), problem.Recipes([]string{"random", "max"}, 1, extremes[1:]...))
	}
	return plan
}

// Examples returns some arguments of the function that show their types.
func (in *Inputs) Examples() (examples [][]string) {
	for _, spread := range []spread{lowest, highest, anywhere} {
		size := in.lightened(in.Largest, in.Smallest, -1, 200)
		examples = append(examples, in.make(rand.New(rand.NewPCG(3, 3)), style{spread: spread}, size).Args)
	}
	return examples
}
