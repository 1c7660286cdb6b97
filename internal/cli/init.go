package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/problem/statement"
)

type initCommand struct {
	judging
	statement string
	planned   []newFile
}

func (*initCommand) manual() manual {
	return manual{
		use:   "init DIR",
		short: msg.T("Make a folder for any problem, from its page and a solution that works", "문제 페이지와 맞는 풀이 하나로 어떤 문제든 검사할 폴더를 만듭니다"),
		long: msg.T("The page is text that you copy from BOJ, Programmers or LeetCode, or a README that BaekjoonHub wrote. init saves the statement, the samples and the solution in DIR, and guesses a description of the input, also from the tests that DIR has. No file is ever overwritten.",
			"문제 페이지는 백준, 프로그래머스, LeetCode에서 복사한 글이나 백준허브가 만든 README입니다. 지문과 예제, 풀이를 DIR에 저장하고, DIR에 있는 테스트까지 참고해 입력 설명을 추측합니다. 이미 있는 파일은 덮어쓰지 않습니다."),
		examples: `gridlock init maze --statement page.txt --against blog.py
gridlock check maze mine.py`,
	}
}

func (c *initCommand) define(flags flagSet) {
	flags.text("statement", &c.statement, msg.T("the problem's page, saved as text in `FILE`", "문제 페이지를 복사해 저장한 `FILE`"))
	flags.text("against", &c.against, msg.T("a solution that works, in `FILE`", "맞는 풀이가 든 `FILE`"))
	flags.text("entry", &c.entry, msg.T("the `NAME` of the function to call", "호출할 함수의 이름 `NAME`"))
	c.reader.encoding.define(flags)
}

func (c *initCommand) run(cmd *cobra.Command, args []string) (err error) {
	switch {
	case len(args) == 0 || args[0] == "":
		return usage(cmd, msg.T("no folder is named, such as maze", "maze처럼 만들 폴더의 이름을 적어 주세요"))
	case len(args) > 1:
		return unexpected(cmd, args[1])
	}
	if c.folder, err = folder.Begin(args[0], c.folderOptions(nil)); err != nil {
		return err
	}
	page, err := c.takePage()
	if err != nil {
		return err
	}
	function, err := c.takeReference(page)
	if err != nil {
		return err
	}
	description, errGuess := c.folder.Guess(page, function, c.lang)
	if errGuess == nil {
		c.plan(folder.SpecName, description)
	}
	written, err := createAll(cmd.Context(), c.planned)
	if err != nil {
		return err
	}
	c.advise(page, written, errGuess)
	if errGuess == nil {
		c.printLines(strings.Split(strings.TrimSpace(description), "\n"))
	}
	return nil
}

func (c *initCommand) plan(name, text string) {
	c.planned = append(c.planned, textFile(filepath.Join(c.folder.Dir, name), text))
}

// takePage plans the statement and its samples. Without --statement the page is the folder's own, if it has one.
func (c *initCommand) takePage() (statement.Page, error) {
	own, err := c.folder.Statement(c.lang)
	text := own
	if c.statement != "" && err == nil {
		text, err = c.folder.ReadText(c.statement)
	}
	if err != nil {
		return statement.Page{}, err
	}
	page, err := statement.Read(text)
	if err != nil {
		return page, about(cmp.Or(c.statement, c.folder.Dir), err)
	}
	// If the folder has another statement, the samples are likely another problem's. It is then refused as existing.
	if text != own && page.Markdown != own {
		c.plan("problem.md", page.Markdown)
	}
	for _, sample := range page.Samples {
		if path := c.folder.AddSample(sample); path != "" {
			c.planned = append(c.planned, textFile(path+".in", sample.Input), textFile(path+".out", sample.Output))
		}
	}
	if c.folder.Tests == nil {
		return page, msg.T("no sample was found. Copy the page with its samples into the file of --statement, or save one as %s with its answer in 1.out",
			"예제를 찾지 못했습니다. 예제까지 복사한 페이지를 --statement로 주거나, 예제 입력을 %s 파일에, 정답을 1.out 파일에 저장하세요", msg.Printable(filepath.Join(c.folder.Dir, "1.in")))
	}
	return page, nil
}

// takeReference plans the reference, and returns the name of the function, or "" for a program.
func (c *initCommand) takeReference(page statement.Page) (function string, err error) {
	path := c.against
	if path == "" && c.folder.References != nil {
		path = c.folder.References[0].Path
	}
	if path == "" {
		if page.Parameters != nil || c.folder.LooksLikeArguments() {
			return cmp.Or(c.entry, "solution"), nil
		}
		return "", nil
	}
	file, function, err := c.openReference(path, page.Parameters != nil)
	if err != nil {
		return "", about(path, err)
	}
	isSame := func(p folder.Program) bool {
		text, _ := c.folder.ReadText(p.Path) // one that cannot be read is another
		return text == file.Text
	}
	if c.against != "" && !slices.ContainsFunc(c.folder.References, isSame) {
		c.plan(c.freeReferenceName(file), file.Text)
		c.folder.References = append(c.folder.References, folder.Program{Path: path})
	}
	return function, nil
}

// freeReferenceName ends as the file's language does, since its code may be from a post or a notebook.
func (c *initCommand) freeReferenceName(file *source.File) string {
	ending := strings.ToLower(filepath.Ext(file.Path))
	if !slices.Contains(file.Language.Extensions, ending) {
		ending = file.Language.Extensions[0]
	}
	name := "reference" + ending
	for n := 2; ; n++ {
		if _, err := os.Lstat(filepath.Join(c.folder.Dir, name)); err != nil {
			return name
		}
		name = fmt.Sprint("reference", n, ending)
	}
}

func (c *initCommand) advise(page statement.Page, written []string, errGuess error) {
	if written != nil {
		for i, path := range written {
			written[i] = filepath.Base(path)
		}
		c.tell(msg.T("wrote into %s: %s", "%s 폴더에 만든 파일: %s", msg.Printable(c.folder.Dir), strings.Join(written, ", ")))
	}
	if errGuess != nil {
		c.note(msg.T("no description was guessed (%s), so only the tests will run. For more, write problem.spec yourself",
			"입력 설명을 추측하지 못해(%s) 테스트만 실행됩니다. 더 검사하려면 problem.spec을 직접 적으세요", msg.Of(errGuess)))
	}
	if c.folder.References == nil {
		c.note(msg.T("the folder has no reference, so only the tests will run. For more, save a solution that works there, as reference.py or the like",
			"기준 풀이가 없어 테스트만 실행됩니다. 더 검사하려면 맞는 풀이를 reference.py 같은 이름으로 폴더에 저장하세요"))
	}
	if c.folder.Checker == nil && page.AllowsSeveralAnswers() {
		c.note(msg.T("the problem seems to allow several answers. Without a checker in the folder, only the reference's counts as right",
			"정답이 여러 개인 문제 같습니다. 폴더에 채점기(checker)가 없으면 기준 풀이의 답만 정답으로 칩니다"))
	}
	name := withSlashes(c.folder.Dir)
	if builtin.Find(name) != nil {
		name = "./" + name
	}
	next := "gridlock check " + cmp.Or(shellWord(name), "DIR") + " FILE"
	if errGuess != nil {
		c.tell(msg.T("next, run: %s", "이제 실행하세요: %s", next))
		return
	}
	c.tell(msg.T("compare problem.spec, below, with the statement. Then run: %s",
		"아래 problem.spec을 지문과 비교해 본 뒤 실행하세요: %s", next))
}
