package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gridlock/gridlock/"

// A wing is some folders, with all that is below them, and the other wings that they may import.
type wing struct {
	folders   []string
	mayImport []string
}

var wings = map[string]wing{
	"base":    {[]string{"internal/msg", "internal/regex", "internal/longtest"}, nil},
	"solvers": {[]string{"internal/engine", "lock", "safe", "square", "rect", "gridio"}, []string{"base", "grid"}},
	// A grid can be made from an image, so it needs pixels.
	"grid":     {[]string{"grid"}, []string{"base", "solvers", "pictures"}},
	"pictures": {[]string{"internal/picture", "crop", "gridio/imageio"}, []string{"base", "grid", "solvers"}},
	"problem":  {[]string{"internal/problem"}, []string{"base", "grid", "solvers"}},
	"judge":    {[]string{"internal/judge"}, []string{"base", "grid", "solvers", "problem"}},
	"run":      {[]string{"internal/run"}, []string{"base", "grid", "solvers", "problem", "judge"}},
	"show":     {[]string{"internal/show"}, []string{"base", "grid", "solvers", "problem", "judge"}},
	"web":      {[]string{"web"}, []string{"base", "grid", "solvers", "problem", "judge", "show"}},
	"cli":      {[]string{"internal/cli", "cmd"}, []string{"base", "grid", "solvers", "pictures", "problem", "judge", "run", "show"}},
	"bench":    {[]string{"bench"}, []string{"base", "grid", "solvers"}},
}

// wingOf returns the wing of the nearest folder that has one, or "".
func wingOf(folder string) string {
	for ; folder != "."; folder = path.Dir(folder) {
		for name, w := range wings {
			if slices.Contains(w.folders, folder) {
				return name
			}
		}
	}
	return ""
}

// It reads the files themselves, so that those for other systems count too.
func TestImportsRunOneWay(t *testing.T) {
	root := os.DirFS("..")
	crossings := 0
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		if entry.IsDir() && file != "." && (name[0] == '.' || name == "testdata" || name == "node_modules") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../"+file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			from, to := wingOf(path.Dir(file)), wingOf(imported)
			if !ours || from == to && from != "" {
				continue
			}
			crossings++
			if !slices.Contains(wings[from].mayImport, to) {
				t.Errorf("%s imports %s, but the wing %q may not import the wing %q", file, imported, from, to)
			}
		}
		return nil
	})
	if err != nil || crossings == 0 {
		t.Errorf("found %d imports between wings: %v", crossings, err)
	}
}
