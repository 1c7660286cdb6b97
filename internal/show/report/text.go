package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/scene"
)

// A page prints sections under headings.
type page struct {
	scene.Terminal
	lines []string
}

func (p *page) text(t msg.Text) string { return t.In(p.Lang) }

func (p *page) add(lines ...string) { p.lines = append(p.lines, lines...) }

func (p *page) heading(title msg.Text) { p.add("\n" + p.Paint("1", p.text(title))) }

func (p *page) quoted(title msg.Text, output string) {
	if strings.TrimSpace(output) != "" {
		p.heading(title)
		for _, line := range excerpt(output) {
			p.add("  " + line)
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

// Text renders the report for a terminal.
func (r *Report) Text(t scene.Terminal) []string {
	p, colour := &page{Terminal: t}, "1;31"
	if r.Verdict == verdict.Accepted {
		colour = "1;32"
	}
	headline := p.Paint(colour, fmt.Sprintf("%s: %s", r.Verdict, p.text(r.Verdict.Text())))
	switch {
	case r.Verdict == verdict.CompileError:
		p.add(headline)
		p.quoted(msg.T("Compiler message", "컴파일러 메시지"), r.Compiler)
		return p.lines
	case r.Failure == nil:
		p.add(p.text(msg.T("%s, on all %d cases", "%s (케이스 %d개를 모두 맞혔습니다)", headline, r.Cases)))
	default:
		p.add(p.text(msg.T("%s, on case %d", "%s (%d번째 케이스)", headline, r.Cases)))
		p.failure(r)
	}
	for _, w := range r.Warnings {
		p.heading(msg.T("Warning: %s", "경고: %s", w.ID))
		p.add(p.Wrap(w.Text)...)
	}
	took := r.Slowest.Time.Round(time.Microsecond).String()
	usage := msg.T("%s, too quick to measure its memory", "%s, 너무 빨리 끝나 메모리는 재지 못함", took)
	if r.Slowest.Memory > 0 {
		usage = msg.Raw(fmt.Sprintf("%s, %d MB", took, (r.Slowest.Memory+1<<20-1)>>20))
	}
	p.add("\n" + p.text(msg.T("Slowest case: %s (%s; the limit is %s)", "가장 느린 케이스: %s (%s, 제한 시간 %s)", r.Slowest.Case, usage, r.TimeLimit.String())))
	return p.lines
}

func (p *page) failure(r *Report) {
	f := r.Failure
	switch {
	case f.Replay != "":
		p.heading(msg.T("The input is too large to show. This command writes it", "입력이 너무 커서 표시하지 않습니다. 다음 명령으로 만들 수 있습니다"))
		p.add(f.Replay)
	case f.Minimal:
		p.heading(msg.T("Smallest failing input, ready to paste", "틀리는 가장 작은 입력(그대로 붙여 넣을 수 있습니다)"))
		p.add(strings.TrimSpace(f.Input))
	default:
		p.heading(msg.T("Failing input, ready to paste", "틀리는 입력(그대로 붙여 넣을 수 있습니다)"))
		p.add(strings.TrimSpace(f.Input))
	}
	p.add("\n" + p.text(msg.T("Expected: %s", "기댓값: %s", f.Expected)))
	p.add(p.text(msg.T("Got:      %s", "결괏값: %s", got(f.Run, r.TimeLimit))))

	for _, hint := range r.Hints {
		p.add(p.Wrap(hint.Text)...)
	}

	p.heading(msg.T("Why the answer is %s", "답이 %s인 이유", f.Expected))
	p.add(p.Frame(f.Trace.Result())...)
	if r.Mistake != nil {
		p.heading(msg.T("The mistake: %s", "실수: %s", r.Mistake.ID))
		p.add(p.Wrap(r.Mistake.Text)...)
		p.add(p.text(msg.T("More on it: %s", "더 알아보기: %s", r.Lesson)))
	}
	prints := f.Run.Prints
	if r.Style == problem.StdinStyle && (f.Run.Status != solution.Answered || strings.Contains(strings.TrimSpace(f.Run.Answer.Text), "\n")) {
		prints = f.Run.Answer.Text
	}
	p.quoted(msg.T("What your solution printed", "풀이가 출력한 내용"), prints)
	p.quoted(msg.T("Its error output", "오류 출력"), f.Run.Stderr)
}

func got(run solution.Run, limit time.Duration) msg.Text {
	switch answer := strings.Join(strings.Fields(run.Answer.String()), " "); {
	case run.Status == solution.TimedOut:
		return msg.T("no answer within twice the limit of %s", "제한 시간(%s)의 두 배가 지나도록 답이 없음", limit.String())
	case run.Status == solution.OutOfMemory:
		return msg.T("no answer: it ran out of memory", "답 없음: 메모리를 다 썼습니다")
	case run.Status == solution.Flooded:
		return msg.T("no answer: it printed too much", "답 없음: 출력이 너무 많습니다")
	case run.Status == solution.Crashed && run.Exit != "":
		return msg.T("no answer: it crashed (%s)", "답 없음: 비정상 종료했습니다(%s)", run.Exit)
	case run.Status == solution.Crashed && run.Stderr == "":
		return msg.T("no answer: it exited before solution returned", "답 없음: solution이 값을 돌려주기 전에 프로그램이 끝났습니다")
	case run.Status == solution.Crashed:
		return msg.T("no answer: it crashed", "답 없음: 실행 중 오류가 났습니다")
	case answer == "":
		return msg.T("nothing", "출력 없음")
	case run.Prints != "" && slices.Contains([]string{"None", "undefined", "null"}, answer):
		return msg.T("%s (solution must return its answer, not print it)", "%s (답은 출력하지 말고 return으로 돌려줘야 합니다)", answer)
	default:
		return msg.Raw(msg.Printable(msg.Clip(answer, 200)))
	}
}
