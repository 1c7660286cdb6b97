package recording

import (
	"iter"
)

// Replay is the tables of a recording after some of its steps.
type Replay struct {
	Step   int      // the last that was played
	Tables []*Table // the oldest first, also those that no name holds any more
	// Changes are the writes of that step that gave a cell another value.
	Changes []Change

	recording *Recording
	rows      map[int][]Cell
	tables    map[int]*Table
}

// Table is a list of rows, or one flat list.
type Table struct {
	Layout
	Name string // the first that it had
	Line int    // the one after which it was first seen
	rows map[int][]Cell
}

// Cell is a value and its last write. Line is 0 if it has had none.
type Cell struct {
	Value      string
	Step, Line int
}

// Change is a write and the value that it replaced.
type Change struct {
	Write
	Old string
}

// Row returns the cells of a row, or nil if there is none such.
func (t *Table) Row(r int) []Cell {
	if r < 0 || r >= len(t.Rows) {
		return nil
	}
	return t.rows[t.Rows[r]]
}

// At returns a cell. Outside the table its value is empty.
func (t *Table) At(r, c int) Cell {
	if row := t.Row(r); 0 <= c && c < len(row) {
		return row[c]
	}
	return Cell{}
}

// Play yields the same replay after each step.
func (r *Recording) Play() iter.Seq[*Replay] {
	return func(yield func(*Replay) bool) {
		replay := &Replay{recording: r, rows: map[int][]Cell{}, tables: map[int]*Table{}}
		for i := range r.Steps {
			replay.play(i)
			if !yield(replay) {
				return
			}
		}
	}
}

// After returns the replay after a step, or after the last if there are fewer.
func (r *Recording) After(step int) *Replay {
	last := &Replay{}
	for last = range r.Play() {
		if last.Step == step {
			break
		}
	}
	return last
}

// End returns the replay after the last step.
func (r *Recording) End() *Replay { return r.After(len(r.Steps)) }

// Table returns the table with an id, or nil.
func (p *Replay) Table(id int) *Table { return p.tables[id] }

// Line returns the line that made the last step's changes. The arguments of a call
// were made by its caller.
func (p *Replay) Line() int {
	step := p.recording.Steps[p.Step]
	if step.Call != "" && p.Step > 0 {
		return p.recording.Steps[p.Step-1].Line
	}
	return step.Line
}

func (p *Replay) play(i int) {
	step := p.recording.Steps[i]
	p.Step, p.Changes = i, nil
	line := p.Line()
	for _, row := range step.Rows {
		cells := make([]Cell, len(row.Cells))
		for c, value := range row.Cells {
			cells[c] = Cell{Value: value, Step: i}
		}
		p.rows[row.ID] = cells
	}
	for _, layout := range step.Tables {
		if p.tables[layout.ID] == nil {
			p.tables[layout.ID] = &Table{Line: line, rows: p.rows}
			p.Tables = append(p.Tables, p.tables[layout.ID])
		}
		p.tables[layout.ID].Layout = layout
	}
	for _, v := range step.Variables {
		if t := p.tables[v.Table]; t != nil && (t.Name == "" || t.Name == "return") {
			t.Name = v.Name
		}
	}
	for _, w := range step.Writes {
		row := p.rows[w.Row]
		if w.Col < 0 || w.Col >= len(row) {
			continue
		}
		if row[w.Col].Value != w.Value {
			p.Changes = append(p.Changes, Change{w, row[w.Col].Value})
		}
		row[w.Col] = Cell{Value: w.Value, Step: i, Line: step.Line}
	}
}
