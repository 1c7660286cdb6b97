package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestLearnShowsOnlyWhatIsPublicOfAFolder(t *testing.T) {
	t.Parallel()
	dir := saveFolder(t, fileTexts{
		"problem.en.md": "# Sum <i>\n\n<script>alert(1)</script>\n\nSee [this](javascript:alert(2)) \x1b[2J.", "problem.ko.md": "# 합\n\n더하세요.",
		"problem.spec": "a:1..999 b:1..999\nlimit 3s 64MB", "reference.py": "# HIDDEN\n" + adds,
		"1.in": "12 34", "1.out": "46", "secret/1.in": "777 1", "secret/1.out": "778",
	})
	path := filepath.Join(t.TempDir(), "a.html")
	if got := run("", "learn", dir, "--html", path); got.status != exitOK {
		t.Fatalf("got %+v", got)
	}
	page := readText(t, path)
	_, body, _ := strings.Cut(page, "<main>")
	for _, shown := range []string{run("", "learn", dir).stdout, body} {
		for _, want := range []string{"Sum ", "alert(1)", "this (javascript:alert(2))", "12 34", "46", "3 s for C", "64 MB", "a:1..999"} {
			if !strings.Contains(shown, want) {
				t.Errorf("%q is missing from\n%s", want, shown)
			}
		}
		for _, hidden := range []string{"777", "778", "HIDDEN", "\x1b[2J"} {
			if strings.Contains(shown, hidden) {
				t.Errorf("%q is in\n%s", hidden, shown)
			}
		}
	}
	if strings.Contains(page, "<script>alert") || strings.Contains(page, "<i>") || strings.Contains(body, "href") {
		t.Errorf("the statement became markup:\n%s", body)
	}
	if got := run("", "learn", dir, "--lang", "ko"); !strings.HasPrefix(got.stdout, "합\n\n더하세요.") {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, "no lesson", "learn", dir, "--step", "1")
	wantRefusal(t, "no lesson", "learn", dir, "--code", "java")
}
