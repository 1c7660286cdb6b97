package spec

import (
	"slices"

	"go.starlark.net/syntax"
)

// Starlark counts one step for [0] * 1000000000, and a description may be a stranger's. So a rule is rewritten
// to pay for the size of each operand. No operation may then take much more time or memory than its operands have.

// These stand in a rewritten rule. No field can have such a name.
const (
	weighName     = "<weigh>"
	timesName     = "<times>"
	remainderName = "<remainder>"
)

// A meter copies an expression, and notes the first part that a rule may not have.
type meter struct{ err error }

func (m *meter) refuse(e syntax.Expr, why string) {
	if m.err == nil {
		m.err = syntax.Error{Pos: syntax.Start(e), Msg: why}
	}
}

func callOf(name string, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: syntax.Start(args[0]), Name: name}, Args: args}
}

// paid is an expression whose value is paid for.
func (m *meter) paid(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.BinaryExpr:
		if e.Op == syntax.EQ { // an argument with a name
			return &syntax.BinaryExpr{X: e.X, OpPos: e.OpPos, Op: e.Op, Y: m.paid(e.Y)}
		}
	case *syntax.DictEntry:
		return &syntax.DictEntry{Key: m.paid(e.Key), Value: m.paid(e.Value)}
	case *syntax.UnaryExpr:
		return m.copied(e)
	}
	return callOf(weighName, m.copied(e))
}

func (m *meter) allPaid(list []syntax.Expr) (paid []syntax.Expr) {
	for _, e := range list {
		paid = append(paid, m.paid(e))
	}
	return paid
}

func (m *meter) copied(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case nil, *syntax.Literal:
	case *syntax.Ident:
		if e.Name == "getattr" {
			m.refuse(e, "a rule has no getattr")
		}
	case *syntax.ParenExpr:
		return m.copied(e.X)
	case *syntax.UnaryExpr:
		return &syntax.UnaryExpr{OpPos: e.OpPos, Op: e.Op, X: m.paid(e.X)}
	case *syntax.BinaryExpr:
		return m.binary(e)
	case *syntax.CondExpr:
		return &syntax.CondExpr{Cond: m.copied(e.Cond), True: m.copied(e.True), False: m.copied(e.False)}
	case *syntax.IndexExpr:
		return &syntax.IndexExpr{X: m.copied(e.X), Y: m.copied(e.Y)}
	case *syntax.SliceExpr:
		return callOf(weighName, &syntax.SliceExpr{X: m.copied(e.X), Lo: m.copied(e.Lo), Hi: m.copied(e.Hi), Step: m.copied(e.Step)})
	case *syntax.ListExpr:
		return &syntax.ListExpr{Lbrack: e.Lbrack, List: m.allPaid(e.List)}
	case *syntax.TupleExpr:
		return &syntax.TupleExpr{Lparen: syntax.Start(e), List: m.allPaid(e.List)}
	case *syntax.CallExpr:
		return m.call(e)
	case *syntax.Comprehension:
		return m.comprehension(e)
	case *syntax.DictExpr:
		return &syntax.DictExpr{Lbrace: e.Lbrace, List: m.allPaid(e.List)}
	case *syntax.LambdaExpr:
		return &syntax.LambdaExpr{Lambda: e.Lambda, Params: m.names(e.Params...), Body: m.paid(e.Body)}
	default:
		m.refuse(e, "a method can only be called")
	}
	return e
}

func (m *meter) binary(e *syntax.BinaryExpr) syntax.Expr {
	switch e.Op {
	case syntax.CIRCUMFLEX:
		m.err = syntax.Error{Pos: e.OpPos, Msg: "^ is no power in a rule; write 1e9 or 1 << 30"}
	case syntax.STAR:
		return callOf(timesName, m.paid(e.X), m.paid(e.Y))
	case syntax.PERCENT:
		return callOf(remainderName, m.paid(e.X), m.paid(e.Y))
	case syntax.AND, syntax.OR:
		return &syntax.BinaryExpr{X: m.copied(e.X), OpPos: e.OpPos, Op: e.Op, Y: m.copied(e.Y)}
	}
	return &syntax.BinaryExpr{X: m.paid(e.X), OpPos: e.OpPos, Op: e.Op, Y: m.paid(e.Y)}
}

func (m *meter) call(e *syntax.CallExpr) syntax.Expr {
	if name, ok := e.Fn.(*syntax.Ident); ok && name.Name == "len" && len(e.Args) == 1 {
		return &syntax.CallExpr{Fn: name, Args: []syntax.Expr{m.copied(e.Args[0])}}
	}
	method, ok := e.Fn.(*syntax.DotExpr)
	if !ok {
		return &syntax.CallExpr{Fn: m.copied(e.Fn), Args: m.allPaid(e.Args)}
	}
	// What these give may be as long as the product of their operands.
	literal, ok := method.X.(*syntax.Literal)
	isShortJoin := ok && method.Name.Name == "join" && len(literal.Raw) <= len(`", "`)
	if slices.Contains([]string{"join", "replace", "format"}, method.Name.Name) && !isShortJoin {
		m.refuse(method.Name, "a rule has no replace or format, and only a join such as \"\".join(xs)")
	}
	return &syntax.CallExpr{Fn: &syntax.DotExpr{X: m.paid(method.X), Name: method.Name}, Args: m.allPaid(e.Args)}
}

func (m *meter) comprehension(e *syntax.Comprehension) syntax.Expr {
	copied := &syntax.Comprehension{Curly: e.Curly, Lbrack: e.Lbrack, Body: m.paid(e.Body)}
	for _, clause := range e.Clauses {
		switch c := clause.(type) {
		case *syntax.ForClause:
			copied.Clauses = append(copied.Clauses, &syntax.ForClause{Vars: m.names(c.Vars)[0], X: m.paid(c.X)})
		case *syntax.IfClause:
			copied.Clauses = append(copied.Clauses, &syntax.IfClause{Cond: m.copied(c.Cond)})
		}
	}
	return copied
}

// names returns the variables of a loop or a lambda, and refuses any that computes something.
func (m *meter) names(list ...syntax.Expr) []syntax.Expr {
	for _, e := range list {
		syntax.Walk(e, func(n syntax.Node) bool {
			switch n.(type) {
			case *syntax.IndexExpr, *syntax.DotExpr, *syntax.BinaryExpr:
				m.refuse(e, "a variable must be a plain name")
			}
			return true
		})
	}
	return list
}
