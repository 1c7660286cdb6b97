package state

import (
	"iter"
	"slices"
	"strconv"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/judge/recording"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// A table keeps changes from earlier placements if all of this is seen:
//
//   - On a probe whose piece covers one cell, a table comes to hold the base. Later,
//     one line has left pileSize cells of that base changed, all by the same amount.
//   - With a piece that covers nothing, that line changes nothing there. So it lays
//     the piece, and does not count, mark or turn.
//   - On the counterexample, it leaves changes that no single placement makes.

// pileSize allows for a solution that lays the next piece before it lifts the last.
const pileSize = 3

// A board is a table that has held the base.
type board struct {
	*recording.Table
	offset grid.Point
	base   [][]int
	// changedBy is the line that last changed each cell of the base.
	changedBy map[grid.Point]int
}

// A stroke is a change of a cell of the base.
type stroke struct {
	*board
	step, line int
	cell       grid.Point
	amount     int // 0 if it is no whole number
}

// leftovers finds a line whose placements pile up.
func (q *inquiry) leftovers() *Finding {
	if q.Known.Placements == nil {
		return nil
	}
	one, none := q.Known.Placements.Probes(q.Input)
	base := problem.Numbers(q.Known.Placements.Base(one))
	pile, found := firstPile(q.watch(solution.NewJob(q.Edition, one)), base)
	if !found {
		return nil
	}
	control := q.watch(solution.NewJob(q.Edition, none))
	if control == nil || len(control.Steps) <= pile.step { // it never came as far
		return nil
	}
	for _, s := range strokes(control, base, anywhere) {
		if s.line == pile.line {
			return nil
		}
	}
	return q.pileInFailure(pile)
}

func firstPile(r *recording.Recording, base [][]int) (stroke, bool) {
	amounts := map[int]int{} // by line; 0 once they have varied
	for _, s := range strokes(r, base, anywhere) {
		if amount, seen := amounts[s.line]; seen && amount != s.amount {
			s.amount = 0
		}
		amounts[s.line] = s.amount
		if s.amount > 0 && len(s.leftBy(s.line)) >= pileSize {
			return s, true
		}
	}
	return stroke{}, false
}

// pileInFailure finds where the line of a probe's pile first does the like on the counterexample.
func (q *inquiry) pileInFailure(pile stroke) *Finding {
	base := problem.Numbers(q.Known.Placements.Base(q.Input))
	asInProbe := func(t *recording.Table, base [][]int) (grid.Point, bool) {
		return pile.offset, t.Line == pile.Line && holds(t, base, pile.offset)
	}
	for p, s := range strokes(q.failing, base, asInProbe) {
		if s.line != pile.line {
			continue
		}
		at := grid.Point{Row: s.offset.Row + s.cell.Row, Col: s.offset.Col + s.cell.Col}
		laidTwice := distance(s.At(at.Row, at.Col).Value, strconv.Itoa(base[s.cell.Row][s.cell.Col])) > pile.amount
		if !laidTwice && q.Known.Placements.Covers(q.Input, s.leftBy(s.line)) {
			continue
		}
		f := &Finding{
			ID: NotRestored, Lines: []int{s.line}, Spot: recording.Spot{Step: s.step, Table: s.ID, Row: at.Row, Col: at.Col},
			Text: msg.T("%[1]s keeps changes from an earlier placement: what line %[2]s wrote for one is still there when it writes %[1]s[%[3]d][%[4]d] for another.",
				"%[1]s에 이전 배치의 흔적이 남아 있습니다. %[2]s번째 줄이 앞선 배치에서 쓴 값을 되돌리지 않은 채 다음 배치에서 %[1]s[%[3]d][%[4]d]에 씁니다.", name(s.Table), q.failing.Number(s.line), at.Row, at.Col),
		}
		if shallow := shallowCopy(p, s.Table); shallow != nil {
			f.Lines = slices.Compact(slices.Sorted(slices.Values([]int{shallow.Line, s.line})))
			f.Text = msg.T("%s keeps changes from an earlier placement: %s, from line %s, has the very same rows, so line %s writes to both.",
				"%s에 이전 배치의 흔적이 남아 있습니다. %s(%s번째 줄)의 행이 원본과 같은 리스트여서(얕은 복사) %s번째 줄이 원본까지 바꿉니다.", name(s.Table), name(shallow), q.failing.Number(shallow.Line), q.failing.Number(s.line))
		}
		return f
	}
	return nil
}

// shallowCopy returns the latest table with the rows of an older one, or nil.
func shallowCopy(p *recording.Replay, of *recording.Table) *recording.Table {
	for _, t := range slices.Backward(p.Tables) {
		if t.ID > of.ID && slices.Equal(t.Rows, of.Rows) {
			return t
		}
	}
	return nil
}

// A locator says where a table holds the base, if it does.
type locator func(t *recording.Table, base [][]int) (grid.Point, bool)

func anywhere(t *recording.Table, base [][]int) (grid.Point, bool) {
	for r := range len(t.Rows) - len(base) + 1 {
		for c := range len(t.Row(r)) - len(base[0]) + 1 {
			if offset := (grid.Point{Row: r, Col: c}); holds(t, base, offset) {
				return offset, true
			}
		}
	}
	return grid.Point{}, false
}

func holds(t *recording.Table, base [][]int, offset grid.Point) bool {
	for r, row := range base {
		for c, want := range row {
			if t.At(offset.Row+r, offset.Col+c).Value != strconv.Itoa(want) {
				return false
			}
		}
	}
	return true
}

// strokes yields every change of a base, from the time at which a table holds it.
func strokes(r *recording.Recording, base [][]int, locate locator) iter.Seq2[*recording.Replay, stroke] {
	return func(yield func(*recording.Replay, stroke) bool) {
		if r == nil {
			return
		}
		boards := map[int]*board{}
		for p := range r.Play() {
			for _, t := range touched(p, r.Steps[p.Step]) {
				b := boards[t.ID]
				if b == nil {
					if offset, found := locate(t, base); found {
						boards[t.ID] = &board{t, offset, base, map[grid.Point]int{}}
					}
					continue
				}
				for _, change := range p.Changes {
					if s, inBase := b.note(p, change); inBase && !yield(p, s) {
						return
					}
				}
			}
		}
	}
}

// touched returns the tables that a step made or changed, the oldest first.
func touched(p *recording.Replay, step recording.Step) []*recording.Table {
	if len(p.Changes)+len(step.Tables) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Tables), func(t *recording.Table) bool {
		return !slices.ContainsFunc(step.Tables, func(l recording.Layout) bool { return l.ID == t.ID }) &&
			!slices.ContainsFunc(p.Changes, func(c recording.Change) bool { return slices.Contains(t.Rows, c.Row) })
	})
}

func (b *board) note(p *recording.Replay, change recording.Change) (s stroke, inBase bool) {
	cell := grid.Point{Row: slices.Index(b.Rows, change.Row) - b.offset.Row, Col: change.Col - b.offset.Col}
	if cell.Row < 0 || cell.Row >= len(b.base) || cell.Col < 0 || cell.Col >= len(b.base[0]) {
		return stroke{}, false
	}
	b.changedBy[cell] = p.Line()
	return stroke{b, p.Step, p.Line(), cell, distance(change.Value, change.Old)}, true
}

// leftBy returns the cells that differ from the base because of a line.
func (b *board) leftBy(line int) []grid.Point {
	var cells []grid.Point
	for cell, by := range b.changedBy {
		now := b.At(b.offset.Row+cell.Row, b.offset.Col+cell.Col)
		if by == line && now.Value != strconv.Itoa(b.base[cell.Row][cell.Col]) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// distance is 0 unless both are whole numbers.
func distance(a, b string) int {
	x, errX := strconv.Atoi(a)
	y, errY := strconv.Atoi(b)
	if errX != nil || errY != nil {
		return 0
	}
	return max(x-y, y-x)
}
