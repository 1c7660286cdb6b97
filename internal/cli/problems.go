package cli

import (
	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/msg"
	lockkit "github.com/gridlock/gridlock/internal/problem/lock"
	safekit "github.com/gridlock/gridlock/internal/problem/safe"
	squarekit "github.com/gridlock/gridlock/internal/problem/square"
)

func problemNames() []string { return []string{"lock", "safe", "square"} }

// problem returns the kit that a command's first argument names.
func problem(cmd *cobra.Command, args []string) (check.Kit, error) {
	if len(args) == 0 || cmd.ArgsLenAtDash() == 0 {
		return nil, usage(cmd, msg.T("no problem is named; %s", "문제 이름이 없습니다. %s", oneOf(problemNames())))
	}
	switch args[0] {
	case "lock":
		return lockkit.Problem(), nil
	case "safe":
		return safekit.Problem(), nil
	case "square":
		return squarekit.Problem(), nil
	}
	return nil, usage(cmd, msg.T("unknown problem %s; %s", "%s: 없는 문제입니다. %s", msg.Quote(args[0]), oneOf(problemNames())))
}

// onlyProblem is problem for a command that takes nothing else.
func onlyProblem(cmd *cobra.Command, args []string) (check.Kit, error) {
	if len(args) > 1 {
		return nil, usage(cmd, msg.T("unexpected argument %s", "%s: 필요 없는 인자입니다", msg.Quote(args[1])))
	}
	return problem(cmd, args)
}

func completeProblem(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return problemNames(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}
