package engine

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"regexp"
	"strings"
	"testing"
)

// ask makes a call that runs no code.
func ask(t *testing.T, c call) result {
	t.Helper()
	messages := make(chan string, 1)
	text, _ := json.Marshal(incoming{ID: 1, Call: &c})
	NewServer(func(message string) { messages <- message }).Receive(string(text))
	var out outgoing
	if err := json.Unmarshal([]byte(<-messages), &out); err != nil || out.Result == nil {
		t.Fatal(err, out.Error)
	}
	return *out.Result
}

const (
	sumPage = "Sum\n\nProblem\nAdd the numbers.\n\nInput\nThe first line has N (1 ≤ N ≤ 50). The second has N numbers.\n\nOutput\nPrint their sum.\n\n" +
		"Sample Input 1\n3\n1 2 4\nSample Output 1\n7\n"
	adds = "input()\nprint(sum(map(int, input().split())))\n"
)

func sumFiles() files {
	return files{"problem.spec": "n:1..50\na[n]:1..9\n", "reference.py": adds, "1.in": "1\n4\n", "1.out": "4\n"}
}

func TestAPageAndASolutionMakeAProblem(t *testing.T) {
	got := ask(t, call{Method: "make", Page: strings.ReplaceAll(sumPage, "\n", "\r\n"), Code: adds}).Made
	if got == nil || got.Files["sample-1.in"] != "3\n1 2 4\n" || !strings.Contains(got.Files["problem.spec"], `# the statement "1 ≤ N ≤ 50"`) || got.Title != "Sum" {
		t.Fatalf("got %+v", got)
	}
	shown := ask(t, call{Method: "describe", Title: "Sum", Files: got.Files}).Described
	if shown == nil || !shown.Guessed || len(shown.Inputs) < 3 || !strings.Contains(shown.Problem.Editions[0].Starters.Python, "input()") {
		t.Errorf("got %+v", shown)
	}
}

func TestAPageWithoutSamplesAsksForOne(t *testing.T) {
	c := call{Method: "make", Page: "Add the numbers.", Code: adds}
	if got := ask(t, c).Refused; got == nil || !got.NeedsSample {
		t.Errorf("got %+v", got)
	}
	c.Sample = sample{"2\n3 4", "7"}
	if got := ask(t, c).Made; got == nil || got.Files["sample-1.out"] != "7\n" {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultInADescriptionHasItsPlace(t *testing.T) {
	all := sumFiles()
	all["problem.spec"] = "n:1..50\na[m]:1..9\n"
	if got := ask(t, call{Method: "describe", Files: all}).Refused; got == nil || got.Line != 2 || got.Column != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestAStatementStaysText(t *testing.T) {
	all := sumFiles()
	all["problem.md"] = "# <i>A</i>\n\n<script>alert(1)</script>\n\n[x](javascript:alert(1)) <img src=x onerror=alert(1)>\n"
	all["1.out"] = "</code><b>"
	html := ask(t, call{Method: "describe", Files: all}).Described.Lesson.Statement
	if regexp.MustCompile(`<(?:script|img|a|b|i)\b`).MatchString(html) || !strings.Contains(html, "&lt;script&gt;") {
		t.Errorf("got %s", html)
	}
}

func TestAZipHoldsTheProblemWhole(t *testing.T) {
	all := sumFiles()
	all["secret/2.in"], all["problem.ko.md"], all["reference2.cpp"] = "1\n5\n", "# 합\n", "int main() {}\n"
	packed := ask(t, call{Method: "zip", Title: "수의 합 / ../x", Files: all}).Zipped
	if got := ask(t, call{Method: "unzip", Zip: packed.Data}).Made; packed.Name != "수의-합-x.zip" || got == nil || !maps.Equal(got.Files, all) {
		t.Errorf("%s has %+v", packed.Name, got)
	}
}

func zipOf(t *testing.T, all files) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for path, text := range all {
		entry, err := archive.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(entry, text)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestAZipAsWindowsOrAMacMakesIt(t *testing.T) {
	const korean = "\xc7\xd5" // in CP949
	got := ask(t, call{Method: "unzip", Zip: zipOf(t, files{
		korean + `\reference.py`: adds, korean + "/1.in": "\ufeff2\r\n4 5", korean + "/1.out": "9\r\n",
		korean + "/photo.png": "\x89PNG\xff", korean + "/.DS_Store": "", "__MACOSX/x/._1.in": "\xff",
	})}).Made
	if got == nil || len(got.Files) != 4 || got.Files["1.in"] != "2\n4 5" || !strings.Contains(got.Files["problem.spec"], "guessed") {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsNoProblemIsRefused(t *testing.T) {
	for want, c := range map[string]call{
		"no zip":       {Method: "unzip", Zip: []byte("PK")},
		"has no test":  {Method: "unzip", Zip: zipOf(t, files{"a.txt": ""})},
		"too large":    {Method: "unzip", Zip: zipOf(t, files{"1.in": strings.Repeat("0", largestUnpacked+1)})},
		"not UTF-8":    {Method: "unzip", Zip: zipOf(t, files{"1.in": "\xc7\xd5", "1.out": "1"})},
		"is no name":   {Method: "zip", Files: files{"../1.in": ""}},
		"lacks C++":    {Method: "describe", Files: files{"1.in": "1", "1.out": "1", "checker.cpp": ""}},
		"standard inp": {Method: "make", Page: sumPage, Code: "x = 1"},
	} {
		if got := ask(t, c).Refused; got == nil || !strings.Contains(got.Message, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestExploreAnswersWhatTheCommandDoes(t *testing.T) {
	for _, c := range []struct{ problem, text, want string }{
		{"lock", "[[1,1]], [[1,0,0],[1,1,1]]", "true"},
		{"safe", "1R 1R 1L", "1 1"},
	} {
		got := ask(t, call{Method: "solve", Problem: c.problem, Input: &inputSource{Text: c.text}}).Solved
		if got == nil || got.Answer != c.want {
			t.Fatalf("%s: got %+v", c.problem, got)
		}
		for _, again := range []inputSource{{Text: got.Input.Text}, {Grids: got.Input.Grids}} {
			if same := ask(t, call{Method: "solve", Problem: c.problem, Input: &again}).Solved; same == nil || same.Input.Text != got.Input.Text {
				t.Errorf("%+v reads as %+v", again, same)
			}
		}
	}
	got := ask(t, call{Method: "solve", Problem: "square", Input: &inputSource{Text: "110\n11\n011"}}).Refused
	if got == nil || !strings.HasPrefix(got.Message, "line 2 (row 2") {
		t.Errorf("got %+v", got)
	}
}

func TestSecretTestsStaySecretAndValid(t *testing.T) {
	only := ask(t, call{Method: "unzip", Zip: zipOf(t, files{"./a/secret/1.in": "1\n", "./a/secret/1.out": "1\n"})}).Made
	if only == nil || only.Files["secret/1.in"] == "" {
		t.Errorf("got %+v", only)
	}
	wider := ask(t, call{Method: "unzip", Zip: zipOf(t, files{"reference.py": adds, "1.in": "2\n4 5\n", "secret/1.in": "2\n-500 5\n"})}).Made
	if wider == nil || ask(t, call{Method: "describe", Files: wider.Files}).Described == nil {
		t.Errorf("got %+v", wider)
	}
}

func TestOnlyAReferenceThatStartsAThreadIsLeftOut(t *testing.T) {
	for code, runs := range map[string]bool{"import sys, threading\n" + adds: true, "import threading\nthreading.Thread(target=input).start()": false} {
		all := sumFiles()
		all["reference.py"] = code
		if got := ask(t, call{Method: "describe", Files: all}).Described; got.Problem.AnswersAnyInput != runs || (len(got.Inputs) > 0) != runs {
			t.Errorf("%q: got %+v", code, got.Notes)
		}
	}
}
