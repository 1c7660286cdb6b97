package jury

import (
	"cmp"
	"context"
	"errors"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// An oracle gives a test's own answer, and else the one that the references agree on.
type oracle struct{ *Jury }

// Answer declines an input that any reference does.
func (o oracle) Answer(ctx context.Context, in problem.Input, certain bool) (problem.Answer, error) {
	if test := o.test(in); test != nil && test.Answer != nil {
		return problem.Answer{Value: problem.Printed(*test.Answer), Stored: true}, nil
	}
	if o.references == nil {
		return problem.Answer{}, folder.About(o.folder.Dir, noReference())
	}
	var first problem.Answer
	for i, reference := range o.references {
		answer, err := reference.Answer(ctx, in, certain)
		if answer.Hung {
			err = o.excuseHang(ctx, reference, in)
		}
		if err != nil || answer.Declined {
			return answer, err
		}
		if o.givesUp(in, answer) {
			return problem.Answer{Declined: true}, nil
		}
		if i == 0 {
			first = answer
			continue
		}
		if agree, err := o.agree(ctx, in, answer.Value, first.Value); !agree || err != nil {
			o.note(o.disagreed, in)
			return problem.Answer{Declined: true}, err
		}
		first.Tentative = first.Tentative || answer.Tentative
	}
	return first, nil
}

// excuseHang returns an error, unless the input may be one that the problem does not allow.
func (o oracle) excuseHang(ctx context.Context, r reference, in problem.Input) error {
	known, err := o.validate(ctx, in)
	if errors.Is(err, problem.ErrInvalid) || err == nil && !known {
		return nil
	}
	return cmp.Or(err, folder.About(r.path, msg.T("the reference never ends on the input %s", "기준 풀이가 %s 입력에서 끝나지 않습니다", msg.Quote(textOf(in)))))
}

// note adds an input to a set of them.
func (j *Jury) note(set map[string]bool, in problem.Input) {
	j.mu.Lock()
	defer j.mu.Unlock()
	set[textOf(in)] = true
}

func (o oracle) agree(ctx context.Context, in problem.Input, a, b problem.Value) (bool, error) {
	match, err := o.check(ctx, in, a, b)
	return match != problem.Wrong, err
}

// Tally is that of the first reference, which is asked for every input.
func (o oracle) Tally() problem.Tally {
	if o.references == nil || o.distrusts {
		return problem.Tally{}
	}
	tally := o.references[0].Tally()
	o.mu.Lock()
	defer o.mu.Unlock()
	tally.Disagreed, tally.Invalid = len(o.disagreed), len(o.invalid)
	tally.Answered = max(tally.Answered-tally.Disagreed-tally.Invalid, 0)
	return tally
}
