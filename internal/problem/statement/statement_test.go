package statement

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The pages are our own, in the form of each site's.
const (
	copiedPage = "99001번\n돌 줍기\n\u00a0\n시간 제한\t메모리 제한\t제출\t정답\n0.5 초 (추가 시간 없음)\t192 MB\t21\t7\n문제\n돌을 줍는다. a*b개이다.\n\n" +
		"입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105)\n\n출력\n답을 출력한다.\n\n예제 입력 1  복사\n2\n# #\u00a0\n\n # .\n예제 출력 1 \n3\n예제 입력 2 \n0\n예제 출력 2 \n0\n\n돌이 하나도 없다.\n\n출처\n우리\n"
	englishPage = "Time Limit\tMemory Limit\n2 seconds\t512 MB\nProblem\nPick stones.\nInput\nOne integer n.\nOutput\nThe answer.\n" +
		"Sample Input 1\n5\nSample Output 1\nYes\nThere is one stone in each of the five heaps.\nHint\nNone.\n"
	readme = "# [Silver I] 돌 줍기 - 99001\n\n### 성능 요약\n\n메모리: 31120 KB, 시간: 44 ms\n\n### 문제 설명\n\n<p>돌을 줍는다.</p>\n\n### 입력 \n\n" +
		` <p>A<sub>i</sub> &lt; 10<sup>9</sup>, <mjx-container class="MathJax"><mjx-math><mjx-c></mjx-c></mjx-math><mjx-assistive-mml><math><mi>N</mi></math></mjx-assistive-mml>` +
		`<span aria-hidden="true" class="mjx-copytext">$N \le 5$</span></mjx-container></p>` + "\n\n### 출력 \n\n <p>답.</p>\n"
	tableReadme = "### 문제 설명\n\n<p>이름을 고른다.</p>\n<h5>제한사항</h5>\n<ul>\n<li>k는 1 이상입니다.</li>\n</ul>\n<h5>입출력 예</h5>\n<table class=\"table\">\n<thead><tr>\n<th>names</th>\n<th>k</th>\n<th>return</th>\n</tr>\n</thead>\n" +
		"<tbody><tr>\n<td>[<q>ab</q>, \"c d\"]</td>\n<td>2</td>\n<td><q>ab</q></td>\n</tr>\n</tbody>\n</table>\n<h5>입출력 예 설명</h5>\n<p>없다.</p>\n"
	copiedTable   = "문제 설명\n이름을 고른다.\n제한 사항\nk는 1 이상입니다.\n입출력 예\nnames\tk\treturn\n[ab, \"c d\"]\t2\tab\n입출력 예 설명\n없다.\n"
	markdownTable = "##### 제한사항\n- k는 1 이상입니다.\n##### 입출력 예\n| names | k | return |\n| --- | :-: | --- |\n| \\[\"ab\", \"c d\"\\] | 2 | `\"ab\"` |\n"
	kakaoTable    = "제한 사항\nk는 1 이상입니다.\n테스트 케이스 구성 안내\nk = 1\n입출력 예제\n이름(names)\t번호(k)\t고른 이름\n[\"ab\", \"c d\"]\t2\t\"ab\"\n"
	leetCodePage  = "Pick a name.\n\nExample 1:\n\nInput: names = [\"ab\", \"c d\"], k = 2\nOutput: \"ab\"\nExplanation: It is first.\n\nConstraints:\n\n1 <= k\n"
	leetCodeHTML  = "<p>Pick a name.</p>\n<p><strong class=\"example\">Example 1:</strong></p>\n<pre>\n<strong>Input:</strong> names = [&quot;ab&quot;,\n &quot;c d&quot;], k = 2\n<strong>Output:</strong> &quot;ab&quot;\n</pre>\n" +
		"<p><strong>Constraints:</strong></p>\n<ul>\n\t<li><code>1 &lt;= k</code></li>\n</ul>\n"
)

func TestEachSitesPage(t *testing.T) {
	names := []string{"names", "k"}
	call := []Sample{{"[\"ab\", \"c d\"]\n2\n", "\"ab\"\n"}}
	for text, want := range map[string]Page{
		copiedPage:    {Input: "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 105)", Limits: "0.5s 192MB", Samples: []Sample{{"2\n# # \n\n # .\n", "3\n"}, {"0\n", "0\n"}}},
		englishPage:   {Input: "One integer n.", Limits: "2s 512MB", Samples: []Sample{{"5\n", "Yes\n"}}},
		readme:        {Input: `A_i < 10^9, $N \le 5$`},
		tableReadme:   {Input: "k는 1 이상입니다.", Parameters: names, Samples: call},
		copiedTable:   {Input: "k는 1 이상입니다.", Parameters: names, Samples: call},
		markdownTable: {Input: "k는 1 이상입니다.", Parameters: names, Samples: call},
		kakaoTable:    {Input: "k는 1 이상입니다.", Parameters: names, Samples: call},
		leetCodePage:  {Input: "1 <= k", Parameters: names, Samples: call},
		leetCodeHTML:  {Input: "1 <= k", Parameters: names, Samples: call},
	} {
		page, _ := Read(text)
		again, _ := Read(page.Markdown)
		for _, got := range []Page{page, again} {
			got.Markdown, got.Story, got.Output = "", "", ""
			for i, s := range got.Samples {
				got.Samples[i].Input = strings.Replace(s.Input, `","`, `", "`, 1)
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %q, want %q, from\n%s", got, want, page.Markdown)
			}
		}
	}
}

func TestACellIsReadWholeOrNotAtAll(t *testing.T) {
	for table, want := range map[string][]Sample{
		"n\tresult\n150,000\t-1,142,500": {{"150000\n", "-1142500\n"}},
		"n\tresult\n[1,200]\t3\n4\t5,6":  {{"[1,200]\n", "3\n"}},
		"no\tn\tresult\n예1\t7\t8":        {{"7\n", "8\n"}},
	} {
		if page, _ := Read("입출력 예\n" + table); !reflect.DeepEqual(page.Samples, want) || !reflect.DeepEqual(page.Parameters, []string{"n"}) {
			t.Errorf("got %q of %q, want %q", page.Samples, page.Parameters, want)
		}
	}
}

func TestAPagePastTheLimitIsRefused(t *testing.T) {
	if _, err := Read(strings.Repeat("a", Longest+1)); err == nil {
		t.Error("it was read")
	}
}

func TestSamplesComeBackAsTheyStand(t *testing.T) {
	text := rapid.StringMatching(`([#.a-c0-9<>*|-]{1,4}( [#.0-9-]{1,3}){0,3}\n){1,4}`)
	rapid.Check(t, func(t *rapid.T) {
		want := []Sample{{text.Draw(t, "in"), text.Draw(t, "out")}}
		page, _ := Read("입력\n수\n예제 입력 1\n" + want[0].Input + "예제 출력 1\n" + want[0].Output + "\n힌트\n")
		again, _ := Read(page.Markdown)
		if !reflect.DeepEqual(page.Samples, want) || !reflect.DeepEqual(again.Samples, want) {
			t.Fatalf("got %q and %q", page.Samples, again.Samples)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, page := range []string{copiedPage, englishPage, readme, tableReadme, copiedTable, markdownTable, leetCodePage, leetCodeHTML} {
		f.Add(page)
	}
	f.Fuzz(func(t *testing.T, text string) {
		page, _ := Read(strings.ToValidUTF8(text, "?"))
		for _, s := range page.Samples {
			if page.Parameters != nil && strings.Count(s.Input, "\n") != len(page.Parameters) {
				t.Errorf("%q are not the arguments %q", s.Input, page.Parameters)
			}
		}
	})
}

func TestWhereAnOutputEnds(t *testing.T) {
	const told = "출력\n길이 없으면 \"갈 수 없습니다.\"를 출력한다.\n예제 입력 1\n1\n예제 출력 1\n"
	for output, explanation := range map[string]string{
		"6\n짝수\n": "6은 2로 나누어진다.\n", "2\n갈 수 없습니다.\n": "", "합성수\n": "\n4는 2로 나누어진다.\n",
		"3\n": "In the first example, the sum is 3\n", "Case 1: 5\nCase 2: 7\n": "",
	} {
		if page, _ := Read(told + output + explanation); page.Samples[0].Output != output {
			t.Errorf("got %q, want %q", page.Samples[0].Output, output)
		}
	}
}
