package source

import (
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
)

// Line returns a line of the text, counted from 1, or "" if there is none.
func (f *File) Line(n int) string {
	lines := strings.Split(f.Text, "\n")
	if n < 1 || n > len(lines) {
		return ""
	}
	return lines[n-1]
}

// Diff returns the unified diff to an edited text. It has the line ends of the file
// as it is stored, so that patch applies it.
func (f *File) Diff(edited string) (string, error) {
	if f.cells != nil {
		return f.notebookDiff(edited), nil
	}
	stored, context, lineEnd := string(f.stored), udiff.DefaultContextLines, "\n"
	if strings.Contains(stored, "\r\n") {
		lineEnd = "\r\n"
	}
	if !utf8.ValidString(stored) {
		// No line with Korean in it would match, so the diff quotes as few as it can.
		stored, context = strings.ReplaceAll(Decode(f.stored), "\n", lineEnd), 0
	}
	edits := udiff.Lines(f.Text, edited)
	for i, e := range edits {
		var added strings.Builder
		for line := range strings.Lines(e.New) {
			added.WriteString(f.margin + strings.ReplaceAll(line, "\n", lineEnd))
		}
		edits[i] = udiff.Edit{Start: f.offsetIn(stored, e.Start), End: f.offsetIn(stored, e.End), New: added.String()}
	}
	return udiff.ToUnified(f.Path, f.Path, stored, edits, context)
}

// offsetIn finds the start of a line of the text, or its end, in the stored file.
func (f *File) offsetIn(stored string, offset int) int {
	at := 0
	for range strings.Lines(f.Text[:offset]) {
		line, _, _ := strings.Cut(stored[at:], "\n")
		at = min(at+len(line)+1, len(stored))
	}
	return at
}
