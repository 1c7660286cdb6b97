package jury

import (
	"context"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// distrust returns a notice if the reference fails on so many inputs of a guessed description that the guess
// must be wrong. Right solutions would then differ on the rest. An assert is a rule, and no such failure.
func (j *Jury) distrust(ctx context.Context) (msg.Notice, error) {
	space := &j.Problem.Inputs
	if !space.Described() || !j.isGuessing() {
		return msg.Notice{}, nil
	}
	recipes := problem.Recipes([]string{"small", "random"}, 1, space.Plan.SurveySizes...)
	failed, until := 0, time.Now().Add(slowReference)
	for _, recipe := range recipes {
		if failed == 0 && time.Now().After(until) {
			break
		}
		answer, err := j.references[0].Answer(ctx, space.Make(recipe).Input, false)
		if err != nil {
			return msg.Notice{}, err
		}
		if said := j.references[0].Tally().Complaint; answer.Declined && !strings.Contains(strings.ToLower(said), "assert") {
			failed++
		}
		if 2*failed > len(recipes) {
			return msg.Notice{ID: "only-tests", Text: msg.T(
				"Only the folder's tests ran. The reference fails on most inputs of the guessed description (%s), so that must be wrong. Write or amend problem.spec.",
				"폴더의 테스트만 검사했습니다. 추측한 입력 설명(%s)으로 만든 입력 대부분에서 기준 풀이가 실패하므로 추측이 틀린 것 같습니다. problem.spec을 고치거나 직접 적으세요.",
				msg.Printable(strings.Join(j.folder.Described.Lines, "; ")))}, nil
		}
	}
	return msg.Notice{}, nil
}

// givesUp reports whether an answer on a guessed input is the "infinity" that a search starts from.
// Nothing was found then, and most problems promise that something will be.
func (j *Jury) givesUp(in problem.Input, answer problem.Answer) bool {
	const infinity = `^-?(?:inf|Infinity|922337203685477580[78]|214748364[78]|987654321|[12]0{8,17}[01](?:\.0)?|9{9,18})$`
	text := answer.String()
	return j.isGuessing() && regex.Of(infinity).MatchString(text) && !strings.Contains(textOf(in), strings.TrimPrefix(text, "-"))
}

// isGuessing reports whether nothing shows that a generated input is valid.
func (j *Jury) isGuessing() bool {
	return j.folder.Described != nil && j.folder.Described.Guessed && j.folder.Validators == nil
}
