// Package feedback words a check's report, or a class's: as text, JSON, CSV or a page.
package feedback

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/render"
)

// mostInputRows is the most lines of an input that are shown.
const mostInputRows = 16

// Opening renders what is known once the search has ended: the verdict, the input,
// and the two answers. [Closing] follows it, after the diagnosis.
func Opening(r *report.Report, t render.Terminal) []string { return newPrinter(t).opening(r) }

func (p printer) opening(r *report.Report) []string {
	lines := []string{p.headline(r)}
	for _, c := range r.Given {
		lines = append(lines, paragraphs(p.given(r, c))...)
	}
	if f := r.Failure; f != nil && r.Given == nil {
		lines = append(lines, paragraphs(append(p.input(r.Judge, f), p.answers(r, f.Expected, f.Run)...))...)
	}
	return append(lines, paragraphs(p.quoted(msg.T("Compiler message", "컴파일러 메시지"), r.Compiler, longExcerpt+1))...)
}

func (p printer) answers(r *report.Report, expected string, run solution.Run) []string {
	const label = len("Expected: ")
	got, want := answers(r, expected, run, p.Width-label)
	return []string{
		p.clip(p.text(msg.T("Expected: %s", "기댓값: %s", want))),
		p.clip(p.text(msg.T("Got:      %s", "결괏값: %s", got))),
	}
}

// given shows one of the user's own cases, with all that it printed.
func (p printer) given(r *report.Report, c report.GivenCase) []string {
	lines := p.heading(msg.Raw(msg.Printable(c.Name) + ": " + string(c.Verdict)))
	quote := func(title msg.Text, output string) {
		if strings.TrimSpace(output) != "" {
			lines = append(lines, p.text(title))
		}
		for line := range strings.Lines(output) {
			lines = append(lines, "  "+printable(strings.TrimRight(line, "\r\n")))
		}
	}
	quote(printsTitle(), prints(r, c.Run))
	quote(errorsTitle(), c.Run.Stderr)
	return append(lines, p.answers(r, c.Expected, c.Run)...)
}

func printsTitle() msg.Text { return msg.T("What your solution printed", "풀이가 출력한 내용") }

func errorsTitle() msg.Text { return msg.T("Its error output", "오류 출력") }

// Headline returns the verdict in one line, for a reader who cannot generate a case by its name.
func Headline(r *report.Report, lang msg.Lang) string {
	if r.Failure != nil && !knowsTheCase(r) {
		return string(r.Verdict) + ": " + r.Verdict.Text().In(lang)
	}
	return newPagePrinter(lang).headline(r)
}

func (p printer) headline(r *report.Report) string {
	code := string(r.Verdict)
	switch {
	case r.Verdict == verdict.Accepted && r.Given != nil && strings.HasPrefix(r.Given[0].Name, examplePrefix):
		return p.Paint("1;32", p.text(msg.T("%s: %s, on %s only", "%s: %s (%s만 검사했습니다)", code, r.Verdict.Text(), msg.Count(r.Cases, msg.T("example", "예제")))))
	case r.Verdict == verdict.Accepted && r.Given != nil:
		return p.Paint("1;32", p.text(msg.T("%s: %s, on your own %s only", "%s: %s (직접 준 %s만 검사했습니다)", code, r.Verdict.Text(), msg.Count(r.Cases, msg.T("case", "케이스")))))
	case r.Verdict == verdict.Accepted && r.Cases == 1:
		return p.Paint("1;32", p.text(msg.T("%s: %s, on the only case", "%s: %s (하나뿐인 케이스를 맞혔습니다)", code, r.Verdict.Text())))
	case r.Verdict == verdict.Accepted:
		return p.Paint("1;32", p.text(msg.T("%s: %s, on all %d cases", "%s: %s (케이스 %d개를 모두 맞혔습니다)", code, r.Verdict.Text(), r.Cases)))
	case r.Failure == nil:
		return p.Paint("1;31", code+": "+p.text(r.Verdict.Text()))
	}
	text := msg.T("%s: %s, on %s", "%[1]s: %[3]s에서 %[2]s", code, r.Verdict.Text(), failedCase(r))
	switch {
	case !knowsTheCase(r): // its name is English, and tells a Korean reader nothing
		text.KO = code + ": " + r.Verdict.Text().KO
	case r.Failure.Shrunk:
		text = msg.T("%s: %s, on an input shrunk from %s", "%s: %s (반례는 %s에서 줄인 것입니다)", code, r.Verdict.Text(), failedCase(r))
	}
	return p.Paint("1;31", p.text(text))
}

// knowsTheCase reports whether the case that failed is an example, a test's file or the user's own, and not a generated one.
func knowsTheCase(r *report.Report) bool {
	return r.Given != nil || strings.HasPrefix(r.Failure.Case, examplePrefix) || strings.Contains(r.Failure.Case, ".")
}

// examplePrefix starts the name of a statement's example, before its number.
const examplePrefix = "example-"

func failedCase(r *report.Report) msg.Text {
	name := r.Failure.Case
	if number, ok := strings.CutPrefix(name, examplePrefix); ok {
		return msg.T("example %s", "예제 %s", number)
	}
	if len(r.Given) == 1 {
		return msg.T("your input", "직접 준 입력")
	}
	return msg.T("the case %s", "%s 케이스", msg.Printable(name))
}

// longestUnfolded is the longest line of input that is left for the terminal to wrap.
const longestUnfolded = 600

// input shows the failing input, or else a command that writes it.
func (p printer) input(judge problem.Judge, f *report.Failure) []string {
	rows, width := foldArrays(strings.TrimSpace(f.Input), p.Width), p.Width
	if judge == problem.LeetCode { // its test box takes one line for each argument
		rows, width = strings.Split(strings.TrimSpace(f.Input), "\n"), longestUnfolded
	}
	tooWide := slices.ContainsFunc(rows, func(row string) bool { return len(row) > width })
	switch {
	case f.Input == "" && f.Replay == "": // the problem has no input
		return nil
	case f.Input == "" || tooWide || len(rows) > mostInputRows:
		title := msg.T("The input is too long to show. This command writes it:", "반례가 너무 길어 표시하지 않습니다. 다음 명령으로 만들 수 있습니다.")
		return append(p.heading(title), msg.Printable(cmp.Or(f.Replay, f.Save)))
	case len(f.Samples) > 1:
		return append(p.heading(msg.T("Inputs to run in this order; the last one fails", "이 순서로 실행하면 마지막 입력에서 틀립니다")), rows...)
	case f.Minimal:
		return append(p.heading(msg.T("Smallest failing input, ready to paste", "가장 작은 반례(그대로 붙여 넣을 수 있습니다)")), rows...)
	}
	return append(p.heading(msg.T("Failing input, ready to paste", "반례(그대로 붙여 넣을 수 있습니다)")), rows...)
}

// foldArrays breaks arrays that are too wide after each row, where a paste allows it.
func foldArrays(input string, width int) []string {
	if len(input) > width && strings.HasPrefix(input, "[") {
		input = strings.NewReplacer("]], [[", "]],\n[[", "],[", "],\n [").Replace(input)
	}
	return strings.Split(input, "\n")
}

// answers words what a run gave beside what was expected. Long ones are shown around their first difference.
func answers(r *report.Report, expected string, run solution.Run, width int) (got msg.Text, want string) {
	answer := ""
	if run.Status == solution.Answered {
		answer = run.Answer.String()
	}
	answer, want = problem.Excerpts(answer, expected, width)
	return outcome(r, run, answer), msg.Printable(want)
}

func outcome(r *report.Report, run solution.Run, answer string) msg.Text {
	switch {
	case run.Status == solution.TimedOut && r.ExactLimit:
		return msg.T("no answer within the limit of %s", "없음(제한 시간 %s 초과)", r.TimeLimit.String())
	case run.Status == solution.TimedOut:
		return msg.T("no answer within twice the limit of %s", "없음(제한 시간 %s의 두 배가 지남)", r.TimeLimit.String())
	case run.Status == solution.OutOfMemory:
		return msg.T("no answer: it ran out of memory", "없음(메모리 초과)")
	case run.Status == solution.Flooded:
		return msg.T("no answer: it printed too much", "없음(출력 초과)")
	case run.Status == solution.Crashed && run.Exit != "":
		return msg.T("no answer: it crashed (%s)", "없음(런타임 에러, %s)", run.Exit)
	case run.Status == solution.Crashed && run.Stderr == "":
		return msg.T("no answer: it exited before the function returned", "없음(함수가 값을 돌려주기 전에 프로그램이 끝남)")
	case run.Status == solution.Crashed:
		return msg.T("no answer: it crashed", "없음(런타임 에러)")
	case answer == "":
		return msg.T("nothing", "없음(아무것도 출력하지 않음)")
	}
	return msg.Raw(msg.Printable(answer))
}

// Explanation renders why the expected answer is right, with its grids.
func Explanation(r *report.Report, t render.Terminal) []string {
	if r.Failure == nil || len(r.Failure.Trace.Frames) == 0 {
		return nil
	}
	title := newPrinter(t).heading(msg.T("Why the answer is %s", "답이 %s인 이유", r.Failure.Expected))
	return paragraphs(append(title, t.Frame(r.Failure.Trace.Result())...))
}

func (p printer) slowest(r *report.Report) []string {
	if r.Slowest.Case == "" {
		return nil
	}
	took := r.Slowest.Time.Round(time.Microsecond).String()
	usage := msg.Raw(took)
	if r.Slowest.Memory > 0 {
		usage = msg.Raw(fmt.Sprintf("%s, %d MB", took, (r.Slowest.Memory+1<<20-1)>>20))
	}
	return p.Wrap(msg.T("Slowest case: %s (%s; the limit is %s)", "가장 느린 케이스: %s (%s, 제한 시간 %s)", msg.Printable(r.Slowest.Case), usage, r.TimeLimit.String()))
}
