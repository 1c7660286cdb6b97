package judge

import (
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/show/report"
)

// tinyInput is the length of an input that no right solution could be slow on.
const tinyInput = 100

// hints point at the likely cause of a failure that no mistake explains.
func hints(r *report.Report, info solution.Info) []msg.Notice {
	var list []msg.Notice
	if info.UnusedFunction && r.Cases == 1 {
		list = append(list, msg.Notice{ID: "unused-function", Text: msg.T(
			"The file reads standard input, so it ran as a program. To test its solution function instead, add --style function.",
			"파일이 표준 입력을 읽기 때문에 프로그램으로 실행했습니다. solution 함수를 검사하려면 --style function을 붙이세요.")})
	}
	f := r.Failure
	ranOut := f.Run.Overflow || r.Verdict == verdict.TimeLimit || r.Verdict == verdict.MemoryLimit
	if ranOut && f.Replay == "" && len(f.Input) < tinyInput {
		list = append(list, msg.Notice{ID: "never-ends", Text: msg.T(
			"The input is tiny, so look for a loop or a recursion that never ends, or for a huge array.",
			"입력이 아주 작으니 끝나지 않는 반복문이나 재귀, 지나치게 큰 배열이 있는지 살펴보세요.")})
	}
	return list
}
