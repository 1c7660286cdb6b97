package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// Parameters returns the list of parameters of each head of the function, as it is written.
func (f *File) Parameters(function *problem.Function) []string {
	var lists []string
	for _, at := range f.heads(function) {
		length := max(strings.IndexByte(f.Code[at:], ')'), 0)
		lists = append(lists, f.Text[at:at+length])
	}
	return lists
}

// fitted returns the edition with the types that the file's function takes.
func (f *File) fitted(e problem.Edition) problem.Edition {
	switch {
	case e.Function.Inferred:
		e.Function = f.withDeclaredTypes(*e.Function)
	case e.Function.AsOnLeetCode:
		e.Function = e.Function.Taking(f.cellsOf(e.Function))
	}
	return e
}

// cellsOf goes by the declared type, and else by what the code compares a cell with.
// Where the judge is known to pass characters, a comparison with the number 1 is the
// solution's mistake, and so is no sign.
func (f *File) cellsOf(function *problem.Function) problem.Scalar {
	const (
		documented = `(?:@param|:type)\b.*`
		characters = `\b(?:char|character|Character|Char|CharArray|byte|uint8|str|[sS]tring)\b`
		numbers    = `\b(?:int|Integer|Int|IntArray|long|Long|LongArray|number)\b`
	)
	var types []string
	for _, list := range f.Parameters(function) {
		withoutSelf := regex.Of(`^\s*self\s*,`).ReplaceAllString(list, "")
		first, _, _ := strings.Cut(withoutSelf, ",")
		types = append(types, first)
	}
	declared := strings.Join(types, " ")
	if !matches(characters+"|"+numbers, declared) {
		grids := regex.Of(documented+`(?:\[\]\[\]|[lL]ist\[[lL]ist\[|Array<Array<).*`).FindAllString(f.Text, 1)
		declared = strings.Join(grids, "")
	}
	// Only where types are checked does a declared number outweigh both the judge and the code.
	mislabelled := f.Language.Syntax.Dynamic && function.Takes(problem.Char) && f.comparesWithCharacters()
	switch {
	case matches(characters, declared), mislabelled:
		return problem.Char
	case matches(numbers, declared):
		return problem.Int32
	case function.Takes(problem.Char), f.comparesWithCharacters():
		return problem.Char
	}
	return problem.Int32
}

// comparesWithCharacters looks for the like of cell == '1', or of LAND = '1', outside comments.
func (f *File) comparesWithCharacters() bool {
	const digit = `["'][01]["']`
	comparison := regex.Of(`(=|\bis|\bnot|\bcase|\bcount\()\s*` + digit + `|` + digit + `\s*[=!](=)`)
	return slices.ContainsFunc(comparison.FindAllStringSubmatchIndex(f.Text, -1), func(at []int) bool {
		return f.Code[max(at[2], at[4])] != ' '
	})
}

// isMethodOfSolution also takes classes such as Solution221.
func (f *File) isMethodOfSolution(function *problem.Function) bool {
	heads := f.heads(function)
	return len(heads) > 0 && matches(`\b(?:class|struct|object)\s+Solution`, f.Code[:heads[len(heads)-1]])
}

// looksLikeLeetCode tells LeetCode's form from that of Programmers, where the name cannot.
func (f *File) looksLikeLeetCode(function *problem.Function) bool {
	switch {
	case f.isMethodOfSolution(function), !function.Inferred && f.cellsOf(function) == problem.Char:
		return true
	case f.Language.Types.Lengths:
		return f.TakesRowLengths(function)
	case f.Language == language.Go:
		return !matches(`(?m)^\s*package\s+main\b`, f.Code)
	}
	return f.Language == language.JavaScript && matches(`\bvar\s+`+regexp.QuoteMeta(function.Name)+`\s*=\s*function\b`, f.Code)
}

// returnedLength finds a parameter through which a function of C gives the length of its result, as on LeetCode.
const returnedLength = `\*\s*return\w+`

// ReturnedDepth returns how many lists deep the result of a function of C is.
func (f *File) ReturnedDepth(function *problem.Function) int {
	lists := f.Parameters(function)
	if lists == nil {
		return 0
	}
	return len(regex.Of(returnedLength).FindAllString(lists[len(lists)-1], 2))
}

// TakesRowLengths reports whether a function of C takes an array of its rows' lengths, and not one length.
func (f *File) TakesRowLengths(function *problem.Function) bool {
	third := 2 // after a list of lists, and its length
	for _, p := range function.Params {
		if p.Type.Depth == 2 {
			break
		}
		third += 1 + p.Type.Depth
	}
	return slices.ContainsFunc(f.Parameters(function), func(list string) bool {
		params := strings.Split(list, ",")
		return third < len(params) && strings.ContainsAny(params[third], "*[")
	})
}

// TakesFlatArray reports whether a function of C has a parameter such as board[][100]. That
// would compile, but read the driver's rows as cells.
func (f *File) TakesFlatArray(function *problem.Function) bool {
	return slices.ContainsFunc(f.Parameters(function), func(list string) bool { return matches(`\]\s*\[`, list) })
}

// likelyEntry returns the one function that seems to take the arguments in place of the
// usual one, or "". Of several it takes the one that no other calls.
func (f *File) likelyEntry(usual *problem.Function) string {
	const gridOrBareName = `\[\]\s*\[\]|\*\s*\*|(?:vector|Array|[lL]ist)\s*[<[].*(?:vector|Array|[lL]ist)|^\s*(?:self\s*,\s*)?\w+\s*$`
	head := regex.Of(strings.ReplaceAll(f.Language.Patterns.Function, "NAME", `(\w+)`))
	var names, uncalled []string
	for _, found := range head.FindAllStringSubmatch(f.Code, -1) {
		other := problem.Function{Name: strings.Join(found[1:], ""), Params: usual.Params}
		fits := slices.ContainsFunc(f.Parameters(&other), func(list string) bool { return usual.Inferred || matches(gridOrBareName, list) })
		hasBody := matches(`\b`+other.Name+`\s*(?:=\s*(?:function\s*)?)?\([^()]*\)\s*(?:[{:]|[-=]>|[\w\[\]*]+\s*\{)`, f.Code)
		isKeyword := slices.Contains(strings.Fields("if for while switch catch main __init__"), other.Name)
		if !fits || !hasBody || isKeyword || slices.Contains(names, other.Name) {
			continue
		}
		names = append(names, other.Name)
		if len(regex.Of(`\b`+other.Name+`\b`).FindAllString(f.Code, 2)) == 1 {
			uncalled = append(uncalled, other.Name)
		}
	}
	switch {
	case len(names) == 1:
		return names[0]
	case len(uncalled) == 1:
		return uncalled[0]
	}
	return ""
}
