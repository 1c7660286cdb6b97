package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/show/starter"
)

// newForFolder is new for a problem that is a folder.
func (c *newCommand) newForFolder(cmd *cobra.Command, dir, path string) error {
	if language.Of(path) == nil {
		return about(path, wrongEnding(language.Endings()))
	}
	p, err := c.openFolder(dir)
	if err != nil {
		return err
	}
	edition, err := starterEdition(p, c.judge, c.likelyStyle(p))
	if err != nil {
		return usage(cmd, msg.Of(err))
	}
	starter.DescribeFolder(c.folder, p)
	if edition.Function != nil {
		if edition.Function, err = c.withResult(cmd.Context(), p, *edition.Function); err != nil {
			return err
		}
	} else if c.folder.Described == nil && !c.folder.TakesNoInput() {
		c.note(msg.T("the folder has no problem.spec, so the starter only reads lines", "폴더에 problem.spec이 없어 뼈대 코드는 입력을 줄 단위로 읽기만 합니다"))
	}
	if d := c.folder.Described; d != nil && d.Guessed {
		c.note(msg.T("problem.spec is only guessed, so compare the starter's types with the statement", "problem.spec은 추측한 것이니 뼈대 코드의 타입을 문제 설명과 비교해 보세요"))
	}
	return c.writeStarter(cmd.Context(), p, cmp.Or(folderWord(dir), "FOLDER"), edition, path)
}

// likelyStyle takes tests with lists in brackets for a function's, unless the user has said otherwise.
func (c *newCommand) likelyStyle(p *problem.Problem) problem.Style {
	_, takesFunction := problem.FirstInStyle(p.Editions, problem.FunctionStyle)
	hasList := func(t folder.Test) bool { return strings.Contains(t.Input, "[") }
	if c.style == problem.AnyStyle && c.judge == "" && takesFunction && slices.ContainsFunc(c.folder.Tests, hasList) {
		return problem.FunctionStyle
	}
	return c.style
}

// withResult gives a function the type of the tests' answers. Only if they show none is the reference asked.
func (c *newCommand) withResult(ctx context.Context, p *problem.Problem, function problem.Function) (*problem.Function, error) {
	function.Name = cmp.Or(function.Name, "solution")
	function.Returns = folder.TypeOf(c.folder.Answers())
	if function.Returns.Scalar == problem.Unknown && c.folder.References != nil {
		answers, err := c.someAnswers(ctx, p)
		if err != nil {
			return nil, err
		}
		function.Returns = folder.TypeOf(answers)
	}
	if function.Returns.Scalar == problem.Unknown {
		function.Returns.Scalar = problem.Int64
		c.note(msg.T("no answer shows the type of the result, so change it if it is not a whole number", "반환값의 타입을 알 수 있는 정답이 없습니다. 정수가 아니라면 고쳐 쓰세요"))
	}
	return &function, nil
}

// someAnswers returns the reference's to the tests, and to a small input of each kind.
func (c *newCommand) someAnswers(ctx context.Context, p *problem.Problem) (answers []string, err error) {
	j, err := c.seatJury(ctx, p, func(msg.Text) {})
	if err != nil {
		return nil, err
	}
	defer j.Close()
	list := slices.Clone(p.Samples)
	for _, g := range p.Inputs.Generators {
		list = append(list, p.Inputs.Make(problem.Recipe{Kind: g.Name, Size: p.Inputs.DefaultSize}))
	}
	for _, one := range list {
		answer, err := j.Problem.Oracle.Answer(ctx, one.Input, false)
		if err != nil {
			return nil, err
		}
		if !answer.Declined {
			answers = append(answers, answer.String())
		}
	}
	return answers, nil
}
