package source

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// A solution's companions are the other files that it needs. A folder may also hold other
// attempts and other exercises, so a file counts only if it is imported by its name, or
// declares something that is used and still missing.

// links are the names by which files need each other.
type links struct {
	stem                     string
	words, imports, declares []string
}

func wordsOf(text string) []string {
	words := regex.Of(`[\pL\pN_]+`).FindAllString(text, -1)
	slices.Sort(words)
	return slices.Compact(words)
}

func (f *File) findLinks() *links {
	if f.links != nil {
		return f.links
	}
	p := f.Language.Patterns
	f.links = &links{words: wordsOf(f.Code)}
	f.links.stem, _, _ = strings.Cut(filepath.Base(f.Path), ".")
	if p.Import != "" {
		statements := regex.Of(p.Import).FindAllString(f.Text, -1)
		f.links.imports = regex.Of(`[\pL\pN_-]+`).FindAllString(strings.Join(statements, " "), -1)
	}
	if p.Declaration != "" {
		top, _ := Outline(f.Code)
		for _, found := range regex.Of(p.Declaration).FindAllStringSubmatch(top, -1) {
			f.links.declares = append(f.links.declares, found[1])
		}
	}
	return f.links
}

// Uses returns those of some files that this one needs, directly or through each other.
func (f *File) Uses(others []*File, editions []problem.Edition) []*File {
	others = slices.DeleteFunc(slices.Clone(others), func(other *File) bool { return other == f || other.Language.Runtime != f.Language.Runtime })
	// Util.java goes before Util_old.java.
	slices.SortStableFunc(others, func(a, b *File) int { return cmp.Compare(len(a.Path), len(b.Path)) })
	used, imported, declared := map[string]bool{}, map[string]bool{}, map[string]bool{}
	isMissing := func(name string) bool { return used[name] && !declared[name] }
	isNamed := func(other *File) bool {
		l := other.findLinks()
		return imported[l.stem] || isMissing(l.stem) && slices.Contains(l.declares, l.stem)
	}
	supplies := func(other *File) bool {
		if !slices.ContainsFunc(other.findLinks().declares, isMissing) {
			return false
		}
		_, balanced := Outline(other.Code)
		isAnotherSolution := other.hasMain() || other.HasFunction(editions) && f.HasFunction(editions)
		return balanced && !isAnotherSolution
	}
	var needed []*File
	for last := f; ; {
		mark(used, last.findLinks().words)
		mark(imported, last.links.imports)
		mark(declared, last.links.declares)
		next := slices.IndexFunc(others, isNamed)
		if next < 0 {
			next = slices.IndexFunc(others, supplies)
		}
		if next < 0 {
			return needed
		}
		last = others[next]
		needed, others = append(needed, last), slices.Delete(others, next, next+1)
	}
}

func mark(set map[string]bool, names []string) {
	for _, name := range names {
		set[name] = true
	}
}

func (f *File) hasMain() bool {
	return f.Language.Patterns.Main != "" && regex.Of(f.Language.Patterns.Main).MatchString(f.Code)
}

// IsSolution reports whether the file has the function or a main, or is a script that reads input.
func (f *File) IsSolution(editions []problem.Edition, style problem.Style) bool {
	if f.Language.Patterns.Main != "" {
		return f.hasMain() || f.HasFunction(editions)
	}
	_, err := f.Edition(editions, style)
	return err == nil
}

// readsThroughCompanion reports whether the file is a program that leaves its input to another file.
func (f *File) readsThroughCompanion(editions []problem.Edition) bool {
	canStart := f.hasMain() || f.Language.Patterns.Main == ""
	return canStart && slices.ContainsFunc(f.FindCompanions(editions), func(other *File) bool { return other.readsInput(false) })
}

// FindCompanions looks for them in the file's folder, and in those of its packages and headers.
func (f *File) FindCompanions(editions []problem.Edition) []*File {
	root, folders := f.Folder, wordsOf(f.Text)
	if found := regex.Of(`(?m)^\s*package\s+([\w.]+)`).FindStringSubmatch(f.Code); found != nil {
		root = strings.TrimSuffix(root, filepath.FromSlash("/"+strings.ReplaceAll(found[1], ".", "/")))
	}
	if f.Language == language.Go { // another folder is another package, which needs a module
		root, folders = f.Folder, nil
	}
	return f.Uses(f.neighbours(root, folders), editions)
}

// neighbours reads the other files in the same language, also in folders of some names. It follows no link.
func (f *File) neighbours(folder string, names []string) []*File {
	var files []*File
	entries, _ := os.ReadDir(folder) // then there are none
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if entry.IsDir() && slices.Contains(names, entry.Name()) {
			files = append(files, f.neighbours(path, names)...)
		}
		if !entry.Type().IsRegular() || language.Of(path) != f.Language || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if data, err := readAll(path); err == nil && string(data) != string(f.stored) {
			files = append(files, newFile(path, f.Language, Decode(data, f.encoding)))
		}
	}
	return files
}

// Outline blanks all that is within brackets, and so leaves what is at file scope.
func Outline(code string) (text string, balanced bool) {
	const opening, closing = "([{", ")]}"
	out := []byte(code)
	var open []int
	for i, c := range out {
		if kind := strings.IndexByte(closing, c); kind >= 0 {
			if len(open) == 0 || open[len(open)-1] != kind {
				return string(out), false
			}
			open = open[:len(open)-1]
		}
		if len(open) > 0 && c != '\n' {
			out[i] = ' '
		}
		if kind := strings.IndexByte(opening, c); kind >= 0 {
			open = append(open, kind)
		}
	}
	return string(out), len(open) == 0
}
