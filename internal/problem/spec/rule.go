package spec

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlock/gridlock/internal/msg"
)

// mostSteps bounds the work of all the rules on one input.
const mostSteps = 100_000_000

// A rule is an expression of Starlark that must be true.
type rule struct {
	place
	text    string
	formula *formula
	// mends make its usual parts true in an input that is being generated.
	mends []func(*generator)
}

// A formula is an expression as a function of the names in it.
type formula struct {
	function  starlark.Value
	variables []*variable
}

func newThread() *starlark.Thread {
	thread := &starlark.Thread{Print: func(*starlark.Thread, string) {}}
	thread.SetMaxExecutionSteps(mostSteps)
	return thread
}

// rule reads the rest of the line. It may end a line of the input, or else stand alone.
func (p *parser) rule(ends *line) *rule {
	r := &rule{place: p.place(), text: withoutComment(p.rest)}
	whole := strings.TrimSpace(p.rest)
	p.rest = ""
	if p.err != nil {
		return r
	}
	tree, err := (&syntax.FileOptions{}).ParseExpr("", whole, 0)
	if err == nil {
		r.formula, err = p.formula(tree)
	}
	if err != nil {
		p.failInRule(r, err)
		return r
	}
	p.planMends(r, ends, tree)
	return r
}

func (p *parser) failInRule(r *rule, err error) {
	fault, _ := errors.AsType[syntax.Error](err)
	if all, ok := errors.AsType[resolve.ErrorList](err); ok {
		fault = syntax.Error(all[0])
	}
	at := place{r.line, r.column + max(int(fault.Pos.Col)-1, 0)}
	p.failAt(at, msg.T("the rule is malformed: %s", "규칙이 잘못되었습니다: %s", msg.Printable(cmp.Or(fault.Msg, err.Error()))))
}

func (p *parser) formula(body syntax.Expr) (f *formula, err error) {
	f = &formula{}
	start, _ := body.Span()
	var m meter
	function := &syntax.LambdaExpr{Lambda: start, Body: m.copied(body)}
	if m.err != nil {
		return f, m.err
	}
	syntax.Walk(body, func(n syntax.Node) bool {
		if name, ok := n.(*syntax.Ident); ok && p.named[name.Name] != nil && !slices.Contains(f.variables, p.named[name.Name]) {
			f.variables = append(f.variables, p.named[name.Name])
			function.Params = append(function.Params, &syntax.Ident{NamePos: start, Name: name.Name})
		}
		return true
	})
	f.function, err = starlark.EvalExprOptions(&syntax.FileOptions{Set: true}, newThread(), function, builtins())
	return f, err
}

// evaluate returns nil if the formula names a field that is absent.
func (s *scope) evaluate(f *formula) (starlark.Value, error) {
	args := make(starlark.Tuple, len(f.variables))
	for i, named := range f.variables {
		v := named.get(s.values)
		if v.kind == absent {
			return nil, nil
		}
		args[i] = toStarlark(v)
	}
	return starlark.Call(s.thread, f.function, args, nil)
}

// valueOf returns a formula's number or word, or else an absent value.
func (s *scope) valueOf(f *formula) value {
	result, _ := s.evaluate(f) // the rule that has it will say what fails
	if text, ok := result.(starlark.String); ok {
		return wordOf(string(text))
	}
	if result != nil {
		if n, err := starlark.NumberToInt(result); err == nil {
			return fromBig(n.BigInt())
		}
	}
	return value{}
}

func toStarlark(v value) starlark.Value {
	switch {
	case v.kind == word:
		return starlark.String(v.word)
	case v.places > 0:
		decimal, _ := strconv.ParseFloat(v.String(), 64) // one that is too large is infinite
		return starlark.Float(decimal)
	case v.big != nil:
		return starlark.MakeBigInt(v.big)
	case v.kind == number:
		return starlark.MakeInt64(v.n)
	}
	items := make([]starlark.Value, 0, len(v.items))
	for _, item := range present(v.items) {
		items = append(items, toStarlark(item))
	}
	return starlark.NewList(items)
}
