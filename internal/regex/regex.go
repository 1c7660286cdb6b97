// Package regex compiles a pattern when it is first used, and only then. Patterns that
// were compiled as the program starts would slow every command.
package regex

import (
	"regexp"
	"sync"
)

var compiled sync.Map

// Of returns a pattern's compiled form. The pattern must be well formed.
func Of(pattern string) *regexp.Regexp {
	found, known := compiled.Load(pattern)
	if !known {
		found, _ = compiled.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	return found.(*regexp.Regexp)
}

// Rewrite takes pairs of a pattern and what replaces it, and applies them in turn.
func Rewrite(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		text = Of(pairs[i]).ReplaceAllString(text, pairs[i+1])
	}
	return text
}
