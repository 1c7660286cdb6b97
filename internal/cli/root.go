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

// commands lists them in the order of help. Those that take a PROBLEM find it in package
// builtin. The ones after them show the public packages, so a new problem needs none.
func commands() []command {
	return []command{
		&checkCommand{}, &initCommand{}, &newCommand{}, &learnCommand{}, &gradeCommand{}, &genCommand{},
		&lockCommand{}, &safeCommand{}, &squareCommand{}, &rectCommand{}, &cropCommand{},
	}
}

func rootCommand(c *console) *cobra.Command {
	var showVersion bool
	root := &cobra.Command{
		Use: "gridlock",
		Short: c.text(msg.T("gridlock finds the smallest input that breaks your solution, and the line at fault.",
			"gridlock은 내 풀이가 틀리는 가장 작은 반례와 잘못된 줄을 찾아 줍니다.")),
		Example: `gridlock check square examples/wrong_square.py
gridlock init maze --statement page.txt --against blog.py
gridlock new lock lock.py
gridlock learn safe
gridlock square "[[0,1,1],[1,1,1]]" --explain`,
		Args:                       knownCommand,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		CompletionOptions:          cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !showVersion {
				return cmd.Help()
			}
			c.println("gridlock " + versionName())
			return nil
		},
	}
	root.SetOut(c.out)
	root.SetErr(io.Discard)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { c.help(cmd) })
	root.SetHelpCommand(helpCommand(c))
	root.SetFlagErrorFunc(flagError)

	root.Flags().BoolVar(&showVersion, "version", false, c.text(msg.T("print the version", "버전을 출력합니다")))
	root.PersistentFlags().BoolP("help", "h", false, c.text(msg.T("print this help", "이 도움말을 출력합니다")))
	lang := choiceOf(new(msg.Lang), "ko|en", msg.Korean, msg.English) // pickLanguage has read it
	root.PersistentFlags().Var(lang, "lang", c.text(msg.T("language of messages (default: the system's)", "메시지 언어(기본값: 시스템 언어)")))
	flagSet{cmd: root}.complete("lang", lang.names)

	for _, sub := range commands() {
		root.AddCommand(newCobraCommand(sub, c))
	}
	root.AddCommand(completionCommand(c))
	return root
}

func knownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
		return msg.T("unknown command %s; did you mean %s?", "%s: 없는 명령입니다. 혹시 %s인가요?",
			msg.Quote(args[0]), strings.Join(similar, ", "))
	}
	return usage(root, msg.T("unknown command %s", "%s: 없는 명령입니다", msg.Quote(args[0])))
}

func completionCommand(c *console) *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: c.text(msg.T("Print a script that completes commands in a shell", "셸 자동 완성 스크립트를 출력합니다")),
		Example: `source <(gridlock completion bash)
gridlock completion powershell | Out-String | Invoke-Expression`,
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch root := cmd.Root(); strings.Join(args, " ") {
			case "bash":
				return root.GenBashCompletionV2(c.out, true)
			case "zsh":
				return root.GenZshCompletion(c.out)
			case "fish":
				return root.GenFishCompletion(c.out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(c.out)
			}
			return usage(cmd, oneOf(shells))
		},
	}
}
