package engine

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/gridlock/gridlock/internal/judge/jury"
	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// A userFolder is a user's problem, as far as a browser can run it.
type userFolder struct {
	*folder.Folder
	problem *problem.Problem // it has no oracle yet
	// dropped says of each reference that is left out why it is.
	dropped []msg.Text
}

func openFolder(title string, all files) (*userFolder, error) {
	if err := all.check(); err != nil {
		return nil, err
	}
	dir := folderName(title)
	f, err := folder.Load(dir, readingFrom(all.in(dir)))
	if err != nil {
		return nil, err
	}
	u := &userFolder{Folder: f}
	_, u.dropped = u.runnable(slices.Concat(f.References, f.Alternatives))
	f.References, _ = u.runnable(f.References)
	f.Alternatives, _ = u.runnable(f.Alternatives)
	if err := u.refuseTheRest(); err != nil {
		return nil, err
	}
	if u.problem, err = f.Problem(""); err != nil {
		return nil, err
	}
	u.problem.Name = dir
	return u, nil
}

func (u *userFolder) hasReference() bool { return len(u.References)+len(u.Alternatives) > 0 }

// runnable returns the programs that can run here, and why each other one cannot.
func (u *userFolder) runnable(programs []folder.Program) (kept []folder.Program, reasons []msg.Text) {
	for _, p := range programs {
		if err := u.whyNot(p); err != nil {
			reasons = append(reasons, msg.Of(err))
		} else {
			kept = append(kept, p)
		}
	}
	return kept, reasons
}

// refuseTheRest returns an error if a verdict would need a program that cannot run here.
func (u *userFolder) refuseTheRest() error {
	if !u.hasReference() {
		u.Generators = nil // their inputs would have no answers
		if len(u.Tests) == 0 || slices.ContainsFunc(u.Tests, func(t folder.Test) bool { return t.Answer == nil || t.Maker != nil }) {
			lack := msg.T("without a reference, each test needs its answer", "기준 풀이가 없으면 모든 테스트에 정답 파일이 있어야 합니다")
			return folder.About(u.Dir, msg.Join("; ", append(slices.Clone(u.dropped), lack)...))
		}
	}
	if !u.hasReference() || u.Described == nil && u.Generators == nil {
		u.Validators, _ = u.runnable(u.Validators) // only tests will run, and those are valid
	}
	for _, tool := range u.Tools() {
		if err := u.whyNot(tool); err != nil {
			return err
		}
	}
	return nil
}

// whyNot returns an error if a program's text shows that it cannot run in a browser.
func (u *userFolder) whyNot(p folder.Program) error {
	const missing = `(?m)^\s*(?:from|import(?:\s+[\w.]+\s*,)*)\s+(numpy|scipy|pandas|sortedcontainers)\b|\b(Thread|multiprocessing\.\w+)\s*\(`
	file, err := readSource(u.Folder, p.Path)
	if err != nil {
		return err
	}
	needs := file.Language.Name
	switch found := regexp.MustCompile(missing).FindStringSubmatch(file.Code); {
	case file.Language == language.Python && found != nil:
		needs = found[1] + found[2]
	case file.Language == language.JavaScript && file.IsModule():
		needs = "import"
	case file.Language == language.Python, file.Language == language.JavaScript:
		return nil
	}
	return folder.About(p.Path, msg.T("it cannot run in a browser, which lacks %s", "브라우저에서 실행할 수 없습니다(%s 미지원)", needs))
}

func readSource(f *folder.Folder, path string) (*source.File, error) {
	text, err := f.ReadText(path)
	if err != nil {
		return nil, err
	}
	return source.New(path, []byte(text))
}

// seatJury gives the session's problem its oracle. The caller must close the jury.
func (s *session) seatJury(ctx context.Context) (*jury.Jury, error) {
	build := func(ctx context.Context, path string, editions []problem.Edition, style problem.Style) (jury.Program, error) {
		file, err := readSource(s.folder.Folder, path)
		if err != nil {
			return nil, err
		}
		p, err := s.open(file, editions, style)
		if err != nil {
			return nil, err
		}
		p.trusted = true
		return p, p.compile(ctx)
	}
	j, err := jury.Prepare(ctx, s.folder.Folder, *s.problem, jury.Options{
		Reference: func(ctx context.Context, path string, editions []problem.Edition) (jury.Program, error) {
			if s.folder.OnlyPrograms {
				return build(ctx, path, editions, problem.StdinStyle)
			}
			return build(ctx, path, editions, s.style())
		},
		Tool: func(ctx context.Context, path string, edition problem.Edition) (jury.Program, error) {
			return build(ctx, path, []problem.Edition{edition}, problem.StdinStyle)
		},
		Progress: s.tell,
	})
	if err != nil {
		return nil, err
	}
	s.problem = j.Problem
	s.nameExamples()
	return j, nil
}

// nameExamples calls the tests that stand beside the statement as the page does.
func (s *session) nameExamples() {
	for n, example := range s.folder.Examples() {
		at := slices.IndexFunc(s.problem.Samples, func(c problem.Case) bool { return c.Name == example.Name })
		s.problem.Samples[at].Name = fmt.Sprint("example-", n+1)
	}
}

// examples returns those of the session's problem, in the page's order.
func (s *session) examples() (list []problem.Case) {
	if s.folder == nil {
		return s.problem.Samples
	}
	for n := range s.folder.Examples() {
		at := slices.IndexFunc(s.problem.Samples, func(c problem.Case) bool { return c.Name == fmt.Sprint("example-", n+1) })
		list = append(list, s.problem.Samples[at])
	}
	return list
}
