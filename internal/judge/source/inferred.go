package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/regex"
)

// A folder's tests show only so much of a function: 7 may be an int or a long, and "a" a
// string or a char. The rest is read from the solution.

// withName gives a function that has no name that of the file's own, if it is LeetCode's.
func (f *File) withName(e problem.Edition) problem.Edition {
	if e.Function == nil || e.Function.Name != "" {
		return e
	}
	named := *e.Function
	named.Name = f.likelyEntry(e.Function)
	e.Function = nil
	if named.Name != "" && !f.readsInput(false) && (f.Language.Types.Lengths || f.looksLikeLeetCode(&named)) {
		e.Function = &named
	}
	return e
}

// withDeclaredTypes gives a function the types that a file of C or C++ declares. The
// drivers of the other languages see those as they run.
func (f *File) withDeclaredTypes(function problem.Function) *problem.Function {
	lists := f.Parameters(&function)
	if f.Language.Runtime != problem.Native || lists == nil {
		return &function
	}
	declared := strings.Split(lists[len(lists)-1], ",")
	function.Params = slices.Clone(function.Params)
	for i := 0; i < len(function.Params) && len(declared) > 0; i++ {
		t, text := &function.Params[i].Type, declared[0]
		if f.Language.Types.Lengths {
			declared = declared[min(1+t.Depth, len(declared)):] // its lengths follow a list
		} else {
			declared = declared[1:]
			t.Depth = max(t.Depth, len(regex.Of(`\bvector\b`).FindAllString(text, -1)))
		}
		isNumber := t.Scalar <= problem.Double
		switch {
		case matches(`\bstring\b`, text), matches(`\bchar\b`, text) && strings.Count(text, "*")+strings.Count(text, "[") > t.Depth:
			t.Scalar = problem.String
		case matches(`\bchar\b`, text) && t.Scalar == problem.String:
			t.Scalar = problem.Char
		case matches(`\bdouble\b`, text) && isNumber:
			t.Scalar = problem.Double
		case matches(`\b(?:long|int64_t|ll)\b`, text) && isNumber:
			t.Scalar = max(t.Scalar, problem.Int64)
		}
	}
	return &function
}

// RefuseOtherTypes returns an error for a function whose arguments or result JSON does not
// show as they are. It would fail through no fault of its own.
func (f *File) RefuseOtherTypes(function *problem.Function) error {
	if function == nil || !function.Inferred {
		return nil
	}
	name := regexp.QuoteMeta(function.Name)
	head := `(?m)^.*\b` + name + `\s*\(.*$|(?:@param|@return|:type|:rtype)\b.*`
	for _, line := range regex.Of(head).FindAllString(f.Text, -1) {
		if matches(`\b(?:List|Tree)Node\b`, line) {
			return msg.T("%s takes or returns linked nodes, which gridlock cannot make from a test", "%s 함수는 연결된 노드를 주고받는데, gridlock은 테스트에서 노드를 만들 수 없습니다", function.Name)
		}
	}
	if function.AsOnLeetCode && matches(`\bvoid\s+`+name+`\b|\b`+name+`\(.*\)\s*->\s*None|Do not return anything`, f.Text) {
		return msg.T("%s changes its argument in place, and gridlock compares only what is returned", "%s 함수는 인자를 직접 바꾸는데, gridlock은 돌려준 값만 비교합니다", function.Name)
	}
	return nil
}
