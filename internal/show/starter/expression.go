package starter

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/problem"
)

// scalar returns the narrowest type that holds a field's values, unless they are huge.
func (p program) scalar(f problem.Field) (scalar problem.Scalar, isHuge bool) {
	switch {
	case f.Scalar != problem.Int64:
		return f.Scalar, false
	case f.Bits < 32:
		return problem.Int32, false
	case f.Bits <= cmp.Or(p.language.Reading.ExactBits, 63):
		return problem.Int64, false
	case p.counting[f.Name] && p.language.Reading.ExactBits == 0: // no input could be as long as its bound
		return problem.Int64, false
	case p.language.Reading.Huge == "":
		return problem.String, false
	}
	return problem.Int64, true
}

func (p program) cell(f problem.Field) value {
	scalar, isHuge := p.scalar(f)
	cell := valueOf("", problem.Type{Scalar: scalar}, p.language)
	if isHuge {
		cell.Type = p.language.Reading.Huge
	}
	return cell
}

// parse is the expression that makes a field's value from a word.
func (p program) parse(f problem.Field, word string) string {
	scalar, isHuge := p.scalar(f)
	if isHuge {
		return fmt.Sprintf(p.language.Reading.ParseHuge, word)
	}
	return fmt.Sprintf(p.language.Reading.Parse[scalar], word)
}

func (p program) quote(text string) string {
	quoted := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
	if p.language == language.Kotlin {
		return strings.ReplaceAll(quoted, "$", `\$`)
	}
	return quoted
}

func number(n int) problem.Count { return problem.Count{Text: strconv.Itoa(n)} }

func (p program) noteCount(c problem.Count) {
	p.counting[c.Text] = true
	for _, operand := range c.Operands {
		p.noteCount(operand)
	}
}

func (p program) count(c problem.Count) string {
	if !c.MayBeNegative {
		return p.arithmetic(c)
	}
	greater := fmt.Sprintf(p.language.Syntax.Max, p.arithmetic(c), "0")
	if strings.HasSuffix(greater, ")") {
		return greater
	}
	return "(" + greater + ")"
}

func (p program) arithmetic(c problem.Count) string {
	reading := p.language.Reading
	if c.Operands == nil {
		name := cmp.Or(p.spelled[c.Text], c.Text)
		if p.fields[c.Text].Bits >= 32 {
			return fmt.Sprintf(reading.Narrow, name)
		}
		return name
	}
	left, right := bracketed(p.arithmetic(c.Operands[0])), bracketed(p.arithmetic(c.Operands[1]))
	switch c.Text {
	case "/":
		return fmt.Sprintf(reading.Quotient, left, right)
	case "^":
		return fmt.Sprintf(reading.Power, left, right)
	}
	return left + " " + c.Text + " " + right
}

func bracketed(code string) string {
	if strings.ContainsAny(code, " -") {
		return "(" + code + ")"
	}
	return code
}

// sum adds up what it can of some expressions.
func sum(terms ...string) string {
	var rest []string
	total := 0
	for _, term := range terms {
		if n, err := strconv.Atoi(term); err == nil {
			total += n
		} else {
			rest = append(rest, term)
		}
	}
	if total > 0 || rest == nil {
		rest = append(rest, strconv.Itoa(total))
	}
	return strings.Join(rest, " + ")
}
