package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/show/starter"
)

type newCommand struct{ judging }

func (*newCommand) manual() manual {
	return manual{
		use:   "new PROBLEM FILE",
		short: msg.T("Write a starter file for your solution", "풀이를 시작할 뼈대 파일을 만듭니다"),
		long: msg.T("It writes the judge's empty function, or the reading of the input, in the language of FILE's ending. For a folder it follows problem.spec. No file is ever overwritten.",
			"FILE의 확장자에 맞는 언어로 채점 사이트의 빈 함수나 입력을 읽는 코드를 씁니다. 폴더 문제는 problem.spec을 따릅니다. 이미 있는 파일은 덮어쓰지 않습니다."),
		examples: `gridlock new lock lock.py
gridlock new square Main.java --style stdin
gridlock new 221 square.cpp
gridlock new examples/streak mine.py`,
	}
}

func (c *newCommand) define(flags flagSet) {
	flags.add("judge", judgeFlag(&c.judge), msg.T("whose form to write", "어느 채점 사이트의 형식으로 쓸지"))
	defineStyle(flags, &c.style)
	c.reader.encoding.define(flags)
}

func (c *newCommand) run(cmd *cobra.Command, args []string) error {
	if namesFolder(cmd, args) && len(args) == 2 {
		return c.newForFolder(cmd, args[0], args[1])
	}
	p, err := namedProblem(cmd, args)
	switch {
	case err != nil && !namesFolder(cmd, args):
		return err
	case len(args) == 1:
		return usage(cmd, msg.T("no file is named, such as solution.py", "solution.py처럼 만들 파일의 이름을 적어 주세요"))
	case len(args) > 2:
		return unexpected(cmd, args[2])
	}
	site, err := chosenJudge(cmd, p, args[0], c.judge)
	if err != nil {
		return err
	}
	edition, err := starterEdition(p, site, c.style)
	if err != nil {
		return usage(cmd, msg.Of(err))
	}
	return c.writeStarter(cmd.Context(), p, p.Name, edition, args[1])
}

// starterEdition returns the first edition that fits what the user has said.
func starterEdition(p *problem.Problem, site problem.Judge, style problem.Style) (problem.Edition, error) {
	editions, err := p.Choose(problem.Choice{Judge: site})
	if err != nil {
		return problem.Edition{}, err
	}
	if style == problem.AnyStyle {
		return editions[0], nil
	}
	if edition, ok := problem.FirstInStyle(editions, style); ok {
		return edition, nil
	}
	return problem.Edition{}, editions[0].OnlyStyle()
}

// writeStarter takes the name of the problem as a command has it.
func (c *newCommand) writeStarter(ctx context.Context, p *problem.Problem, name string, edition problem.Edition, path string) error {
	l := language.Of(path)
	if l == nil {
		return about(path, wrongEnding(language.Endings()))
	}
	file := starter.File{
		Problem: p, Edition: edition, Language: l,
		Module: strings.EqualFold(filepath.Ext(path), ".mjs"),
		Check:  checkCommandFor(name, filepath.Base(path)),
	}
	if p.OfUser { // its name is a path from here, and so must the file's be
		file.Check = checkCommandFor(name, path)
	}
	if _, err := createAll(ctx, []newFile{textFile(path, file.Text(c.lang))}); err != nil {
		return err
	}
	c.tell(msg.T("wrote %s. Fill it in, and then run: %s", "%s 파일을 만들었습니다. 풀이를 작성한 뒤 실행하세요: %s", msg.Printable(path), checkCommandFor(name, path)))
	return nil
}

// checkCommandFor returns a command that any shell reads alike. FILE stands for a
// path that has no such spelling.
func checkCommandFor(name, path string) string {
	return "gridlock check " + name + " " + cmp.Or(shellWord(withSlashes(path)), "FILE")
}

// withSlashes spells a path as every shell takes it, and not as a flag.
func withSlashes(path string) string {
	path = filepath.ToSlash(path)
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// shellWord quotes a word so that any shell reads it alike, or else returns "".
func shellWord(word string) string {
	breaksQuotes := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune("\"\\`$%!", r) }
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-+/:", r)
	}
	switch {
	case strings.ContainsFunc(word, breaksQuotes):
		return ""
	case strings.ContainsFunc(word, needsQuotes):
		return `"` + word + `"`
	}
	return word
}
