package problem

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// Kind is the form of an answer.
type Kind int

// The kinds.
const (
	Words  Kind = iota // standard output, or a returned value that JSON cannot spell
	Single             // a number or a boolean
	Text
	List
)

// Value is an answer.
type Value struct {
	Kind Kind
	Text string // of a string, without its quotes; of a list, its compact JSON
}

// Printed returns a program's standard output as a value.
func Printed(output string) Value { return Value{Words, output} }

// Returned reads a function's result as a driver spells it: as JSON, or else as its
// language shows it. Equal values get one spelling, whichever language wrote them.
func Returned(spelling string) Value {
	spelling = strings.TrimSpace(spelling)
	if !json.Valid([]byte(spelling)) || spelling == "null" || spelling[0] == '{' {
		return Value{Words, spelling}
	}
	switch spelling[0] {
	case '"':
		return Value{Text, unquote(spelling)}
	case '[':
		var list strings.Builder
		for rest := spelling; rest != ""; {
			var token string
			token, rest = CutToken(rest)
			list.WriteString(respell(token))
		}
		return Value{List, list.String()}
	}
	return Value{Single, respell(spelling)}
}

// CutToken cuts a bracket, a comma or a scalar from the start of valid JSON.
func CutToken(text string) (token, rest string) {
	const spaces = " \t\r\n"
	end := strings.IndexAny(text, "[],\""+spaces)
	switch {
	case end < 0:
		return text, ""
	case text[0] == '"':
		for end = 1; text[end] != '"'; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		end++
	case end == 0:
		end = 1
	}
	return text[:end], strings.TrimLeft(text[end:], spaces)
}

// respell gives a string no needless escapes, and a double its shortest digits.
func respell(token string) string {
	if token[0] == '"' {
		return Quote(unquote(token))
	}
	if token == "true" || token == "false" || !strings.ContainsAny(token, ".eE") {
		return token
	}
	number, err := strconv.ParseFloat(token, 64)
	if err != nil {
		return token
	}
	shortest, _ := json.Marshal(number) // it is finite
	if !strings.ContainsAny(string(shortest), ".e") {
		return string(shortest) + ".0"
	}
	return string(shortest)
}

func unquote(token string) (text string) {
	if !strings.Contains(token, `\`) {
		return token[1 : len(token)-1]
	}
	_ = json.Unmarshal([]byte(token), &text) // it is valid
	return text
}

// Quote spells a string as JSON.
func Quote(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a builder takes every string
	return strings.TrimSuffix(quoted.String(), "\n")
}

// String spells the value for a reader.
func (v Value) String() string {
	if v.Kind == Text {
		return Quote(v.Text)
	}
	// The first line of a picture keeps its indent.
	if text := strings.Trim(strings.TrimRight(v.Text, " \t\r\n"), "\r\n"); v.Kind == Words && strings.Contains(text, "\n") {
		return text
	}
	return strings.TrimSpace(v.Text)
}

// IsNothing reports whether a function returned no value, or a program printed none.
func (v Value) IsNothing() bool {
	return v.Kind == Words && slices.Contains([]string{"", "None", "undefined", "null"}, v.String())
}

// IsTruth reports whether a function returned true or false.
func (v Value) IsTruth() bool { return v.Kind == Single && (v.Text == "true" || v.Text == "false") }
