package guess

import (
	"fmt"
	"slices"
	"strings"
)

// An option is a line that may come next in a layout.
type option struct {
	line *line
	cost int
}

// A pricedCount is one that a line may have.
type pricedCount struct {
	*count
	cost int
}

func (c *count) isPlain() bool { return len(c.fields) == 1 && c.factor == 1 && c.offset == 0 }

const (
	mostSingles    = 12 // fields in a line
	mostCommands   = 9
	longestCommand = 5 // in words
	mostCounters   = 8 // the latest numbers, of which counts are made
)

// counts returns those that the numbers so far give. One that has not counted yet is the likeliest to.
func (d draft) counts() (all []pricedCount) {
	lines := slices.Concat(d.head, d.body)
	markRoles(lines)
	numbers := slices.DeleteFunc(fieldsOf(lines), func(f *field) bool {
		return !f.isSingle() || slices.ContainsFunc(d.readers, func(r *reader) bool { return r.numbers[f] < 0 })
	})
	numbers = numbers[max(len(numbers)-mostCounters, 0):]
	for i, f := range numbers {
		again := 0
		if f.counts {
			again = 1
		}
		if slices.Contains(fieldsOf(d.head), f) { // each case has its own
			again = 5
		}
		all = append(all, pricedCount{countOf(f, 0), 1 + again}, pricedCount{countOf(f, -1), 3 + again},
			pricedCount{countOf(f, 1), 9 + again}, pricedCount{&count{fields: []*field{f}, factor: 2}, 5 + again})
		for _, other := range numbers[:i+1] {
			all = append(all, pricedCount{&count{fields: []*field{other, f}, factor: 1}, 6})
			if d.mayAdd && other != f && !other.counts && !f.counts {
				all = append(all, pricedCount{&count{fields: []*field{other, f}, factor: 1, isSum: true}, 2})
			}
		}
	}
	return all
}

// nextLines returns what the next line of the samples may be.
func (d draft) nextLines() (options []option) {
	at := slices.IndexFunc(d.readers, func(r *reader) bool { return len(r.peek()) > 0 })
	if at < 0 {
		if slices.ContainsFunc(d.readers, func(r *reader) bool { return len(r.lines) > 0 }) {
			return []option{{lineOf(), 1}}
		}
		return nil
	}
	guide, counts := d.readers[at], d.counts()
	options = oneLine(guide, counts)
	if run := sameWidth(guide.lines); run > 2 {
		counts = append(counts, pricedCount{&count{factor: run}, constantCost})
	}
	for _, rows := range counts {
		if guide.value(rows.count) <= len(guide.lines) {
			options = append(options, d.severalLines(guide, rows, counts)...)
		}
	}
	if d.repeat != nil && d.body == nil {
		options = append(options, d.commands(nil)...)
	}
	return options
}

func sameWidth(lines [][]string) (run int) {
	for run < len(lines) && len(lines[run]) == len(lines[0]) && (len(lines[0]) > 1 || isNumber(lines[run][0]) == isNumber(lines[0][0])) {
		run++
	}
	return run
}

func singles(n int) []*field {
	fields := make([]*field, n)
	for i := range fields {
		fields[i] = &field{}
	}
	return fields
}

// oneLine returns the ways to read the guide's next line.
func oneLine(guide *reader, counts []pricedCount) (options []option) {
	words := guide.peek()
	add := func(cost int, fields ...*field) {
		options = append(options, option{lineOf(fields...), lineCost + fieldCost*len(fields) + cost})
	}
	if len(words) <= mostSingles {
		add(0, singles(len(words))...)
	}
	if len(words) > 4 {
		add(constantCost-fieldCost, &field{dims: []*count{{factor: len(words)}}})
	}
	for _, c := range counts {
		if guide.value(c.count) == len(words) {
			add(c.cost, &field{dims: []*count{c.count}})
		}
		if c.isPlain() && len(words) == 1 && (!isNumber(words[0]) || len(words[0]) > 3 || guide.value(c.count) == 1) {
			add(c.cost-3, &field{width: c.count})
		}
	}
	// A list may have its count, and more, before it in its own line.
	for before := 1; before <= min(3, len(words)); before++ {
		for counter := range before {
			fields := singles(before)
			add(2*before-1, append(fields, &field{dims: []*count{countOf(fields[counter], 0)}})...)
		}
	}
	add(textCost, &field{wholeLine: true})
	return options
}

// severalLines returns the ways to read so many lines alike.
func (d draft) severalLines(guide *reader, rows pricedCount, counts []pricedCount) []option {
	options := d.commands(&rows)
	for _, each := range oneLine(guide, counts) {
		fields, cost := each.line.forms[0], rows.cost+each.cost
		f := fields[0]
		if f.dims != nil && rows.isPlain() && slices.Equal(f.dims[0].fields, rows.fields) {
			cost++
		}
		switch {
		case f.width != nil:
			// It is a board, as below.
		case f.dims != nil:
			options = append(options, option{lineOf(&field{dims: []*count{rows.count, f.dims[0]}}), cost})
		default:
			options = append(options, option{repeatOf(rows.count, each.line), cost})
		}
	}
	for _, cols := range counts {
		if cols.fields != nil && d.mayBeBoard(rows.count, cols.count) {
			cost := lineCost + fieldCost + rows.cost + cols.cost - 3
			if slices.Equal(cols.fields, rows.fields) {
				cost++
			}
			options = append(options, option{lineOf(&field{dims: []*count{rows.count, cols.count}, joined: true}), cost})
		}
	}
	return options
}

// mayBeBoard is false for a few short numbers, whose lengths agree by chance.
func (d draft) mayBeBoard(rows, cols *count) bool {
	cells := 0
	for _, r := range d.readers {
		cells += r.value(rows) * r.value(cols)
		if slices.ContainsFunc(r.lines[:min(max(r.value(rows), 0), len(r.lines))], func(words []string) bool { return !isNumber(strings.Join(words, "")) }) {
			return true
		}
	}
	return cells >= 12
}

// commands returns a line whose first word decides the rest, if the next ones are such. Without rows it is not repeated.
func (d draft) commands(rows *pricedCount) []option {
	l, widths, seen := &line{}, map[int]bool{}, 0
	byWord := false
	for _, r := range d.readers {
		byWord = byWord || len(r.peek()) > 0 && !isNumber(r.peek()[0])
		for i, words := range r.lines {
			// A later case may have other words.
			isOne := len(words) > 0 && (byWord && !isNumber(words[0]) || !byWord && rows != nil && i < r.value(rows.count) && len(words[0]) == 1)
			if !isOne {
				continue
			}
			if seen++; !slices.ContainsFunc(l.forms, func(form []*field) bool { return form[0].literal == words[0] }) {
				l.forms, widths[len(words)] = append(l.forms, append([]*field{{literal: words[0]}}, singles(len(words)-1)...)), true
			}
			if len(l.forms) > mostCommands || len(words) > longestCommand {
				return nil
			}
		}
	}
	if !slices.ContainsFunc(l.forms, func(form []*field) bool { return form[0].literal != fmt.Sprint(len(form)-1) }) {
		return nil // those words count the rest of their lines
	}
	recur := byWord && widths[2] && seen >= 2*len(l.forms)
	if len(l.forms) < 2 || len(widths) < 2 && !recur {
		return nil
	}
	cost := lineCost + 1 + len(l.forms)
	if !byWord {
		cost += fieldCost * len(l.forms)
	}
	if rows == nil {
		return []option{{l, cost}}
	}
	return []option{{repeatOf(rows.count, l), cost + rows.cost}}
}
