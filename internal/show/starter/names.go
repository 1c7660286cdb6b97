package starter

import (
	"regexp"
	"strings"

	"github.com/gridlock/gridlock/internal/problem"
)

// names gives each name of the input one that the language allows, and that nothing else has.
type names struct {
	taken   map[string]bool
	spelled map[string]string // by the input's own names
	macros  bool              // a header may define any name in capitals
}

func (w *writer) newNames() names {
	n := names{taken: map[string]bool{}, spelled: map[string]string{}, macros: w.language.Runtime == problem.Native}
	for word := range strings.FieldsSeq(w.language.Syntax.Keywords + " " + fill(w, "reserved", w.form)) {
		n.taken[word] = true
	}
	return n
}

// fresh takes a name, with underscores after it where it needs them.
func (n names) fresh(name string) string {
	name = regexp.MustCompile(`[^\pL\d_]`).ReplaceAllString(name, "_")
	if strings.HasPrefix(name, "_") { // those are the language's own
		name = "x" + name
	}
	if n.macros && regexp.MustCompile(`^[A-Z][A-Z\d_]{2,}$`).MatchString(name) {
		name += "_"
	}
	for n.taken[name] {
		name += "_"
	}
	n.taken[name] = true
	return name
}

// take spells every name of some parts.
func (n names) take(parts []problem.Part) {
	add := func(name string) {
		if name != "" && n.spelled[name] == "" {
			n.spelled[name] = n.fresh(name)
		}
	}
	visit(parts, func(part problem.Part) {
		add(part.Rows)
		for _, form := range part.Forms {
			for _, f := range form {
				add(f.Name)
			}
		}
	})
}

// counter takes the first of some names that is free, for a loop of the starter's own.
func (n names) counter(wanted ...string) string {
	for _, name := range wanted {
		if !n.taken[name] {
			return n.fresh(name)
		}
	}
	return n.fresh(wanted[0])
}

// visit calls a function for each part, at any depth.
func visit(parts []problem.Part, f func(problem.Part)) {
	for _, part := range parts {
		f(part)
		visit(part.Body, f)
	}
}
