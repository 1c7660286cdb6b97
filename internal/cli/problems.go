package cli

import (
	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/catalog"
)

// namedProblem returns the problem that a command's first argument names.
func namedProblem(cmd *cobra.Command, args []string) (*problem.Problem, error) {
	if len(args) == 0 || cmd.ArgsLenAtDash() == 0 {
		return nil, usage(cmd, msg.T("no problem is named; %s", "문제 이름이 없습니다. %s", oneOf(catalog.Names())))
	}
	if p := catalog.Find(args[0]); p != nil {
		return p, nil
	}
	return nil, usage(cmd, msg.T("unknown problem %s; %s", "%s: 없는 문제입니다. %s", msg.Quote(args[0]), oneOf(catalog.Names())))
}

// onlyProblem is namedProblem for a command that takes nothing else.
func onlyProblem(cmd *cobra.Command, args []string) (*problem.Problem, error) {
	if len(args) > 1 {
		return nil, usage(cmd, msg.T("unexpected argument %s", "%s: 필요 없는 인자입니다", msg.Quote(args[1])))
	}
	return namedProblem(cmd, args)
}

func completeProblem(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return catalog.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}
