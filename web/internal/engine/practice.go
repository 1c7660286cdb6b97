package engine

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

// Practice is a teacher's problem, as a site publishes it.
type Practice struct {
	// Title is the name of its folder.
	Title string
	// Notes say what a browser cannot do with it.
	Notes []string

	files  files
	folder *userFolder
}

// ReadPractice reads a folder of a tree, as if it had no secret/. It takes no file that the problem does not need.
func ReadPractice(tree fs.FS, name string) (*Practice, error) {
	taken, err := take(public{tree}, name, msg.English)
	if err != nil {
		return nil, err
	}
	u, err := openFolder(name, taken)
	if err != nil {
		return nil, err
	}
	p := &Practice{Title: name, files: files{}, folder: u}
	for _, reason := range u.dropped {
		p.Notes = append(p.Notes, reason.EN)
	}
	if !u.hasReference() {
		p.Notes = append(p.Notes, name+": only its public tests are checked")
	}
	if u.hasReference() && u.Described != nil && u.Described.Guessed && u.Validators == nil {
		p.Notes = append(p.Notes, name+": its description is only guessed, so students get DIFF and no verdict beyond its tests")
	}
	paths, err := u.Paths()
	for _, path := range paths {
		within, _ := filepath.Rel(u.Dir, path) // it was found there
		if within = filepath.ToSlash(within); language.Of(path) == nil || u.runs(path) {
			p.files[within] = taken[within]
		}
	}
	return p, err
}

// runs reports whether a file is one of the programs that a browser runs.
func (u *userFolder) runs(path string) bool {
	return slices.ContainsFunc(slices.Concat(u.References, u.Alternatives, u.Tools()), func(p folder.Program) bool { return p.Path == path })
}

// Name is the one in addresses and in the names of drafts, so it stays the same from build to build.
func (p *Practice) Name() string {
	if regexp.MustCompile(`^[a-z0-9_-]{1,60}$`).MatchString(p.Title) {
		return "practice-" + p.Title
	}
	return fmt.Sprintf("practice.%.6x", sha256.Sum256([]byte(p.Title)))
}

// public is a tree without its secret folders. It refuses links, which could lead into one.
type public struct{ tree fs.FS }

func (p public) Open(name string) (fs.File, error) {
	if folder.IsSecret(name + "/") {
		return nil, fs.ErrNotExist
	}
	if info, err := fs.Lstat(p.tree, name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return nil, msg.T("it is a link, and only real files are published", "링크입니다. 실제 파일만 공개할 수 있습니다")
	}
	return p.tree.Open(name)
}

func (p public) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(p.tree, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return folder.IsSecret(e.Name() + "/") }), err
}
