package kattis

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/prose"
	"github.com/gridlock/gridlock/internal/problem/scene"
)

// addStatements adds the folder's as LaTeX, as one plain text for DOMjudge, and as the Markdown that learn reads.
func (d *Draft) addStatements() error {
	english, errEnglish := d.folder.Statement(msg.English)
	korean, errKorean := d.folder.Statement(msg.Korean)
	description, errDescription := d.folder.Description()
	if err := cmp.Or(errEnglish, errKorean, errDescription); err != nil {
		return err
	}
	languages := []msg.Lang{msg.English, msg.Korean}
	if english == korean && hasHangul(korean) {
		languages = languages[1:]
	} else if english == korean {
		languages = languages[:1]
	}
	var texts []string
	for _, lang := range languages {
		markdown := msg.Text{EN: english, KO: korean}.In(lang)
		heading, blocks := prose.Statement(markdown)
		if markdown == "" {
			blocks = []scene.Block{{Code: prose.Shown(description)}}
		} else {
			d.files = append(d.files, File{"problem_statement/problem." + lang.Code() + ".md", markdown})
		}
		title := cmp.Or(heading.EN, msg.Printable(d.problem.Name))
		d.title = cmp.Or(d.title, title)
		d.files = append(d.files, File{"problem_statement/problem." + lang.Code() + ".tex", blocksAsLatex(title, blocks)})
		texts = append(texts, blocksAsText(title, blocks))
	}
	slices.Reverse(texts)
	d.files = append(d.files, File{"problem.txt", strings.Join(texts, "\n")})
	return nil
}

func hasHangul(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// blocksAsLatex escapes code too: a verbatim block could be ended from within.
func blocksAsLatex(title string, blocks []scene.Block) string {
	parts := []string{"%% plainproblemname: " + title + "\n" + `\problemname{` + escapeAll(title) + "}"}
	for _, b := range blocks {
		switch {
		case !b.Heading.IsZero():
			parts = append(parts, `\section*{`+escapeAll(b.Heading.EN)+"}")
		case !b.Text.IsZero():
			parts = append(parts, strings.ReplaceAll(escapeAll(b.Text.EN), "\n", "\n\n"))
		case b.Code != "":
			code := strings.NewReplacer(" ", "~", "\n", "\\\\\n\\mbox{}", "-", "-{}").Replace(escapeAll(b.Code))
			parts = append(parts, "\\begin{flushleft}\\ttfamily\n\\mbox{}"+code+"\n\\end{flushleft}")
		}
	}
	text := strings.Join(parts, "\n\n") + "\n"
	if hasHangul(text) {
		return koreanFonts + text
	}
	return text
}

func blocksAsText(title string, blocks []scene.Block) string {
	parts := []string{"[" + title + "]"}
	for _, b := range blocks {
		if !b.Heading.IsZero() {
			parts = append(parts, "["+b.Heading.EN+"]")
		} else {
			parts = append(parts, b.Text.EN+b.Code)
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}
