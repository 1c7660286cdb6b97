package starter

import (
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/problem"
)

// A form is what a language's templates are filled in with.
type form struct {
	Heading []string
	Prompt  string // the comment that stands where the solution goes
	Answer  value
	Module  bool

	// For the template "function".
	Name       string
	Params     []value
	LeetCode   bool
	HasStrings bool

	// For the template "program". With a Solution, the answer is that of the Call.
	Body string // its statements
	// Whole is set if it takes in all lines first, to look ahead or to tell one line from the next.
	Whole, SkipsBlanks bool
	Solution, Call     string
}

// A value is a parameter, an answer or a cell, as a language spells it.
type value struct {
	Name, Type string
	Depth      int // of lists

	// Of the scalar within the lists.
	Blank            string
	IsBool, IsString bool
}

func valueOf(name string, t problem.Type, l *language.Language) value {
	return value{
		Name: name, Type: l.Spell(t), Depth: t.Depth,
		Blank: l.Types.Blanks[t.Scalar], IsBool: t.Scalar == problem.Bool, IsString: t.Scalar == problem.String,
	}
}

func (w *writer) takeFunction(function *problem.Function) {
	w.Name, w.LeetCode, w.Answer = function.Name, function.AsOnLeetCode, valueOf("", function.Returns, w.language)
	w.HasStrings = w.Answer.IsString || function.Takes(problem.String)
	names := w.newNames()
	for _, p := range function.Params {
		for _, length := range []string{"Size", "ColSize", "_len", "_rows", "_cols"} { // as in c.tmpl
			names.taken[p.Name+length] = w.language.Types.Lengths
		}
	}
	for _, p := range function.Params {
		w.Params = append(w.Params, valueOf(names.fresh(p.Name), p.Type, w.language))
	}
}

// shared is what is the same in most languages. One may define any of it anew.
const shared = `{{range .Heading}}{{block "comment" .}}//{{end}} {{.}}
{{end}}
{{define "block"}}{
{{indent .Body}}
}{{end}}
{{- define "times"}}for (int {{.Index}} = 0; {{.Index}} < {{.Count}}; {{.Index}}++) {{template "block" .}}{{end}}
{{- define "branches"}}{{range $i, $b := .Branches}}{{if $i}} else {{end}}if ({{.Item}}) {{template "block" .}}{{end}}{{end}}
{{- define "new row"}}{{end}}`

// A writer fills in a language's templates.
type writer struct {
	form
	language  *language.Language
	templates *template.Template
}

func newWriter(l *language.Language) *writer {
	w := &writer{language: l}
	functions := template.FuncMap{"indent": w.indent, "uses": w.uses, "whole": func() bool { return w.Whole }}
	w.templates = template.Must(template.New("heading").Funcs(functions).Parse(shared))
	template.Must(w.templates.New(l.Name).Parse(l.Starter))
	return w
}

// fill runs a template.
func fill[Data form | statement](w *writer, name string, data Data) string {
	var text strings.Builder
	if err := w.templates.ExecuteTemplate(&text, name, data); err != nil {
		panic(err) // only a fault in a template, and the tests run them all
	}
	return text.String()
}

func (w *writer) indent(code string) string {
	lines := strings.Split(code, "\n")
	for i, line := range lines {
		if line != "" {
			lines[i] = w.language.Reading.Indent + line
		}
	}
	return strings.Join(lines, "\n")
}

// uses reports whether the program's statements have any of some texts, and so need a helper or an import.
func (w *writer) uses(texts ...string) bool {
	code := regexp.MustCompile(w.language.Patterns.Inert).ReplaceAllString(w.Body, "")
	return slices.ContainsFunc(texts, func(text string) bool {
		return regexp.MustCompile(`(?:^|[^\pL\w])` + regexp.QuoteMeta(text)).MatchString(code)
	})
}
