package engine

import (
	"fmt"
	"regexp"
	"strings"
)

// sizeGuard is a function of the JavaScript worker. It takes a value and a line's number, and
// returns true, or throws if the value has grown too large. A browser cannot cap JavaScript's
// memory, and may close the whole tab when it runs out, so a runaway must be stopped before that.
const sizeGuard = "$fits"

// The patterns are compiled once, as the search for a fix guards hundreds of texts.
var (
	// A name such as this.items, and then a call that adds to it, a +=, or a store by index.
	growing = regexp.MustCompile(`([A-Za-z_$][\w$]*(?:\.#?[\w$]+)*?)` +
		`(?:(\.(?:push|unshift|add|set)\s*\()|\s*\+=|\[[^\[\]\n]*\]\s*=[^=])`)
	// The words that look like a table's name in `const[a, b] = pair`.
	keyword = regexp.MustCompile(`^(?:const|let|var|return|else|do|case|yield|await|throw|static|super)$`)

	endsStatementOrHead = regexp.MustCompile(`(?:^|[;{})]|\belse)$`)
	endsInWordOrIndex   = regexp.MustCompile(`[\w\]]$`)
	endsInOperatorWord  = regexp.MustCompile(`\b(?:await|typeof|void|new|delete|in|of|instanceof|case|extends)$`)
)

// growthGuards returns a call of the guard before each statement that may make something larger.
// Code is a JavaScript text with its comments and strings blanked.
func growthGuards(code string) []insertion {
	var guards []insertion
	for _, found := range growing.FindAllStringSubmatchIndex(code, -1) {
		at, isCall := found[2], found[4] >= 0
		before, name := code[:at], code[at:found[3]]
		if keyword.MatchString(name) {
			continue
		}
		call := fmt.Sprintf("%s(%s,%d)", sizeGuard, name, strings.Count(before, "\n")+1)
		switch {
		case startsStatement(before):
			guards = append(guards, insertion{at, call + ","})
		case isCall && strings.HasSuffix(strings.TrimSpace(before), "=>"):
			guards = append(guards, insertion{at, call + "&&"}) // a comma would end the arrow function
		}
	}
	return guards
}

// startsStatement reports whether a statement begins after a text. It says no where that is not sure.
func startsStatement(before string) bool {
	trimmed := strings.TrimRight(before, " \t\n")
	lastLine := trimmed[strings.LastIndex(trimmed, "\n")+1:]
	if endsStatementOrHead.MatchString(lastLine) {
		return true
	}
	// Without semicolons, a line that ends in a value ends its statement.
	onNewLine := strings.Contains(before[len(trimmed):], "\n")
	return onNewLine && endsInWordOrIndex.MatchString(lastLine) && !endsInOperatorWord.MatchString(lastLine)
}
