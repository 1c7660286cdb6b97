package cli

import (
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/msg"
)

// version is set by the release build.
var version string

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}

func init() {
	cobra.EnableCommandSorting = false
	// Shown when the program is started by a double click in Windows Explorer.
	hint := msg.T("gridlock runs in a terminal. Open PowerShell in this folder and type: .\\gridlock help",
		"gridlock은 터미널에서 실행합니다. 이 폴더에서 PowerShell을 열고 입력하세요: .\\gridlock help")
	cobra.MousetrapHelpText = hint.EN + "\n" + hint.KO + "\n"
	cobra.MousetrapDisplayDuration = 0
}

func (a *app) rootCommand() *cobra.Command {
	var showVersion bool
	root := &cobra.Command{
		Use: "gridlock",
		Short: a.text(msg.T("gridlock solves three grid problems exactly: Lock and Key, Safe, and Largest Square.",
			"gridlock은 격자 문제 세 가지(자물쇠와 열쇠, 금고, 가장 큰 정사각형)를 정확하게 풉니다.")),
		Example: `gridlock square "[[0,1,1],[1,1,1]]"
gridlock lock examples/lock.txt --json
gridlock safe examples/safe.txt
gridlock check square examples/my_square.py`,
		Args:                       a.knownCommand,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !showVersion {
				return cmd.Help()
			}
			a.println("gridlock " + versionName())
			return nil
		},
	}
	root.SetOut(a.out)
	root.SetErr(io.Discard)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.help(cmd) })
	root.SetHelpCommand(a.helpCommand())
	root.SetFlagErrorFunc(flagError)

	root.Flags().BoolVar(&showVersion, "version", false, a.text(msg.T("print the version", "버전을 출력합니다")))
	root.PersistentFlags().BoolP("help", "h", false, a.text(msg.T("print this help", "이 도움말을 출력합니다")))
	lang := &choice[msg.Lang]{names: []string{"ko", "en"}, values: []msg.Lang{msg.Korean, msg.English}}
	root.PersistentFlags().Var(lang, "lang", a.text(msg.T("language of messages (default: the system's)", "메시지 언어(기본값: 시스템 언어)")))
	lang.complete(root, "lang")

	root.AddCommand(a.lockCommand(), a.safeCommand(), a.squareCommand(), a.rectCommand(), a.cropCommand(),
		a.newCommand(), a.checkCommand(), a.gradeCommand(), a.genCommand(), a.learnCommand(), a.completionCommand())
	return root
}

func (a *app) knownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
		return msg.T("unknown command %s; did you mean %s?", "%s: 없는 명령입니다. 혹시 %s인가요?",
			msg.Quote(args[0]), strings.Join(similar, ", "))
	}
	return usage(root, msg.T("unknown command %s", "%s: 없는 명령입니다", msg.Quote(args[0])))
}

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: a.text(msg.T("Print a script that completes commands in a shell", "셸 자동 완성 스크립트를 출력합니다")),
		Example: `source <(gridlock completion bash)
gridlock completion powershell | Out-String | Invoke-Expression`,
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); strings.Join(args, " ") {
			case "bash":
				return root.GenBashCompletionV2(a.out, true)
			case "zsh":
				return root.GenZshCompletion(a.out)
			case "fish":
				return root.GenFishCompletion(a.out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.out)
			}
			return usage(cmd, oneOf(shells))
		},
	}
}
