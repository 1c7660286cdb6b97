package edits

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/source"
)

func list(t testing.TB, ending, text string) []Edit {
	t.Helper()
	file, err := source.New("a"+ending, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return List(file, Clues{Side: 1000, Phrases: []string{"TOO SAFE"}})
}

// sides returns the text of a slip as it was written, and as it was meant.
func sides(slip string) (written, meant string) {
	for i, part := range strings.FieldsFunc(" "+slip, func(r rune) bool { return r == '«' || r == '»' }) {
		a, b := part, part
		if i%2 == 1 {
			a, b, _ = strings.Cut(part, "|")
		}
		written, meant = written+a, meant+b
	}
	return written[1:], meant[1:]
}

// editFor returns the edit that mends a slip.
func editFor(t *testing.T, ending, text string) (Edit, bool) {
	written, meant := sides(text)
	all := list(t, ending, written)
	i := slices.IndexFunc(all, func(e Edit) bool { return e.Apply(written) == meant })
	if i < 0 {
		return Edit{}, false
	}
	return all[i], true
}

func TestEachSlipHasItsEdit(t *testing.T) {
	for ending, some := range slips {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			for _, s := range some {
				if e, ok := editFor(t, ending, s.text); !ok {
					t.Errorf("no edit for\n%s", s.text)
				} else if e.Topic != s.topic || e.cost > s.cost || !slices.Equal(e.Lines, s.lines) {
					t.Errorf("topic %q at cost %d on lines %v for\n%s", e.Topic.EN, e.cost, e.Lines, s.text)
				}
			}
		})
	}
}

func TestEachUsualMixUpOfTwoTokensIsLikely(t *testing.T) {
	for ending, mixUps := range map[string]string{
		".py": `<,<= <,> <=,< <=,>= >,>= >,< >,== >,!= >=,> >=,<= >=,== ==,!= ==,>= ==,<= ==,> !=,== !=,> !=,< is,==
			+,- -,+ *,+ **,* /,% //,% ^,+ ^,| |,+ |,^ |,& +=,-= +=,= -=,+= -=,= |=,+= |=,^= &=,|= &=,+= ^=,+= *=,+= *=,=
			and,or or,and any,all all,any True,False False,True min,max max,min ceil,floor round,floor extend,append
			break,continue continue,break elif,if`,
		".js":  "===,== ===,!== !==,!= !==,=== &&,|| ||,&& some,every every,some true,false false,true --,++ %,/",
		".cpp": "MIN,MAX MAX,MIN first,second second,first",
		".kt":  "minOf,maxOf maxOf,minOf",
	} {
		for mixUp := range strings.FieldsSeq(mixUps) {
			written, meant, _ := strings.Cut(mixUp, ",")
			mends := func(e Edit) bool { return e.Apply("a "+written+" b") == "a "+meant+" b" && e.Likely() }
			if !slices.ContainsFunc(list(t, ending, "a "+written+" b"), mends) {
				t.Errorf("%s: no likely edit turns %s into %s", ending, written, meant)
			}
		}
	}
}

func TestEachTrapHasASlip(t *testing.T) {
	mended := map[string]bool{}
	for _, l := range language.All() {
		for _, trap := range append(trapsOf[l], countedFromOne) {
			mended[trap.pattern+trap.meaning] = false
		}
	}
	for ending, some := range slips {
		for _, s := range some {
			e, _ := editFor(t, ending, s.text)
			mended[e.twin] = true
		}
	}
	for trap, ok := range mended {
		if !ok {
			t.Errorf("no slip needs %s", trap)
		}
	}
}

// A cost tells where an edit ranks only while the edits of each cost are few. An edit that
// floods a cost would push all dearer ones beyond the search's time.
func TestAUsualSolutionHasFewLikelyEdits(t *testing.T) {
	const mostLikeliest, mostLikely, most = 220, 600, 2000
	paths, _ := filepath.Glob("../../../../bench/solutions/novice/*_*")
	if len(paths) < 40 {
		t.Fatalf("got only %q", paths)
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		all := list(t, filepath.Ext(path), string(data))
		if !slices.IsSortedFunc(all, func(a, b Edit) int { return cmp.Compare(a.cost, b.cost) }) {
			t.Errorf("%s: the edits are not in the order of their costs", path)
		}
		likeliest := slices.IndexFunc(all, func(e Edit) bool { return !e.Likeliest() })
		likely := slices.IndexFunc(all, func(e Edit) bool { return !e.Likely() })
		if likeliest > mostLikeliest || likely > mostLikely || len(all) > most {
			t.Errorf("%s: %d edits, of which %d are likely and %d the likeliest", path, len(all), likely, likeliest)
		}
	}
}

func TestCluesRaiseTheEditsThatTheyPointAt(t *testing.T) {
	const text = "a = b - c\nd = e - f\nwhile g:\n    h = i - j\n"
	for _, c := range []struct {
		clues Clues
		want  []int // the lines, in the order in which their minus becomes a plus
	}{
		{Clues{}, []int{1, 2, 4}},
		{Clues{Line: 2}, []int{2, 1, 4}},
		{Clues{Stuck: true}, []int{4, 1, 2}},
	} {
		file, _ := source.New("a.py", []byte(text))
		var got []int
		for _, e := range List(file, c.clues) {
			if len(e.changes) == 1 && e.changes[0].text == "+" {
				got = append(got, e.Lines...)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.clues, got, c.want)
		}
	}
}

func TestEveryLanguageHasItsSyntaxAndSlips(t *testing.T) {
	for _, l := range language.All() {
		if !slices.Contains(strings.Fields(l.Syntax.Keywords), "if") || len(slips[l.Extensions[0]]) == 0 {
			t.Errorf("%s lacks them", l.Name)
		}
	}
}

func TestOnlyWhatChangesNothingIsIdle(t *testing.T) {
	for text, want := range map[string]bool{
		"a.py sorted(a)": true, "a.py s.strip().upper()": true, "a.js a.slice().sort();": true, "a.java void f() { Math.max(a, b); }": true,
		"a.py a.sort()": false, "a.py int(input())": false, "a.py input().split()": false, "a.py a == 1 and f()": false, "a.py f(max(a))": false,
		"a.py def sum(a):\n    g(a)\nsum(b)":     false,
		"a.cpp void f() { s.replace(0, 1, t); }": false, "a.js a.map((x) => b.push(x));": false, "a.kt fun f() = run { maxOf(a, b) }": false,
	} {
		name, code, _ := strings.Cut(text, " ")
		file, _ := source.New(name, []byte(code))
		if p := parse(file); slices.ContainsFunc(p.statements, p.isIdle) != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}

func TestOnlyAReadOfAnUnsetVariableIsProbed(t *testing.T) {
	for code, want := range map[string]bool{
		"g(x + 1);": true, "x++;": true, "if (x) g();": true, "y = max(x, 1);": true,
		"x = 1;": false, "cin >> y >> x;": false, `scanf("%d", &x);`: false, "read(x);": false, "if (ok && x) g();": false,
		"for (x = 0; x < 9; x++) g();": false, "{ string x; g(x + y); }": false,
	} {
		file, _ := source.New("a.cpp", []byte("void f() { int x; "+code+" }"))
		if _, probes := Probed(file); slices.ContainsFunc(probes, func(p Probe) bool { return p.Tells == ReadsUnset }) != want {
			t.Errorf("%s: want %t", code, want)
		}
	}
}

func TestCommentsAreLeftAlone(t *testing.T) {
	for ending, text := range map[string]string{".py": "# a = [[0] * m] * n < 1\n", ".cpp": "// short a[10];\n/* b < 1 */\n#include <a>\n"} {
		if all := list(t, ending, text); len(all) > 0 {
			t.Errorf("%q became %q", text, all[0].Apply(text))
		}
	}
}

func TestEveryTopicHasAdvice(t *testing.T) {
	for _, some := range slips {
		for _, s := range some {
			if advice := s.topic.Advice(); advice.EN == "" || advice.KO == "" {
				t.Errorf("got %+v for\n%s", advice, s.text)
			}
		}
	}
}

// The text need not be a program, as a file may compile in ways that this package cannot follow.
func FuzzList(f *testing.F) {
	paths, _ := filepath.Glob("../../../../bench/solutions/slips/*")
	endings := []string{".py", ".js", ".cpp", ".c", ".java", ".go", ".kt"}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		for i := range endings {
			f.Add(uint8(i), string(data[i*len(data)/20:len(data)-i*7]))
		}
	}
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		text = source.Decode([]byte(text[:min(len(text), 1500)]), nil)
		for _, e := range list(t, endings[int(language)%len(endings)], text) {
			if e.Lines[0] < 1 || e.Lines[len(e.Lines)-1] > strings.Count(text, "\n")+1 {
				t.Errorf("an edit names the lines %v", e.Lines)
			}
		}
	})
}
