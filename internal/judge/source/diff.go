package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/gridlock/gridlock/internal/regex"
)

// Line returns a line of the text, counted from 1, or "" if there is none.
func (f *File) Line(n int) string {
	lines := strings.Split(f.Text, "\n")
	if n < 1 || n > len(lines) {
		return ""
	}
	return lines[n-1]
}

// Diff returns the unified diff to an edited text. It has the bytes and the line ends
// of the file as it is stored, so that patch applies it.
func (f *File) Diff(edited string) (string, error) {
	stored, text, margin := string(f.stored), f.Text, f.margin
	if f.cells != nil {
		text = Decode(f.stored, f.encoding)
		edited = f.editedNotebook(text, edited)
	}
	if strings.Contains(stored, "\x00") { // patch cannot read UTF-16
		return udiff.Unified(f.Path, f.Path, text, edited), nil
	}
	starts := lineStarts(stored)
	startOf := func(offset int) int {
		line := strings.Count(text[:offset], "\n")
		if offset == len(text) && offset > 0 && !strings.HasSuffix(text, "\n") || line >= len(starts) {
			return len(stored)
		}
		return starts[line]
	}
	end := cmp.Or(regex.Of(lineEnd).FindString(stored), "\n")
	edits, removed := udiff.Lines(text, edited), ""
	for i, e := range edits {
		edits[i].Start, edits[i].End = startOf(e.Start), startOf(e.End)
		removed += stored[edits[i].Start:edits[i].End]
	}
	encode := f.encoder(removed)
	for i, e := range edits {
		edits[i].New = ""
		for line := range strings.Lines(e.New) {
			edits[i].New += margin + strings.ReplaceAll(encode(line), "\n", end)
		}
	}
	after, err := udiff.Apply(stored, edits)
	if err != nil {
		return "", err
	}
	if !utf8.ValidString(stored) { // such bytes survive neither a screen nor most readers of JSON
		return bareDiff(f.Path, stored, after), nil
	}
	return udiff.Unified(f.Path, f.Path, stored, after), nil
}

// bareDiff quotes only the lines that change. Without context, udiff misnumbers an added line.
func bareDiff(path, before, after string) string {
	diff, shift := "--- "+path+"\n+++ "+path+"\n", 0
	span := func(skipped, lines int) string { return fmt.Sprintf("%d,%d", skipped+min(lines, 1), lines) }
	marked := func(sign, text string) (quoted string, lines int) {
		for line := range strings.Lines(text) {
			quoted, lines = quoted+sign+line, lines+1
		}
		if text != "" && !strings.HasSuffix(text, "\n") {
			quoted += "\n\\ No newline at end of file\n"
		}
		return quoted, lines
	}
	for _, e := range udiff.Lines(before, after) {
		skipped := strings.Count(before[:e.Start], "\n")
		old, removed := marked("-", before[e.Start:e.End])
		fresh, added := marked("+", e.New)
		diff += "@@ -" + span(skipped, removed) + " +" + span(skipped+shift, added) + " @@\n" + old + fresh
		shift += added - removed
	}
	return diff
}

const byteOrderMark = "\ufeff"

// lineStarts returns the offset of each line of a stored file.
func lineStarts(stored string) []int {
	starts := []int{len(stored) - len(strings.TrimPrefix(stored, byteOrderMark))}
	for _, at := range regex.Of(lineEnd).FindAllStringIndex(stored, -1) {
		starts = append(starts, at[1])
	}
	return starts
}

// encoder returns a function that turns new lines into the file's bytes. A word that
// was in the removed lines gets the bytes that it had there, even if they were unreadable.
func (f *File) encoder(removed string) func(string) string {
	enc := f.encoding
	if strings.HasPrefix(string(f.stored), byteOrderMark) {
		enc = nil
	}
	word := regex.Of(`[^\x00-/]+`) // no encoding has a byte up to "/" inside a character
	old := word.FindAllString(removed, -1)
	return func(line string) string {
		return word.ReplaceAllStringFunc(line, func(text string) string {
			if i := slices.IndexFunc(old, func(stored string) bool { return Decode([]byte(stored), enc) == text }); i >= 0 {
				text = old[i]
				old = append(slices.Delete(old, i, i+1), text) // others that read the same come first now
			} else if enc != nil {
				text, _ = enc.NewEncoder().String(text) // an edit adds only ASCII and the file's own words
			}
			return text
		})
	}
}
