// Package source reads a solution's file, and tells its language and its edition.
// It runs nothing, so a browser can use it too.
package source

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"slices"
	"sync"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridlock/gridlock/internal/msg"
)

const maxSize = 4 << 20

// File is a solution's source.
type File struct {
	Path     string
	Language *Language
	Text     string // in UTF-8, with plain line ends
	Code     string // the same, with comments and strings blanked

	stored []byte // as it was read
}

// Read reads a file.
func Read(path string) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, syscall.EISDIR
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, msg.T("too large for a source file: the limit is 4 MB", "소스 파일이 너무 큽니다. 한도는 4 MB입니다")
	}
	return New(path, data)
}

// New takes a file's bytes. The ending of its path gives the language.
func New(path string, data []byte) (*File, error) {
	language, err := LanguageOf(path)
	if err != nil {
		return nil, err
	}
	text := Decode(data)
	return &File{Path: path, Language: language, Text: text, Code: language.blankInert(text), stored: data}, nil
}

// Edited returns the file with another text.
func (f *File) Edited(text string) *File {
	return &File{Path: f.Path, Language: f.Language, Text: text, Code: f.Language.blankInert(text), stored: []byte(text)}
}

// inertPatterns keeps each language's compiled pattern, as a search edits thousands of texts.
var inertPatterns sync.Map

func (l *Language) blankInert(text string) string {
	pattern, known := inertPatterns.Load(l)
	if !known {
		pattern, _ = inertPatterns.LoadOrStore(l, regexp.MustCompile(l.inert))
	}
	return pattern.(*regexp.Regexp).ReplaceAllStringFunc(text, Blank)
}

// Decode takes UTF-8 or UTF-16 by its mark, and what is not UTF-8 as CP949.
func Decode(data []byte) string {
	fallback := unicode.UTF8
	if !utf8.Valid(data) {
		fallback = korean.EUCKR
	}
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	return string(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
}

// Blank keeps the length and the lines of a text, so that offsets stay true.
func Blank(text string) string {
	b := []byte(text)
	for i := range b {
		if b[i] != '\n' {
			b[i] = ' '
		}
	}
	return string(b)
}

// ReplaceCode returns the text with a pattern replaced, outside comments and strings.
func (f *File) ReplaceCode(pattern, with string) string {
	text := f.Text
	for _, at := range slices.Backward(regexp.MustCompile(pattern).FindAllStringIndex(f.Code, -1)) {
		text = text[:at[0]] + with + text[at[1]:]
	}
	return text
}
