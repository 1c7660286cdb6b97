package guess

import (
	"fmt"
	"slices"
)

// Small samples fit some layouts by chance. These count what is odd about one.

// countMixed counts the fields with both numbers and words.
func countMixed(fields []*field) (mixed int) {
	for _, f := range fields {
		if !f.joined && !f.isNumber() && slices.ContainsFunc(f.values, func(v string) bool { return isNumber(v) && len(v) < 4 }) {
			mixed++
		}
	}
	return mixed
}

// countEarly counts the lines that count nothing, just before several others. Such a line is more often after them.
func countEarly(lines []*line) (early int) {
	for i, l := range lines {
		early += countEarly(l.body)
		if i > 0 && l.isMany() && !lines[i-1].isMany() && !slices.ContainsFunc(fieldsOf(lines[i-1:i]), func(f *field) bool { return f.counts }) {
			early++
		}
	}
	return early
}

// countSkipped counts the fields with no name that stand before one with a name: in its line, or as the very first.
func countSkipped(lines []*line, matched map[*field]*mention) (skipped int) {
	if all := fieldsOf(lines); len(all) > 1 && !all[0].counts && matched[all[0]] == nil && matched[all[1]] != nil {
		skipped += 2
	}
	for _, l := range flattened(lines) {
		fields := fieldsOf([]*line{{forms: l.forms[:min(1, len(l.forms))]}})
		for i := 1; i < len(fields); i++ {
			if matched[fields[i-1]] == nil && matched[fields[i]] != nil {
				skipped++
			}
		}
	}
	return skipped
}

// countNarrow counts the tables that may as well be rows of a few fields, after a 2 or a 3 that stands there by chance.
// If the statement speaks of a board, it counts the rows of fields that may as well be a square table.
func (g *guesser) countNarrow(lines []*line, matched map[*field]*mention) (narrow int) {
	const ofBoard = `게임판|지도|격자|행렬|2차원|배열|보드|칸의|\w ?\* ?\w|board|grid|matrix`
	for _, l := range flattened(lines) {
		for _, f := range slices.Concat(l.forms...) {
			if len(f.dims) != 2 || f.joined || f.dims[1].fields == nil {
				continue
			}
			width := f.dims[1].fields[0]
			isTold := matched[width] != nil && matched[width].countsItems || g.says(ofBoard)
			if values := width.different(); !f.dims[1].isPlain() || !isTold && len(values) == 1 && len(values[0]) == 1 && values[0] <= "4" {
				narrow += 2
			}
		}
		if len(l.body) == 1 && len(l.body[0].forms) == 1 && l.count != nil && l.count.isPlain() && g.says(ofBoard) {
			row := l.body[0].forms[0]
			if len(row) > 2 && slices.Equal(l.count.fields[0].different(), []string{fmt.Sprint(len(row))}) && matched[row[1]] == nil {
				narrow++
			}
		}
	}
	return narrow
}

// countUnsaid counts the odd counts that a statement would have spelled out, less those that it does.
func (g *guesser) countUnsaid(lines []*line) (unsaid int) {
	for _, l := range flattened(lines) {
		c := l.count
		if l.body == nil && l.isMany() {
			c = l.forms[0][0].dims[0]
		}
		switch {
		case c == nil || g.isUntold():
		case c.fields == nil && g.says(`\b`+c.String()+` ?(?:개의 )?(?:줄|lines)`):
			unsaid -= 2
		case c.offset != 0 && !g.says(`\w ?[-+] ?1|트리|tree`):
			unsaid += 2
		}
	}
	return unsaid
}

// agreesOnLines is false if the statement says that names count lines, and none of them does.
func agreesOnLines(matched map[*field]*mention, mentions []*mention) bool {
	for f, m := range matched {
		if m.countsLinesAs(f) {
			return true
		}
	}
	return !slices.ContainsFunc(mentions, func(m *mention) bool { return m.lineCounts != nil && !m.countsCases })
}
