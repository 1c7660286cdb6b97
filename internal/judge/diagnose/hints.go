package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
)

// tinyWeight is the size of an input that no right solution could be slow on.
const tinyWeight = 25

// addHints points at the likely cause of a failure from how its run ended.
func (d *diagnosis) addHints() {
	failed := d.Failure
	d.findings.Hints = append(d.findings.Hints, Denial(d.Solution.Info(), failed.Run)...)
	d.hintAtStyle()
	if failed.Unproven {
		d.hint("unproven", d.Problem.Unproven)
	}
	// In a user's problem, one number may well ask for much work.
	isTiny := failed.Weight() <= tinyWeight && !d.Problem.OfUser
	if (failed.Exhausted() || failed.Verdict == verdict.TimeLimit) && !failed.Run.Overfull && isTiny {
		d.hint("never-ends", msg.T(
			"The input is tiny, so look for a loop or a recursion that never ends, or for a huge array.",
			"입력이 아주 작으니 끝나지 않는 반복문이나 재귀, 지나치게 큰 배열이 있는지 살펴보세요."))
	}
	if failed.Verdict == verdict.WrongAnswer && failed.Run.Answer.IsNothing() && failed.Run.Prints != "" {
		d.hint("prints-answer", msg.T(
			"The function printed something and returned nothing. The judge reads only what it returns.",
			"함수가 출력만 하고 값을 돌려주지 않았습니다. 채점 사이트는 return으로 돌려준 값만 봅니다."))
	}
	if failed.Verdict == verdict.WrongAnswer && d.Edition.Function == nil {
		d.hintAtSpaces(failed.Run.Answer.Text, failed.Expected.Text)
	}
}

// hintAtStyle is for a file that has the function, and reads input too.
func (d *diagnosis) hintAtStyle() {
	file, isUnused := d.file(), d.Solution.Info().UnusedFunction && d.Cases == 1
	waits := d.Edition.Function != nil && strings.Contains(d.Failure.Run.Stderr, "EOFError")
	switch {
	// In a script, the lines outside the function run in either style.
	case waits || isUnused && file.Language.Syntax.Dynamic && !regexp.MustCompile(`__name__|require\.main`).MatchString(file.Code):
		d.hint("unused-function", msg.T(
			"The file has the function, but it also reads input. A judge that calls the function gives none: take out the lines that read it.",
			"파일에 함수가 있지만 입력도 읽습니다. 함수를 호출하는 채점 사이트는 입력을 주지 않으니 입력을 읽는 줄을 지우세요."))
	case isUnused:
		d.hint("unused-function", msg.T(
			"The file reads standard input, so it ran as a program. To test its function instead, add --style function.",
			"파일이 표준 입력을 읽기 때문에 프로그램으로 실행했습니다. 함수를 검사하려면 --style function을 붙이세요."))
	}
}

// hintAtSpaces shows a difference that the report's two answers hide, as each stands on one line.
func (d *diagnosis) hintAtSpaces(got, want string) {
	if !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		return
	}
	cutLine := func(text string) (line, rest string) {
		line, rest, _ = strings.Cut(text, "\n")
		return strings.TrimSuffix(line, "\r"), rest
	}
	for number := 1; got != "" || want != ""; number++ {
		var gotLine, wantLine string
		gotLine, got = cutLine(got)
		wantLine, want = cutLine(want)
		// One space at a line's end is seldom the cause.
		if strings.TrimSuffix(gotLine, " ") != strings.TrimSuffix(wantLine, " ") {
			d.hint("spaces", msg.T(
				"The words are right, but spaces and line ends count in this problem. Line %d of the output is %s, and should be %s.",
				"내용은 맞지만 이 문제에서는 공백과 줄바꿈도 채점합니다. 출력의 %d번째 줄: %s (기댓값: %s)",
				number, msg.Quote(gotLine), msg.Quote(wantLine)))
			return
		}
	}
	d.hint("spaces", msg.T(
		"The words are right, but spaces and line ends count in this problem. Look at the ends of the lines.",
		"내용은 맞지만 이 문제에서는 공백과 줄바꿈도 채점합니다. 각 줄의 끝을 살펴보세요."))
}

// denied is how systems and runtimes say that an access was refused. Without a network, no host is known.
const denied = `(?i)permission ?(?:denied|error)|operation not permitted|access ?(?:is )?denied|\bE(?:ACCES|PERM|AI_AGAIN|NOTFOUND)\b|` +
	`gaierror|UnknownHostException|액세스가 거부`

// Denial returns the hint for a run or a build that confinement seems to have stopped, or nothing.
func Denial(info solution.Info, run solution.Run) []msg.Notice {
	switch {
	case run.Overfull:
		return []msg.Notice{{ID: "too-many-files", Text: msg.T(
			"The code was stopped because the files that it wrote grew too large.", "코드가 쓴 파일이 너무 커져서 실행을 중단했습니다.")}}
	case info.Confined && regexp.MustCompile(denied).MatchString(run.Stderr):
		return []msg.Notice{{ID: report.AccessDenied, Text: msg.T(
			"The code tried to use a file that is not its own, the network or another program. It runs confined, as on a judge: take that part out, or add --unconfined if you trust it.",
			"코드가 자기 것이 아닌 파일이나 네트워크, 다른 프로그램에 접근하려 했습니다. 채점 사이트처럼 격리된 채 실행되니 그 부분을 빼세요. 믿을 수 있는 코드라면 --unconfined를 붙여도 됩니다.")}}
	}
	return nil
}

// Uncompiled returns the hints for a compiler's message.
func Uncompiled(fault *solution.CompileError) []msg.Notice {
	// A compiler quotes the line, names the character, or names its first byte.
	const oddSpace = `(?i)[\x{a0}\x{2000}-\x{200b}\x{202f}\x{3000}]|(?:U\+|\\u0*)(?:00a0|a0|200[0-9ab]|202f|3000)\b|stray '\\302'`
	hints := Denial(fault.Info, solution.Run{Stderr: fault.Output})
	if regexp.MustCompile(oddSpace).MatchString(fault.Output) {
		hints = append(hints, msg.Notice{ID: "odd-spaces", Text: msg.T(
			"The code has spaces that only look like plain ones, such as no-break spaces. They come with code that is copied from a web page. Replace them with plain spaces.",
			"코드에 보통 공백처럼 보이는 특수 공백(줄바꿈 없는 공백 등)이 있습니다. 웹 페이지에서 코드를 복사하면 흔히 섞여 들어옵니다. 보통 공백으로 바꾸세요.")})
	}
	return hints
}

// hintAtTime tells a search that was cut short from one that found nothing.
func (d *diagnosis) hintAtTime() {
	text := msg.T("Time ran out before the search for the line was over.", "잘못된 줄을 다 찾아보기 전에 시간이 끝났습니다.")
	if !d.opts.NoCommands {
		text = msg.T("%s A longer --diagnose lets it try more edits.", "%s --diagnose 시간을 늘리면 더 찾아봅니다.", text)
	}
	d.hint(report.SearchUnfinished, text)
}

// explainLeftovers follows a failure that needs earlier cases. Every other finding speaks of a case alone.
func (d *diagnosis) explainLeftovers() {
	d.hint("leftover-state", msg.T(
		"That input passes alone, and fails after the other. LeetCode runs all cases in one process, so a global, a static variable or a field of the class keeps its value from one to the next.",
		"이 입력만 실행하면 통과하지만, 앞의 입력 다음에 실행하면 틀립니다. LeetCode는 모든 케이스를 한 프로세스에서 실행하므로 전역 변수, static 변수, 클래스 변수의 값이 다음 케이스까지 남습니다."))
	d.findCrash()
	d.findings.Next = msg.T("set each such variable anew at the start of the function.", "그런 변수를 함수가 시작할 때마다 초기화하세요.")
}

func (d *diagnosis) hint(id string, text msg.Text) {
	d.findings.Hints = append(d.findings.Hints, msg.Notice{ID: id, Text: text})
}

func (d *diagnosis) adviseNext() {
	f := &d.findings
	f.Next = d.next()
	f.NextIsLesson = f.Next.IsZero() && f.LessonStep != 0
}

// next returns the one thing that is most worth trying now, unless that is the lesson.
func (d *diagnosis) next() msg.Text {
	f := d.findings
	mended := f.Where != nil && f.Where.Basis == report.Repair
	switch {
	case d.opts.NoCommands:
		return d.nextWithoutCommands()
	case f.Fix != "":
		return msg.T("see why the edit below works, make it, and check again.", "아래 수정이 왜 맞는지 생각해 보고, 고친 뒤 다시 검사하세요.")
	case mended && !d.opts.Fix:
		return msg.T("mend it yourself, and check again. If you are stuck, add --fix.", "직접 고친 뒤 다시 검사하세요. 막히면 --fix를 붙이세요.")
	case mended:
		return msg.T("mend it, and check again: more is wrong on larger inputs.", "고친 뒤 다시 검사하세요. 더 큰 입력에서 틀리는 곳이 남아 있습니다.")
	case f.Where != nil && f.Where.Basis == report.State:
		return msg.T("mend it, and check again. --trace shows your tables, and --draw steps.html steps through your code.",
			"고친 뒤 다시 검사하세요. --trace는 내 테이블을, --draw steps.html은 한 줄씩 실행되는 과정을 보여 줍니다.")
	case f.Where != nil && slices.Contains([]report.Basis{report.Partial, report.Fact, report.Answer}, f.Where.Basis):
		return msg.T("start at the marked line, mend the code, and check again.", "표시된 줄부터 살펴보고, 고친 뒤 다시 검사하세요.")
	case f.LessonStep != 0, d.Failure == nil:
		return msg.Text{}
	case d.Problem.Tutor == nil:
		return msg.T("follow your code on this input by hand.", "이 입력으로 코드를 직접 따라가 보세요.")
	}
	return msg.T("follow your code on this input by hand. --explain shows why the answer is right.",
		"이 입력으로 코드를 직접 따라가 보세요. --explain을 붙이면 정답인 이유를 보여 줍니다.")
}

func (d *diagnosis) nextWithoutCommands() msg.Text {
	switch f := d.findings; {
	case f.Fix != "":
		return msg.T("mend the marked line yourself, and check again. If you are stuck, press \"Fix it for me\".", "표시된 줄을 직접 고친 뒤 다시 검사하세요. 막히면 \"대신 고쳐 주기\"를 누르세요.")
	case f.Where != nil && f.Where.Basis != report.Profile:
		return msg.T("start at the marked line, mend the code, and check again.", "표시된 줄부터 살펴보고, 고친 뒤 다시 검사하세요.")
	case f.LessonStep != 0:
		return msg.T("read the lesson's step on this, and check again.", "관련된 힌트를 읽고 다시 검사하세요.")
	case d.Failure == nil:
		return msg.Text{}
	}
	return msg.T("follow your code on this input by hand.", "이 입력으로 코드를 직접 따라가 보세요.")
}
