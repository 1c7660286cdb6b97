package prose

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func flat(markdown string) string {
	title, blocks := Statement(markdown)
	parts := []string{title.EN}
	for _, b := range blocks {
		parts = append(parts, b.Heading.EN+b.Text.EN+b.Code)
	}
	return strings.Join(parts, "|")
}

func TestAStatementKeepsItsWords(t *testing.T) {
	long := strings.Repeat("a", 60)
	for markdown, want := range map[string]string{
		"# T\n## In\n**N** is `a*_b`":           "T|In|N is a*_b",
		"a*b*c, 2**k**2 and 10<sup>9</sup>":     "|a*b*c, 2**k**2 and 10<sup>9</sup>",
		`1 &le; a\_1 &lt; $\frac12$`:            `|1 ≤ a_1 < $\frac12$`,
		"Input\n" + long + "\nb":                "|Input\n" + long + " b",
		"3. a\n4. b\n   - c":                    "|3. a\n4. b\n  - c",
		"```\n#.\n .#\n```\n> q":                "|#.\n .#|q",
		"| a | b |\n|---|---|":                  "|| a | b |\n|---|---|",
		"<!-- sort it -->\n\na <!-- greedy -->": "|a ",
		"![map](m.png) 100%s":                   "|[map](m.png) 100%s",
	} {
		if got := flat(markdown); got != want {
			t.Errorf("%q gives %q, want %q", markdown, got, want)
		}
	}
}

func TestNoStatementSteersATerminal(t *testing.T) {
	pieces := []string{"\n", "\n\n", "# ", "- ", "1. ", "> ", "```", "`", "*", "[", "](", ")", "!", "<", ">", "<p>", "|", "    ", "\x1b", "&#27;", "\r", "a", "가", "\\"}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var markdown string
		for range rng.IntN(20) {
			markdown += pieces[rng.IntN(len(pieces))]
		}
		if got := flat(markdown); strings.ContainsAny(got, "\x1b\r") {
			t.Fatalf("%q gives %q", markdown, got)
		}
	}
}
