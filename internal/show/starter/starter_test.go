package starter

import (
	"go/format"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
)

func TestEveryStarterIsTakenForItsEdition(t *testing.T) {
	for _, p := range builtin.All() {
		for _, want := range p.Editions {
			for _, l := range language.All() {
				for _, lang := range []msg.Lang{msg.English, msg.Korean} {
					text := File{Problem: p, Edition: want, Language: l, Check: "gridlock check"}.Text(lang)
					file, err := source.New("a"+l.Extensions[0], []byte(text))
					if err != nil {
						t.Fatal(err)
					}
					got, err := file.Edition(p.Editions, problem.AnyStyle)
					if err != nil || got.Judge != want.Judge || got.Style() != want.Style() {
						t.Errorf("%s on %s is taken for %s (%v):\n%s", p.Name, want.Judge, got.Judge, err, text)
					}
					if strings.Contains(text, "$") || strings.Contains(text, "%!") {
						t.Errorf("something is not filled in:\n%s", text)
					}
				}
			}
		}
	}
}

func TestGoStartersAreFormatted(t *testing.T) {
	for _, p := range builtin.All() {
		for _, e := range p.Editions {
			text := File{Problem: p, Edition: e, Language: language.Go}.Text(msg.English)
			if neat, err := format.Source([]byte(text)); err != nil || string(neat) != text {
				t.Errorf("gofmt changes it (%v):\n%s", err, text)
			}
		}
	}
}

func TestAFunctionHasTheTypesOfItsSignature(t *testing.T) {
	function := &problem.Function{Name: "pick", AsOnLeetCode: true, Returns: problem.Type{Scalar: problem.Int64, Depth: 1}, Params: []problem.Param{
		{Name: "words", Type: problem.Type{Scalar: problem.String, Depth: 1}},
		{Name: "share", Type: problem.Type{Scalar: problem.Double}},
	}}
	want := map[*language.Language][2]string{
		language.Python:     {"def pick(self, words: List[str], share: float) -> List[int]:", "return []"},
		language.JavaScript: {"var pick = function (words, share) {", "return [];"},
		language.CPlusPlus:  {"vector<long long> pick(vector<string>& words, double share) {", "return {};"},
		language.C:          {"long long* pick(char** words, int wordsSize, double share, int* returnSize) {", "return NULL;"},
		language.Java:       {"public long[] pick(String[] words, double share) {", "return new long[] {};"},
		language.Go:         {"func pick(words []string, share float64) []int64 {", "return []int64{}"},
		language.Kotlin:     {"fun pick(words: Array<String>, share: Double): LongArray {", "return LongArray(0)"},
	}
	for _, l := range language.All() {
		text := File{Problem: builtin.Find("lock"), Edition: problem.Edition{Function: function, Limits: builtin.Find("lock").Editions[0].Limits}, Language: l}.Text(msg.English)
		for _, line := range want[l] {
			if line == "" || !strings.Contains(text, line+"\n") {
				t.Errorf("%s lacks %q:\n%s", l.Name, line, text)
			}
		}
	}
}

func TestAListIsReadAsAList(t *testing.T) {
	p := builtin.Find("square")
	p.Inputs.Format = problem.Format{Sizes: []string{"n"}, Tables: []problem.Table{{Name: "nums", Rows: "1", Cols: "n", Spelling: problem.SpacedNumbers}}}
	stdin, _ := problem.FirstInStyle(p.Editions, problem.StdinStyle)
	for l, want := range map[*language.Language]string{
		language.Python: "nums = list(map(int, input().split()))", language.JavaScript: `nums = split(nextLine()).map(Number)`,
		language.Java: "int[] nums = new int[n]", language.Kotlin: "nums = IntArray(n)", language.Go: "nums := make([]int, n)",
		language.C: "int* nums = calloc(n, ", language.CPlusPlus: "vector<int> nums(n)",
	} {
		if text := (File{Problem: p, Edition: stdin, Language: l}).Text(msg.English); !strings.Contains(text, want) {
			t.Errorf("%s lacks %q:\n%s", l.Name, want, text)
		}
	}
}
