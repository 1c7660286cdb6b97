package engine

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/problem/statement"
)

// made is a new problem.
type made struct {
	Kind  string   `json:"kind"`
	Title string   `json:"title"`
	Files files    `json:"files"`
	Notes []string `json:"notes"`
}

// A sample is one that the user adds to those of the page.
type sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// makeFolder does what the command's init does, with the call's page and code. It runs nothing.
func (s *session) makeFolder() (result, error) {
	page, err := statement.Read(source.Decode([]byte(s.Page), nil))
	if err != nil {
		return result{}, err
	}
	if strings.TrimSpace(s.Sample.Input) != "" {
		page.Samples = append(page.Samples, statement.Sample{Input: folder.WholeLines(s.Sample.Input), Output: folder.WholeLines(s.Sample.Output)})
	}
	if page.Samples == nil {
		return result{}, errNoSample
	}
	out := &made{Kind: "made", Title: cmp.Or(s.Title, titleOf(page)), Notes: []string{}}
	out.Files = files{"problem.md": page.Markdown, "reference" + s.language().Extensions[0]: s.Code}
	dir := folderName(out.Title)
	f, err := folder.Begin(dir, readingFrom(out.Files.in(dir)))
	if err != nil {
		return result{}, err
	}
	for _, sample := range page.Samples {
		if path := f.AddSample(sample); path != "" {
			out.Files[filepath.Base(path)+".in"], out.Files[filepath.Base(path)+".out"] = sample.Input, sample.Output
		}
	}
	switch description, err := guess(f, page, s.lang); {
	case errors.Is(err, problem.ErrFaulty):
		return result{}, err
	case err != nil:
		out.Notes = append(out.Notes, msg.T("No description was guessed (%s). Until you write one, only the samples run.",
			"입력 설명을 추측하지 못했습니다(%s). 직접 적기 전까지는 예제만 실행됩니다.", msg.Of(err)).In(s.lang))
	default:
		out.Files[folder.SpecName] = description
	}
	if page.AllowsSeveralAnswers() {
		out.Notes = append(out.Notes, msg.T("The problem seems to allow several answers, but only the reference's will count as right.",
			"정답이 여러 개인 문제 같습니다. 여기서는 기준 풀이의 답만 정답으로 칩니다.").In(s.lang))
	}
	return result{Made: out}, out.Files.check()
}

// titleOf returns the page's first line, or "" if that heads a part such as the input.
func titleOf(page statement.Page) string {
	first, _, _ := strings.Cut(strings.TrimSpace(page.Markdown), "\n")
	if strings.HasPrefix(first, "##") {
		return ""
	}
	return msg.Clip(strings.TrimSpace(strings.TrimPrefix(first, "#")), 60)
}

var errNoSample = msg.T("No sample was found. Copy the page with its samples, or type one below.", "예제를 찾지 못했습니다. 예제까지 복사해 붙여 넣거나 아래에 직접 적으세요.")

// guess returns a description for a folder that has a reference. A fault of that matches [problem.ErrFaulty].
func guess(f *folder.Folder, page statement.Page, lang msg.Lang) (string, error) {
	p, err := f.Problem("")
	if err != nil {
		return "", err
	}
	path := f.References[0].Path
	file, err := readSource(f, path)
	if err != nil {
		return "", err
	}
	style := problem.AnyStyle
	if page.Parameters != nil {
		style = problem.FunctionStyle
	}
	edition, err := editionOf(file, p.Editions, style)
	if err != nil {
		return "", folder.About(path, err)
	}
	function := ""
	if edition.Function != nil {
		function = edition.Function.Name
	}
	return f.Guess(page, function, lang)
}
