package folder

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// disk is the computer's own files, by any path that a user may give.
type disk struct{}

func (disk) Open(path string) (fs.File, error)          { return os.Open(path) }
func (disk) Stat(path string) (fs.FileInfo, error)      { return os.Stat(path) }
func (disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// stat takes a path as the system spells it. So do the next three.
func (f *Folder) stat(path string) (fs.FileInfo, error) {
	return fs.Stat(f.opts.Files, filepath.ToSlash(path))
}

func (f *Folder) exists(path string) bool {
	_, err := f.stat(path)
	return err == nil
}

// walk visits all that lies below a folder.
func (f *Folder) walk(root string, visit fs.WalkDirFunc) error {
	return fs.WalkDir(f.opts.Files, filepath.ToSlash(root), func(path string, entry fs.DirEntry, err error) error {
		return visit(filepath.FromSlash(path), entry, err)
	})
}

// ReadText returns the text of a file, within the limits.
func (f *Folder) ReadText(path string) (string, error) {
	info, err := f.stat(path)
	if err != nil {
		return "", About(path, err)
	}
	f.size += info.Size()
	switch {
	case !info.Mode().IsRegular():
		return "", About(path, msg.T("it is not a plain file", "일반 파일이 아닙니다"))
	case info.Size() > largestFile, f.size > largestSize:
		return "", About(path, tooLarge())
	}
	data, err := fs.ReadFile(f.opts.Files, filepath.ToSlash(path))
	if err != nil {
		return "", About(path, err)
	}
	text, err := f.decode(data)
	if err != nil {
		return "", About(path, err)
	}
	f.read = append(f.read, path)
	return text, nil
}

func tooLarge() error {
	return msg.T("too large: the limit is %d MB for a file, and %d MB for all tests", "너무 큽니다. 한도는 파일 하나에 %d MB, 테스트 전체에 %d MB입니다",
		largestFile/problem.MB, largestSize/problem.MB)
}

func (f *Folder) decode(data []byte) (string, error) {
	text := f.opts.Decode(data)
	if !utf8.Valid(data) && strings.ContainsRune(text, utf8.RuneError) {
		return "", msg.T("it is not UTF-8; save it as UTF-8, or give the command its encoding, as in --encoding cp949",
			"UTF-8이 아닙니다. UTF-8로 저장하거나, 명령에 --encoding cp949처럼 인코딩을 지정하세요")
	}
	return text, nil
}

func (f *Folder) path(names ...string) string { return filepath.Join(f.Dir, filepath.Join(names...)) }

func (f *Folder) has(name string) bool { return f.exists(f.path(name)) }

// entries returns the paths in a subfolder whose names start so, in either case.
func (f *Folder) entries(subfolder, prefix string) []string {
	entries, _ := fs.ReadDir(f.opts.Files, filepath.ToSlash(f.path(subfolder))) // a folder that is absent has none
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && strings.HasPrefix(strings.ToLower(name), prefix) {
			paths = append(paths, f.path(subfolder, name))
		}
	}
	return paths
}

// Tools returns all its programs but the references.
func (f *Folder) Tools() []Program {
	tools := slices.Concat(f.Generators, f.Validators)
	if f.Checker != nil {
		tools = append(tools, *f.Checker)
	}
	for _, t := range f.Tests {
		if t.Maker != nil {
			tools = append(tools, *t.Maker)
		}
	}
	return tools
}

// Paths returns those of the files that make the problem. Whatever else lies in the folder is the owner's.
func (f *Folder) Paths() ([]string, error) {
	_, errEnglish := f.Statement(msg.English)
	_, errKorean := f.Statement(msg.Korean)
	paths := slices.Clone(f.read)
	for _, p := range slices.Concat(f.References, f.Alternatives, f.Tools()) {
		paths = append(paths, p.Path)
	}
	return slices.Compact(slices.Sorted(slices.Values(paths))), cmp.Or(errEnglish, errKorean)
}
