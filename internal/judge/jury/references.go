package jury

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// untimed is what a reference gets for a test if its own time is to set the limit.
const untimed = 30 * time.Second

// A reference is one of the folder's, which has passed the tests.
type reference struct {
	*check.Reference
	path string
}

// seat builds the references, and lets each answer the tests that lack an answer, and pass the rest.
func (j *Jury) seat(ctx context.Context) error {
	for _, t := range j.folder.Tests {
		if err := j.contradiction(t); err != nil {
			return err
		}
		if t.Maker == nil {
			j.addTest(t)
		}
	}
	for _, source := range j.folder.References {
		program, err := j.buildReference(ctx, source.Path)
		if err != nil {
			return err
		}
		if err := j.admit(ctx, source.Path, program); err != nil {
			return err
		}
	}
	var errUnbuilt error
	for _, source := range j.folder.Alternatives {
		program, err := j.buildReference(ctx, source.Path)
		if err == nil {
			return j.admit(ctx, source.Path, program)
		}
		errUnbuilt = cmp.Or(errUnbuilt, err)
	}
	if j.references != nil {
		return ctx.Err()
	}
	// Tests with their answers need no reference, but all else does.
	for _, t := range j.folder.Tests {
		if t.Maker != nil || j.tests[t.Input].Answer == nil {
			return cmp.Or(errUnbuilt, folder.About(t.Path, msg.T("it has no answer, and the folder no reference to give one; add its .out file, or --against FILE",
				"정답 파일도, 정답을 구할 기준 풀이도 없습니다. .out 파일을 만들거나 --against FILE을 주세요")))
		}
	}
	if len(j.folder.Tests) == 0 {
		return cmp.Or(errUnbuilt, folder.About(j.folder.Dir, noReference()))
	}
	return ctx.Err()
}

// contradiction returns an error if an earlier test has the same input, and no solution could pass both.
func (j *Jury) contradiction(t folder.Test) error {
	other := j.tests[t.Input]
	if other == nil || other.Answer == nil || t.Answer == nil || t.Maker != nil || j.folder.Checker != nil {
		return nil
	}
	if a, b := *t.Answer, *other.Answer; t.Comparison.Compare(problem.Printed(a), problem.Printed(b)) == problem.Wrong && problem.Returned(a) != problem.Returned(b) {
		return folder.About(t.Path, msg.T("the test %s has the same input, and another answer", "%s 테스트와 입력은 같은데 정답이 다릅니다", msg.Printable(other.Name)))
	}
	return nil
}

func noReference() error {
	return msg.T("only a reference could answer an input that is no test, and the folder has none; give --against FILE",
		"테스트가 아닌 입력의 정답은 기준 풀이로만 구할 수 있는데 폴더에 기준 풀이가 없습니다. --against FILE을 주세요")
}

func (j *Jury) buildReference(ctx context.Context, path string) (Program, error) {
	j.opts.Progress(msg.T("building the reference", "기준 풀이를 빌드하는 중"))
	// A reference is trusted for its answers, and not held to a tight limit.
	editions := slices.Clone(j.Problem.Editions)
	for i := range editions {
		editions[i].Memory = max(editions[i].Memory, 1024*problem.MB)
	}
	program, err := j.opts.Reference(ctx, path, editions)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), folder.About(path, unbuilt(err)))
	}
	j.keep(program)
	return program, nil
}

// admit makes a program a reference, if it passes the tests.
func (j *Jury) admit(ctx context.Context, path string, program Program) error {
	j.opts.Progress(msg.T("running the reference on the tests", "기준 풀이로 테스트를 실행하는 중"))
	limit := max(program.Info().TimeLimit, j.opts.TimeLimit)
	if j.folder.TimeFactor > 0 {
		limit = max(limit, untimed)
	}
	tester := &check.Tester{Set: cases.Set{Problem: j.Problem, Edition: program.Info().Edition}, Solution: program, TimeLimit: limit}
	for _, c := range j.Problem.Samples {
		test := j.test(c.Input)
		if test.Answer != nil {
			continue
		}
		run, err := program.Run(ctx, solution.Request{Input: c.Input, Limit: tester.Patience(), Fresh: true})
		if err != nil {
			return cmp.Or(ctx.Err(), folder.About(path, err))
		}
		if run.Status != solution.Answered {
			return folder.About(path, j.failure(check.Trial{Case: c, Run: run, Verdict: run.Status.Verdict()}))
		}
		test.Answer = new(asFile(run.Answer))
	}
	found, err := tester.Search(ctx, 0)
	switch {
	case err != nil:
		return cmp.Or(ctx.Err(), folder.About(path, err))
	case found.Failure != nil:
		return folder.About(path, j.failure(found.Failure.Trial))
	}
	if factor := min(j.folder.TimeFactor, 100); factor > 0 {
		j.LeastTime = time.Duration(math.Ceil(factor*found.Slowest.Time.Seconds())) * time.Second
	}
	trusted := check.NewReference(program, tester.Patience())
	trusted.TinyLimit = 2*time.Second + 5*found.Slowest.Time
	trusted.QuickLimit = 100*time.Millisecond + 3*found.Slowest.Time
	// On a guessed input, silence more likely means that the problem does not allow it. A function may change its argument instead.
	isSilent := func(answer string) bool { return problem.Printed(answer).IsNothing() }
	isGuess := j.folder.Described != nil && j.folder.Described.Guessed
	trusted.MayBeSilent = !isGuess && tester.Edition.Function == nil || slices.ContainsFunc(j.folder.Answers(), isSilent)
	j.references = append(j.references, reference{trusted, path})
	return nil
}

// failure says how a reference failed a test, and what the folder seems to lack.
func (j *Jury) failure(t check.Trial) error {
	name := msg.Printable(t.Name)
	if t.Verdict != verdict.WrongAnswer {
		return msg.T("the reference fails the test %s: %s", "기준 풀이가 %s 테스트에서 실패합니다: %s", name, ending(t.Run))
	}
	got, want := problem.Excerpts(t.Run.Answer.String(), t.Expected.String(), 60)
	text := msg.T("the reference gives %s on the test %s, whose answer is %s", "기준 풀이가 %[2]s 테스트에서 정답 %[3]s 대신 %[1]s 값을 냅니다", msg.Quote(got), name, msg.Quote(want))
	switch {
	case got == want:
		return msg.T("%s. They differ in their spaces or line ends", "%s. 공백이나 줄바꿈이 다릅니다", text)
	case j.folder.Checker != nil:
		return text
	case got == `"`+want+`"`:
		return msg.T("%s. If the answer is a string, put it in \"double quotes\" in the .out files", "%s. 정답이 문자열이라면 .out 파일에서 \"큰따옴표\"로 감싸세요", text)
	case !t.Run.Answer.IsNothing() && strings.HasPrefix(t.Expected.String(), t.Run.Answer.String()+"\n"):
		return msg.T("%s. If the answer's last lines are an explanation from the page, delete them", "%s. 정답 파일의 마지막 줄들이 문제 페이지의 설명이라면 지우세요", text)
	case folder.AreClose(t.Run.Answer, t.Expected.Value):
		return msg.T("%s. They are close, so the problem seems to need a tolerance: add a line such as \"output tolerance 1e-6\" to problem.spec, or a checker",
			"%s. 두 값이 가까우니 오차를 허용하는 문제 같습니다. problem.spec에 \"output tolerance 1e-6\" 같은 줄을 넣거나 채점기(checker)를 추가하세요", text)
	case sortedBytes(t.Run.Answer) == sortedBytes(t.Expected.Value):
		return msg.T("%s. Only their order differs, so the problem seems to need a checker, or the line \"output any-order\" in problem.spec",
			"%s. 순서만 다르니 채점기(checker)나 problem.spec의 \"output any-order\" 줄이 필요한 문제 같습니다", text)
	}
	return msg.T("%s. If both are right, the folder needs a checker", "%s. 둘 다 정답이라면 폴더에 채점기(checker)가 있어야 합니다", text)
}

func sortedBytes(v problem.Value) string {
	text := []byte(strings.Join(strings.Fields(v.Text), ""))
	slices.Sort(text)
	return string(text)
}
