package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/longtest"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/internal/show/lesson"
)

func TestLessons(t *testing.T) {
	for _, problem := range builtin.Names() {
		for _, lang := range []string{"--lang=en", "--lang=ko"} {
			all, front := run("", "learn", problem, lang, "--all").stdout, run("", "learn", problem, lang).stdout
			if !strings.Contains(front, "gridlock learn "+problem+" --step 1") {
				t.Errorf("%s %s does not lead to its first step:\n%s", problem, lang, front)
			}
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
	longtest.Mark(t)
	for _, problem := range builtin.Names() {
		for _, l := range lesson.Languages() {
			t.Run(problem+"/"+l.Name, func(t *testing.T) {
				t.Parallel()
				needToolchain(t, l.Extensions[0])
				_, code, _ := strings.Cut(run("", "learn", problem, "--step", "5", "--code", l.Name).stdout, "-- "+l.Name+"\n")
				code, _, _ = strings.Cut(code, "\nNow write")
				path := saveSource(t, "solution"+l.Extensions[0], strings.ReplaceAll("\n"+code, "\n    ", "\n"))
				if r := wantVerdict(t, "AC", "", problem, path, "--max-size", "6", "--time-limit", "1m"); len(r.Warnings) > 0 {
					t.Errorf("got %+v", r.Warnings)
				}
			})
		}
	}
}

func TestLessonsShow(t *testing.T) {
	for args, wants := range map[string][]string{
		"square --step 5":            {"-- Python", "-- Go", "check square solution.py"},
		"square --step 5 --code cpp": {"-- C++", "check square solution.cpp", "learn square --code cpp --step 6"},
		"square":                     {"    4 4\n    0111\n"},
		"safe":                       {"On standard input", "28 April 2026"},
	} {
		out := run("", strings.Fields("learn "+args)...).stdout
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("learn %s lacks %q:\n%s", args, want, out)
			}
		}
	}
	for _, name := range []string{"kotlin", "cobol"} {
		testCase{Args: []string{"learn", "lock", "--code", name}, Error: []string{"--code", "javascript"}}.check(t)
	}
}

func TestTheLessonsPageFollowsCode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lesson.html")
	run("", "learn", "square", "--code", "java", "--html", path)
	if page := readText(t, path); !strings.Contains(page, "class Solution") || strings.Contains(page, "def solution") {
		t.Error("the page does not have just the Java code")
	}
}
