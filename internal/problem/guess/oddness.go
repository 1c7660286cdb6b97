package guess

import "slices"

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
func countNarrow(lines []*line, matched map[*field]*mention) (narrow int) {
	for _, f := range fieldsOf(lines) {
		isTold := matched[f] != nil && matched[f].countsItems
		if values := f.different(); f.countsColumns && !isTold && len(values) == 1 && len(values[0]) == 1 && values[0] <= "4" {
			narrow++
		}
	}
	return narrow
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
