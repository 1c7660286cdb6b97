package statement

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// programSamples pairs each sample's input with the output that follows it.
func programSamples(all []section) (samples []Sample) {
	text := func(s section) string {
		lines, _ := s.sample()
		return strings.Join(append(slices.Clone(lines), ""), "\n")
	}
	for i, s := range all[1:] {
		if s.role == sampleOutput && all[i].role == sampleInput {
			samples = append(samples, Sample{text(all[i]), text(s)})
		}
	}
	return samples
}

// sample parts a sample from the explanation that may follow it.
func (s section) sample() (sample, rest []string) {
	_, lines := cutWhile(s.lines, func(line string) bool { return line == "" })
	if len(lines) > 0 && isFence(lines[0]) {
		sample, rest = cutWhile(lines[1:], func(line string) bool { return !isFence(line) })
		return sample, rest[min(1, len(rest)):]
	}
	// A copy shows no border there. A sentence is an explanation, unless the output starts with one, or is said to have it.
	isProse := func(line string) bool {
		words := strings.Fields(line)
		isSentence := regex.Of(`[다요]\.\s*$|^[A-Z][a-z]*,? .*\b(?:example|sample|case|test|answer|we|the)\b.* [a-z]`).MatchString(line)
		return isSentence && len(words) > 2 && !strings.Contains(s.told, strings.Join(words[:2], " "))
	}
	mayExplain := s.role == sampleOutput && len(lines) > 0 && !isProse(lines[0])
	sample, rest = cutWhile(lines, func(line string) bool { return !isFence(line) && (!mayExplain || !isProse(line)) })
	for len(sample) > 0 && sample[len(sample)-1] == "" {
		sample = sample[:len(sample)-1]
	}
	return sample, rest
}

// tableSamples reads Programmers's table. Its last column is the result.
func tableSamples(all []section) (parameters []string, samples []Sample) {
	var head []string
	first := 0 // column of the arguments
	for line := range strings.SplitSeq(prose(all, sampleTable), "\n") {
		line = strings.Trim(line, "| \t")
		if head == nil {
			head = headOf(line)
			continue
		}
		if head[0] == "no" && len(head) > 2 { // that column numbers the rows
			first = 1
		}
		if row := cells(line, len(head)); row != nil {
			samples = append(samples, Sample{strings.Join(row[first:len(row)-1], "\n") + "\n", row[len(row)-1] + "\n"})
		}
	}
	if samples == nil {
		return nil, nil
	}
	return head[first : len(head)-1], samples
}

// headOf returns the names of a table's columns, or nil if the line is not its head. Kakao's are Korean, as in "도시(cities)".
func headOf(line string) []string {
	if regex.Of(`^\w+(?:[\s|]+\w+)+$`).MatchString(line) {
		return regex.Of(`\w+`).FindAllString(line, -1)
	}
	const named, last = `[가-힣 ]+\(\w+\) *[\t|] *`, `[가-힣\w ()]+`
	if !regex.Of(`^(?:` + named + `)+` + last + `$`).MatchString(line) {
		return nil
	}
	return regex.Of(` *[\t|] *`).Split(regex.Rewrite(line, `[가-힣 ]+\((\w+)\)`, "$1"), -1)
}

// cells returns a row's as JSON, or nil if the line is no row of that width.
func cells(line string, width int) (row []string) {
	line = regex.Rewrite(line, `[“”]`, `"`)
	for rest := line; rest != ""; {
		var value string
		if value, rest = cutValue(strings.TrimLeft(rest, "| \t")); value == "" {
			row = nil
			break
		}
		row = append(row, value)
	}
	if len(row) == width {
		return row
	}
	// The site draws some of its quotes, and those are not copied.
	row = regex.Of(` *[\t|] *`).Split(line, -1)
	for i, cell := range row {
		if regex.Of(`^-?\d{1,3}(?:,\d{3})+$`).MatchString(cell) {
			cell = strings.ReplaceAll(cell, ",", "")
		}
		value, rest := cutValue(regex.Of(`"[^"]*"|[^\[\],\s][^\[\],]*`).ReplaceAllStringFunc(cell, quoted))
		if row[i] = value; rest != "" {
			return nil
		}
	}
	if len(row) != width || slices.Contains(row, "") || regex.Of(`^[-:| ]+$`).MatchString(line) {
		return nil
	}
	return row
}

// quoted makes JSON of a bare word, and of one that is spelled as in Python.
func quoted(word string) string {
	word = strings.TrimSpace(word)
	switch {
	case word == "True", word == "False":
		return strings.ToLower(word)
	case json.Valid([]byte(word)):
		return word
	}
	return `"` + strings.Trim(word, "'‘’") + `"`
}

// cutValue takes a JSON value off a text, and spells it on one line. The value is "" if there is none.
func cutValue(text string) (value, rest string) {
	var raw json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(text))
	if decoder.Decode(&raw) != nil {
		return "", ""
	}
	return regex.Rewrite(string(raw), `\s*\n\s*`, ""), text[decoder.InputOffset():]
}

// leetCodeSamples reads examples such as "Input: nums = [1,2], k = 3" and "Output: 2".
func leetCodeSamples(text string) (parameters []string, samples []Sample) {
	for _, example := range regex.Of(`(?m)^\s*(?:Input:?|입력:)`).Split(text, -1)[1:] {
		var names, values []string
		for {
			name := regex.Of(`^[\s,]*(\w+)\s*=`).FindStringSubmatch(example)
			if name == nil {
				break
			}
			var value string
			value, example = cutValue(example[len(name[0]):])
			names, values = append(names, name[1]), append(values, value)
		}
		if names == nil { // older pages do not name an only argument
			var value string
			value, example = cutValue(example)
			names, values = []string{"arg1"}, []string{value}
		}
		label := regex.Of(`^\s*(?:Output|출력):?`).FindString(example)
		result, _ := cutValue(example[len(label):])
		if label != "" && result != "" && (parameters == nil || slices.Equal(names, parameters)) {
			parameters, samples = names, append(samples, Sample{strings.Join(values, "\n") + "\n", result + "\n"})
		}
	}
	return parameters, samples
}

// quoteResults gives back the quotes that a copy has dropped from results such as "6210".
func quoteResults(page Page) {
	for i, s := range page.Samples {
		if regex.Of(`^-?\d+\n$`).MatchString(s.Output) && regex.Of(`문자열로 [^.\n]{0,15}(?:return|반환|리턴)`).MatchString(page.Story+page.Input) {
			page.Samples[i].Output = `"` + strings.TrimSpace(s.Output) + "\"\n"
		}
	}
}
