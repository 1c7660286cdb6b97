package cli

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/scene"
	"github.com/gridlock/gridlock/internal/show/lesson"
	"github.com/gridlock/gridlock/internal/show/render"
)

type learnCommand struct {
	judging
	step       int
	all        bool
	html, code string
}

func (*learnCommand) manual() manual {
	return manual{
		use:   "learn PROBLEM",
		short: msg.T("The statement, then hints one step at a time", "문제를 읽고 힌트를 한 단계씩 봅니다"),
		long: msg.T("Without a flag it prints the statement, and gives nothing away. A folder has no hints: it gets its statement, samples, limits and description.",
			"옵션이 없으면 문제만 보여 주고 풀이는 알려 주지 않습니다. 폴더 문제는 힌트 없이 문제 설명, 예제, 제한, 입력 설명을 보여 줍니다."),
		examples: `gridlock learn lock
gridlock learn lock --step 1
gridlock learn square --step 5 --code java
gridlock learn safe --html safe.html
gridlock learn examples/streak`,
	}
}

func (c *learnCommand) define(flags flagSet) {
	flags.add("step", wholeNumber(&c.step, 1, 7), msg.T("print one of the steps 1 to 7", "1~7단계 중 하나를 출력합니다"))
	flags.toggle("all", &c.all, msg.T("print everything", "전부 출력합니다"))
	flags.add("html", pageFile(&c.html), msg.T("write a page whose steps unfold one at a time", "단계를 하나씩 펼쳐 보는 웹 페이지를 만듭니다"))
	flags.add("code", parsed[string]{&c.code, "LANGUAGE", parseCodeName}, msg.T("show the code in one of: %s", "코드를 보여 줄 언어: %s", strings.Join(codeNames(), ", ")))
	flags.complete("code", codeNames())
	c.reader.encoding.define(flags)
}

func (c *learnCommand) run(cmd *cobra.Command, args []string) error {
	if namesFolder(cmd, args) && len(args) == 1 {
		return c.learnFolder(cmd, args[0])
	}
	p, err := onlyProblem(cmd, args)
	if err = cmp.Or(err, notTogether(cmd, "step", "all"), notTogether(cmd, "step", "html")); err != nil {
		return err
	}
	languages := []*language.Language{language.Python, language.Go}
	arguments := p.Name
	if c.code != "" {
		languages = []*language.Language{language.Named(c.code)}
		arguments += " --code " + c.code
	}
	steps, err := lesson.Of(cmd.Context(), p, languages...)
	switch {
	case err != nil:
		return err
	case c.step > len(steps.Steps):
		return msg.T("%s has a statement, but no lesson", "%s 문제에는 설명만 있고 단계별 힌트는 없습니다", p.Name)
	}
	return c.show(cmd.Context(), arguments, steps)
}

// learnFolder is learn for a problem that is a folder.
func (c *learnCommand) learnFolder(cmd *cobra.Command, dir string) error {
	if err := refuseFlags(cmd, msg.T("a folder has a statement, but no lesson", "폴더 문제에는 설명만 있고 단계별 힌트는 없습니다"), "step", "code"); err != nil {
		return err
	}
	p, err := c.openFolder(dir)
	if err != nil {
		return err
	}
	statement, err := lesson.OfFolder(c.folder, p, c.lang)
	if err != nil {
		return err
	}
	return c.show(cmd.Context(), "", statement)
}

// show writes the page, or else prints the lesson.
func (c *learnCommand) show(ctx context.Context, arguments string, lesson scene.Lesson) error {
	if c.html == "" {
		c.printLesson(arguments, lesson)
		return nil
	}
	err := c.files.replaceFile(ctx, c.html, func(w io.Writer) error { return render.WriteLesson(w, lesson, c.lang) })
	if err == nil {
		c.tell(msg.T("wrote %s", "저장했습니다: %s", msg.Printable(c.html)))
	}
	return err
}

func parseCodeName(name string) (string, error) {
	if !slices.Contains(lesson.Languages(), language.Named(name)) {
		return "", oneOf(codeNames())
	}
	return name, nil
}

func codeNames() []string {
	var names []string
	for _, l := range lesson.Languages() {
		names = append(names, strings.ToLower(l.Name))
	}
	return names
}

// printLesson prints one step, or with step 0 the statement and then all the
// steps or only their titles. The command for the next step repeats arguments.
func (c *learnCommand) printLesson(arguments string, lesson scene.Lesson) {
	t, step := c.terminal(), c.step
	if step == 0 {
		c.println(t.Paint("1", c.text(lesson.Title)))
		c.printLines(t.Blocks(lesson.Statement))
		c.println("")
	}
	for i, s := range lesson.Steps {
		switch title := c.text(scene.StepTitle(i, s)); {
		case c.all || i+1 == step:
			c.println(t.Paint("1", "== "+title))
			c.printLines(append(t.Blocks(s.Blocks), ""))
		case step == 0:
			c.println(title)
		}
	}
	if !c.all && step < len(lesson.Steps) {
		if step == 0 {
			c.println("")
		}
		c.println(c.text(msg.T("Next: gridlock learn %s --step %d", "다음 단계: gridlock learn %s --step %d", arguments, step+1)))
	}
}
