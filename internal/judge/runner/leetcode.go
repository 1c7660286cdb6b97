package runner

import (
	"regexp"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

func (p *Program) takesCharacters() bool {
	return p.edition.Function != nil && p.edition.Function.Cells == problem.CharacterCell
}

func (p *Program) asOnLeetCode() bool {
	return p.edition.Function != nil && p.edition.Function.AsOnLeetCode
}

// asSubmitted gives a file of a compiled language what its judge adds to it.
func (p *Program) asSubmitted(f *source.File) *source.File {
	if p.asOnLeetCode() {
		return f.AsSubmitted(p.edition.Function)
	}
	return f
}

// withCell puts the type of a cell in place of CELL.
func (p *Program) withCell(text string) string {
	if p.takesCharacters() {
		return strings.ReplaceAll(text, "CELL", p.lang.character)
	}
	return strings.ReplaceAll(text, "CELL", "int")
}

// missingSiteLibrary returns an error if a crash is for a name from one of the packages
// that LeetCode installs beside the standard library.
func (p *Program) missingSiteLibrary(output string) error {
	const undefined = `ReferenceError: (_|Queue|Deque|(?:Min|Max)?PriorityQueue) is not defined|NameError: name '(Sorted(?:List|Set|Dict))'`
	if !p.asOnLeetCode() || !matches(undefined, output) {
		return nil
	}
	name := strings.Join(regexp.MustCompile(undefined).FindStringSubmatch(output)[1:], "")
	return msg.T("the solution uses %s, which LeetCode takes from a package outside the standard library: import it, or do without it",
		"풀이에 쓰인 %s 이름은 LeetCode가 표준 라이브러리가 아닌 패키지에서 가져옵니다. 직접 불러오거나 쓰지 않도록 고치세요", name)
}
