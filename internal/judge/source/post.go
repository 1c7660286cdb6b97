package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A block is fenced code in a Markdown post.
type block struct {
	tag    string // the word after the opening fence, in lower case
	margin string // what stands before the fence, in a list or a quotation
	first  int    // the line of its first code, from 1
	lines  []string
}

// fromPost takes the last fenced block that is a solution. Empty lines stand for the
// text before it, so that every line keeps its number.
func fromPost(path string, data []byte, editions []problem.Edition, style problem.Style) (*File, error) {
	var chosen *File
	var solutions, first, last int
	for _, b := range fencedBlocks(Decode(data)) {
		code := strings.Join(b.lines, "\n") + "\n"
		language := b.language(code)
		if language == nil {
			continue
		}
		file := newFile(path, language, strings.Repeat("\n", b.first-1)+code, data)
		file.margin = b.margin
		if file.isSolution(editions, style) {
			chosen, first, last = file, b.first, b.first+len(b.lines)-1
			solutions++
		}
	}
	if chosen == nil {
		return nil, msg.Wrap(ErrOnlyText, msg.T("no fenced block of code has the problem's function, or reads standard input and prints",
			"문제의 함수가 있거나, 표준 입력을 읽고 답을 출력하는 코드 블록(```)이 없습니다"))
	}
	if solutions > 1 {
		chosen.Note = msg.T("%d blocks are solutions, so the last is checked: lines %d to %d",
			"풀이인 코드 블록이 %d개라서 마지막 것(%d~%d번째 줄)을 검사합니다", solutions, first, last)
	}
	return chosen, nil
}

// isSolution tells a whole solution from the pieces that a post quotes beside it.
func (f *File) isSolution(editions []problem.Edition, style problem.Style) bool {
	edition, err := f.Edition(editions, style)
	if err != nil || edition.Function != nil {
		return err == nil
	}
	hasMain := f.Language.main == "" || matches(f.Language.main, f.Code)
	return hasMain && f.readsInput(false) && matches(`(?i)print|cout|puts|putchar|\.log\b|write`, f.Code)
}

// fencedBlocks follows CommonMark: a block ends at a fence of its own kind that is no
// shorter, or else with the text.
func fencedBlocks(text string) []block {
	opening := regexp.MustCompile("^([ \t>]*)(`{3,}|~{3,})[ \t]*[{.]*([\\w+#]*)[^`]*$")
	var blocks []block
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i := 0; i < len(lines); i++ {
		found := opening.FindStringSubmatch(lines[i])
		if found == nil {
			continue
		}
		b := block{tag: strings.ToLower(found[3]), margin: found[1], first: i + 2}
		for i++; i < len(lines) && !closes(lines[i], found[2]); i++ {
			b.lines = append(b.lines, withoutMargin(lines[i], b.margin))
		}
		blocks = append(blocks, b)
	}
	return blocks
}

func closes(line, fence string) bool {
	line = strings.Trim(line, " \t>")
	return strings.HasPrefix(line, fence) && strings.Trim(line, fence[:1]) == ""
}

func withoutMargin(line, margin string) string {
	shared := 0
	for shared < min(len(line), len(margin)) && line[shared] == margin[shared] {
		shared++
	}
	return line[shared:]
}

// language goes by the code before the tag, as people leave tags out and choose
// them for their colours. It is nil for another language.
func (b block) language(code string) *Language {
	if slices.Contains(strings.Fields("swift ruby rb rust rs cs c# csharp ts typescript php scala dart diff"), b.tag) {
		return nil
	}
	for _, sign := range []struct {
		language *Language
		pattern  string
	}{
		{Python, `(?m)^\s*(?:def \w+\(.*|class \w+(?:\(\w*\))?):|^import sys\b|^from \w+ import `},
		{Go, `(?m)^func \w+\(|^package main$`},
		{Kotlin, `\bfun \w+\(`},
		{CPlusPlus, `\busing namespace\b|\bstd::|\bvector\s*<|\bpublic:|#\s*include\s*<(?:[a-z_]+|bits/.*)>`},
		{Java, `\bSystem\.(?:in|out)\b|(?m)^import java|\b(?:int|char)\s*\[\]\[\]`},
		{JavaScript, `\bfunction\b.*\(|\brequire\(|\bconsole\.log\(`},
	} {
		if matches(sign.pattern, sign.language.blankInert(code)) {
			return sign.language
		}
	}
	if l := LanguageNamed(b.tag); l != nil {
		return l
	}
	switch {
	case matches(`#\s*include\b|\b(?:int|char)\s*\*\s*\*`, code):
		return C
	case matches(`\binput\(|\bopen\(0`, code):
		return Python
	}
	return nil
}

// LanguageNamed takes a language's name or a file's ending, in any case. It returns nil for any other.
func LanguageNamed(name string) *Language {
	name = strings.TrimSuffix(strings.ToLower(name), "3")
	for _, l := range Languages() {
		if name == strings.ToLower(l.Name) || slices.Contains(l.Extensions, "."+name) || l == Go && name == "golang" {
			return l
		}
	}
	return nil
}
