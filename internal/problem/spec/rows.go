package spec

import (
	"fmt"
	"slices"

	"go.starlark.net/syntax"
)

// Points, and other rows of a few fields, must often differ: distinct(zip(x, y)), or distinct(rows).

// columnsOf returns the fields whose rows an expression stands for, or nil.
func (p *parser) columnsOf(e syntax.Expr) (columns []*field) {
	if name, ok := e.(*syntax.Ident); ok && p.named[name.Name] != nil && p.named[name.Name].rows != nil {
		columns = p.named[name.Name].rows.onlyLine().fields()
	}
	if call, ok := e.(*syntax.CallExpr); ok {
		if name, _ := p.called(call); name == "zip" {
			for _, arg := range call.Args {
				columns = append(columns, p.fieldOf(arg))
			}
		}
	}
	isOther := func(f *field) bool {
		return f == nil || f.dims != nil || f.optional || f.size >= 0 || f.within == nil || f.within != columns[0].within || slices.Contains(p.open, f.within)
	}
	if slices.ContainsFunc(columns, isOther) {
		return nil
	}
	return columns
}

// mostRows returns about how many different rows can soon be drawn.
func (g *generator) mostRows(columns []*field) int {
	rows := int64(1)
	for _, f := range columns {
		options := mostValues
		if d, ok := f.domain.(*interval); ok {
			if lo, hi := d.bounds(g.scope); compare(lo, hi) <= 0 {
				options = hi.minus(lo).toInt() + 1
			}
		}
		rows = min(rows*int64(options), mostValues)
	}
	return int(rows)
}

// makeRowsDistinct draws anew each row that is like an earlier one.
func (g *generator) makeRowsDistinct(columns []*field) {
	defer func(before bool) { g.loose = before }(g.loose)
	g.loose = true
	rows, met := len(g.values[columns[0].slot].items), map[string]bool{}
	// The last free row of a full board takes as many draws as there are rows.
	draws := 20*rows + mostRedraws
	for row := 0; row < rows && draws > 0; {
		var spelled string
		for _, f := range columns {
			spelled += fmt.Sprint(g.values[f.slot].items[row], " ")
		}
		if !met[spelled] {
			met[spelled] = true
			row++
			continue
		}
		for _, f := range columns {
			g.values[f.slot].items[row] = f.domain.draw(g, f)
		}
		draws--
	}
}
