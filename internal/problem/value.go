package problem

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of an answer.
type Kind int

// The kinds.
const (
	Words Kind = iota // standard output, or a returned value of no other kind
	Integer
	Boolean
	String
)

// Value is an answer.
type Value struct {
	Kind Kind
	Text string // of a string, without its quotes
}

// Printed returns a program's standard output as a value.
func Printed(output string) Value { return Value{Words, output} }

// Returned reads a function's result as a driver spells it: true or false, digits,
// a string in JSON's quotes, or anything else as its language shows it.
func Returned(spelling string) Value {
	if spelling == "true" || spelling == "false" {
		return Value{Boolean, spelling}
	}
	if _, ok := new(big.Int).SetString(spelling, 10); ok {
		return Value{Integer, spelling}
	}
	if text, err := strconv.Unquote(spelling); err == nil && spelling[0] == '"' {
		return Value{String, text}
	}
	return Value{Words, spelling}
}

// String spells the value for a reader.
func (v Value) String() string {
	if v.Kind == String {
		return strconv.Quote(v.Text)
	}
	return strings.TrimSpace(v.Text)
}

// IsNothing reports whether a function returned no value, or a program printed none.
func (v Value) IsNothing() bool {
	return v.Kind == Words && slices.Contains([]string{"", "None", "undefined", "null"}, v.String())
}

// Compare goes word by word, unless both are strings. Exact means that the type
// and the spelling are right too.
func Compare(got, want Value) (same, exact bool) {
	if got.Kind == String && want.Kind == String {
		return got.Text == want.Text, got.Text == want.Text
	}
	gotWords, wantWords := strings.Fields(got.Text), strings.Fields(want.Text)
	if len(gotWords) != len(wantWords) {
		return false, false
	}
	exact = got.Kind != String || want.Kind == Words
	for i, word := range wantWords {
		if gotWords[i] == word {
			continue
		}
		if !sameNumber(gotWords[i], word) {
			return false, false
		}
		exact = false
	}
	return true, exact
}

// Same reports whether got is the value wanted, in any spelling.
func Same(got, want Value) bool {
	same, _ := Compare(got, want)
	return same
}

// sameNumber compares fractions, because a float64 would take 2⁵³ + 1 for 2⁵³.
func sameNumber(a, b string) bool {
	x, y := number(a), number(b)
	return x != nil && y != nil && x.Cmp(y) == 0
}

// number reads a decimal number or a truth value, in any spelling, or returns nil.
func number(word string) *big.Rat {
	word = strings.ToLower(strings.Trim(word, `"'`))
	switch word {
	case "true":
		return big.NewRat(1, 1)
	case "false":
		return big.NewRat(0, 1)
	}
	// A long word or a long exponent would take the fraction minutes to expand.
	_, exponent, _ := strings.Cut(word, "e")
	if strings.Trim(word, "0123456789.e+-") != "" || len(word) > 400 || len(exponent) > 4 {
		return nil
	}
	// 0110 is a row of digits, and not the number 110.
	if len(word) > 1 && word[0] == '0' && word[1] != '.' {
		return nil
	}
	n, _ := new(big.Rat).SetString(word)
	return n
}
