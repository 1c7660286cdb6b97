package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
)

// timeGuard is a function of the JavaScript worker. It returns true, or throws once the time is up.
const timeGuard = "$inTime()"

// guards says which guards a JavaScript text gets. Each slows it a little.
type guards struct{ loops, growth bool }

// An insertion is a text to put at an offset of the code.
type insertion struct {
	at   int
	text string
}

// addGuards returns a JavaScript text with calls of the guards. No line moves.
func addGuards(f *source.File, wanted guards) string {
	var all []insertion
	if wanted.loops {
		all = append(all, loopGuards(f.Code)...)
	}
	if wanted.growth {
		all = append(all, growthGuards(f.Code)...)
	}
	slices.SortStableFunc(all, func(a, b insertion) int { return a.at - b.at })
	text := f.Text
	for _, guard := range slices.Backward(all) {
		text = text[:guard.at] + guard.text + text[guard.at:]
	}
	return text
}

// loopGuards makes each loop's condition first call the guard. An endless loop then
// ends by itself, where otherwise its worker would have to be replaced.
func loopGuards(code string) []insertion {
	var guards []insertion
	for _, head := range regexp.MustCompile(`(?:^|[^.\w$])(while|for)\s*\(`).FindAllStringSubmatchIndex(code, -1) {
		at := head[1]
		if code[head[2]:head[3]] == "for" {
			at = afterSemicolon(code, at)
		}
		if at < 0 {
			continue
		}
		call := timeGuard + ","
		if strings.HasPrefix(strings.TrimSpace(code[at:]), ";") {
			call = timeGuard
		}
		guards = append(guards, insertion{at, call})
	}
	return guards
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
