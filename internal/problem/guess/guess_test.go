package guess

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/spec"
	"github.com/gridlock/gridlock/internal/problem/statement"
)

// An example has our own words for a part on the input. In its samples "/" ends a line, and "|" a sample.
type example struct{ says, samples, want string }

func cluesOf(says, samples string, parameters ...string) Clues {
	clues := Clues{Page: statement.Page{Input: says}, Parameters: parameters}
	for text := range strings.SplitSeq(samples, "|") {
		sample := problem.Literal{Text: strings.ReplaceAll(text, "/", "\n") + "\n"}
		if parameters != nil {
			clues.Function, sample.Args = "f", strings.Split(text, "/")
		}
		clues.Samples = append(clues.Samples, sample)
	}
	return clues
}

func (e example) check(t *testing.T, parameters ...string) {
	t.Helper()
	text, err := Describe(cluesOf(e.says, e.samples, parameters...), msg.English)
	if err != nil {
		t.Fatalf("%s: %v", e.samples, err)
	}
	s, err := spec.Parse("", text)
	if err == nil {
		_, err = s.Inputs()
	}
	if err != nil || !s.Guessed || strings.Join(s.Lines, "; ") != e.want {
		t.Errorf("%s: got (%v)\n%swant\n%s", e.says, err, text, e.want)
	}
}

func TestFormatsFromSamplesAlone(t *testing.T) {
	for _, e := range []example{
		{"", "7|30", "a:1..30"},
		{"", "4/9 -2 9 5", "n:1..10; a[n]:-2..9"},
		{"", "3/15/40/15", "n:1..10; n times: a:1..40"},
		{"", "2 3/.#./..#|3 2/#./../..", `n:1..10 m:1..10; grid[n][m]:{"#",.} joined; where count(grid, "#") >= 1; where count(grid, ".") >= 1`},
		{"", "2/2/50 50/1/70", "cases:1..10; cases times:; n:1..10; a[n]:1..70"},
		{"", "20 30/20 20/0 0", `until "0 0": a:1..20 b:1..30`},
		{"", "20/30/20|50", "until EOF: a:1..50"},
		{"", "4/put 17/get/put 17/get", `n:1..10; n times: "put" a:1..17 | "get"`},
		{"", "2/2 70 80/4 90 90 60 50", "n:1..10; n times: m:1..10 a[m]:1..90"},
		{"", "4/2 1/2 3/4 2", "n:1..10; n-1 times: a:1..n b:1..n; where tree(n, a, b)"},
		{"", "2//3/7 7 8//1/9", `cases:1..10; cases times:; ""; n:1..10; a[n]:1..9`},
		{"", "(()())|()", "s:/[()]{1,6}/; where balanced(s)"},
		{"", "1.25 3.5", "a:1.00..1.25 b:1.0..3.5"},
		{"", "12:30|07:45|23:00", "s:/([01][0-9]|2[0-3]):[0-5][0-9]/"},
	} {
		e.check(t)
	}
}

func TestBoundsAndRulesFromAStatement(t *testing.T) {
	for _, e := range []example{
		{"첫째 줄에 N과 K가 주어진다. (1 ≤ K < N ≤ 1,000)", "5 2", "N:2..1000 K:1..N-1"},
		{"첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105) 둘째 줄에 A1, A2, ..., AN이 주어진다. (-109 ≤ Ai ≤ 109)", "3/4 4 1", "N:1..1e5; A[N]:-1e9..1e9"},
		{`$N$과 $M$ $(1 \le N \le 200\,000, 0 \leq M \leq 2 \times 10^{9})$`, "3 4", "N:1..200000 M:0..2e9"},
		{"N은 100만보다 작은 자연수이고, M은 0 이상 50 이하이다.", "3 4", "N:1..999999 M:0..50"},
		{"첫째 줄에 돌의 개수가 주어진다. 개수는 50을 넘지 않는다. 둘째 줄에 무게가 주어진다. 무게는 절댓값이 300 이하이고, 서로 다르다.", "3/4 -2 1", "n:1..50; a[n]:-300..300 distinct"},
		{"The first line has n, which is at most 500. The next line has n integers. Each number is between 0 and 10^6. They are sorted.", "3/4 4 9", "n:1..500; a[n]:0..1e6 sorted"},
		{"첫째 줄에 문자열 S가 주어진다. S는 알파벳 소문자로 이루어져 있고, S의 길이는 3 이상 80 이하이다.", "stone", "S:/[a-z]{3,80}/"},
		{"정점의 수 N과 간선의 수 M (2 ≤ N ≤ 90, 1 ≤ M ≤ 900)이 주어진다. 다음 M개의 줄에 양방향 간선의 두 정점 번호와 비용이 주어진다. 비용은 99 이하의 자연수이다. 연결 그래프이다.",
			"3 3/1 2 2/2 3 1/1 3 3", "N:2..90 M:1..900; M times: a:1..N b:1..N c:1..99; where simple(a, b); where connected(N, a, b)"},
		{"N과 Q (1 ≤ N, Q ≤ 99)가 주어진다. 다음 Q개의 줄에 l, r이 주어진다. (1 ≤ l ≤ r ≤ N)", "5 2/1 3/2 2", "N:1..99 Q:1..99; Q times: l:1..N r:1..N where l <= r"},
		{"가로 M, 세로 N (1 ≤ M, N ≤ 20)이 주어진다. N개의 줄에 지도가 주어진다.", "3 3/S.#/..#/#.E", `M:1..20 N:1..20; grid[N][M]:{"#",.,E,S} joined; where count(grid, "E") == 1; where count(grid, "S") == 1`},
		{"테스트 케이스의 개수 T (1 ≤ T ≤ 100)가 주어진다. 각 케이스에 N (1 ≤ N ≤ 900)과 N개의 정수가 주어진다. N의 합은 2,000을 넘지 않는다.",
			"2/2/1 2/1/1", "T:1..100; T times:; N:1..900; a[N]:1..N; where sum(N) <= 2000"},
		{"온도는 -5도와 90도 사이이다. 마지막에는 777이 주어진다.", "10/25/777", `until "777": a:-5..90`},
		{"N개의 줄에 명령이 있다.", "8/I 16/D -1/D 1/D 1/I -70/D 1/D 1/D -1", `N:1..10; N times: "I" a:-70..16 | "D" b:{-1,1}`},
		{"x (-100.0 < x < 100.0)", "2.10", "x:-99.99..99.99"},
		{"N이 주어진다. (1 ≤ N ≤ 5)", "7", "a:1..7"}, // a sample outweighs the statement
	} {
		e.check(t)
	}
}

func TestArguments(t *testing.T) {
	example{"1 <= k <= xs.length <= 10^4\n-5 <= xs[i] <= 5", "[1,1,2]/2|[4]/1", "n:1..1e4; xs[n]:-5..5; k:1..n"}.check(t, "xs", "k")
	example{"m == g.length\nn == g[i].length\n1 <= m, n <= 30", `[["1","0"],["0","0"]]`, `m:1..30; n:1..30; g[m][n]:{"0","1"}`}.check(t, "g")
	example{"1 <= n <= 50\nedges.length == n - 1\nedges[i] = [u_i, v_i]\n0 <= u_i, v_i < n\nThey form a tree.", "[[0,1],[2,0],[3,2]]/4",
		"n:1..50; edges = n-1 times: u:0..n-1 v:0..n-1; where tree(n, u, v)"}.check(t, "edges", "n")
	example{"words의 길이는 2 이상 9 이하입니다.\nwords의 원소의 길이는 1 이상 7 이하입니다.", `["stone","pit"]/true`, "n:2..9; words[n]:/[a-z]{1,7}/; flag:{false,true}"}.check(t, "words", "flag")
	example{"", "[[7],[8,9],[]]", "n:1..10; n times:; m:0..10; rows[m]:1..9"}.check(t, "rows")
}

func TestTheStatementDecidesBetweenFormats(t *testing.T) {
	for _, e := range []example{
		{"첫째 줄에 크기 N (2 ≤ N ≤ 9)이 주어진다. 이어서 게임판이 주어진다. 값은 0 이상 99 이하이다.", "3/1 2 3/4 5 6/7 8 9", "N:2..9; grid[N][N]:0..99"},
		{"첫째 줄에 가로 W, 세로 H (1 ≤ W, H ≤ 9)가 주어진다.", "2 2/.#/##|3 3/#../.../..#", `W:1..9 H:1..9; grid[H][W]:{"#",.} joined`},
		{"첫째 줄에 N, M, K (1 ≤ N, M, K ≤ 9)가 주어진다. 다음 M+K개의 줄에 수가 주어진다.", "4 1 2/70/80/90", "N:1..9 M:1..9 K:1..9; M+K times: a:1..90"},
		{"첫째 줄에 문자열 S의 길이 N (1 ≤ N ≤ 99)이 주어진다. 둘째 줄에 문자열 S가 소문자로 주어진다.", "5/stone|2/no", "N:1..99; S:/[a-z]{N}/"},
		{"N과 Q (1 ≤ N, Q ≤ 99)가 주어진다. 다음 Q개의 줄에 쿼리가 주어진다. (1 ≤ l ≤ r ≤ N)", "5 3/1 1 3/2 2 2/1 4 5", "N:1..99 Q:1..99; Q times: a:{1,2} l:1..N r:1..N where l <= r"},
	} {
		e.check(t)
	}
}

func TestValuesThatAStatementLists(t *testing.T) {
	example{"방향 W와 수 N (1 ≤ N ≤ 9)이 주어진다. W는 L, R, U, D 중 하나이다.", "D 3", "W:{D,L,R,U} N:1..9"}.check(t)
	example{"The word has at most 9 characters, and consists of 'x', 'y' and 'z'.", "xxy", "s:/[xyz]{1,9}/"}.check(t)
	example{"N은 최대 50자리인 이진수이다.", "1011", "N:/1[01]{0,49}/"}.check(t)
	example{`side는 "left" 또는 "right"입니다. xs의 원소는 1, 2, 3 중 하나입니다.`, `"left"/[1,1,2]`, `side:{"left","right"}; n:1..10; xs[n]:{1,2,3}`}.check(t, "side", "xs")
}

func TestStringsOfSeveralParts(t *testing.T) {
	example{"", `["I 16","D 1","I 7","D 1"]`, "n:1..10; steps[n]:/I [1-9][0-9]{0,1}|D 1/"}.check(t, "steps")
	example{"", `"4 -2 7"|"-1 3"`, "s:/-?[1-9]( -?[1-9]){1,10}/"}.check(t, "s")
	example{"", `"2021.05.02"`, `day:/20[0-2][0-9]\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])/`}.check(t, "day")
	example{"이름은 소문자입니다.", `["ann","bo","cyd"]/["cyd","ann"]|["di","ed"]/["ed"]`, "n:1..10; all[n]:/[a-z]{1,3}/; done[n-1]:@all distinct"}.check(t, "all", "done")
}

func TestConditionsThatAreNoRange(t *testing.T) {
	for _, e := range []example{
		{"R과 W가 주어진다. (R+W ≤ 30)", "3 4", "R:1..30 W:1..30; where R+W <= 30"},
		{"소문자 단어 S와 정수 i가 주어진다. (1 ≤ i ≤ |S| ≤ 50)", "stone/2", "S:/[a-z]{1,50}/; i:1..50; where i <= len(S)"},
		{"N (3 ≤ N ≤ 99)이 주어진다. N은 홀수이다.", "5", "N:3..99; where N % 2 == 1"},
		{"N (2 ≤ N ≤ 9)과 N개의 수 A_i (1 ≤ A_i ≤ 99)가 주어진다. 빈 자리는 -1이다.", "3/50 -1 7", "N:2..9; A[N]:-1..99; where count(A, -1) == 1"},
	} {
		e.check(t)
	}
	example{"xs의 길이 = 3\n0 ≤ xs의 원소 ≤ 9\nxs의 원소의 합은 6입니다.\nxs[0] = 1", "[1,2,3]", "xs[3]:0..9; where xs[0] == 1; where sum(xs) == 6"}.check(t, "xs")
	example{"a, b의 길이는 1 이상 50 이하입니다.\na, b의 모든 수는 -9 이상 9 이하입니다.", "[1,2]/[3,3]", "n:1..50; a[n]:-9..9; b[n]:-9..9"}.check(t, "a", "b")
}

func TestItSaysWhereEachPartIsFrom(t *testing.T) {
	clues := cluesOf("N (1 ≤ N ≤ 9)", "3/50 50 70")
	clues.Page.Output, clues.Page.Limits = "절대 오차는 10-6까지 허용한다.", "1s 128MB"
	text, _ := Describe(clues, msg.English)
	for _, want := range []string{`# the statement "1 ≤ N ≤ 9"`, "# the samples, a default", "output tolerance 1e-6", "limit 1s 128MB"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

// takesItsSamples is what holds of any guess.
func takesItsSamples(clues Clues) error {
	text, err := Describe(clues, msg.Korean)
	if err != nil {
		return nil
	}
	s, err := spec.Parse("", text)
	for _, sample := range clues.Samples {
		if err != nil || !s.Takes(sample) {
			return fmt.Errorf("%q does not fit (%w)\n%s", sample.Text, err, text)
		}
	}
	return nil
}

func TestAGuessTakesItsSamples(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		samples := rapid.StringMatching(`[1-3]( [1-3])?(/(-?[0-4]|[ab#"]{1,3})( [0-4]){0,2}){0,3}(\|[12](/[0-4]){0,2})?`).Draw(t, "samples")
		says := rapid.StringMatching(`(N|M|Ai| ≤ | < |1|100|, |개의 줄|은 | 이하|서로 다른|정점){0,12}`).Draw(t, "says")
		if err := takesItsSamples(cluesOf(says, samples)); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzDescribe(f *testing.F) {
	f.Add("N과 Q (1 ≤ N, Q ≤ 99), Q개의 줄에 l, r (1 ≤ l ≤ r ≤ N). 수는 9 이하이다.", "5 2/1 3/2 2|1 1/1 1", false)
	f.Add("m == a.length\n1 <= m <= 10^4\na[i] = [u, v]", `[[1,2],[2,3]]/"ab"|[]/""`, true)
	f.Fuzz(func(t *testing.T, says, samples string, isFunction bool) {
		var parameters []string
		if isFunction {
			parameters = []string{"a", "b"}
		}
		if err := takesItsSamples(cluesOf(strings.ToValidUTF8(says, "?"), strings.ToValidUTF8(samples, "?"), parameters...)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAFormulaIsNotGuessedAt(t *testing.T) {
	if text, err := Describe(cluesOf("", "2(a+3(b))|a+b"), msg.English); err == nil {
		t.Errorf("got %s", text)
	}
}
