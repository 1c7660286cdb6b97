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
	stored, context := string(f.stored), udiff.DefaultContextLines
	if !utf8.ValidString(stored) {
		// No line with Korean in it would match, so the diff quotes as few as it can.
		stored, context = f.Text, 0
	}
	lineEnd := "\n"
	if strings.Contains(string(f.stored), "\r\n") {
		lineEnd = "\r\n"
		if context == 0 {
			stored = strings.ReplaceAll(stored, "\n", lineEnd)
		}
	}
	edits := udiff.Lines(f.Text, edited)
	for i, e := range edits {
		edits[i] = udiff.Edit{
			Start: f.offsetIn(stored, e.Start), End: f.offsetIn(stored, e.End),
			New: strings.ReplaceAll(e.New, "\n", lineEnd),
		}
	}
	return udiff.ToUnified(f.Path, f.Path, stored, edits, context)
}

// offsetIn finds the start of a line of the text, or its end, in the stored file.
func (f *File) offsetIn(stored string, offset int) int {
	if offset == len(f.Text) {
		return len(stored)
	}
	at := 0
	for range strings.Count(f.Text[:offset], "\n") {
		at += strings.IndexByte(stored[at:], '\n') + 1
	}
	return at
}
