package check

import (
	"context"
	"slices"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// RunGiven runs the user's own cases, each in full and with all its prints, and
// shrinks none. The first that fails is the failure.
func (t *Tester) RunGiven(ctx context.Context, given []problem.Case) (Result, error) {
	c := t.newChecker(ctx)
	for _, k := range given {
		c.tellCase(k, len(given))
		if err := t.refuseGiven(ctx, k); err != nil {
			return c.result, msg.Join(": ", msg.Raw(msg.Printable(k.Name)), msg.Of(err))
		}
		trial := c.runWarm(k, Conditions{Limit: c.Patience(), Fresh: true, AllPrints: true})
		if c.err != nil {
			return c.result, c.err
		}
		if trial.PassedOver() {
			continue
		}
		if c.isFailure(trial) && c.result.Failure == nil {
			c.result.Failure, c.result.FailedCase = &Failure{Trial: trial}, k
		}
		if !c.Edition.Allows(k.Input.Size()) {
			c.warn(outsideLimits(k))
		}
		c.result.Cases++
		c.result.Given = append(c.result.Given, trial)
	}
	c.searchInOrder(c.result.Given)
	if f := c.result.Failure; f != nil && f.Conditions.Earlier != nil {
		at := slices.IndexFunc(c.result.Given, func(t Trial) bool { return t.Name == f.Name })
		c.result.Given[at] = f.Trial
	}
	if c.result.Cases == 0 {
		c.err = t.Problem.Oracle.Tally().Refusal(msg.T("no case is left to check.", "검사할 케이스가 남지 않았습니다."))
	}
	return c.finish()
}

// refuseGiven returns an error for an input that is none of the problem's.
func (t *Tester) refuseGiven(ctx context.Context, k problem.Case) error {
	if literal, ok := k.Input.(problem.Literal); ok && t.Edition.Function != nil && literal.Args == nil {
		return msg.T("expected the function's arguments as the tests have them: JSON values between commas or line ends",
			"테스트처럼 함수의 인자를 쉼표나 줄바꿈으로 구분한 JSON 값으로 적어야 합니다")
	}
	_, err := t.Problem.Inputs.IsValid(ctx, k.Input)
	return err
}

func outsideLimits(k problem.Case) msg.Notice {
	return msg.Notice{ID: "outside-limits", Text: msg.T(
		"%s has the size %s, which the judge never sets, so a solution need not handle it.",
		"%s의 크기(%s)는 채점 사이트의 제한을 벗어나므로 풀이가 처리하지 못해도 괜찮습니다.", msg.Printable(k.Name), k.Input.Size())}
}
