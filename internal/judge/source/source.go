// Package source reads a solution's file, and tells its language and its edition.
// It runs nothing, so a browser can use it too.
package source

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/text/encoding"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

const maxSize = 4 << 20

// File is a solution's source.
type File struct {
	Path     string // as messages name it
	Folder   string // where it really lies, in full
	Language *language.Language
	Text     string // in UTF-8, with plain line ends
	Code     string // the same, with comments and strings blanked

	// Note says which part of a post or a notebook was taken, if there was a choice.
	Note msg.Text

	// Companions are built with it. They are looked for only once it fails to compile alone.
	Companions []*File

	links    *links
	stored   []byte            // as it was read
	encoding encoding.Encoding // of that, or nil for UTF-8
	margin   string            // what stands before each line of the text in a post
	cells    []*cell           // of a notebook
}

// Open reads a file, and finds which of the editions of a style it was written for.
// From a post or a notebook it takes the solution. The encoding is as for [Decode].
func Open(path string, enc encoding.Encoding, editions []problem.Edition, style problem.Style) (*File, problem.Edition, error) {
	data, err := readAll(path)
	if err != nil {
		return nil, problem.Edition{}, err
	}
	var file *File
	switch text := Decode(data, enc); ending(path) {
	case ".md", ".markdown":
		file, err = fromPost(path, text, editions, style)
	case ".ipynb":
		file, err = fromNotebook(path, text, editions, style)
	default:
		file, err = New(path, []byte(text))
	}
	if err != nil {
		return nil, problem.Edition{}, err
	}
	file.stored, file.encoding = data, enc
	file.Folder, _ = filepath.Abs(filepath.Dir(path)) // it was just read there
	edition, err := file.Edition(editions, style)
	if err != nil && style == problem.AnyStyle && file.cells == nil && file.readsThroughCompanion(editions) {
		edition, err = file.Edition(editions, problem.StdinStyle)
	}
	if err != nil && file.cells != nil {
		err = msg.Wrap(ErrOnlyText, msg.Of(err))
	}
	return file, edition, cmp.Or(file.checkEncoding(err == nil && edition.Function == nil), err, file.RefuseOtherTypes(edition.Function))
}

// ErrOnlyText matches the error for a post or a notebook that holds no solution.
var ErrOnlyText = errors.New("no solution among the text")

func ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

// MayBeSolution reports whether a file's ending is one that [Open] takes.
func MayBeSolution(path string) bool {
	return language.Of(path) != nil || slices.Contains([]string{".md", ".markdown", ".ipynb"}, ending(path))
}

func readAll(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, syscall.EISDIR
	}
	limit := int64(maxSize)
	if ending(path) == ".ipynb" {
		limit *= 16 // it holds its outputs too, pictures among them
	}
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		return nil, msg.T("too large for a source file: the limit is %d MB", "소스 파일이 너무 큽니다. 한도는 %d MB입니다", limit>>20)
	}
	return data, err
}

// New takes a file's bytes. The ending of its path gives the language.
func New(path string, data []byte) (*File, error) {
	l := language.Of(path)
	if l == nil {
		return nil, msg.T("unknown kind of file, expected one of %s; any other program can run after --",
			"어떤 언어인지 알 수 없습니다. %s 중 하나여야 합니다. 그 밖의 프로그램은 -- 뒤에 명령을 써서 실행하세요", strings.Join(append(language.Endings(), ".md", ".ipynb"), " "))
	}
	file := newFile(path, l, Decode(data, nil))
	file.stored = data
	return file, nil
}

func newFile(path string, l *language.Language, text string) *File {
	return &File{Path: path, Language: l, Text: text, Code: blankInert(l, text)}
}

// Edited returns the file with another text.
func (f *File) Edited(text string) *File {
	file := newFile(f.Path, f.Language, text)
	file.stored, file.Folder, file.Companions = []byte(text), f.Folder, f.Companions
	return file
}

// matches is false for a pattern that a language leaves empty.
func matches(pattern, text string) bool { return pattern != "" && regex.Of(pattern).MatchString(text) }

func blankInert(l *language.Language, text string) string {
	return regex.Of(l.Patterns.Inert).ReplaceAllStringFunc(text, Blank)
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
	for _, at := range slices.Backward(regex.Of(pattern).FindAllStringIndex(f.Code, -1)) {
		text = text[:at[0]] + with + text[at[1]:]
	}
	return text
}
