package starter

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A program writes the statements that read the input, from a language's templates for one each.
type program struct {
	*writer
	names
	lang        msg.Lang
	i, row, col string                   // its own counters
	fields      map[string]problem.Field // by their names
	counting    map[string]bool          // the names in counts
}

// A statement is what the template of one is filled in with.
type statement struct {
	Name           string // what it declares, or assigns to
	Cell           value  // the type of that, or of its items
	Item           string // an expression: a value, a condition, or the line that ends a loop
	Rows, Count    string
	Index, Body    string // of a loop
	Branches       []statement
	IsEmpty        bool // its body is only a comment
	Joined, Spaced bool
	Counts         bool // a later statement uses the name
}

// Factor is the count as it can stand in a product.
func (s statement) Factor() string { return bracketed(s.Count) }

func (w *writer) takeProgram(of *problem.Problem, lang msg.Lang) {
	parts := of.Inputs.Layout
	if parts == nil {
		parts = of.Inputs.Format.Layout()
	}
	p := program{writer: w, names: w.newNames(), lang: lang, fields: map[string]problem.Field{}, counting: map[string]bool{}}
	p.take(parts)
	p.i, p.row, p.col = p.counter("i", "k", "at"), p.counter("r", "y", "row"), p.counter("c", "x", "col")
	mayBeBlank := p.survey(parts)
	w.SkipsBlanks = !mayBeBlank && slices.ContainsFunc(of.Samples, hasBlankLine)
	w.Whole = w.Whole || w.SkipsBlanks
	w.Answer = valueOf("", problem.Type{Scalar: of.Task.Prints}, w.language)
	w.Body = p.solved(parts)
}

func hasBlankLine(c problem.Case) bool {
	return regexp.MustCompile(`\n[ \t]*\n\s*\S`).Match(problem.Edition{}.Text(c.Input))
}

// survey takes note of the fields, and of whether the ends of lines matter. It reports whether a line may be blank.
func (p program) survey(parts []problem.Part) (mayBeBlank bool) {
	visit(parts, func(part problem.Part) {
		p.Whole = p.Whole || len(part.Forms) > 1 || part.Body != nil && part.Times == nil
		if part.Times != nil {
			p.noteCount(*part.Times)
		}
		for _, form := range part.Forms {
			mayBeBlank = mayBeBlank || !slices.ContainsFunc(form, func(f problem.Field) bool { return !f.MayBeEmpty && !f.Spaced })
			for _, f := range form {
				p.Whole = p.Whole || f.Name == "" || takesRest(asRead(f))
				p.fields[f.Name] = f
				for _, length := range asRead(f).Lengths {
					p.noteCount(length)
				}
			}
		}
	})
	return mayBeBlank
}

// solved reads some parts, and gives the answer. Where they end in test cases, it gives one for each.
func (p program) solved(parts []problem.Part) string {
	if len(parts) == 0 {
		return fill(p.writer, "answer", p.form)
	}
	before, last := parts[:len(parts)-1], parts[len(parts)-1]
	if len(before) <= 1 && (len(last.Body) > 1 || last.Body != nil && last.Times == nil) {
		return lines(p.read(before), p.loop(last, p.answered(last.Body)))
	}
	return p.answered(parts)
}

func (p program) answered(parts []problem.Part) string {
	return p.read(parts) + "\n\n" + fill(p.writer, "answer", p.form)
}

func (p program) read(parts []problem.Part) string {
	var code []string
	for _, part := range parts {
		switch {
		case len(part.Forms) > 1:
			code = append(code, p.alternatives(part.Forms))
		case len(part.Forms) == 1:
			code = append(code, p.line(part.Forms[0]))
		default:
			code = append(code, p.repeat(part))
		}
	}
	return lines(code...)
}

// repeat keeps the rounds of a plain line in lists. Any other's values last for their round.
func (p program) repeat(part problem.Part) string {
	if part.Times == nil || len(part.Body) != 1 || len(part.Body[0].Forms) != 1 {
		return p.eachRound(part)
	}
	form := mapped(part.Body[0].Forms[0], asRead)
	isList := func(f problem.Field) bool { return f.Lengths != nil }
	switch {
	case len(form) == 1 && len(form[0].Lengths) == 1:
		table := renamed(form[0], part.Rows)
		table.Lengths = []problem.Count{*part.Times, table.Lengths[0]}
		return p.table(table)
	case slices.ContainsFunc(form, isList):
		return p.eachRound(part)
	case len(form) == 1:
		return p.columns([]problem.Field{renamed(form[0], part.Rows)}, *part.Times)
	case part.Rows != "" && areAlike(form):
		table := renamed(slices.MaxFunc(form, func(a, b problem.Field) int { return a.Bits - b.Bits }), part.Rows)
		table.Lengths = []problem.Count{*part.Times, number(len(form))}
		return p.table(table)
	}
	return p.columns(form, *part.Times)
}

func (p program) eachRound(part problem.Part) string {
	return p.loop(part, lines(p.read(part.Body), p.comment(msg.T("Use or keep this round's values here.", "이번 반복에서 읽은 값을 여기서 쓰거나 저장하세요."))))
}

func (p program) loop(part problem.Part, body string) string {
	if part.Times != nil {
		return p.write("times", statement{Index: p.counter("turn", "step", "lap"), Count: p.count(*part.Times), Body: body})
	}
	if part.Last == "" {
		return p.write("until", statement{Body: body})
	}
	return lines(p.write("until", statement{Item: p.quote(part.Last), Body: body}), p.write("line", statement{}))
}

// columns reads a line many times, into a list for each of its values.
func (p program) columns(form []problem.Field, times problem.Count) string {
	count := p.count(times)
	if f := form[0]; len(form) == 1 && f.Name != "" && p.readsAtOnce() {
		return p.declare(f, p.write("rows", statement{Item: p.onlyWord(f), Count: count}))
	}
	var code []string
	for _, f := range form {
		if f.Name != "" {
			code = append(code, p.write("list", statement{Name: p.spelled[f.Name], Cell: p.cell(f), Count: count}))
		}
	}
	body := p.values(form, "["+p.i+"]")
	return lines(append(code, p.write("times", statement{Index: p.i, Count: count, Body: body}))...)
}

func (p program) table(f problem.Field) string {
	s := statement{Name: p.spelled[f.Name], Cell: p.cell(f), Rows: p.count(f.Lengths[0]), Count: p.count(f.Lengths[1]), Joined: f.Joined}
	if p.readsAtOnce() {
		return p.declare(f, p.write("rows", statement{Item: p.write("row", s), Count: s.Rows}))
	}
	row := s
	row.Name += "[" + p.row + "]"
	body := lines(p.write("new row", row), p.write("line", s), p.items(f, row.Name, p.col, nil))
	return lines(p.write("table", s), p.write("times", statement{Index: p.row, Count: s.Rows, Body: body}))
}

func (p program) write(template string, s statement) string { return fill(p.writer, template, s) }

func (p program) comment(text msg.Text) string {
	return p.write("comment", statement{}) + " " + text.In(p.lang)
}

// readsAtOnce reports whether the language has expressions that read a whole line.
func (p program) readsAtOnce() bool { return p.templates.Lookup("row") != nil }

// lines joins pieces of code, of which some may be empty.
func lines(code ...string) string {
	return strings.Join(slices.DeleteFunc(code, func(piece string) bool { return piece == "" }), "\n")
}

func mapped[From, To any](list []From, f func(From) To) []To {
	results := make([]To, len(list))
	for i, item := range list {
		results[i] = f(item)
	}
	return results
}

// renamed gives a field the name of its rows, if they have one.
func renamed(f problem.Field, rows string) problem.Field {
	if rows != "" {
		f.Name = rows
	}
	return f
}
