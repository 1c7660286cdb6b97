package source

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/regex"
)

// The patterns by which a statement's names are found. Each has names in its groups.
const (
	name    = `[\pL_$][\pL\pN_$]*`
	targets = `[(\[{]?` + name + `(?:[ \t]*,[ \t]*[(*]?` + name + `\)?)*,?[ \t]*[)\]}]?` // a, (b, c)
	start   = `(?:^|[;{])[ \t]*`                                                         // of a simple statement
	typed   = `(?:[\w.:<>\[\]]+[ \t*&]+)`                                                // a keyword or a type before a name

	isFunction = `\A\s*(?:@|(?:async |export )?(?:def|class|function|fun|func)\b|` + typed + `+` + name + `\s*\([^()]*\)\s*\{|` +
		typed + `?` + name + `\s*=\s*(?:lambda\b|function\b|(?:\([^()]*\)|` + name + `)\s*=>))`
	functionName = `\A\s*(?:@.*\n)*` + typed + `*?(` + name + `)\s*(?:[(={]|:\s|extends\b)`
	imported     = `(?m)` + start + `(?:from\s+\S+\s+)?import\s+(\([^)]*\)|[^;\n]*)`
	assigned     = `(?m)` + start + `((?:` + targets + `[ \t]*(?::[^=\n]*)?=[ \t]*)+)[^=>]`
	declared     = `(?m)(?:\b(?:let|const|var|val)\s+(` + targets + `)(?:[^;\n]*?,\s*(` + name + `)\s*=[^=>])*)`
	declaredInC  = `\A\s*` + typed + `+(` + name + `)\s*[\[=;,{](?:.*?,\s*(` + name + `)\s*[\[=;,])*`
	looped       = `\bfor\s+(` + targets + `)\s+in\b|\bas\s+(` + name + `)|(` + name + `)\s*:=`
	parameters   = `\b(?:def|function|fun|func)\b\s*(` + name + `)?\s*\(([^)]*)\)|\blambda\b([^:]*):|(\([^()]*\)|` + name + `)\s*=>`
	global       = `\bglobal\s+(` + targets + `)`
	stored       = `(?:^|[^.\w])(` + name + `)(?:(?:\[.*\]|\.\w+)+\s*[-+*/%|&^]*=[^=]|\s*[-+*/%|&^]+=|(?:\[.*\])?\.` +
		`(?:append\w*|extend|insert|add|update|set\w*|put|push|pop\w*|remove|clear|sort|reverse|fill)\()`

	typeOrDefault = `:[^=,]*|=[^=,]*(?:,|$)` // after a name that is bound

	// What has an effect that no name shows.
	alwaysNeeded = `\A\s*(?:#|using\b|package\b|typedef\b|from\s+__future__|from\s+\S+\s+import\s+\*)|\A\s*(?:import sys\s*;\s*)?(?:sys\.)?setrecursionlimit\b`
)

// findNames says which names the statement sets and uses.
func (s *statement) findNames() {
	l := s.Language
	has := func(pattern string) bool { return matches(pattern, s.Code) }
	find := func(patterns ...string) (names []string) {
		for _, pattern := range patterns {
			for _, found := range regex.Of(pattern).FindAllStringSubmatch(s.Code, -1) {
				names = append(names, namesIn(regex.Of(typeOrDefault).ReplaceAllString(strings.Join(found[1:], ","), " "))...)
			}
		}
		return names
	}
	s.isFunction = has(isFunction)
	s.alwaysNeeded = has(alwaysNeeded) || !l.Syntax.Dynamic && has(`\A\s*import\b`)
	s.reads, s.prints = s.readsInput(false), has(prints)
	s.uses, s.changes = namesIn(s.Code), find(stored)
	if l == language.Python { // the names in an f-string
		s.uses = append(s.uses, namesIn(strings.Join(regex.Of(`\bf["'].*\}`).FindAllString(s.Text, -1), " "))...)
	}
	if s.isFunction {
		own, outer := find(parameters, declared), find(assigned)
		if l.Syntax.NoDeclarations {
			own, outer = slices.Concat(own, outer, find(looped, imported)), find(global)
			own = without(own, outer)
		}
		s.defines, s.changes = find(functionName), append(s.changes, outer...)
		s.uses = without(s.uses, slices.Concat(own, s.defines))
		return
	}
	set := find(assigned, declared, imported)
	if !l.Syntax.Dynamic {
		set = append(set, find(declaredInC)...)
	}
	if has(`\A\s*(?:for|while|if|try|with)\b`) { // it may not run
		counters := find(looped, declared)
		s.changes, s.uses = slices.Concat(s.changes, without(set, counters)), without(s.uses, counters)
		return
	}
	s.defines = set
	for _, defined := range set { // its first mention is no use
		if i := slices.Index(s.uses, defined); i >= 0 {
			s.uses = slices.Delete(s.uses, i, i+1)
		}
	}
}

// namesIn lists the variables that code mentions. A field, a method and a keyword are none.
func namesIn(code string) []string {
	return slices.DeleteFunc(regex.Of(`[.\d]?`+name).FindAllString(strings.ReplaceAll(code, "...", " "), -1), func(word string) bool {
		return word[0] == '.' || word == "as" || word == "from"
	})
}
