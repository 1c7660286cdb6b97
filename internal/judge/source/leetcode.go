package source

import (
	_ "embed" // the Python module
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// LeetCode imports the library's common names for a solution. Nothing here moves a line.

// PythonSite is the text of a Python module. Its class Site gives a solution those names.
//
//go:embed leetcode.py
var PythonSite string

// AsSubmitted returns a file of a compiled language as LeetCode would build it: with one
// class Solution, and with its imports. The headers of C and C++ are left to the compiler.
func (f *File) AsSubmitted(function *problem.Function) *File {
	site := f.Language.LeetCode
	if site.OneClass {
		f = f.withOneSolution(function)
	}
	imports, end := f.usedPackages(site.Packages)
	imports += site.Imports
	for _, extra := range site.Extras {
		if matches(extra.When, f.Code) && !matches(extra.Unless, f.Code) {
			imports, end = imports+extra.Import, end+extra.Code
		}
	}
	if imports+end == "" {
		return f
	}
	return f.inserting(imports, end)
}

// withOneSolution blanks every class Solution but the last that has the function.
// People keep all their submissions in one file.
func (f *File) withOneSolution(function *problem.Function) *File {
	var classes [][2]int
	for _, at := range regex.Of(`(?:\b(?:public|final)\s+)*\bclass\s+Solution\s*\{`).FindAllStringIndex(f.Code, -1) {
		if openBrace(f.Code[:at[0]]) < 0 {
			classes = append(classes, [2]int{at[0], at[1] + untilClosed(f.Code[at[1]:])})
		}
	}
	if len(classes) < 2 {
		return f
	}
	heads, text, kept := f.heads(function), f.Text, false
	for _, class := range slices.Backward(classes) {
		from, to := class[0], class[1]
		if !kept && slices.ContainsFunc(heads, func(at int) bool { return from < at && at < to }) {
			kept = true
			continue
		}
		text = text[:from] + Blank(text[from:to]) + text[to:]
	}
	return f.Edited(text)
}

// untilClosed returns the length of code up to and with the brace that closes an open one.
func untilClosed(code string) int {
	open := 1
	for i, c := range code {
		switch c {
		case '{':
			open++
		case '}':
			open--
		}
		if open == 0 {
			return i + 1
		}
	}
	return len(code)
}

// inserting puts imports on the line of the package, or else before all code.
func (f *File) inserting(imports, end string) *File {
	header := regex.Of(`\A(?:\s*@file:.*\n)*(?:\s*package\s+[^\s;]+([ \t]*;)?)?`).FindStringSubmatchIndex(f.Code)
	at := header[1]
	if unended := at > 0 && f.Code[at-1] != '\n' && header[2] < 0; unended {
		imports = "; " + imports
	}
	return f.Edited(f.Text[:at] + imports + f.Text[at:] + end)
}

// usedPackages returns Go's imports for those that the code seems to lack, and a use
// of each, since what looks like a package may be a variable.
func (f *File) usedPackages(packages string) (imports, uses string) {
	for known := range strings.FieldsSeq(packages) {
		path, member, _ := strings.Cut(known, ".")
		name := path[strings.LastIndex(path, "/")+1:]
		isUsed := matches(`(?:^|[^.\w])`+name+`\.[A-Z]`, f.Code)
		isTaken := matches(`(?m)^(?:type|func|var|const)\s+`+name+`\b`, f.Code) ||
			matches(`(?m)^\s*(?:import\s*\(?\s*)?"(?:\S*/)?`+name+`(?:/v\d)?"`, f.Text)
		if isUsed && !isTaken {
			imports += `import "` + path + `"; `
			uses += "\nvar _ = " + name + "." + member
		}
	}
	return imports, uses
}

// Site returns the version of Python in which LeetCode runs a file, as [PythonSite] takes
// it, or "" if the file gets no such surroundings. The site's plain "Python" is Python 2.
func (f *File) Site(e problem.Edition) string {
	const (
		old    = `\b(?:xrange|maxint|iteritems|itervalues|has_key)\b|\(object\)|:rtype`
		recent = `\)\s*->|:=|\bnonlocal\b|\bf["']|cache\b(?:\(.*\))?\n\s*def|\bmath\.(?:inf|gcd|isqrt)\b|\b(?:accumulate|pairwise)\(|\bList\[\w+(?:\[\w+\])?\]\s*[,)]`
	)
	switch {
	case f.Language != language.Python || e.Function == nil || !e.Function.AsOnLeetCode:
		return ""
	case matches(old, f.Text) && !matches(recent, f.Text):
		return "python2"
	}
	return "python3"
}

// OnlyOnLeetCode returns an error if a failure's output shows that the file needs what
// LeetCode has, and we lack: one of the packages that it installs, or all of Python 2.
func (f *File) OnlyOnLeetCode(e problem.Edition, output string) error {
	const (
		packaged = `ReferenceError: (_|Queue|Deque|(?:Min|Max)?PriorityQueue) is not defined|NameError: name '(Sorted(?:List|Set|Dict))'|error: .*(UT_hash_handle)`
		printing = `Missing parentheses in call to 'print'`
		python2  = `TabError|leading zeros|invalid decimal literal|parameters cannot be parenthesized|multiple exception types|` +
			"[<][>].*\\n.*\\nSyntaxError|`.*\\n.*\\nSyntaxError|" +
			`TypeError: .*(?:'range'|dict_keys|dict_values|dict_items|not supported between|'cmp'|sort\w*(?:\(\))? (?:takes|expected))|` +
			`AttributeError: (?:module|'(?:range|dict_\w+)')|has no attribute '(?:iter\w+|has_key|view\w+|decode|next)'|` +
			`NameError: name '(?:cmp|unicode|unichr|basestring|intern|apply)'|No module named '(?:Queue|sets|cStringIO)'|cannot import name|` +
			`RuntimeError: dictionary changed size`
	)
	if e.Function == nil || !e.Function.AsOnLeetCode {
		return nil
	}
	if found := regex.Of(packaged).FindStringSubmatch(output); found != nil {
		return msg.T("the solution uses %s, which LeetCode takes from a package outside the standard library: install and import that, or do without it",
			"풀이에 쓰인 %s 이름은 LeetCode가 표준 라이브러리가 아닌 패키지에서 가져옵니다. 그 패키지를 설치해 불러오거나 쓰지 않도록 고치세요", strings.Join(found[1:], ""))
	}
	if matches(printing, output) || f.Site(e) == "python2" && matches(python2, output) {
		last := output[strings.LastIndex(strings.TrimSpace(output), "\n")+1:]
		return msg.T(`the file is written for LeetCode's "Python", which is Python 2, and fails here on what Python 3 has changed (%s): rewrite that for Python 3`,
			`LeetCode의 "Python", 즉 Python 2로 쓴 풀이인데 Python 3에서 달라진 부분 때문에 실행하지 못했습니다(%s). 그 부분을 Python 3에 맞게 고치세요`,
			msg.Printable(msg.Clip(strings.TrimSpace(last), 160)))
	}
	return nil
}
