package source

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// A block is code in a Markdown post, fenced or indented.
type block struct {
	tag    string // the word after the opening fence, in lower case
	margin string // what stands before its lines, in a list or a quotation
	first  int    // the line of its first code, from 1
	code   string
}

// fromPost takes the last block that is a solution. Empty lines stand for the
// text before it, so that every line keeps its number.
func fromPost(path, post string, editions []problem.Edition, style problem.Style) (*File, error) {
	var solutions []block
	for _, b := range codeBlocks([]byte(post)) {
		if l := b.language(); l != nil && newFile(path, l, b.code).isSolution(editions, style) {
			solutions = append(solutions, b)
		}
	}
	if solutions == nil {
		return nil, msg.Wrap(ErrOnlyText, msg.T("no block of code has the problem's function, or reads standard input and prints",
			"문제의 함수가 있거나, 표준 입력을 읽고 답을 출력하는 코드 블록(```)이 없습니다"))
	}
	last := solutions[len(solutions)-1]
	file := newFile(path, last.language(), strings.Repeat("\n", last.first-1)+last.code)
	file.margin = last.margin
	if len(solutions) > 1 {
		file.Note = msg.T("%d blocks are solutions, so the last is checked: lines %d to %d",
			"풀이인 코드 블록이 %d개라서 마지막 것(%d~%d번째 줄)을 검사합니다", len(solutions), last.first, strings.Count(file.Text, "\n"))
	}
	return file, nil
}

// isSolution tells a whole solution from the pieces that a post quotes beside it.
func (f *File) isSolution(editions []problem.Edition, style problem.Style) bool {
	edition, err := f.Edition(editions, style)
	if err != nil || edition.Function != nil {
		return err == nil
	}
	hasMain := f.Language.Patterns.Main == "" || matches(f.Language.Patterns.Main, f.Code)
	return hasMain && f.readsInput(false) && matches(prints, f.Code)
}

const prints = `(?i)print|cout|puts|putchar|\.log\b|write`

// codeBlocks returns the code that a reader of the post sees.
func codeBlocks(post []byte) []block {
	var blocks []block
	line, counted := 1, 0
	document := parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(post))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // only this function could fail it
		isCode := node.Kind() == ast.KindFencedCodeBlock || node.Kind() == ast.KindCodeBlock
		if !entering || !isCode || node.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		lines := node.Lines()
		line += bytes.Count(post[counted:lines.At(0).Start], []byte("\n"))
		counted = lines.At(0).Start
		b := block{first: line, code: string(lines.Value(post)), margin: marginOf(lines, post)}
		if fenced, ok := node.(*ast.FencedCodeBlock); ok {
			b.tag = strings.ToLower(regex.Of(`[\w+#]+`).FindString(string(fenced.Language(post))))
		}
		blocks = append(blocks, b)
		return ast.WalkContinue, nil
	})
	return blocks
}

// marginOf returns what a new line must start with to stand in the block.
func marginOf(lines *text.Segments, post []byte) (widest string) {
	for _, line := range lines.Sliced(0, lines.Len()) {
		margin := string(post[bytes.LastIndexByte(post[:line.Start], '\n')+1 : line.Start])
		margin = regex.Of(`[^>\t]`).ReplaceAllString(margin, " ") // without a list's bullet
		if line.Padding > 0 {                                     // the rest of a tab belongs to the code
			margin = strings.TrimSuffix(margin, "\t") + strings.Repeat(" ", max(0, 4-line.Padding))
		}
		if len(margin) > len(widest) {
			widest = margin
		}
	}
	return widest
}

// language goes by the code before the tag, as people leave tags out and choose
// them for their colours. It is nil for another language.
func (b block) language() *language.Language {
	if slices.Contains(strings.Fields("swift ruby rb rust rs cs c# csharp ts typescript php scala dart diff"), b.tag) {
		return nil
	}
	ranked := language.All()
	slices.SortStableFunc(ranked, func(a, b *language.Language) int { return a.Patterns.SignRank - b.Patterns.SignRank })
	for _, l := range slices.Backward(ranked) {
		if matches(l.Patterns.Sign, blankInert(l, b.code)) {
			return l
		}
	}
	if l := language.Named(b.tag); l != nil {
		return l
	}
	for _, l := range ranked { // C, which has no other sign, comes first
		if matches(l.Patterns.WeakSign, b.code) {
			return l
		}
	}
	return nil
}
