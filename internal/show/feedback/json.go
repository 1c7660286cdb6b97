package feedback

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// NoticeJSON is a mistake, a warning or a hint.
type NoticeJSON struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// TimingJSON is what one case took.
type TimingJSON struct {
	Case    string  `json:"case"`
	Seconds float64 `json:"seconds"`
	Bytes   int64   `json:"bytes,omitempty"`
}

// JSON is a report as programs read it. Its fields are promised for good.
type JSON struct {
	Problem  string          `json:"problem"`
	Verdict  verdict.Verdict `json:"verdict"`
	Cases    int             `json:"cases"`
	Seed     uint64          `json:"seed"`
	Input    *string         `json:"input"`
	Expected *string         `json:"expected"`
	Got      *string         `json:"got"`
	Mistake  *NoticeJSON     `json:"mistake"`
	Warnings []NoticeJSON    `json:"warnings"`
	Replay   string          `json:"replay,omitempty"`
	Lesson   string          `json:"lesson,omitempty"`
	Language string          `json:"language,omitempty"`
	Style    problem.Style   `json:"style,omitempty"`
	Prints   string          `json:"prints,omitempty"`
	Stderr   string          `json:"stderr,omitempty"`
	Slowest  TimingJSON      `json:"slowest,omitzero"`

	Judge    problem.Judge `json:"judge,omitempty"`
	Confined bool          `json:"confined"`
	Hints    []NoticeJSON  `json:"hints"`
	Pattern  *PatternJSON  `json:"pattern"`
	Where    *WhereJSON    `json:"where"`
	Growth   *GrowthJSON   `json:"growth"`
	Given    []GivenJSON   `json:"given,omitempty"`
	// Fix is absent unless it was asked for, and then null or a string.
	Fix **Diff `json:"fix,omitempty"`
}

// GivenJSON is a [report.GivenCase].
type GivenJSON struct {
	Case     string          `json:"case"`
	Verdict  verdict.Verdict `json:"verdict"`
	Expected string          `json:"expected"`
	Got      *string         `json:"got"`
	Prints   string          `json:"prints"`
	Stderr   string          `json:"stderr"`
}

// PatternJSON is a [report.Pattern].
type PatternJSON struct {
	Text    string       `json:"text"`
	With    report.Tally `json:"with"`
	Without report.Tally `json:"without"`
}

// WhereJSON is a [report.Where].
type WhereJSON struct {
	Lines []int        `json:"lines"`
	Cells []int        `json:"cells,omitempty"` // of a notebook, one for each line
	Basis report.Basis `json:"basis"`
	Text  string       `json:"text"`
}

// GrowthJSON is a [report.Growth].
type GrowthJSON struct {
	Exponent float64 `json:"exponent"`
	Text     string  `json:"text"`
}

// NewJSON renders the report for a program.
func NewJSON(r *report.Report, lang msg.Lang) JSON {
	out := JSON{
		Problem: r.Problem, Judge: r.Judge, Verdict: r.Verdict, Cases: r.Cases, Seed: r.Seed, Language: r.Language, Style: r.Style,
		Warnings: notices(r.Warnings, lang), Hints: notices(advice(r), lang), Lesson: lessonCommand(r), Stderr: r.Compiler, Confined: r.Confined,
		Slowest: TimingJSON{r.Slowest.Case, r.Slowest.Time.Round(time.Microsecond).Seconds(), r.Slowest.Memory},
	}
	if r.Failure != nil {
		out.addFailure(r.Failure)
	}
	out.addGiven(r)
	if len(r.Mistakes) > 0 {
		out.Mistake = &notices(r.Mistakes, lang)[0]
	}
	if p := r.Pattern; p != nil {
		out.Pattern = &PatternJSON{p.Text.In(lang), p.With, p.Without}
	}
	if w := r.Where; w != nil {
		out.Where = &WhereJSON{Basis: w.Basis, Text: w.Text.In(lang)}
		for _, place := range w.Places {
			out.Where.Lines = append(out.Where.Lines, place.Line)
			if place.Cell > 0 {
				out.Where.Cells = append(out.Where.Cells, place.Cell)
			}
		}
	}
	if g := r.Growth; g != nil {
		out.Growth = &GrowthJSON{g.Exponent, g.Text.In(lang)}
	}
	if r.FixWanted {
		out.Fix = new(*Diff)
		if r.Fix != "" {
			*out.Fix = new(Diff(r.Fix))
		}
	}
	return out
}

// advice lists every piece of advice that has no field of its own.
func advice(r *report.Report) []msg.Notice {
	list := slices.Concat(r.Mistakes, r.Hints)
	if next := nextAction(r); !next.IsZero() {
		list = append(list, msg.Notice{ID: "next", Text: next})
	}
	return list
}

// notices is never nil, so that it prints as a list.
func notices(list []msg.Notice, lang msg.Lang) []NoticeJSON {
	out := []NoticeJSON{}
	for _, n := range list {
		out = append(out, NoticeJSON{n.ID, n.Text.In(lang)})
	}
	return out
}

// addGiven also makes the report's prints whole: those of the failing case, or else of all.
func (j *JSON) addGiven(r *report.Report) {
	for _, c := range r.Given {
		given := GivenJSON{Case: c.Name, Verdict: c.Verdict, Prints: c.Run.Prints, Stderr: c.Run.Stderr}
		given.Expected, given.Got = shownAnswers(c.Expected, c.Run)
		j.Given = append(j.Given, given)
		if r.Failure == nil {
			j.Prints += c.Run.Prints
		} else {
			j.Prints = r.Failure.Run.Prints
		}
	}
}

func (j *JSON) addFailure(f *report.Failure) {
	expected, got := shownAnswers(f.Expected, f.Run)
	j.Expected, j.Got = &expected, got
	j.Prints = msg.Clip(f.Run.Prints, longestInJSON)
	j.Stderr = strings.Join(excerpt(f.Run.Stderr, longExcerpt), "\n")
	if f.Input != "" {
		j.Input = &f.Input
	}
	if f.Input == "" || len(f.Input) > check.MaxShown {
		j.Replay = f.Replay
	}
}

// longestInJSON is the most characters of an answer, or of a function's prints.
const longestInJSON = 4000

// shownAnswers cuts long answers to the part around their first difference. Got is nil if there was none.
func shownAnswers(expected string, run solution.Run) (want string, got *string) {
	if run.Status != solution.Answered {
		return msg.Clip(expected, longestInJSON), nil
	}
	answer := run.Answer.String()
	if max(len(answer), len(expected)) > longestInJSON {
		answer, expected = problem.Excerpts(answer, expected, longestInJSON)
	}
	return expected, &answer
}

// A Diff quotes a file's own bytes. JSON has no place for those that are not UTF-8,
// so they are spelled as by Python's surrogateescape, from \udc80 to \udcff.
type Diff string

// MarshalJSON implements [json.Marshaler].
func (d Diff) MarshalJSON() ([]byte, error) {
	out := []byte{'"'}
	for i, r := range d {
		switch {
		case r == utf8.RuneError && !strings.HasPrefix(string(d[i:]), string(r)):
			out = fmt.Appendf(out, `\udc%02x`, d[i])
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ', r == '"', r == '\\':
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"'), nil
}

// Write writes the report as one line.
func (j JSON) Write(w io.Writer) error { return writeJSON(w, j) }

// writeJSON also escapes what JSON allows but a terminal would act on, since
// a report quotes the solution's output.
func writeJSON[T JSON | ClassJSON](w io.Writer, j T) error {
	var plain, escaped strings.Builder
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(j); err != nil {
		return err
	}
	for _, r := range plain.String() {
		if r == '\n' || unicode.IsGraphic(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	_, err := io.WriteString(w, escaped.String())
	return err
}
