package runner

import (
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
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
