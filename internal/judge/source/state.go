package source

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/regex"
)

// KeepsNoState reports whether many cases of the file can run in one process, and none
// sees what another has done. It is false where that is not sure.
func (f *File) KeepsNoState() bool {
	switch f.Language {
	case language.Python:
		return pythonKeepsNoState(f.Code)
	case language.JavaScript:
		return javaScriptKeepsNoState(f)
	}
	return false
}

// IsModule reports whether a JavaScript file imports or exports, and so cannot require.
func (f *File) IsModule() bool {
	return f.Language == language.JavaScript && matches(`(?m)^\s*(?:export\b|import\b\s*[^\s(])`, f.Code)
}

// MayChangeBuiltins reports whether a JavaScript file may change the language's own objects.
func (f *File) MayChangeBuiltins() bool {
	const (
		reachesShared = `\b(?:prototype|global|globalThis|definePropert\w+|assign|Reflect|eval)\b`
		setsShared    = `\b(?:[A-Z]\w*|process|console|fs)\.\w+\s*[-+?|]*=[^=]|\b(?:Math|Array|Object|Number|String|JSON|process|console)\s*\[`
	)
	return matches(reachesShared+"|"+setsShared, f.Code)
}

// javaScriptKeepsNoState reports whether the code runs to its end at once, and
// changes nothing that the next case would see.
func javaScriptKeepsNoState(f *File) bool {
	const (
		runsLater   = `\b(?:async|Promise|set(?:Timeout|Immediate|Interval)|nextTick|createInterface|stdin|readFile|createReadStream)\b`
		usesProcess = `\b(?:exit|env|readSync|closeSync|(?:write|append)FileSync)\b`
		loadsHelper = `require\s*\(\s*['"][./]`
	)
	return !matches(runsLater+"|"+usesProcess, f.Code) && !f.MayChangeBuiltins() && !matches(loadsHelper, f.Text)
}

// pythonKeepsNoState reports whether all that the code can change lies in its
// own module, which the driver makes anew for each case.
func pythonKeepsNoState(code string) bool {
	harmless := strings.Fields(`__future__ array bisect collections copy dataclasses enum functools heapq itertools
		math numpy operator pprint queue re string sys threading time typing`)
	imports := regex.Of(`(?:\bfrom\s+([\w.]+)\s+import\b|\bimport\s+([^\n;]+))`)
	for _, statement := range imports.FindAllStringSubmatch(code, -1) {
		for module := range strings.SplitSeq(statement[1]+statement[2], ",") {
			name, _, _ := strings.Cut(strings.TrimSpace(module), " ")
			top, _, _ := strings.Cut(name, ".")
			if !slices.Contains(harmless, top) {
				return false
			}
		}
	}
	for _, store := range regex.Of(`(\w*)[\])]?\.\w+\s*(?:\[.*\])?\s*[-+*|&^]?=[^=]`).FindAllStringSubmatch(code, -1) {
		if store[1] != "self" {
			return false
		}
	}
	for _, use := range regex.Of(`\bsys\s*\.\s*(\w+)`).FindAllStringSubmatch(code, -1) {
		if !slices.Contains([]string{"stdin", "stdout", "stderr", "setrecursionlimit", "maxsize", "exit"}, use[1]) {
			return false
		}
	}
	return !matches(`\b(?:setattr|vars|open|exec|eval|fileno|close|modules|__builtins__|__import__|__dict__|daemon|setDaemon|main_thread|settrace|setprofile)\b`, code)
}
