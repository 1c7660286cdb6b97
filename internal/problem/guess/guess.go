// Package guess writes a problem's description from its samples and its statement.
//
// The samples give the format, and a first description that takes just the values which they
// have. Each bound and rule is then proposed in turn, and kept if every sample still fits.
package guess

import (
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/spec"
	"github.com/gridlock/gridlock/internal/problem/statement"
	"github.com/gridlock/gridlock/internal/regex"
)

// largest bounds all the samples together, as each proposal reads them again.
const largest = 2 * problem.MB

// Clues are what there is to guess from.
type Clues struct {
	// Page may be empty.
	Page    statement.Page
	Samples []problem.Literal
	// Function is set for a problem in function style, whose samples must have their arguments.
	Function string
	// Parameters are its names for them, if they are known.
	Parameters []string
}

// A guesser holds the description so far.
type guesser struct {
	Clues
	lines        []*line
	text         string // the statement's part on the input, in plain notation
	claims       []*claim
	enumerations []enumeration
	// called has the field that the statement means by a name, such as "N" or "nums.length".
	called map[string]*field
	taken  map[string]bool // the names of fields, in lower case
}

// Describe returns the text of a problem.spec that every sample fits. Its comments say where each part is from.
func Describe(clues Clues, lang msg.Lang) (string, error) {
	size := 0
	for _, sample := range clues.Samples {
		size += len(sample.Text)
	}
	switch {
	case size == 0:
		return "", msg.T("there is no sample input to guess from", "추측할 근거가 되는 예제 입력이 없습니다")
	case size > largest:
		return "", msg.T("the tests are too large to guess from: the limit is %d MB", "테스트가 너무 커서 추측할 수 없습니다. 한도는 %d MB입니다", largest/problem.MB)
	}
	g := &guesser{Clues: clues, text: plainNotation(clues.Page.Input), called: map[string]*field{}, taken: map[string]bool{}}
	g.Samples = slices.Clone(clues.Samples)
	slices.SortStableFunc(g.Samples, func(a, b problem.Literal) int { return len(a.Text) - len(b.Text) })
	g.claims = append(g.readClaims(g.text), namedOnly(g.readClaims(plainNotation(clues.Page.Story)))...)
	g.enumerations = readEnumerations(g.text)
	if clues.Function != "" {
		g.layOutArguments()
	} else {
		g.chooseFormat()
	}
	g.nameTheRest()
	for _, f := range g.fields() {
		f.takeOwnValues()
	}
	if g.lines == nil || !g.fits() {
		return "", msg.T("no usual format fits all the samples", "모든 예제에 맞는 입력 형식을 찾지 못했습니다")
	}
	if slices.ContainsFunc(g.fields(), (*field).isFormula) {
		return "", msg.T("a string in the samples has a grammar of its own", "예제의 문자열에 고유한 문법이 있습니다")
	}
	g.proposeDomains()
	g.proposeRules()
	g.proposeConditions()
	return g.write(lang), nil
}

// fits reports whether the description so far is well formed, and takes every sample.
func (g *guesser) fits() bool {
	s, err := spec.Parse("", g.body())
	return err == nil && !slices.ContainsFunc(g.Samples, func(sample problem.Literal) bool { return !s.Takes(sample) })
}

// propose gives a part of the description a value, and takes that back unless the samples fit.
func propose[T any](g *guesser, part *T, value T) bool {
	before := *part
	*part = value
	if g.fits() {
		return true
	}
	*part = before
	return false
}

// says reports whether the statement's part on the input has some words, in either case.
func (g *guesser) says(pattern string) bool { return regex.Of(`(?i)` + pattern).MatchString(g.text) }

// tells is says for all that comes before the output.
func (g *guesser) tells(pattern string) bool {
	return g.says(pattern) || regex.Of(`(?i)`+pattern).MatchString(g.Page.Story)
}

// isUntold is true without a statement. All that the samples share is then kept.
func (g *guesser) isUntold() bool { return strings.TrimSpace(g.text) == "" }
