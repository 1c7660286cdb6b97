package scene

import (
	"io"

	"github.com/gridlock/gridlock/internal/msg"
)

// Fragment returns blocks as HTML for a page that is not ours. Its figures need [Style].
func Fragment(blocks []Block, lang msg.Lang) string {
	p := &page{lang: lang}
	p.blocks(blocks)
	return p.String()
}

// Style returns the style sheet of every page.
func Style() string { return pageStyle + pageInkStyles() }

// WriteStepper writes a page with a recorded run, and nothing else.
func WriteStepper(w io.Writer, s *Stepper, lang msg.Lang) error {
	p := newPage(msg.T("Your code, step by step", "내 코드 한 줄씩 따라가기"), lang)
	if err := p.stepper(s); err != nil {
		return err
	}
	return p.finish(w, "")
}
