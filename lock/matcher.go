package lock

import (
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/progress"
	"github.com/gridlock/gridlock/internal/msg"
)

// The matcher is Baker and Bird's two-dimensional string search. A placement
// fits when the key shows the pattern of the holes inside their box, and has no
// other bump over the lock. An Aho–Corasick automaton names, at each cell of the
// key, the row of the pattern that starts there; Knuth–Morris–Pratt finds the
// pattern's column of names; and a running count settles the other bumps.
// Everything is read backwards, because that gives the offsets in rising order.

const maxStates = 1 << 28

// match yields the fits from the offset (fromRow, fromCol) on.
func (s *search) match(fromRow, fromCol int) error {
	next, names, err := s.rowAutomaton()
	if err != nil {
		return err
	}
	border := borders(names)
	bumps := packed.NewOverlap(s.key, s.lock.Rows(), s.lock.Cols())
	matched := make([]int32, s.key.Cols()) // rows of the pattern seen so far, by column
	for r := s.key.Rows() - 1; r >= 0; r-- {
		if err := progress.Step(s.ctx, s.key.Rows()-r, s.key.Rows()); err != nil {
			return err
		}
		cells, row, state := s.key.Row(r), s.box.Row-r, int32(0)
		for c := s.key.Cols() - 1; c >= 0; c-- {
			state = next[state][packed.Bit(cells, c)]
			matched[c] = extend(names, border, matched[c], state)
			if int(matched[c]) < len(names) {
				continue
			}
			matched[c] = border[len(names)-1]
			col := s.box.Col - c
			if row < fromRow || row == fromRow && col < fromCol {
				continue
			}
			if bumps.Seek(row); bumps.At(col) == s.holeCount && !s.yield(row, col) {
				return nil
			}
		}
	}
	return nil
}

// rowAutomaton returns the transitions, and the state that each row of the
// pattern ends in, last row first. The rows are equally long, so that state is
// reached exactly where the row occurs.
func (s *search) rowAutomaton() (next [][2]int32, names []int32, err error) {
	next = make([][2]int32, 1)
	for r := s.box.Row + s.box.Height - 1; r >= s.box.Row; r-- {
		err := packed.CheckWork(msg.T("matching a repetitive key", "반복 무늬 열쇠 맞추기"), int64(len(next)+s.box.Width), maxStates)
		if err != nil {
			return nil, nil, err
		}
		cells, state := s.holes.Row(r), int32(0)
		for c := s.box.Col + s.box.Width - 1; c >= s.box.Col; c-- {
			bit := packed.Bit(cells, c)
			if next[state][bit] == 0 {
				next[state][bit] = int32(len(next))
				next = append(next, [2]int32{})
			}
			state = next[state][bit]
		}
		names = append(names, state)
	}

	// Breadth first, a missing transition becomes that of the longest suffix.
	type link struct{ state, suffix int32 }
	var level, deeper []link
	for _, child := range next[0] {
		if child != 0 {
			level = append(level, link{child, 0})
		}
	}
	for ; len(level) > 0 && s.ctx.Err() == nil; level, deeper = deeper, level[:0] {
		for _, l := range level {
			for bit, child := range next[l.state] {
				if child == 0 {
					next[l.state][bit] = next[l.suffix][bit]
				} else {
					deeper = append(deeper, link{child, next[l.suffix][bit]})
				}
			}
		}
	}
	return next, names, s.ctx.Err()
}

// borders returns, for each prefix, the length of its longest proper border.
func borders(names []int32) []int32 {
	border := make([]int32, len(names))
	for i := 1; i < len(names); i++ {
		border[i] = extend(names, border, border[i-1], names[i])
	}
	return border
}

// extend returns how much of names is matched after one more name.
func extend(names, border []int32, matched, name int32) int32 {
	for matched > 0 && names[matched] != name {
		matched = border[matched-1]
	}
	if names[matched] == name {
		matched++
	}
	return matched
}
