package diagnose

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// likenessOfWords returns the way in which the counterexample's answer is off, if most wrong answers are off
// in that way too. It is for answers that are more than a number.
func likenessOfWords(first check.Trial, wrong []check.Trial) msg.Notice {
	if _, _, isNumber := wholeNumbers(first); isNumber || first.Expected.IsTruth() {
		return msg.Notice{}
	}
	for _, way := range waysOff(first) {
		alike := 0
		for _, t := range wrong {
			if slices.Contains(waysOff(t), way) {
				alike++
			}
		}
		if 3*alike >= 2*len(wrong) {
			way.Text = msg.T("In %d of %d wrong answers, %s.", "틀린 답 %[2]d개 중 %[1]d개는 %[3]s.", alike, len(wrong), way.Text)
			return way
		}
	}
	return msg.Notice{}
}

// waysOff returns all that can be said of a wrong answer, the most telling first.
func waysOff(t check.Trial) (ways []msg.Notice) {
	if t.Verdict != verdict.WrongAnswer {
		return nil
	}
	add := func(id string, text msg.Text) { ways = append(ways, msg.Notice{ID: id, Text: text}) }
	got, want := wordsOf(t.Run.Answer), wordsOf(t.Expected.Value)
	if len(got) == 1 && len(want) == 1 {
		got, want = strings.Split(got[0], ""), strings.Split(want[0], "")
	}
	if slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		add("wrong-order", msg.T("only the order is wrong", "내용은 맞지만 순서가 다릅니다"))
	}
	gotLines, wantLines := strings.Split(t.Run.Answer.String(), "\n"), strings.Split(t.Expected.String(), "\n")
	at := 0
	for at < min(len(gotLines), len(wantLines)) && slices.Equal(strings.Fields(gotLines[at]), strings.Fields(wantLines[at])) {
		at++
	}
	if at < min(len(gotLines), len(wantLines)) {
		add("same-right-line", msg.T("the first line that is wrong should be %s", "처음 틀린 줄의 정답이 같습니다: %s", msg.Quote(wantLines[at])))
		add("same-wrong-line", msg.T("the first line that is wrong reads %s", "처음 틀린 줄의 출력이 같습니다: %s", msg.Quote(gotLines[at])))
	}
	if at > 0 {
		add("right-until", msg.T("all is right before line %d of the output", "출력의 %d번째 줄에서 처음 틀립니다", at+1))
	}
	switch {
	case len(got) < len(want):
		add("too-short", msg.T("a part is missing: the answer is shorter than the right one", "정답보다 짧습니다. 빠진 부분이 있습니다"))
	case len(got) > len(want):
		add("too-long", msg.T("there is too much: the answer is longer than the right one", "정답보다 깁니다. 필요 없는 부분이 있습니다"))
	}
	return ways
}

// wordsOf returns the words of an output, or the items of a list at any depth.
func wordsOf(v problem.Value) []string {
	if v.Kind == problem.List {
		return strings.FieldsFunc(v.Text, func(r rune) bool { return strings.ContainsRune("[], ", r) })
	}
	return strings.Fields(v.Text)
}
