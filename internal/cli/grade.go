package cli

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/judge"
	"github.com/gridlock/gridlock/internal/judge/diagnose"
	"github.com/gridlock/gridlock/internal/judge/grade"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/roster"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/run/runner"
	"github.com/gridlock/gridlock/internal/show/feedback"
)

type gradeCommand struct {
	judging
	csv, html, feedback  string
	json, perFile, force bool
}

func (*gradeCommand) manual() manual {
	return manual{
		use:   "grade PROBLEM PATH...",
		short: msg.T("Check and score a class, from its folder or zip", "폴더나 zip 파일에 든 반 전체의 풀이를 채점합니다"),
		long: msg.T(
			"A PATH is a solution, a folder or a zip. Each file, folder or zip in it is a student, whose best solution counts; the names that Moodle and Google Classroom give are understood. Small cases give 70 points and large ones 30. Each solution runs confined: it can read its student's files, and reach no others and no network.",
			"PATH는 풀이 파일, 폴더 또는 zip 파일입니다. 그 안의 파일, 폴더, zip 파일 하나가 학생 한 명이고, 가장 잘 푼 풀이로 채점합니다. Moodle과 Google 클래스룸이 붙이는 이름도 알아봅니다. 정확성(작은 케이스)이 70점, 효율성(큰 케이스)이 30점입니다. 풀이는 격리되어 실행되므로 그 학생의 파일만 읽을 수 있고, 다른 파일과 네트워크에는 접근할 수 없습니다."),
		examples: `gridlock grade square class
gridlock grade lock week3.zip --csv scores.csv --html report.html
gridlock grade lock week3.zip --feedback feedback`,
	}
}

func (c *gradeCommand) define(flags flagSet) {
	c.diagnose = defaultDiagnose
	flags.add("csv", fileOfOneKind(&c.csv, ".csv"), msg.T("write the table for a spreadsheet", "표를 엑셀에서 열 수 있는 파일로 저장합니다"))
	flags.add("html", pageFile(&c.html), msg.T("write a page with the table, the commonest mistakes and every report", "표, 가장 많이 한 실수, 제출별 결과를 웹 페이지로 저장합니다"))
	flags.text("feedback", &c.feedback, msg.T("write a page for each student into `DIR`", "학생마다 보낼 결과 페이지를 `DIR` 폴더에 저장합니다"))
	flags.toggle("force", &c.force, msg.T("replace the pages that are in that folder already", "그 폴더에 이미 있는 페이지를 덮어씁니다"))
	flags.toggle("per-file", &c.perFile, msg.T("give a row to every file, and not to every student", "학생별이 아니라 파일별로 채점합니다"))
	flags.toggle("json", &c.json, msg.T("print the table as JSON", "표를 JSON으로 출력합니다"))
	flags.add("diagnose", duration(&c.diagnose, 0), msg.T("time for each failure's pattern, and for a page its line (default 10s)",
		"틀린 풀이마다 틀리는 조건(페이지를 저장하면 줄도)을 찾는 데 쓸 시간(기본값 10s)"))
	c.judging.define(flags)
}

func (c *gradeCommand) run(cmd *cobra.Command, args []string) error {
	p, spec, err := c.takeProblem(cmd, args)
	if err != nil {
		return err
	}
	if len(args) < 2 {
		return usage(cmd, msg.T("expected a folder of solutions, or their files", "풀이가 든 폴더나 풀이 파일이 필요합니다"))
	}
	found, err := roster.Read(cmd.Context(), args[1:], roster.Options{
		Encoding: spec.Encoding, Editions: spec.Editions, Style: spec.Style, Outputs: []string{c.csv, c.html, c.feedback},
	})
	if err != nil {
		return err
	}
	defer found.Close()
	if err := c.prepareOutputs(args[1:], found.Students); err != nil {
		return err
	}
	if spec.Confinement, err = c.confinement(cmd.Context()); err != nil {
		return msg.T("%s. Grade on a recent Linux (on Windows, WSL 2), or add --unconfined if you trust every submission",
			"%s. 최신 Linux(Windows에서는 WSL 2)에서 채점하거나, 모든 제출물을 믿을 수 있다면 --unconfined를 붙이세요", msg.Of(err))
	}
	class, err := c.gradeStudents(cmd.Context(), p, spec, found.Students)
	if class == nil || err != nil && cmd.Context().Err() == nil {
		return err
	}
	class.Interrupted, class.Confined = err != nil, spec.Confinement != nil
	if len(class.Submissions) == 0 {
		return cmp.Or(err, error(msg.T("found no solution there", "풀이 파일을 찾지 못했습니다")))
	}
	if err := c.writeClass(context.WithoutCancel(cmd.Context()), class, found.Students); err != nil {
		return err
	}
	if class.CountPassed() < len(class.Submissions) {
		return errFault
	}
	return nil
}

// prepareOutputs refuses an output that cannot be written, before the minutes that grading takes.
func (c *gradeCommand) prepareOutputs(paths []string, students []*roster.Student) error {
	var read []input
	for _, path := range append(paths, cmp.Or(c.against, paths[0])) {
		read = append(read, input{path: path})
	}
	claims := c.files.newClaims(read)
	if c.feedback != "" && len(students) > 0 {
		if err := os.MkdirAll(c.feedback, 0o777); err != nil {
			return cannotWrite(c.feedback, err)
		}
		for _, s := range students {
			if err := claims.claimInFolder(filepath.Join(c.feedback, s.Page), c.force); err != nil {
				return err
			}
		}
	}
	return claims.claimAll(c.csv, c.html)
}

func (c *gradeCommand) gradeStudents(ctx context.Context, p *problem.Problem, spec runner.Spec, students []*roster.Student) (*report.Class, error) {
	var meter progress.Meter
	stop := c.showBar(200*time.Millisecond, msg.T("grading", "채점하는 중"), &meter)
	defer stop()
	opts := grade.Options{
		Options: c.options(),
		Done:    meter.Set,
		PerFile: c.perFile,
		Build: func(ctx context.Context, s *roster.Student, path string) (solution.Closable, error) {
			own := spec
			own.Path, own.Origins = path, s.Origins()
			if spec.Confinement != nil {
				own.Confinement = &runner.Confinement{Own: []string{s.Folder}}
			}
			return runner.Build(ctx, own)
		},
	}
	opts.SaveCommand = "gridlock check " + p.Name + " FILE --save cases"
	opts.Diagnose = diagnose.Options{Time: c.diagnose, NoLine: c.html == "" && c.feedback == ""}
	if c.folder != nil {
		j, err := c.prepareJury(ctx, *p, spec, func(msg.Text) {})
		if err != nil {
			return nil, err
		}
		defer j.Close()
		p, spec = j.Problem, c.judgedBy(j, spec)
		if !p.Inputs.Described() && p.Inputs.Plan.Batch == nil {
			c.note(p.Tried.Text)
		}
	} else if c.against != "" {
		reference, err := c.buildReference(ctx, p, spec)
		if err != nil {
			return nil, err
		}
		defer reference.Close()
		p = judge.Against(p, spec.Editions, reference, opts.Options)
		spec.Editions = p.Editions
	}
	return grade.Grade(ctx, p, students, opts)
}

// writeClass writes all that it can, whatever fails.
func (c *gradeCommand) writeClass(ctx context.Context, class *report.Class, students []*roster.Student) error {
	var errs []error
	write := func(path string, render func(io.Writer, *report.Class, msg.Lang) error) {
		if path != "" {
			errs = append(errs, c.files.replaceFile(ctx, path, func(w io.Writer) error { return render(w, class, c.lang) }))
		}
	}
	write(c.csv, feedback.WriteClassCSV)
	write(c.html, feedback.WriteClassPage)
	for _, s := range students {
		hasRow := slices.ContainsFunc(class.Submissions, func(row report.Submission) bool { return row.Student == s.Name })
		if c.feedback != "" && hasRow {
			write(filepath.Join(c.feedback, s.Page), func(w io.Writer, class *report.Class, lang msg.Lang) error {
				return feedback.WriteStudentPage(w, class, s.Name, lang)
			})
		}
	}
	if class.Interrupted { // the usual output takes nothing after Ctrl-C
		c.out = bufio.NewWriter(c.stdout)
	}
	if c.json {
		errs = append(errs, feedback.NewClassJSON(class, c.lang).Write(c.out))
	} else {
		c.printLines(feedback.ClassTable(class, c.terminal()))
	}
	c.printNow(nil)
	return cmp.Or(errs...)
}
