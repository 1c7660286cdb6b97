package cli

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/problem/catalog"
)

func TestExplainGolden(t *testing.T) {
	for name, args := range map[string][]string{
		"lock-opens":    {"lock", "../../examples/lock.txt"},
		"lock-shut":     {"lock", "[[1,1,1],[1,1,1],[1,1,1]], [[1,1,1],[1,1,0],[1,0,1]]"},
		"lock-no-holes": {"lock", "[[1,0,1],[0,0,0],[1,0,1]], [[1,1,1],[1,1,1],[1,1,1]]"},
		"safe-opens":    {"safe", "../../examples/safe.txt"},
		"safe-cycle":    {"safe", "[[1R,1R,1L],[1R,1R,2L],[1R,1R,2L]]"},
		"safe-sources":  {"safe", "[[1R,1L],[1U,1U]]"},
		"square":        {"square", "../../examples/square.txt"},
		"rect-large":    {"rect", "../../examples/panorama.png", "--fill-holes"},
	} {
		for _, lang := range []string{"en", "ko"} {
			path, got := filepath.Join("testdata", "explain", name+"."+lang+".txt"), run("", append(args, "--explain", "--lang", lang)...)
			if *update {
				_ = os.WriteFile(path, []byte(got.stdout), 0o600)
			}
			if want, err := os.ReadFile(path); err != nil || got.stdout != string(want) {
				t.Errorf("%s differs (%v); go test -update rewrites it:\n%s", path, err, got.stdout)
			}
		}
	}
}

// Every kind of input, at small, thin and large sizes, is explained briefly and
// drawn soundly.
func TestExplainAndDrawEveryKind(t *testing.T) {
	dir := t.TempDir()
	for _, problem := range []string{"lock", "safe", "square", "rect"} {
		source := strings.Replace(problem, "rect", "square", 1)
		for i, line := range slices.Collect(strings.Lines(run("", "gen", source, "--list").stdout)) {
			for j, size := range []string{"1", "20", "1x70", "150x90"} {
				input := run("", "gen", source, "--kind", strings.Fields(line)[0], "--size", size).stdout
				picture := filepath.Join(dir, "picture"+[]string{".svg", ".html", ".svg", ".html", ".png"}[(i+j)%5])
				got, answer := run(input, problem, "--explain", "--draw", picture), run(input, problem).stdout
				if lines := strings.Count(got.stdout, "\n"); got.status != 0 || lines >= 300 || !strings.HasSuffix(got.stdout, "\n\n"+answer) || strings.Contains(got.stdout, "%!") {
					t.Fatalf("%s, %s at %s gave %d lines: %+v", problem, line, size, lines, got)
				}
				if err := readable(picture); err != nil {
					t.Fatalf("%s, %s at %s: %v", problem, line, size, err)
				}
			}
		}
	}
}

func readable(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	switch filepath.Ext(path) {
	case ".png":
		_, err = png.DecodeConfig(f)
	case ".svg":
		for d := xml.NewDecoder(f); err == nil; {
			_, err = d.Token()
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func TestLessons(t *testing.T) {
	for _, problem := range catalog.Names() {
		for _, lang := range []string{"--lang=en", "--lang=ko"} {
			all, front := run("", "learn", problem, lang, "--all").stdout, run("", "learn", problem, lang).stdout
			if strings.Contains(front, "def ") || hasHangul(all) != (lang == "--lang=ko") {
				t.Errorf("%s %s gives its code away, or is in the wrong language", problem, lang)
			}
			for n := 1; n <= 7; n++ {
				step, _, _ := strings.Cut(run("", "learn", problem, lang, "--step", fmt.Sprint(n)).stdout, "gridlock learn")
				if step = step[:strings.LastIndexByte(step, '\n')]; len(step) < 200 || !strings.Contains(all, step) {
					t.Errorf("%s %s: step %d is not a part of the whole lesson:\n%s", problem, lang, n, step)
				}
			}
		}
		// Each mistake but deep-recursion has a counterexample from the product's own search.
		last := run("", "learn", problem, "--step", "7").stdout
		if mistakes, examples := strings.Count(last, "\n-- "), strings.Count(last, "The smallest counterexample"); examples < 5 || examples+strings.Count(last, "gen safe") != mistakes {
			t.Errorf("%s has %d mistakes and %d counterexamples", problem, mistakes, examples)
		}
	}
}

// The code is cut out of the printed lesson, as a learner would copy it.
func TestTheLessonsCodePassesCheck(t *testing.T) {
	edited(t, "square") // skips without Python
	for _, problem := range catalog.Names() {
		parts := strings.Split(run("", "learn", problem, "--step", "5").stdout, "\n-- ")
		for i, name := range []string{"solution.py", "solution.go"} {
			t.Run(problem+"/"+name, func(t *testing.T) {
				t.Parallel()
				code, _, _ := strings.Cut(parts[i+1][strings.IndexByte(parts[i+1], '\n'):], "\nNow write")
				path := filepath.Join(t.TempDir(), name)
				if err := os.WriteFile(path, []byte(strings.ReplaceAll(code, "\n    ", "\n")), 0o600); err != nil {
					t.Fatal(err)
				}
				report := checkCore(t, problem, path, "--time-limit", "1m")
				if report.Verdict != "AC" || len(report.Warnings) > 0 {
					t.Errorf("got %+v", report)
				}
			})
		}
	}
}
