package observe

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/regex"
)

// A Fact is something that was seen on some lines.
type Fact struct {
	Lines []int
	Text  msg.Text

	event edits.Event
	// isError is set if no right program does this. Others, such as a negative index in Python, may be meant.
	isError bool
}

func (f Fact) isSame(other Fact) bool {
	return f.event == other.event && slices.Equal(f.Lines, other.Lines)
}

// ofProbe returns no lines if the probe tells no fact. Before is the line that ran last.
func ofProbe(p edits.Probe, before int, detail string, l *language.Language) Fact {
	f := Fact{Lines: []int{p.Line}, event: p.Tells}
	subject := msg.Printable(msg.Clip(p.Subject, 40))
	first, second, _ := strings.Cut(msg.Printable(msg.Clip(detail, 60)), " ")
	switch p.Tells {
	case edits.BadIndex:
		f.Text = msg.T("Here %s gets the index %s, and its length is %s.", "여기서 %[1]s의 길이는 %[3]s인데 인덱스는 %[2]s입니다.", subject, first, second)
		if l.Syntax.IndexWraps && strings.HasPrefix(first, "-") {
			f.Text = msg.T("Here %s gets the index %s. That is no error: it counts from the end.", "여기서 %s의 인덱스가 음수(%s)입니다. 에러가 나지 않고 뒤에서부터 셉니다.", subject, first)
		}
	case edits.BadStore:
		f.isError = true
		switch {
		case second != "":
			f.Text = msg.T("Here %s gets %s, which its type cannot hold, and so it becomes %s.", "여기서 %s에 넣는 값(%s)이 자료형의 범위를 넘어 다른 값(%s)이 됩니다.", subject, first, second)
		case first == "NaN":
			f.Text = msg.T("Here %s becomes NaN: a value that it is made of is undefined, or no number.", "여기서 %s의 값이 NaN이 됩니다. 계산에 쓴 값이 undefined이거나 수가 아닙니다.", subject)
		default:
			f.Text = msg.T("Here %s becomes %s. Past 2^53, a number is no longer exact.", "여기서 %s의 값(%s)이 2^53을 넘어 정확하지 않게 됩니다.", subject, first)
		}
	case edits.Overflows:
		return overflow(p.Line, first+" "+second, "int")
	case edits.Catches:
		f.Lines = slices.Compact(slices.Sorted(slices.Values([]int{before, p.Line})))
		f.Text = msg.T("An exception is caught here, and the rest of what was tried is skipped.", "여기서 예외를 잡고 넘어가므로 try 안의 나머지는 실행되지 않습니다.")
		if first != "" {
			f.Text = msg.Join(": ", msg.Raw(first), f.Text)
		}
	case edits.ReadFails:
		f.isError = true
		f.Text = msg.T("This read fails: the input has ended, or does not have what it expects.", "여기서 입력을 읽는 데 실패합니다. 입력이 이미 끝났거나 읽으려는 형식과 다릅니다.")
	case edits.OpensFile:
		f.isError = true
		f.Text = msg.T("Here the program turns to a file of its own. A judge has only standard input and output.", "여기서 입출력을 파일로 돌립니다. 채점 사이트는 표준 입출력만 씁니다.")
	case edits.FallsOff:
		f.isError = l.Syntax.UncheckedIndex
		f.Text = msg.T("After this, %s reaches its end without a return, and so gives no value.", "이 부분이 끝나면 %s 함수가 return 없이 끝나서 값을 돌려주지 않습니다.", subject)
		if p.Other > 0 {
			f.Lines = append(f.Lines, p.Other)
			f.Text = msg.T("On line %d, %s reaches its end without a return, so the call on line %d gets no value.",
				"%d번째 줄이 끝나면 %s 함수가 return 없이 끝나서, %d번째 줄의 호출은 값을 받지 못합니다.", p.Line, subject, p.Other)
		}
	case edits.ReadsUnset:
		f.isError, f.Lines = true, slices.Compact([]int{p.Line, p.Other})
		f.Text = msg.T("On line %d, %s is read before anything has set it, so it may hold any value.",
			"%d번째 줄에서 %s에 값을 넣기 전에 읽습니다. 아무 값이나 들어 있을 수 있습니다.", p.Line, subject)
	default:
		f.Lines = nil
	}
	return f
}

// ofSanitizer reads what UndefinedBehaviorSanitizer says.
func ofSanitizer(line int, says string) Fact {
	if found := regex.Of(`integer overflow: (.*) cannot be represented in type '([\w ]+)'`).FindStringSubmatch(says); found != nil {
		return overflow(line, msg.Printable(found[1]), found[2])
	}
	if found := regex.Of(`index (-?\d+) out of bounds for type '([^']*)'`).FindStringSubmatch(says); found != nil {
		text := msg.T("Here the index %s lies outside an array of the type %s.", "여기서 인덱스(%s)가 %s 배열의 범위를 벗어납니다.", found[1], msg.Printable(found[2]))
		return Fact{Lines: []int{line}, Text: text, event: edits.BadIndex, isError: true}
	}
	return Fact{}
}

func overflow(line int, operation, ofType string) Fact {
	text := msg.T("Here %s overflows: it is too large for %s.", "여기서 오버플로가 납니다. %s의 결과가 %s 범위를 넘습니다.", operation, ofType)
	return Fact{Lines: []int{line}, Text: text, event: edits.Overflows, isError: true}
}

// ofAddress reads what AddressSanitizer says. It also tells where a checked container gave up.
func ofAddress(line int, kind, stderr string) Fact {
	f := Fact{Lines: []int{line}, event: edits.BadIndex, isError: true}
	switch {
	case strings.HasSuffix(kind, "buffer-overflow"), strings.HasSuffix(kind, "buffer-underflow"), regex.Of(`Assertion '.*size\(\)' failed`).MatchString(stderr):
		f.Text = msg.T("Here an index lies outside its array.", "여기서 인덱스가 배열의 범위를 벗어납니다.")
	case regex.Of(`Assertion '!.*empty\(\)' failed`).MatchString(stderr):
		f.Text = msg.T("Here an item is taken from a container that is empty.", "여기서 비어 있는 컨테이너의 원소를 꺼냅니다.")
	default:
		f.Lines = nil
	}
	return f
}
