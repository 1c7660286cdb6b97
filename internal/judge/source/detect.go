package source

import (
	"regexp"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// Edition returns the edition that the file was written for, among those of a style.
func (f *File) Edition(editions []problem.Edition, style problem.Style) (problem.Edition, error) {
	called, hasFunction := f.calledEdition(editions)
	stdin, takesStdin := problem.FirstInStyle(editions, problem.StdinStyle)
	usual, takesFunction := problem.FirstInStyle(editions, problem.FunctionStyle)
	var refusal msg.Text
	switch {
	case style == problem.StdinStyle && !takesStdin:
		refusal = usual.OnlyStyle()
	case style != problem.StdinStyle && hasFunction && f.hasOnlyTestMain(called):
		return called, nil
	case style == problem.StdinStyle, style == problem.AnyStyle && takesStdin && f.readsInput(hasFunction):
		return stdin, nil
	case hasFunction:
		return called, nil
	case style == problem.FunctionStyle && takesFunction, !takesStdin:
		refusal = msg.T("found no function %s", "%s 함수가 없습니다", usual.Function)
	case style == problem.FunctionStyle:
		refusal = stdin.OnlyStyle()
	case takesFunction:
		refusal = msg.T("found no function %s, and the file does not seem to read standard input (--style stdin runs it anyway)",
			"%s 함수가 없고 표준 입력을 읽는 부분도 보이지 않습니다(--style stdin을 주면 그대로 실행합니다)", usual.Function)
	default:
		refusal = msg.T("the file does not seem to read standard input, as this problem needs (--style stdin runs it anyway)",
			"표준 입력을 읽는 부분이 보이지 않습니다. 이 문제는 표준 입력을 읽어야 합니다(--style stdin을 주면 그대로 실행합니다)")
	}
	if !stdin.NoFunction.IsZero() {
		refusal = msg.Join("; ", refusal, stdin.NoFunction)
	}
	if style != problem.StdinStyle && takesFunction {
		if name := f.likelyEntry(usual.Function); name != "" && usual.Function.Inferred {
			refusal = msg.T("%s; to call %s, give --entry %[2]s", "%s. %s 함수를 호출하려면 --entry %[2]s 옵션을 주세요", refusal, name)
		} else if name != "" {
			refusal = msg.T("%s; to call %s, give --entry %[2]s, and --against FILE if it solves another problem",
				"%s. %s 함수를 호출하려면 --entry %[2]s 옵션을 주고, 다른 문제의 풀이라면 --against FILE도 함께 주세요", refusal, name)
		}
	}
	return problem.Edition{}, refusal
}

// hasOnlyTestMain reports whether the file is LeetCode's class, whatever a main beside it reads.
func (f *File) hasOnlyTestMain(called problem.Edition) bool {
	mainIsApart := f.Language.Patterns.Main != "" || strings.Contains(f.Text, "__main__")
	return called.Judge == problem.LeetCode && mainIsApart && f.isMethodOfSolution(called.Function)
}

// HasFunction reports whether the file defines the function of any of the editions.
func (f *File) HasFunction(editions []problem.Edition) bool {
	_, found := f.calledEdition(editions)
	return found
}

func (f *File) calledEdition(editions []problem.Edition) (problem.Edition, bool) {
	var called problem.Edition
	for _, e := range editions {
		switch e = f.withName(e); {
		case e.Function == nil || f.heads(e.Function) == nil:
		case called.Function == nil:
			called = e
		case called.Function.Name == e.Function.Name && called.Function.AsOnLeetCode && e.Judge == problem.LeetCode:
			// --entry gave both editions one name.
			if !e.Function.Takes(problem.Unknown) && !e.Function.Inferred || f.looksLikeLeetCode(e.Function) {
				called = e
			}
		}
	}
	if called.Function == nil {
		return called, false
	}
	return f.fitted(called), true
}

// readsInput sees through the leftovers of a template in a file that has the
// function: a reader that is named but never used, or that no main could reach.
func (f *File) readsInput(hasFunction bool) bool {
	p, code := f.Language.Patterns, f.Code
	if hasFunction && p.Main != "" && !matches(p.Main, code) {
		return false
	}
	if hasFunction && p.Alias != "" {
		alias := regex.Of(p.Alias)
		code = alias.ReplaceAllString(code, "")
		for _, found := range alias.FindAllStringSubmatch(f.Code, -1) {
			name := strings.Join(found[1:], "")
			if name != "" && matches(`(?:^|[^.\w])`+name+`\b`, code) {
				return true
			}
		}
	}
	return matches(p.ReadsInput, code) || matches(p.NamesInput, f.Text)
}

// heads finds the functions of that name and number of parameters. It returns where their parameters start.
func (f *File) heads(function *problem.Function) []int {
	var found []int
	want := len(function.Params)
	for _, p := range function.Params {
		if f.Language.Types.Lengths {
			want += p.Type.Depth // its lengths follow a list
		}
	}
	pattern := strings.ReplaceAll(f.Language.Patterns.Function, "NAME", regexp.QuoteMeta(function.Name))
	for _, head := range regex.Of(pattern).FindAllStringIndex(f.Code, -1) {
		if strings.HasSuffix(f.Code[:head[0]+1], "return") {
			continue // a call
		}
		params := f.Code[head[1]:]
		if f.Code[head[1]-1] != '(' { // a lambda or an arrow, without brackets
			params = params[:max(strings.IndexAny(params, ":="), 0)] + ")"
		}
		if least, most := arity(params); least <= want && want <= most {
			found = append(found, head[1])
		}
	}
	return found
}

// ClassOf returns the C++ class that has the function as a method. It returns "" if
// the file has a free function that fits, whatever classes it has too.
func (f *File) ClassOf(function *problem.Function) string {
	classHead := regex.Of(`\b(?:class|struct)\s+(\w+)[^;(){}]*$`)
	qualified := regex.Of(`::\w+\s*\($`)
	class := ""
	for _, at := range f.heads(function) {
		brace := openBrace(f.Code[:at])
		if brace < 0 && !qualified.MatchString(f.Code[:at]) {
			return ""
		}
		if found := classHead.FindStringSubmatch(f.Code[:max(brace, 0)]); found != nil && (class == "" || found[1] == "Solution") {
			class = found[1]
		}
	}
	return class
}

// openBrace returns the offset of the last brace that the code leaves open, or -1.
func openBrace(code string) int {
	closed := 0
	for i := len(code) - 1; i >= 0; i-- {
		switch {
		case code[i] == '}':
			closed++
		case code[i] == '{' && closed == 0:
			return i
		case code[i] == '{':
			closed--
		}
	}
	return -1
}

// arity counts the parameters that code starts with. If their list never ends,
// any number will do, and the compiler gets to name the fault.
func arity(code string) (least, most int) {
	const many = 1 << 10
	depth, start := 0, 0
	for i, r := range code {
		switch {
		case strings.ContainsRune("([{<", r):
			depth++
		case depth > 0 && strings.ContainsRune(")]}>", r):
			depth--
		case depth == 0 && (r == ',' || r == ')'):
			switch param := strings.TrimSpace(code[start:i]); {
			case param == "", param == "self", param == "void", param == "/", param == "*":
			case strings.Contains(param, "*") && matches(returnedLength, param):
			case strings.HasPrefix(param, "*"), strings.HasPrefix(param, "..."):
				most = many
			case strings.Contains(param, "="):
				most++
			default:
				least, most = least+1, most+1
			}
			if r == ')' {
				return least, most
			}
			start = i + 1
		}
	}
	return 0, many
}
