package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
)

// guard is a function of the JavaScript worker. It returns true, or throws once the time is up.
const guard = "$inTime()"

// guardLoops returns a JavaScript text in which each loop's condition first calls the guard.
// An endless loop then ends by itself, where otherwise its worker would have to be replaced.
// No line moves.
func guardLoops(f *source.File) string {
	var conditions []int
	for _, head := range regexp.MustCompile(`(?:^|[^.\w$])(while|for)\s*\(`).FindAllStringSubmatchIndex(f.Code, -1) {
		at := head[1]
		if f.Code[head[2]:head[3]] == "for" {
			at = afterSemicolon(f.Code, at)
		}
		if at >= 0 {
			conditions = append(conditions, at)
		}
	}
	slices.Sort(conditions)
	text := f.Text
	for _, at := range slices.Backward(conditions) {
		call := guard + ","
		if strings.HasPrefix(strings.TrimSpace(f.Code[at:]), ";") {
			call = guard
		}
		text = text[:at] + call + text[at:]
	}
	return text
}

// afterSemicolon returns where the condition of a for starts, or -1 if it has none, as with "of".
func afterSemicolon(code string, start int) int {
	depth := 0
	for i := start; i < len(code) && depth >= 0; i++ {
		switch code[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case ';':
			if depth == 0 {
				return i + 1
			}
		}
	}
	return -1
}
