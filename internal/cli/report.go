package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/scene"
)

type noticeJSON struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

type timingJSON struct {
	Case    string  `json:"case"`
	Seconds float64 `json:"seconds"`
	Bytes   int64   `json:"bytes,omitempty"`
}

type checkJSON struct {
	Problem  string        `json:"problem"`
	Verdict  check.Verdict `json:"verdict"`
	Cases    int           `json:"cases"`
	Seed     int64         `json:"seed"`
	Input    *string       `json:"input"`
	Expected *string       `json:"expected"`
	Got      *string       `json:"got"`
	Mistake  *noticeJSON   `json:"mistake"`
	Warnings []noticeJSON  `json:"warnings"`
	Replay   string        `json:"replay,omitempty"`
	Lesson   string        `json:"lesson,omitempty"`
	Language string        `json:"language,omitempty"`
	Style    runner.Style  `json:"style,omitempty"`
	Prints   string        `json:"prints,omitempty"`
	Stderr   string        `json:"stderr,omitempty"`
	Slowest  timingJSON    `json:"slowest,omitzero"`
}

func (a *app) reportJSON(problem string, seed int64, r *check.Report) checkJSON {
	out := checkJSON{
		Problem: problem, Verdict: r.Verdict, Cases: r.Cases, Seed: seed, Warnings: []noticeJSON{}, Language: r.Language, Style: r.Style,
		Stderr: r.Compiler, Slowest: timingJSON{r.Slowest.Case, r.Slowest.Time.Round(time.Microsecond).Seconds(), r.Slowest.Memory},
	}
	for _, w := range r.Warnings {
		out.Warnings = append(out.Warnings, noticeJSON{w.ID, a.text(w.Text)})
	}
	if r.Mistake != nil {
		out.Mistake, out.Lesson = &noticeJSON{r.Mistake.ID, a.text(r.Mistake.Text)}, lessonCommand(problem)
	}
	if f := r.Failure; f != nil {
		const most = 4000
		out.Expected, out.Replay, out.Prints, out.Stderr = &f.Expected, f.Replay, msg.Clip(f.Run.Prints, most), strings.Join(excerpt(f.Run.Stderr), "\n")
		if f.Replay == "" {
			out.Input = &f.Input
		}
		if f.Run.Status == runner.Answered {
			out.Got = new(msg.Clip(strings.TrimSpace(f.Run.Answer), most))
		}
	}
	return out
}

// writeInertJSON also escapes what JSON allows but a terminal would act on, since
// a report quotes the solution's output.
func writeInertJSON(w io.Writer, report checkJSON) error {
	var plain, inert strings.Builder
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(report); err != nil {
		return err
	}
	for _, r := range plain.String() {
		if r == '\n' || unicode.IsGraphic(r) {
			inert.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&inert, `\u%04x`, unit)
		}
	}
	_, err := io.WriteString(w, inert.String())
	return err
}

func lessonCommand(problem string) string {
	return fmt.Sprintf("gridlock learn %s --step %d", problem, check.MistakeStep)
}

func verdictText(v check.Verdict) msg.Text {
	switch v {
	case check.Accepted:
		return msg.T("Accepted", "통과")
	case check.WrongAnswer:
		return msg.T("Wrong answer", "틀렸습니다")
	case check.RuntimeError:
		return msg.T("Runtime error", "런타임 에러")
	case check.TimeLimit:
		return msg.T("Time limit exceeded", "시간 초과")
	case check.MemoryLimit:
		return msg.T("Memory limit exceeded", "메모리 초과")
	case check.OutputLimit:
		return msg.T("Output limit exceeded", "출력 초과")
	}
	return msg.T("Compile error", "컴파일 에러")
}

// A page prints sections under headings.
type page struct {
	*app
	scene.Terminal
}

func (p page) heading(title msg.Text) { p.println("\n" + p.Paint("1", p.text(title))) }

func (p page) quoted(title msg.Text, output string) {
	if strings.TrimSpace(output) != "" {
		p.heading(title)
		for _, line := range excerpt(output) {
			p.println("  " + line)
		}
	}
}

// excerpt makes a program's output fit to show: its first and last lines,
// without control characters.
func excerpt(output string) []string {
	const head, tail = 18, 10
	lines := strings.Split(strings.Trim(strings.ReplaceAll(output, "\r\n", "\n"), "\n"), "\n")
	if len(lines) > head+tail+1 {
		lines = append(append(lines[:head:head], "…"), lines[len(lines)-tail:]...)
	}
	for i, line := range lines {
		lines[i] = msg.Printable(msg.Clip(strings.ReplaceAll(line, "\t", "    "), 300))
	}
	return lines
}

func (a *app) printReport(problem string, r *check.Report) {
	p, colour := page{a, a.terminal()}, "1;31"
	if r.Verdict == check.Accepted {
		colour = "1;32"
	}
	verdict := p.Paint(colour, fmt.Sprintf("%s: %s", r.Verdict, a.text(verdictText(r.Verdict))))
	switch {
	case r.Verdict == check.CompileError:
		p.println(verdict)
		p.quoted(msg.T("Compiler message", "컴파일러 메시지"), r.Compiler)
		return
	case r.Failure == nil:
		p.println(a.text(msg.T("%s, on all %d cases", "%s (케이스 %d개를 모두 맞혔습니다)", verdict, r.Cases)))
	default:
		p.println(a.text(msg.T("%s, on case %d", "%s (%d번째 케이스)", verdict, r.Cases)))
		p.failure(problem, r)
	}
	for _, w := range r.Warnings {
		p.heading(msg.T("Warning: %s", "경고: %s", w.ID))
		p.printLines(p.Wrap(w.Text))
	}
	took := r.Slowest.Time.Round(time.Microsecond).String()
	usage := msg.T("%s, too quick to measure its memory", "%s, 너무 빨리 끝나 메모리는 재지 못함", took)
	if r.Slowest.Memory > 0 {
		usage = msg.Raw(fmt.Sprintf("%s, %d MB", took, (r.Slowest.Memory+1<<20-1)>>20))
	}
	p.println("\n" + a.text(msg.T("Slowest case: %s (%s; the limit is %s)", "가장 느린 케이스: %s (%s, 제한 시간 %s)", r.Slowest.Case, usage, r.TimeLimit.String())))
}

func (p page) failure(problem string, r *check.Report) {
	f := r.Failure
	switch {
	case f.Replay != "":
		p.heading(msg.T("The input is too large to show. This command writes it", "입력이 너무 커서 표시하지 않습니다. 다음 명령으로 만들 수 있습니다"))
		p.println(f.Replay)
	case f.Minimal:
		p.heading(msg.T("Smallest failing input, ready to paste", "틀리는 가장 작은 입력(그대로 붙여 넣을 수 있습니다)"))
		p.println(strings.TrimSpace(f.Input))
	default:
		p.heading(msg.T("Failing input, ready to paste", "틀리는 입력(그대로 붙여 넣을 수 있습니다)"))
		p.println(strings.TrimSpace(f.Input))
	}
	p.println("\n" + p.text(msg.T("Expected: %s", "기댓값: %s", f.Expected)))
	p.println(p.text(msg.T("Got:      %s", "결괏값: %s", got(f.Run, r.TimeLimit))))

	for _, hint := range hints(r) {
		p.printLines(p.Wrap(hint))
	}

	p.heading(msg.T("Why the answer is %s", "답이 %s인 이유", f.Expected))
	p.printLines(p.Frame(f.Trace.Result()))
	if r.Mistake != nil {
		p.heading(msg.T("The mistake: %s", "실수: %s", r.Mistake.ID))
		p.printLines(p.Wrap(r.Mistake.Text))
		p.println(p.text(msg.T("More on it: %s", "더 알아보기: %s", lessonCommand(problem))))
	}
	prints := f.Run.Prints
	if r.Style == runner.Stdin && (f.Run.Status != runner.Answered || strings.Contains(strings.TrimSpace(f.Run.Answer), "\n")) {
		prints = f.Run.Answer
	}
	p.quoted(msg.T("What your solution printed", "풀이가 출력한 내용"), prints)
	p.quoted(msg.T("Its error output", "오류 출력"), f.Run.Stderr)
}

// hints point at the likely cause of a failure that no mistake explains.
func hints(r *check.Report) []msg.Text {
	const tinyInput = 100
	var list []msg.Text
	if r.TwoStyles && r.Cases == 1 {
		list = append(list, msg.T("The file reads standard input, so it ran as a program. To test its solution function instead, add --style function.",
			"파일이 표준 입력을 읽기 때문에 프로그램으로 실행했습니다. solution 함수를 검사하려면 --style function을 붙이세요."))
	}
	if f := r.Failure; f.Replay == "" && len(f.Input) < tinyInput && (f.Run.Overflow || r.Verdict == check.TimeLimit || r.Verdict == check.MemoryLimit) {
		list = append(list, msg.T("The input is tiny, so look for a loop or a recursion that never ends, or for a huge array.",
			"입력이 아주 작으니 끝나지 않는 반복문이나 재귀, 지나치게 큰 배열이 있는지 살펴보세요."))
	}
	return list
}

func got(run runner.Run, limit time.Duration) msg.Text {
	switch answer := strings.Join(strings.Fields(run.Answer), " "); {
	case run.Status == runner.TimedOut:
		return msg.T("no answer within twice the limit of %s", "제한 시간(%s)의 두 배가 지나도록 답이 없음", limit.String())
	case run.Status == runner.OutOfMemory:
		return msg.T("no answer: it ran out of memory", "답 없음: 메모리를 다 썼습니다")
	case run.Status == runner.Flooded:
		return msg.T("no answer: it printed too much", "답 없음: 출력이 너무 많습니다")
	case run.Status == runner.Crashed && run.Exit != "":
		return msg.T("no answer: it crashed (%s)", "답 없음: 비정상 종료했습니다(%s)", run.Exit)
	case run.Status == runner.Crashed && run.Stderr == "":
		return msg.T("no answer: it exited before solution returned", "답 없음: solution이 값을 돌려주기 전에 프로그램이 끝났습니다")
	case run.Status == runner.Crashed:
		return msg.T("no answer: it crashed", "답 없음: 실행 중 오류가 났습니다")
	case answer == "":
		return msg.T("nothing", "출력 없음")
	case run.Prints != "" && slices.Contains([]string{"None", "undefined", "null"}, answer):
		return msg.T("%s (solution must return its answer, not print it)", "%s (답은 출력하지 말고 return으로 돌려줘야 합니다)", answer)
	default:
		return msg.Raw(msg.Printable(msg.Clip(answer, 200)))
	}
}
