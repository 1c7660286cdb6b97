// Package statement reads a problem's page: text as it is copied from BOJ, Programmers or
// LeetCode, or the README that BaekjoonHub writes, in Korean or English.
package statement

import (
	"cmp"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/regex"
)

// Longest is the most bytes that a page may have.
const Longest = 1 << 20

// Page is what a statement says.
type Page struct {
	// Markdown is all of it, fit to be a problem.md. It reads as the same page.
	Markdown string
	// Input has the parts on the input and its constraints, or else all that Story has.
	Story, Input, Output string
	Samples              []Sample
	// Parameters are set if the samples are a function's. Their inputs then have a JSON value on each line.
	Parameters []string
	// Limits are spelled as in a description, such as "1s 192MB", or are "".
	Limits string
}

// Sample is an example. Both its texts end in a line end, unless they are empty.
type Sample struct{ Input, Output string }

// Read takes text with plain line ends. What it cannot make out, it leaves empty.
func Read(text string) (Page, error) {
	if len(text) > Longest {
		return Page{}, msg.T("too long: the limit is %d KB", "너무 깁니다. 한도는 %d KB입니다", Longest>>10)
	}
	text = plain(text)
	all := sections(text)
	page := Page{Markdown: markdown(all), Story: prose(all, story), Output: prose(all, output), Limits: limits(text)}
	page.Input = cmp.Or(prose(all, input), page.Story)
	if page.Samples = programSamples(all); page.Samples == nil {
		page.Parameters, page.Samples = tableSamples(all)
		quoteResults(page)
	}
	if page.Samples == nil {
		page.Parameters, page.Samples = leetCodeSamples(prose(all, example) + "\n" + prose(all, sampleTable))
	}
	return page, nil
}

// limits finds them below the head of BOJ's table. The time and memory in a README are a solution's, and have no such head.
func limits(text string) string {
	const (
		head   = `(?is)(?:시간 ?제한|time limit).{0,200}?`
		time   = `(\d{1,3}(?:\.\d{1,3})?) ?(?:초|s\b|sec)`
		memory = `.{0,80}?([1-9]\d{0,4}) ?(?:MB|megabytes)`
	)
	found := regex.Of(head + time + memory).FindStringSubmatch(text)
	if found == nil || strings.Trim(found[1], "0.") == "" {
		return ""
	}
	return found[1] + "s " + found[2] + "MB"
}

// AllowsSeveralAnswers reports whether the page seems to, so that the problem would need a checker.
func (p Page) AllowsSeveralAnswers() bool {
	return regex.Of(`(?i)아무 ?거나|그 ?중 (?:하나|한 [곳개가])|임의로 (?:하나|출력)|여러 ?(?:가지|개)[^.]{0,20}아무|(?:print|output|return) any\b`).MatchString(p.Output + p.Story)
}
