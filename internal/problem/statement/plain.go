package statement

import (
	"html"

	"github.com/gridlock/gridlock/internal/regex"
)

// plain takes out what a browser would not show. Only text with closing tags is HTML, as "a<b" is common in any other.
func plain(text string) string {
	if regex.Of(`</(?:p|li|td|pre|sup|h\d)>`).MatchString(text) {
		text = withoutTags(text)
	}
	return regex.Rewrite(text,
		`[\x{200b}\x{feff}]`, "",
		`\p{Zs}`, " ",
		`(?m)^[ \t]+$`, "")
}

// withoutTags keeps what the tags mean: powers, indexes, cells, items and code.
func withoutTags(text string) string {
	const attributes = `(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|\w+))?)*\s*/?>`
	return html.UnescapeString(regex.Rewrite(text,
		// MathJax draws a formula twice, and then gives its source.
		`(?s)<mjx-math.*?</mjx-math>|<mjx-assistive-mml.*?</mjx-assistive-mml>|<script.*?</script>|<style.*?</style>|<!--.*?-->`, "",
		`<sup>(-?\w+)</sup>`, "^$1",
		`<sup>([^<]*)</sup>`, "^($1)",
		`<sub>([^<]*)</sub>`, "_$1",
		`</?q>`, `"`,
		`\s*</t[dh]>\s*<t[dh]`+attributes+`\s*`, "\t",
		`\s*</tr>\s*(?:</?t(?:head|body)>\s*)*|<br`+attributes, "\n",
		`<tr`+attributes+`\s*`, "",
		`[ \t]*<li`+attributes+`\s*(?:<p>)?`, "\n- ",
		`<h\d`+attributes, "\n### ",
		`<pre`+attributes+`\n?|\n?</pre>`, "\n```\n",
		`</(?:p|div|h\d|ul|ol|table|blockquote)>`, "\n",
		`</?[a-z][\w-]*`+attributes, ""))
}
