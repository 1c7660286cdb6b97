package kattis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/prose"
)

// koreanFonts takes a font that has Hangul, where LaTeX can: the usual ones would leave it blank.
const koreanFonts = `\ifdefined\IfFontExistsTF
  \def\usehangul#1{\IfFontExistsTF{#1}{\setmainfont{#1}\setsansfont{#1}}{}}
  \usehangul{Malgun Gothic}\usehangul{Apple SD Gothic Neo}\usehangul{NanumGothic}\usehangul{Noto Sans CJK KR}
\fi
`

// statements returns the statement in LaTeX for each language. DOMjudge shows no
// LaTeX, so it gets both languages as one text.
func statements(set cases.Set) ([]File, error) {
	p := set.Problem
	lesson, errLesson := prose.Read(p.Tutor.Files, "lesson")
	sections, errOwn := prose.Read(p.Tutor.Files, "package")
	if err := cmp.Or(errLesson, errOwn); err != nil {
		return nil, err
	}
	story := prose.Section{Title: p.Task.Title, Parts: lesson[0].Parts[:min(len(lesson[0].Parts), 1)]}
	sections = slices.Insert(sections, 0, story)
	limits := limitsOf(set)
	return []File{
		{"problem_statement/problem.en.tex", latex(sections, limits, msg.English)},
		{"problem_statement/problem.ko.tex", koreanFonts + latex(sections, limits, msg.Korean)},
		{"problem.txt", limits.Replace(plain(sections, msg.Korean) + "\n" + plain(sections, msg.English))},
	}, nil
}

// limitsOf fills in {min n} and {max n}, for each size n.
func limitsOf(set cases.Set) *strings.Replacer {
	var pairs []string
	for i, name := range set.Problem.Inputs.Format.Sizes {
		pairs = append(pairs, "{min "+name+"}", strconv.Itoa(set.Edition.Smallest[i]))
		pairs = append(pairs, "{max "+name+"}", strconv.Itoa(set.Edition.Largest[i]))
	}
	return strings.NewReplacer(pairs...)
}

func body(s prose.Section, lang msg.Lang) string {
	var paragraphs []string
	for _, part := range s.Parts {
		paragraphs = append(paragraphs, part.Text.In(lang))
	}
	return strings.Join(paragraphs, "\n\n")
}

func latex(sections []prose.Section, limits *strings.Replacer, lang msg.Lang) string {
	var parts []string
	command := `\problemname`
	for _, s := range sections {
		parts = append(parts, fmt.Sprintf("%s{%s}\n\n%s\n", command, escape(s.Title.In(lang)), escape(limits.Replace(body(s, lang)))))
		command = `\section*`
	}
	return strings.Join(parts, "\n")
}

// escapeAll turns any text into LaTeX.
func escapeAll(text string) string {
	return strings.NewReplacer(
		`\`, `\textbackslash{}`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`,
		"{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
		"×", `$\times$`, " ≤ ", `~$\le$~`, "≤", `$\le$`, "≥", `$\ge$`, "≠", `$\ne$`, "°", `$^\circ$`,
	).Replace(text)
}

// escape turns the text of a statement into LaTeX. What a program reads or prints stands between backquotes.
func escape(text string) string {
	pieces := strings.Split(escapeAll(text), "`")
	for i := 1; i < len(pieces); i += 2 {
		pieces[i] = `\texttt{` + pieces[i] + "}"
	}
	return strings.Join(pieces, "")
}

func plain(sections []prose.Section, lang msg.Lang) string {
	var parts []string
	for _, s := range sections {
		parts = append(parts, fmt.Sprintf("[%s]\n%s\n", s.Title.In(lang), strings.ReplaceAll(body(s, lang), "`", "")))
	}
	return strings.Join(parts, "\n")
}
