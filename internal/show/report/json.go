package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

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
}

// JSON renders the report for a program.
func (r *Report) JSON(lang msg.Lang) JSON {
	out := JSON{
		Problem: r.Problem, Verdict: r.Verdict, Cases: r.Cases, Seed: r.Seed, Warnings: []NoticeJSON{}, Language: r.Language, Style: r.Style,
		Stderr: r.Compiler, Slowest: TimingJSON{r.Slowest.Case, r.Slowest.Time.Round(time.Microsecond).Seconds(), r.Slowest.Memory},
	}
	for _, w := range r.Warnings {
		out.Warnings = append(out.Warnings, NoticeJSON{w.ID, w.Text.In(lang)})
	}
	if r.Mistake != nil {
		out.Mistake, out.Lesson = &NoticeJSON{r.Mistake.ID, r.Mistake.Text.In(lang)}, r.Lesson
	}
	if f := r.Failure; f != nil {
		const most = 4000
		out.Expected, out.Replay, out.Prints, out.Stderr = &f.Expected, f.Replay, msg.Clip(f.Run.Prints, most), strings.Join(excerpt(f.Run.Stderr), "\n")
		if f.Replay == "" {
			out.Input = &f.Input
		}
		if f.Run.Status == solution.Answered {
			out.Got = new(msg.Clip(f.Run.Answer.String(), most))
		}
	}
	return out
}

// Write also escapes what JSON allows but a terminal would act on, since
// a report quotes the solution's output.
func (j JSON) Write(w io.Writer) error {
	var plain, inert strings.Builder
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(j); err != nil {
		return err
	}
	for _, r := range plain.String() {
		if r == '\n' || unicode.IsGraphic(r) {
			inert.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&inert, `\u%04x`, unit)
		}
	}
	_, err := io.WriteString(w, inert.String())
	return err
}
