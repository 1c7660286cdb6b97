package engine

import (
	"regexp"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
)

// A browserLimit is a failure that the command might not have seen, and so deserves no verdict.
type browserLimit struct {
	cause string
	text  msg.Text
}

func (l *browserLimit) Error() string { return l.text.EN }
func (l *browserLimit) Unwrap() error { return l.text }

type noVerdict struct {
	Kind    string `json:"kind"`
	Cause   string `json:"cause"`
	Message string `json:"message"`
	Command string `json:"command"`

	Translation *noVerdict `json:"translation,omitempty"`
}

func (s *session) noVerdict(limit *browserLimit) *noVerdict {
	text := msg.T("%s The browser's limit stopped the code, which may be right, so there is no verdict. The command can judge it.",
		"%s 브라우저의 한계로 멈춘 것이고 코드는 맞을 수도 있으므로 판정하지 않습니다. gridlock 명령으로는 채점할 수 있습니다.", limit.text)
	out := noVerdict{Kind: "no-verdict", Cause: limit.cause, Message: text.In(s.lang), Command: checkCommand(s.problem, s.language())}
	translation := out
	translation.Message = text.In(s.otherLang())
	out.Translation = &translation
	return &out
}

// blameTheBrowser returns an error in place of another if a reference has met a limit that it would not have under the command.
func (s *session) blameTheBrowser(otherwise error) error {
	limit := s.referenceLimit
	if limit == nil {
		return otherwise
	}
	text := msg.T("The reference cannot answer every input here.", "여기서는 기준 풀이가 일부 입력의 정답을 구하지 못합니다.")
	return &browserLimit{limit.cause, msg.Join(" ", text, limit.text)}
}

// passMeansLittle reports whether a check has passed only for want of right answers.
func (s *session) passMeansLittle(r *report.Report) bool {
	return r.Verdict == verdict.Accepted && r.Given == nil && s.referenceLimit != nil
}

// browserFault returns an error if a run's failure is not the solution's fault.
func (p *program) browserFault(r solution.Request, done jobResult, run solution.Run) error {
	switch {
	case done.Ending == broken:
		return brokenRuntime(done.Stderr)
	case done.Ending == overflowed:
		return p.exhausted("stack", msg.T("The calls go deeper than the browser's stack allows.", "호출이 브라우저의 스택이 허용하는 것보다 깊어집니다."), r)
	case done.Ending == starved && done.GrewOnLine > 0:
		return p.exhausted("memory", msg.T("What line %d adds to has grown to over ten million items, which could crash this tab.",
			"%d번째 줄에서 늘리는 값의 크기가 천만 개를 넘어, 이 탭이 멈출 수 있습니다.", done.GrewOnLine), r)
	case done.Ending == starved:
		return p.exhausted("memory", msg.T("The browser ran out of memory.", "브라우저의 메모리가 모자랐습니다."), r)
	case run.Status != solution.Crashed:
		return nil
	}
	if limit := missingFeature(run.Stderr); limit != nil {
		return limit
	}
	return p.file.OnlyOnLeetCode(p.edition, run.Stderr)
}

// exhausted also shows the input, if it is so small that the code is probably endless on it.
func (p *program) exhausted(cause string, text msg.Text, r solution.Request) error {
	const longestShown = 120
	if input := string(p.edition.Text(r.Input)); len(input) <= longestShown {
		shown := strings.ReplaceAll(strings.TrimSpace(input), "\n", " / ")
		text = msg.T("%s It happens on a tiny input (%s), so look for a recursion or a loop that never ends.",
			"%s 아주 작은 입력(%s)에서 그랬으니 끝나지 않는 재귀나 반복문이 있는지 살펴보세요.", text, shown)
	}
	return &browserLimit{cause, text}
}

// missingFeature looks in a crash's message for something that a browser does not have.
func missingFeature(message string) *browserLimit {
	const (
		module = `No module named '([^'.]+)|The module '([^'.]+)|Cannot find module '([^']+)'|NotInBrowser: (\S+)|module '(os|signal|time)' has no attribute '(?:fork|sched_\w+|alarm|setitimer|thread_time\w*)'`
		thread = `can't start new thread|setting stack size not supported`
		word   = `too large to convert to C (?:ssize_t|long)|cannot fit 'int' into an index-sized|0 <= x <= sys\.maxsize`
		system = `\[Errno (?:52|138)\]|emscripten does not support`
	)
	switch found := regexp.MustCompile(module).FindStringSubmatch(message); {
	case found != nil:
		name := msg.Printable(msg.Clip(strings.Join(found[1:], ""), 80))
		return &browserLimit{"module", msg.T("The code uses %s, which is missing here. Is the name spelled right?", "코드에 쓰인 %s 모듈이나 기능이 여기에는 없습니다. 이름은 맞게 썼나요?", name)}
	case regexp.MustCompile(thread).MatchString(message):
		return &browserLimit{"module", msg.T("The code starts a thread, and Python in a browser has none.", "코드가 스레드를 쓰는데, 브라우저의 Python에는 스레드가 없습니다.")}
	case regexp.MustCompile(word).MatchString(message):
		return &browserLimit{"runtime", msg.T("The code gives a library a number past 2^31, and Python in a browser has only 32 bits for that.",
			"코드가 2^31을 넘는 수를 라이브러리에 넘기는데, 브라우저의 Python은 그런 값을 32비트까지만 다룹니다.")}
	case regexp.MustCompile(system).MatchString(message):
		return &browserLimit{"module", msg.T("The code needs a feature of the operating system.", "코드에 운영체제의 기능이 필요합니다.")}
	}
	return nil
}

func noModules() error {
	return &browserLimit{"module", msg.T("Here JavaScript can use require, but not import or export.", "여기서는 JavaScript의 require는 쓸 수 있지만 import와 export는 쓸 수 없습니다.")}
}

func brokenRuntime(reason string) error {
	return &browserLimit{"runtime", msg.T("The code could not be run here (%s).", "여기서는 코드를 실행하지 못했습니다(%s).", msg.Printable(msg.Clip(reason, 200)))}
}
