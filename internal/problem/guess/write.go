package guess

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/statement"
	"github.com/gridlock/gridlock/internal/regex"
)

func fromSamples() msg.Text { return msg.T("the samples", "예제") }
func byDefault() msg.Text   { return msg.T("a default", "기본값") }

func fromStatement(quote string) msg.Text {
	return msg.T("the statement %s", "지문 %s", msg.Quote(msg.Clip(strings.TrimSpace(quote), 60)))
}

// A row is a line of the file, and where it is from.
type row struct {
	text   string
	source msg.Text
}

// body returns the lines that say what an input is.
func (g *guesser) body() string {
	var text strings.Builder
	for _, r := range g.inputRows() {
		text.WriteString(r.text + "\n")
	}
	return text.String()
}

func (g *guesser) write(lang msg.Lang) string {
	const widest = 48 // of a line that the comments stand clear of
	confirm := msg.T("delete this line if the rest is right", "나머지가 맞으면 이 줄을 지우세요")
	rows := slices.Concat([]row{{text: "version 1"}, {"guessed", confirm}}, g.inputRows(), g.judgingRows())
	width := 0
	for _, r := range rows {
		if len(r.text) <= widest {
			width = max(width, len(r.text))
		}
	}
	var text strings.Builder
	for _, r := range rows {
		if r.source.IsZero() {
			text.WriteString(r.text + "\n")
		} else {
			fmt.Fprintf(&text, "%-*s  # %s\n", width, r.text, r.source.In(lang))
		}
	}
	return text.String()
}

func (g *guesser) inputRows() []row {
	rows := rowsOf(g.lines)
	if g.Function != "" {
		rows = append(rows, row{text: fmt.Sprintf("call %s(%s)", g.Function, strings.Join(g.Parameters, ", "))})
	}
	return rows
}

// judgingRows say how answers are compared, and the limits.
func (g *guesser) judgingRows() (rows []row) {
	// Copying drops the power of 10^-6 to the line.
	const tolerance = `(?i)(?:오차|error|within)[^.\n]{0,40}?(?:(?:10\^?\(?|1e)-(\d\d?)|0\.(0*1))|(?:10\^?\(?|1e)-(\d\d?)[^.\n]{0,20}?(?:오차|error)`
	text := regex.Rewrite(g.Page.Output+"\n"+g.Page.Story, `[{}$]`, "", `−`, "-")
	if found := regex.Of(tolerance).FindStringSubmatch(text); found != nil {
		places := cmp.Or(found[1], found[3], strconv.Itoa(len(found[2])))
		rows = append(rows, row{"output tolerance 1e-" + places, fromStatement(found[0])})
	} else if g.Function != "" && slices.ContainsFunc(g.Page.Samples, func(s statement.Sample) bool { return regex.Of(`^[^"]*\d\.\d`).MatchString(s.Output) }) {
		rows = append(rows, row{"output tolerance 1e-5", byDefault()})
	}
	if found := regex.Of(`(?i)in any order|아무 순서|순서는 (?:상관|관계) ?없`).FindString(text); found != "" {
		rows = append(rows, row{"output any-order", fromStatement(found)})
	}
	if g.Page.Limits == "" {
		return append(rows, row{"limit 2s 256MB", byDefault()})
	}
	return append(rows, row{"limit " + g.Page.Limits, msg.T("the statement", "지문")})
}

func rowsOf(lines []*line) (rows []row) {
	for _, l := range lines {
		if l.body == nil {
			rows = append(rows, l.row())
		} else {
			rows = append(rows, l.repeatRows()...)
		}
		for _, r := range l.rules {
			rows = append(rows, row{"where " + r.text, r.source})
		}
	}
	return rows
}

func (l *line) repeatRows() []row {
	head := "until EOF:"
	switch {
	case l.count != nil:
		head = l.count.String() + " times:"
	case l.last != "":
		head = "until " + strconv.Quote(l.last) + ":"
	}
	if l.name != "" {
		head = l.name + " = " + head
	}
	body := rowsOf(l.body)
	if only := l.body[0]; len(l.body) == 1 && only.body == nil {
		// At the end of its line, a rule is built in as each round is drawn.
		one := row{head + " " + body[0].text, body[0].source}
		for i, r := range only.rules {
			one.text += []string{" where ", " and "}[min(i, 1)] + r.text
			one.source = msg.Join("; ", one.source, msg.Join(": ", msg.Raw(r.text), r.source))
		}
		return []row{one}
	}
	for i := range body {
		body[i].text = "  " + body[i].text
	}
	return append([]row{{head, fromSamples()}}, body...)
}

func (l *line) row() row {
	var forms []string
	for _, form := range l.forms {
		var fields []string
		for _, f := range form {
			fields = append(fields, f.String())
		}
		forms = append(forms, cmp.Or(strings.Join(fields, " "), `""`))
	}
	return row{strings.Join(forms, " | "), sourcesOf(fieldsOf([]*line{l}))}
}

func (f *field) String() string {
	if f.literal != "" {
		return strconv.Quote(f.literal)
	}
	text := f.name
	for _, dim := range f.dims {
		text += "[" + dim.String() + "]"
	}
	text += ":" + cmp.Or(f.domain, f.lo+".."+f.hi)
	if f.joined {
		text += " joined"
	}
	return text + f.words
}

// sourcesOf names together the neighbours that have the same, and no field if all have.
func sourcesOf(fields []*field) msg.Text {
	var groups []msg.Text
	var names []string
	source := fromSamples()
	for i, f := range fields {
		names, source = append(names, f.name), f.source()
		if i+1 == len(fields) || fields[i+1].source() != source {
			groups, names = append(groups, msg.Join(": ", msg.Raw(strings.Join(names, ", ")), source)), nil
		}
	}
	if len(groups) <= 1 {
		return source
	}
	return msg.Join("; ", groups...)
}

func (f *field) sourcesOrSamples() []msg.Text {
	if f.sources == nil {
		return []msg.Text{fromSamples()}
	}
	return slices.Clone(f.sources)
}

func (f *field) source() msg.Text {
	var sources []msg.Text
	for _, s := range f.sourcesOrSamples() {
		if !slices.Contains(sources, s) {
			sources = append(sources, s)
		}
	}
	return msg.Join(", ", sources...)
}
