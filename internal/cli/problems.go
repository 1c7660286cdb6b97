package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
)

// namedProblem returns the problem that a command's first argument names.
func namedProblem(cmd *cobra.Command, args []string) (*problem.Problem, error) {
	if len(args) == 0 || cmd.ArgsLenAtDash() == 0 {
		return nil, usage(cmd, msg.T("no problem is named; %s", "문제 이름이 없습니다. %s", oneOf(builtin.Names())))
	}
	if p := builtin.Find(args[0]); p != nil {
		return p, nil
	}
	return nil, usage(cmd, msg.T("unknown problem %s; %s", "%s: 없는 문제입니다. %s", msg.Quote(args[0]), oneOf(builtin.Names())))
}

// onlyProblem is namedProblem for a command that takes nothing else.
func onlyProblem(cmd *cobra.Command, args []string) (*problem.Problem, error) {
	if len(args) > 1 {
		return nil, unexpected(cmd, args[1])
	}
	return namedProblem(cmd, args)
}

func completeProblem(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return builtin.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// chosenJudge returns the judge that a flag names, or the problem's number, or "".
func chosenJudge(cmd *cobra.Command, p *problem.Problem, name string, flag problem.Judge) (problem.Judge, error) {
	numbered := builtin.JudgeOf(p, name)
	if numbered != "" && flag != "" && numbered != flag {
		return "", usage(cmd, msg.T("%s is a problem of %s, and not of %s", "%s번은 %s의 문제이고 %s의 문제가 아닙니다", name, string(numbered), string(flag)))
	}
	return cmp.Or(flag, numbered), nil
}

func problemHelp() msg.Text {
	return msg.T("PROBLEM is %s, its Korean name, a judge's number for it, or a problem's folder.",
		"PROBLEM에는 %s 중 하나나 그 한국어 이름, 채점 사이트의 문제 번호, 또는 문제가 든 폴더를 씁니다.", strings.Join(builtin.Names(), ", "))
}

func unexpected(cmd *cobra.Command, arg string) error {
	return usage(cmd, msg.T("unexpected argument %s", "%s: 필요 없는 인자입니다", msg.Quote(arg)))
}
