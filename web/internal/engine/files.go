package engine

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/internal/problem/statement"
)

// The limits on a problem that a page holds.
const (
	mostFiles = 2000
	mostBytes = 16 * problem.MB
)

// files are the texts of a problem's folder, by their paths with slashes.
type files map[string]string

// check refuses what no folder could hold, as the files may have come in a link.
func (all files) check() error {
	size := 0
	for path, text := range all {
		if !fs.ValidPath(path) || path == "." || strings.ContainsAny(path, `\:`) {
			return msg.T("%s is no name for a file of a folder", "%s: 폴더에 넣을 수 없는 파일 이름입니다", msg.Quote(path))
		}
		size += len(text)
	}
	if len(all) > mostFiles || size > mostBytes {
		return msg.T("too large for a browser: the limit is %d files of %d MB in all", "브라우저에서 쓰기에는 너무 큽니다. 한도는 파일 %d개, 모두 %d MB입니다", mostFiles, mostBytes/problem.MB)
	}
	return nil
}

// in returns the files as those of a folder.
func (all files) in(dir string) fs.FS {
	tree := fstest.MapFS{dir: {Mode: fs.ModeDir}}
	for path, text := range all {
		tree[dir+"/"+path] = &fstest.MapFile{Data: []byte(text)}
	}
	return tree
}

func readingFrom(tree fs.FS) folder.Options {
	return folder.Options{
		Files:  tree,
		Decode: func(data []byte) string { return source.Decode(data, nil) },
		IsCode: func(path string) bool { return language.Of(path) != nil },
	}
}

// folderName makes a title fit to name a folder on any system, and to stand in a command.
func folderName(title string) string {
	name := regexp.MustCompile(`[^\pL\pN_]+`).ReplaceAllString(msg.Clip(title, 60), "-")
	name = cmp.Or(strings.Trim(name, "-"), "problem")
	if builtin.Find(name) != nil || regexp.MustCompile(`(?i)^(?:con|prn|aux|nul|com\d|lpt\d|secret)$`).MatchString(name) {
		return "my-" + name
	}
	return name
}

// take returns those files of a folder that make its problem. It adds a guessed description if only that is missing.
func take(tree fs.FS, dir string, lang msg.Lang) (files, error) {
	f, err := folder.Load(dir, readingFrom(tree))
	if err != nil {
		return nil, err
	}
	paths, err := f.Paths()
	if err != nil {
		return nil, err
	}
	taken := files{}
	for _, path := range paths {
		name, _ := filepath.Rel(dir, path) // it was found there
		if taken[filepath.ToSlash(name)], err = f.ReadText(path); err != nil {
			return nil, err
		}
	}
	if f.WantsGuess() {
		text, _ := f.Statement(lang) // it was just read
		page, _ := statement.Read(text)
		if description, err := guess(f, page, lang); err == nil {
			taken[folder.SpecName] = description
		}
		// A guess is made from the public tests, and a secret one may refute it.
		if _, err := openFolder("", taken); err != nil {
			delete(taken, folder.SpecName)
		}
	}
	return taken, taken.check()
}
