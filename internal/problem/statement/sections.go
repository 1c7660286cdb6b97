package statement

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// A role is what a section is about.
type role int

const (
	story role = iota
	input
	output
	sampleInput
	sampleOutput
	sampleTable // Programmers's
	example     // LeetCode's
	other
)

// headings has those of each role, as the sites and the people who copy them write them.
var headings = [...]string{
	story:        `문제(?: ?설명)?|problem(?: statement)?|description`,
	input:        `입력(?: ?(?:형식|조건))?|제한(?: ?(?:사항|조건))?|제약 ?(?:사항|조건)|매개변수 설명|input(?: format)?|constraints?`,
	output:       `출력(?: ?(?:형식|조건))?|output(?: format)?`,
	sampleInput:  `(?:예제 ?입력|입력 ?예[시제]?|sample input|example input) ?#?\d*|입력 ?#\d+`,
	sampleOutput: `(?:예제 ?출력|출력 ?예[시제]?|sample output|example output) ?#?\d*|출력 ?#\d+`,
	sampleTable:  `입출력 ?예[시제]?|예제 입출력`,
	example:      `examples? ?\d*`,
	other: `힌트|노트|메모|출처|(?:알고리즘 )?분류|비슷한 문제|서브태스크.{0,12}|채점 및 기타 정보|시간 제한|메모리 제한|테스트 ?케이스 구성 안내|성능 요약|제출 일자|(?:입출력 )?예[시제]?(?: ?\d+)? ?(?:에 대한 )?설명|` +
		`hints?|notes?|sources?|tags|subtask.{0,16}|follow[- ]up.*|similar problems`,
}

// A section is a heading, and the lines below it. The first has no heading.
type section struct {
	role    role
	heading string
	lines   []string
	// told is the page's part on the output.
	told string
}

func (s section) isSample() bool { return s.role == sampleInput || s.role == sampleOutput }

func isFence(line string) bool { return regex.Of("^ *(?:```|~~~)[\\w+]*\\s*$").MatchString(line) }

func sections(text string) []section {
	all, fenced := []section{{}}, false
	for line := range strings.SplitSeq(text, "\n") {
		last := &all[len(all)-1]
		fenced = fenced != isFence(line)
		if next, ok := last.followedBy(line); ok && !fenced {
			all = append(all, next)
		} else {
			last.lines = append(last.lines, line)
		}
	}
	told := prose(all, output)
	for i := range all {
		all[i].told = told
	}
	return all
}

// followedBy returns the section that a line opens, if it does.
func (s section) followedBy(line string) (section, bool) {
	heading := regex.Rewrite(line, `^[\s#*\[]+|(?i:[\s*:\]]|복사|copy)+$`, "")
	// An example of LeetCode's has an "Input:" of its own, and on older pages a "Note:" has the constraints.
	switch {
	case s.role == example && regex.Of(`(?i)^(?:in|out)put$`).MatchString(heading):
		return section{}, false
	case s.role == story && heading == "Hint": // a button, above the statement
		return section{}, false
	case s.role == example && heading == "Note":
		return section{role: input, heading: heading}, true
	}
	for r, pattern := range headings {
		if regex.Of(`(?i)^(?:` + pattern + `)$`).MatchString(heading) {
			return section{role: role(r), heading: heading}, true
		}
	}
	// A row of a board may start with "# " too.
	if !regex.Of(`^#{1,6} .*\pL\pL`).MatchString(line) {
		return section{}, false
	}
	next := section{role: other, heading: strings.Trim(line, "# ")}
	if s.role == story {
		next.role = story
	}
	return next, true
}

// prose returns the text of the sections in a role, without Markdown's marks.
func prose(all []section, r role) string {
	var lines []string
	for _, s := range all {
		if s.role == r {
			lines = append(lines, slices.DeleteFunc(slices.Clone(s.lines), isFence)...)
		}
	}
	return strings.TrimSpace(regex.Rewrite(strings.Join(lines, "\n"),
		`\\([*_\[\]<>|#-])`, "$1",
		`\*\*(\pL[^*\n]*)\*\*`, "$1",
		"`|(?m:^[ \t]*(?:[-*•>] +)+)", "",
		`\s*\n`, "\n"))
}

// markdown gives each line of prose a paragraph, and keeps samples and tables as they stand.
func markdown(all []section) string {
	var blocks []string
	for _, s := range all {
		if s.heading != "" {
			blocks = append(blocks, "## "+s.heading)
		}
		lines := s.lines
		if s.isSample() {
			var sample []string
			sample, lines = s.sample()
			blocks = append(blocks, fence(sample))
		}
		for len(lines) > 0 {
			var block string
			if block, lines = cutBlock(lines); block != "" {
				blocks = append(blocks, block)
			}
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func fence(lines []string) string {
	return strings.Join(slices.Concat([]string{"```"}, lines, []string{"```"}), "\n")
}

func cutBlock(lines []string) (block string, rest []string) {
	isRow := func(line string) bool {
		line = strings.TrimSpace(line)
		return strings.Contains(line, "\t") || strings.HasPrefix(line, "|") && strings.HasSuffix(line, "|")
	}
	switch {
	case isFence(lines[0]):
		code, rest := cutWhile(lines[1:], func(line string) bool { return !isFence(line) })
		return fence(code), rest[min(1, len(rest)):]
	case isRow(lines[0]):
		rows, rest := cutWhile(lines, isRow)
		return fence(rows), rest
	}
	// The stars of a product would make italics.
	return regex.Rewrite(strings.TrimSpace(lines[0]), `([\w)])\*([\w(])`, `$1\*$2`), lines[1:]
}

func cutWhile(lines []string, holds func(string) bool) (taken, rest []string) {
	end := 0
	for end < len(lines) && holds(lines[end]) {
		end++
	}
	return lines[:end], lines[end:]
}
