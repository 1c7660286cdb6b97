package source

import (
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// WithoutTests returns a Java file with blanks for its unit tests, which some keep beside
// their solution. If the function itself needs their libraries, the file stays as it is.
func (f *File) WithoutTests(function string) *File {
	const (
		imports     = `\bimport\s+(?:static\s+)?org\.(?:junit|assertj|hamcrest|testng)[\w.*]*\s*;`
		annotations = `@(?:\w*Test\w*|DisplayName\w*|(?:Before|After)\w*|\w+Source|Nested|Disabled|Ignore|Order|Timeout|Tag|RunWith|ExtendWith)\b(?:\s*\(\s*\))?`
		// In an outline nothing stands between brackets.
		method = `(?:@\w+(?:\s*\(\s*\))?|[\w.<>,?\s]|\[\s*\])*?\b(\w+)\s*\(\s*\)[\w.,\s]*\{\s*\}`
		uses   = `\b(?:assert[A-Z]\w*|Assert\w*|Arguments)\b|@\w*Test\b`
	)
	if !matches(imports, f.Code) {
		return f
	}
	text := []byte(f.Text)
	blank := func(from, to int) { copy(text[from:], Blank(f.Text[from:to])) }
	for _, at := range regex.Of(imports).FindAllStringIndex(f.Code, -1) {
		blank(at[0], at[1])
	}
	top, _ := Outline(f.Code)
	for _, at := range regex.Of(annotations).FindAllStringIndex(top, -1) {
		blank(at[0], at[1])
	}
	for _, class := range regex.Of(`\{(\s*)\}`).FindAllStringSubmatchIndex(top, -1) {
		start := class[2]
		members, _ := Outline(f.Code[start:class[3]])
		for _, at := range regex.Of(method).FindAllStringSubmatchIndex(members, -1) {
			switch name, code := members[at[2]:at[3]], f.Code[start+at[0]:start+at[1]]; {
			case !matches(uses, code) && !matches(annotations, code):
			case name == function || name == "main" && !strings.Contains(f.Code, function+"("):
				return f
			default:
				blank(start+at[0], start+at[1])
			}
		}
	}
	return f.Edited(string(text))
}
