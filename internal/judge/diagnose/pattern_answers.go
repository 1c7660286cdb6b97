package diagnose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

const (
	longestAnswer = 30 // that is quoted
	// fewestWrong is how many wrong answers must be alike before that is said.
	fewestWrong = 12
)

// describeAnswers gives a hint if all the answers, or all the wrong ones, are alike.
func (d *diagnosis) describeAnswers(trials []check.Trial) {
	wrong, first := failures(trials), d.Failure.Run.Answer
	quoted := msg.Printable(msg.Clip(strings.Join(strings.Fields(first.String()), " "), longestAnswer))
	answered := d.Failure.Run.Status == solution.Answered && quoted != ""
	saysTheSame := func(t check.Trial) bool {
		return answered && t.Run.Status == solution.Answered && problem.Same(t.Run.Answer, first)
	}
	likeness := likenessOf(append(slices.Clone(wrong), d.Failure.Trial))
	if likeness.ID == "root-off-by-one" && d.Problem.OfUser { // it speaks of areas
		likeness = msg.Notice{}
	}
	inWords := likenessOfWords(d.Failure.Trial, wrong)
	switch {
	case len(wrong) < fewestWrong && len(trials) >= enoughSurveyed && d.findings.Pattern == nil:
		d.hint("seldom-fails", msg.T("It passed %d of %d small inputs, so look at what sets this one apart, such as a smallest size or a value at a bound.",
			"작은 입력 %[2]d개 중 %[1]d개는 통과합니다. 가장 작은 크기나 경곗값처럼 이 입력만의 특징을 살펴보세요.", len(trials)-len(wrong), len(trials)))
	case len(wrong) < fewestWrong:
	case every(trials, saysTheSame):
		d.hint("same-answer", msg.T("It gave the same answer to all %d inputs tried: %s", "실행해 본 입력 %d개에 모두 같은 답을 냈습니다: %s", len(trials), quoted))
	case len(wrong) == len(trials) && every(trials, isNegated):
		d.hint("negated", msg.T("It gave the opposite of the right answer to all %d inputs tried.", "실행해 본 입력 %d개에 모두 정답과 반대로 답했습니다.", len(trials)))
	case likeness.ID != "":
		d.hint(likeness.ID, msg.T("Each of its %d wrong answers %s.", "틀린 답 %d개가 모두 %s.", len(wrong), likeness.Text))
	case len(wrong) == len(trials):
		d.hint("always-fails", msg.T(
			"It failed on all %d inputs tried, so look first at what every run does, such as taking the input and giving the answer.",
			"실행해 본 입력 %d개를 모두 틀렸습니다. 입력을 받는 곳이나 답을 내는 곳처럼 항상 실행되는 부분부터 살펴보세요.", len(trials)))
	case every(wrong, saysTheSame) && d.findings.Pattern == nil:
		d.hint("same-wrong-answer", msg.T("All %d of its wrong answers are the same: %s", "틀린 답 %d개가 모두 같습니다: %s", len(wrong), quoted))
	case every(wrong, isNegated) && answersVary(wrong) && d.findings.Pattern == nil:
		d.hint("both-ways", bothWays(trials))
	case inWords.ID != "":
		d.findings.Hints = append(d.findings.Hints, inWords)
	case d.findings.Pattern == nil:
		d.describeMix(wrong)
	}
}

// describeMix says so if the failures are of more than one sort, which hints at more than one fault.
func (d *diagnosis) describeMix(wrong []check.Trial) {
	var crashes, low, high int
	for _, t := range wrong {
		switch got, want, ok := wholeNumbers(t); {
		case t.Verdict == verdict.RuntimeError:
			crashes++
		case !ok:
		case got < want:
			low++
		default:
			high++
		}
	}
	if low > 0 && high > 0 {
		d.hint("both-ways", msg.T("It is wrong both ways: %d answers were too small, and %d too large.",
			"답이 정답보다 작을 때도(%d개), 클 때도(%d개) 있습니다.", low, high))
	} else if crashes > 0 && crashes < len(wrong) {
		d.hint("also-crashes", msg.T("It fails in two ways, so there may be two faults: it crashed on %d inputs, and failed otherwise on %d.",
			"두 가지로 틀리므로 잘못된 곳이 둘일 수 있습니다. 입력 %d개에서는 런타임 에러가 났고, %d개에서는 다른 이유로 틀렸습니다.", crashes, len(wrong)-crashes))
	}
}

// bothWays counts the wrong answers of a solution that says true or false, by the right one.
func bothWays(trials []check.Trial) msg.Text {
	var yes, no report.Tally
	for _, t := range trials {
		tally := &no
		if t.Expected.Text == "true" {
			tally = &yes
		}
		tally.Cases++
		if !t.Passed() {
			tally.Failed++
		}
	}
	return msg.T("It is wrong both ways: false for %d of %d inputs whose answer is true, and true for %d of %d whose answer is false.",
		"true여야 할 때도, false여야 할 때도 틀립니다. 정답이 true인 입력 %[2]d개 중 %[1]d개에 false를, false인 입력 %[4]d개 중 %[3]d개에 true를 답했습니다.",
		yes.Failed, yes.Cases, no.Failed, no.Cases)
}

// likenessOf returns the way in which all the wrong answers are off, if there is one.
func likenessOf(wrong []check.Trial) msg.Notice {
	if !every(wrong, func(t check.Trial) bool { return t.Verdict == verdict.WrongAnswer }) {
		return msg.Notice{}
	}
	numbers := func(related func(got, want int) bool) func(check.Trial) bool {
		return func(t check.Trial) bool {
			got, want, ok := wholeNumbers(t)
			return ok && related(got, want)
		}
	}
	// An exact relation means nothing if it was seen on one right answer alone.
	varied := answersVary(wrong)
	for _, way := range []struct {
		id    string
		exact bool
		holds func(check.Trial) bool
		text  msg.Text
	}{
		{"off-by-one", true, numbers(func(got, want int) bool { return got == want+1 }), msg.T("is 1 too large", "정답보다 1 큽니다")},
		{"off-by-one", true, numbers(func(got, want int) bool { return got == want-1 }), msg.T("is 1 too small", "정답보다 1 작습니다")},
		{"square-root", true, numbers(func(got, want int) bool { return got*got == want }), msg.T("is the square root of the right one", "정답의 제곱근입니다")},
		{"squared", true, numbers(func(got, want int) bool { return got == want*want }), msg.T("is the square of the right one", "정답의 제곱입니다")},
		{"root-off-by-one", true, numbers(func(got, want int) bool { return nextSquare(want, got) }), msg.T("is the area for a side that is 1 too long", "한 변을 1 크게 구했을 때의 넓이입니다")},
		{"root-off-by-one", true, numbers(nextSquare), msg.T("is the area for a side that is 1 too short", "한 변을 1 작게 구했을 때의 넓이입니다")},
		{"swapped", true, isSwapped, msg.T("has the right numbers in the wrong order", "정답의 두 수를 맞바꾼 것입니다")},
		{"extra-output", true, hasExtraOutput, msg.T("ends with the right one, after other output", "정답 앞에 다른 출력이 붙은 것입니다")},
		{"too-small", false, numbers(func(got, want int) bool { return got < want }), msg.T("is too small", "정답보다 작습니다")},
		{"too-large", false, numbers(func(got, want int) bool { return got > want }), msg.T("is too large", "정답보다 큽니다")},
	} {
		if (varied || !way.exact) && every(wrong, way.holds) {
			return msg.Notice{ID: way.id, Text: way.text}
		}
	}
	return msg.Notice{}
}

// wholeNumbers returns the answer and the right one, if both are such.
func wholeNumbers(t check.Trial) (got, want int, ok bool) {
	got, gotErr := strconv.Atoi(t.Run.Answer.String())
	want, wantErr := strconv.Atoi(t.Expected.String())
	return got, want, gotErr == nil && wantErr == nil
}

func answersVary(trials []check.Trial) bool {
	return !every(trials, func(t check.Trial) bool { return t.Expected.Value == trials[0].Expected.Value })
}

// nextSquare reports whether two numbers are n² and (n + 1)².
func nextSquare(small, large int) bool {
	n := (large - small - 1) / 2
	return n >= 0 && n*n == small && (n+1)*(n+1) == large
}

func isNegated(t check.Trial) bool {
	return t.Verdict == verdict.WrongAnswer && t.Expected.IsTruth() && t.Run.Answer.IsTruth()
}

func isSwapped(t check.Trial) bool {
	got, want := strings.Fields(t.Run.Answer.Text), strings.Fields(t.Expected.Text)
	return len(got) == 2 && len(want) == 2 && got[0] == want[1] && got[1] == want[0]
}

func hasExtraOutput(t check.Trial) bool {
	got, want := strings.Fields(t.Run.Answer.Text), strings.Fields(t.Expected.Text)
	return len(got) > len(want) && slices.Equal(got[len(got)-len(want):], want)
}

func every[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}
