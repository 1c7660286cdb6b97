package problem

import (
	"math/big"
	"strings"
)

// Match is how an answer compares with the right one.
type Match int

// The matches, from the worst.
const (
	Wrong     Match = iota
	Respelled       // the right value in another type or spelling, such as 1 for true
	Exact
)

// Same reports whether got is the value wanted, in any spelling.
func Same(got, want Value) bool { return Compare(got, want) != Wrong }

// Compare takes two strings as they are, two lists item by item, and all else word by word.
func Compare(got, want Value) Match {
	switch {
	case got == want:
		return Exact
	case got.Kind == Text && want.Kind == Text:
		return Wrong
	case got.Kind == List && want.Kind == List:
		return compareLists(got.Text, want.Text)
	case got.Kind == List:
		return compareWithPrinted(got, want)
	case want.Kind == List:
		return compareWithPrinted(want, got)
	case got.Kind == Text && want.Kind != Words:
		return min(compareWords(got.Text, want.Text), Respelled)
	}
	return compareWords(got.Text, want.Text)
}

func compareLists(got, want string) Match {
	match := Exact
	for got != "" && want != "" && match != Wrong {
		var gotItem, wantItem string
		gotItem, got = CutToken(got)
		wantItem, want = CutToken(want)
		if gotItem[0] == '"' && wantItem[0] == '"' && gotItem != wantItem {
			return Wrong
		}
		match = min(match, compareWord(gotItem, wantItem))
	}
	return match // lists of different lengths differ in a bracket
}

// compareWithPrinted lets a program print a list as JSON, or just its items.
func compareWithPrinted(list, other Value) Match {
	if other.Kind != Words || other.IsNothing() {
		return Wrong
	}
	if printed := Returned(other.Text); printed.Kind == List {
		return compareLists(list.Text, printed.Text)
	}
	var items strings.Builder
	for rest := list.Text; rest != ""; {
		var token string
		token, rest = CutToken(rest)
		if token[0] == '"' {
			items.WriteString(unquote(token) + " ")
		} else if token != "[" && token != "]" && token != "," {
			items.WriteString(token + " ")
		}
	}
	return compareWords(items.String(), other.Text)
}

func compareWords(got, want string) Match {
	gotWords, wantWords := strings.Fields(got), strings.Fields(want)
	if len(gotWords) != len(wantWords) {
		return Wrong
	}
	match := Exact
	for i := 0; i < len(wantWords) && match != Wrong; i++ {
		match = min(match, compareWord(gotWords[i], wantWords[i]))
	}
	return match
}

// compareWord takes numbers as fractions, because a float64 would take 2⁵³ + 1 for 2⁵³.
func compareWord(got, want string) Match {
	if got == want {
		return Exact
	}
	if x, y := number(got), number(want); x != nil && y != nil && x.Cmp(y) == 0 {
		return Respelled
	}
	return Wrong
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

// Excerpts returns two answers on one line each. If either has more than width characters,
// both are cut to the part around their first difference.
func Excerpts(got, want string, width int) (gotPart, wantPart string) {
	oneLine := func(text string) []rune {
		if strings.HasPrefix(text, `"`) && !strings.Contains(text, "\n") { // within a string, every space counts
			return []rune(text)
		}
		return []rune(strings.Join(strings.Fields(text), " "))
	}
	a, b := oneLine(got), oneLine(want)
	differs := 0
	for differs < min(len(a), len(b)) && a[differs] == b[differs] {
		differs++
	}
	from := 0
	if max(len(a), len(b)) > width && differs > width*2/3 {
		from = differs - width/2
	}
	cut := func(text []rune) string {
		if from > 0 {
			text = append([]rune{'…'}, text[from:]...)
		}
		if len(text) > width {
			return string(text[:width-1]) + "…"
		}
		return string(text)
	}
	return cut(a), cut(b)
}
