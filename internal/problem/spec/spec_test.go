package spec

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlock/gridlock/internal/problem"
)

// descriptions have every form of the grammar. Each has the input that it must shrink to.
var descriptions = map[string]struct{ text, smallest string }{
	"maze":      {"rows:2..100 cols:2..100\nmaze[rows][cols]:{0,1} joined\nwhere maze[0][0] == 1 and maze[-1][-1] == 1\nlimit 1s 192MB", "2 2\n10\n01\n"},
	"roads":     {"cases:1..5\ncases times:\n  n:2..1e5 m:n-1..2e5\n  m times: a:1..n b:1..n cost:1..1e9\n  where simple(a, b) and connected(n, a, b)", "1\n2 1\n? ? 1\n"},
	"stack":     {"n:1..1e4\nn times: \"push\" x:-2^31..2^31-1 | \"pop\" | \"size\"", ""},
	"function":  {"n:2..200 m:1..500\nword:/[a-z]{1,n}/\nedges = m times: a:0..n-1 b:0..n-1 where a != b\ncall solution(n, word, edges)\noutput any-order", "2\n\"a\"\n[[?,?]]\n"},
	"tree":      {"n:2..1e5\nn-1 times: a:1..n b:1..n\nwhere tree(n, a, b)", "2\n? ?\n"},
	"dag":       {"n:2..5000 m:1..1e5\nm times: a:1..n b:1..n\nwhere acyclic(a, b) and simple(a, b)\ns:1..n t:1..n\nwhere reach(a, b, s, t)", ""},
	"complete":  {"n:2..200 m:0..n*(n-1)/2\nm times: a:1..n b:1..n where a < b\nwhere simple(a, b)", "2 0\n"},
	"order":     {"n:1..1e5\np[n]:1..n distinct\nxs[n]:-1e18..1e18 sorted", "1\n1\n0\n"},
	"large":     {"a:0..10^100 b:1..10^100 where a < b", "0 1\n"},
	"decimals":  {"n:1..1000\nn times: x:-1.5..9.99 distinct", "1\n0.00\n"},
	"matrix":    {"n:2..300\nd[n][n]:1..9 symmetric diagonal=0", "2\n0 1\n1 0\n"},
	"walls":     {"r:4..200 c:4..200\ng[r][c]:{.,#,S,E} joined border=#\nwhere count(g, \"S\") == 1 and count(g, \"E\") == 1", ""},
	"rows":      {"r:2..200 c:2..200\nr times: row:/[.#S]{c}/\nwhere count(row, 'S') == 1", ""},
	"brackets":  {"s:/[()\\[\\]]{2,100000}/\nwhere balanced(s)", ""},
	"until":     {"until \"0 0\":\n\tn:0..1000 k:0..9\n\txs[n]:0..9", ""},
	"sentences": {"until EOF: line:/[a-z]+( [a-z]+){0,5}\\./ # a comment", ""},
	"names":     {"n:1..1e4 q:1..1e4\nn times: name:/[A-Z][a-z]{1,9}/ distinct\nq times: asked:@name", "1 1\nAa\nAa\n"},
	"set":       {"q:1..1e4\nq times: 1 x:1..100 | 2 y:@x | 3 x:1..5", ""},
	"sums":      {"t:1..1e4\nt times:\n  n:1..1e5\n  xs[n]:1..1e9\n  where sum(xs) <= 1e9\nwhere sum(n) <= 1e5", "1\n1\n1\n"},
	"area":      {"n:1..1e5 m:1..1e5 where n * m <= 1e5\ng[n][m]:0..1", "1 1\n0\n"},
	"strings":   {"n:1..100 m:1..100\nmap[n][m]:{O,X} joined\nflags[n]:{false,true}\nk:0..n\ncall f(map, flags, k)", "[\"O\"]\n[false]\n0\n"},
	"points":    {"n:1..300 k:1..5e4\nk times: x:1..n y:1..n\nwhere distinct(zip(x, y))", "1 1\n1 1\n"},
	"listed":    {"n:2..1e4 m:n-1..2e4\na[m]:1..n\nb[m]:1..n\nwhere connected(n, a, b) and simple(a, b)", ""},
	"places":    {"s:/[ab]{1,1000}/\nq:1..1e4\nq times: l:0..1e9 r:0..1e9 where l <= r and r < len(s)", "a\n1\n0 0\n"},
	"blank":     {"t:1..9\nt times:\n  \"\"\n  n:1..9", "1\n\n1\n"},
	"empty":     {"n:0..100\nxs[n]:0..9\ns:/[ab]{0,n}/", "0\n\n\n"},
}

func inputsOf(t testing.TB, text string) *Inputs {
	t.Helper()
	s, err := Parse("problem.spec", text)
	if err != nil {
		t.Fatal(err)
	}
	in, err := s.Inputs()
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func eachDescription(t *testing.T, test func(t *testing.T, in *Inputs, smallest string)) {
	for name, d := range descriptions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, inputsOf(t, d.text), d.smallest)
		})
	}
}

func TestWhatIsMadeOrShrunkReadsBack(t *testing.T) {
	eachDescription(t, func(t *testing.T, in *Inputs, _ string) {
		space := in.Space()
		rapid.Check(t, func(t *rapid.T) {
			rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			made := rapid.SampledFrom(space.Generators).Draw(t, "kind").Make(rng, space.Plan.SmallSize(rng), 0)
			list := []problem.Input{made, space.Vary(rng, made)}
			if moves := space.Simpler(made); len(moves) > 0 {
				list = append(list, moves[rng.IntN(len(moves))]())
			}
			for _, input := range list {
				if read, err := in.Read(input.(*Input).Literal); err != nil || read.Weight() != input.Weight() || !slices.Equal(read.Size(), input.Size()) {
					t.Fatalf("%q read as %+v, %v", input.(*Input).Text, read, err)
				}
			}
			var own, first problem.Traits
			space.Traits(made, &own)
			space.Traits(in.tiny[0], &first)
			if len(own.Facts) != len(first.Facts) || len(own.Measures) != len(first.Measures) {
				t.Fatal("two inputs have different traits")
			}
		})
	})
}

// Drawing again could not meet these rules at such sizes.
func TestRulesHoldByConstruction(t *testing.T) {
	eachDescription(t, func(t *testing.T, in *Inputs, _ string) {
		size := in.lightened(in.Largest, in.Smallest, -1, 5000)
		for _, named := range in.styles() {
			heaviest := 0
			for seed := uint64(0); seed < 3 && heaviest < in.weigh(size)/10; seed++ {
				heaviest = max(heaviest, in.make(rand.New(rand.NewPCG(seed, 0)), named.style, size).Weight())
			}
			if heaviest < in.weigh(size)/10 {
				t.Errorf("%s at %s weighs %d of %d", named.name, size, heaviest, in.weigh(size))
			}
		}
	})
}

func TestShrinkingReachesTheSmallest(t *testing.T) {
	eachDescription(t, func(t *testing.T, in *Inputs, smallest string) {
		for seed := range uint64(5) {
			best := in.make(rand.New(rand.NewPCG(seed, 0)), style{}, in.above(8, in.Largest))
			tried := map[string]bool{best.Text: true}
			for moves := in.simpler(best); len(moves) > 0; {
				next := moves[0]().(*Input)
				if moves = moves[1:]; !tried[next.Text] && next.Weight() <= best.Weight() {
					best, moves, tried[next.Text] = next, in.simpler(next), true
				}
			}
			matches := slices.EqualFunc([]byte(best.Text), []byte(smallest), func(got, want byte) bool { return got == want || want == '?' })
			if smallest != "" && !matches || best.Weight() > in.tiny[0].Weight()+4 {
				t.Errorf("it ends at %q", best.Text)
			}
		}
	})
}

func TestTheSmallestInputsComeFirst(t *testing.T) {
	var got []string
	for _, input := range inputsOf(t, "n:1..2\nxs[n]:{0,1}").tiny {
		got = append(got, strings.ReplaceAll(input.Text, "\n", ";"))
	}
	if want := "1;0; 1;1; 2;0 0; 2;0 1; 2;1 0; 2;1 1;"; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
}

func TestReadingAnInput(t *testing.T) {
	for _, c := range []struct{ description, input, says string }{
		{"maze", "2 2 \n\n11\n01\n\n", ""},
		{"maze", "2 2\n11\n21\n", "line 3 breaks the description: problem.spec:2:1: expected maze:{0,1}, found \"2\""},
		{"maze", "2 2\n111\n01\n", "line 2 breaks the description: problem.spec:2:1: the line has more"},
		{"maze", "2 2\n11\n", "line 3 breaks"},
		{"maze", "2 2\n11\n01\n1\n", "line 4 breaks the description: problem.spec: expected the end"},
		{"maze", "2 2\n01\n01\n", "problem.spec:3:7: the rule"},
		{"maze", "02 2\n11\n01\n", "rows:2..100"},
		{"stack", "2\npop\npush -2147483648\n", ""},
		{"stack", "1\npush 2147483648\n", "x:-2147483648..2147483647"},
		{"roads", "1\n3 2\n1 2 1\n2 1 1\n", "does not hold"},
		{"roads", "1\n4 3\n1 2 1\n2 3 1\n3 1 1\n", "does not hold"},
		{"dag", "3 3\n1 2\n2 3\n3 1\n1 2\n", "acyclic"},
		{"dag", "3 1\n1 2\n2 1\n", "reach"},
		{"order", "2\n1 1\n0 0\n", "p is not distinct"},
		{"order", "2\n2 1\n1 0\n", "xs is not sorted"},
		{"decimals", "2\n1\n1.00\n", "x is not distinct"},
		{"matrix", "2\n0 1\n2 0\n", "d is not symmetric"},
		{"brackets", "([)]\n", "does not hold"},
		{"until", "1 1\n5\n", "ends before the line"},
		{"sentences", "a bc.\nd.\n", ""},
		{"sentences", "a  bc.\n", "expected line:/"},
		{"names", "1 1\nAb\nAc\n", "asked:@name"},
		{"function", `3|"abc"|[[0,1],[2,0]]`, ""},
		{"function", `2|"abc"|[[0,1]]`, "word:/[a-z]{1,n}/"},
		{"function", `"2"|"a"|[[0,1]]`, "types"},
		{"function", `2|"a"`, "expected 3 JSON values"},
		{"strings", `["OX","XO"]|[true]|1`, "flags:"},
	} {
		_, err := inputsOf(t, descriptions[c.description].text).Read(problem.Literal{Text: c.input, Args: strings.Split(c.input, "|")})
		if (err == nil) != (c.says == "") || err != nil && !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: %q: got %v, want %q", c.description, c.input, err, c.says)
		}
	}
}

func TestAFaultHasItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 ":1:1: it describes no input",
		"version 2":                        ":1:9: this gridlock reads only version 1",
		"n:1..m":                           ":1:6: no earlier field is named m",
		"n:5..1":                           ":1:3: the range is empty",
		"n:1..9 n:1..9":                    ":1:8: the name n is taken",
		"n 1..9":                           ":1:1: expected a field",
		"n:1...9":                          ":1:6: expected a number",
		"n:1..9^9^9":                       "too large",
		"xs[3]:1..9\nys[xs]:1..9":          ":2:4: xs is not a single whole number",
		"n:1..9\nn times:":                 ":2:1: it repeats nothing",
		"n:1..9\n  m:1..9":                 ":2:3: this line is not indented",
		"xs[3]:1..99 joined":               ":1:13: this does not fit",
		"s:/[a/":                           ":1:4: the pattern is malformed",
		"s:/a":                             ":1:5: expected",
		"n:1..9 where n < m":               ":1:18: the rule is malformed: undefined: m",
		"n:1..9 where n < 10^6":            ":1:20: the rule is malformed: ^ is no power",
		"n:1..9\nwhere n > 9":              `:2:7: the rule "n > 9" does not hold, and no input was found`,
		"n:1..9\nwhere n[0]":               `:2:7: the rule "n[0]" fails`,
		"n:1..9\ncall f(m)":                ":2:1: no earlier field is named m",
		"n:1..9\nlimit 2":                  ":2:8: expected limits",
		"xs[1e9]:1..9":                     "the input is too large",
		"n:1.." + strings.Repeat("(", 100): "nested too deeply",
		strings.Repeat("2 times: ", 100):   "nested too deeply",
		strings.Repeat("# long\n", 10_000): "too long",
	} {
		s, err := Parse("problem.spec", text)
		if err == nil {
			_, err = s.Inputs()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzDescription(f *testing.F) {
	for _, d := range descriptions {
		f.Add(d.text, d.smallest)
	}
	f.Fuzz(func(t *testing.T, text, input string) {
		s, err := Parse("problem.spec", text)
		if err != nil {
			return
		}
		if smallest, _ := s.Limits(); s.weigh(smallest) > 1000 {
			return
		}
		in, err := s.Inputs()
		if err != nil {
			return
		}
		if in.Function == "" {
			_, _ = in.Read(problem.Literal{Text: input})
		}
		space, rng := in.Space(), rand.New(rand.NewPCG(uint64(len(input)), 0))
		made := space.Generators[len(input)%len(space.Generators)].Make(rng, in.lightened(in.above(3, in.Largest), in.Smallest, -1, 100), 0)
		space.Traits(space.Vary(rng, made), &problem.Traits{})
		moves := space.Simpler(made)
		for _, move := range moves[:min(len(moves), 50)] {
			if size := move().Size(); !in.Smallest.Within(size) {
				t.Errorf("the size is %s", size)
			}
		}
	})
}

func BenchmarkGenerateAndValidate(b *testing.B) {
	for name, text := range map[string]string{"list": "n:1..1e6\nxs[n]:1..1e9", "tree": "n:2..333334\nn-1 times: a:1..n b:1..n w:1..1e9\nwhere tree(n, a, b)"} {
		in := inputsOf(b, text)
		for _, size := range []problem.Size{{in.Largest[0] / 10}, in.Largest} {
			b.Run(name+"/"+size.String(), func(b *testing.B) {
				for b.Loop() {
					in.make(rand.New(rand.NewPCG(1, 1)), style{}, size)
				}
			})
		}
	}
}

func TestManySmallGraphsHaveACycle(t *testing.T) {
	in := inputsOf(t, "n:2..1e5 m:n-1..2e5\nm times: a:1..n b:1..n\nwhere simple(a, b) and connected(n, a, b)")
	sizes, cyclic := in.Space().Plan.SurveySizes, 0
	for _, size := range sizes {
		if made := in.make(rand.New(rand.NewPCG(1, 1)), style{}, size).Size(); made[1] >= made[0] {
			cyclic++
		}
	}
	if 3*cyclic < len(sizes) {
		t.Errorf("only %d of %d have one", cyclic, len(sizes))
	}
}

func TestARuleCannotTakeAllMemory(t *testing.T) {
	doubled := strings.Repeat("[x + x for x in ", 40) + "[[0]]" + strings.Repeat("]", 40)
	shared := strings.Repeat("[[x, x] for x in ", 40) + "[0]" + strings.Repeat("]", 40)
	squared := strings.Repeat("[x * x for x in ", 40) + "[3]" + strings.Repeat("]", 40)
	for _, rule := range []string{
		"[0] * 1000000000", `1000000000 * "ab"`, "list(range(1000000000))", doubled, "str(" + shared + ")", squared,
		`("a" * 99999).replace("a", "b" * 99999)`, `("a" * 99999).join(["b"] * 99999)`, `("%(k)s" * 99999) % {"k": "b" * 99999}`,
		`getattr("a", "join")`, "[x.append(x) or str(x) for x in [[]]]", `[x[:] for x in ["a" * 999999] for _ in range(99999)]`,
	} {
		if s, err := Parse("problem.spec", "n:1..1\nwhere "+rule); err == nil && s.Takes(problem.Literal{Text: "1\n"}) {
			t.Errorf("%.60s was computed", rule)
		}
	}
	usual := `sorted(xs, key=lambda x: -x)[0] == max(xs) and all([x % 2 == 1 for x in xs[1:]]) and "".join(["a"] * 2).count("a") in {2: n * n} # true`
	if !inputsOf(t, "n:1..3\nxs[n]:1..9\nwhere "+usual).Takes(problem.Literal{Text: "3\n2 3 5\n"}) {
		t.Error("a usual rule does not hold")
	}
}

func TestALineGetsSpacesAtItsEndsOnlyIfATestHasThem(t *testing.T) {
	for _, allowed := range []bool{false, true} {
		in, found := inputsOf(t, "s:/[a-c ]{1,9}/"), false
		in.EdgeSpaces = allowed
		for seed := range uint64(50) {
			text := in.make(rand.New(rand.NewPCG(seed, 0)), style{}, in.Largest).Text
			found = found || strings.TrimSpace(text)+"\n" != text
		}
		if found != allowed {
			t.Errorf("where they are allowed: %v, they were made: %v", allowed, found)
		}
	}
}

func TestSomeCommandsFillAContainer(t *testing.T) {
	in := inputsOf(t, "n:1..1000\nn times: \"push\" x:1..9 | \"pop\"")
	text := in.make(rand.New(rand.NewPCG(1, 1)), style{spread: mostlyLow}, in.Largest).Text
	if pops := strings.Count(text, "pop"); pops < 100 || pops > 300 {
		t.Errorf("%d of 1000 commands take", pops)
	}
}
