package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed javascript.tmpl
var javaScriptStarter string

// JavaScript runs on Node.js.
var JavaScript = &Language{
	Name: "JavaScript", Extensions: []string{".js", ".cjs", ".mjs"}, Runtime: problem.Node, Starter: javaScriptStarter,
	Patterns: Patterns{
		Inert:      cLikeInert + "|`[^`]*`",
		Function:   `\bfunction\s+NAME\s*\(|\bNAME\s*=\s*(?:(?:function\s*\w*\s*)?\(|\b)|\bclass\s+Solution\s*\{(?s:.*?[\s}])??NAME\s*\(`,
		ReadsInput: `\bstdin\b|\breadFileSync\s*\(|\breadSync\s*\(\s*0`,
		Sign:       `\bfunction\b.*\(|\brequire\(|\bconsole\.log\(`, SignRank: 1,
		Import: `\b(?:require\s*\(|from|import\s*\(?)\s*["']\.[^"']*`,
	},
	Types: Types{
		Scalars: ByScalar{"", "number", "number", "number", "boolean", "string", "string"}, List: "%s[]",
		Blanks: ByScalar{"", "0", "0", "0", "false", `"?"`, `"?"`},
	},
	Reading: Reading{
		Huge: "bigint", ParseHuge: "BigInt(%s)", ExactBits: 53, Parse: ByScalar{"", "Number(%s)", "Number(%s)", "Number(%s)", "", "", "%s"},
		Digit: "Number(%s[%s])", Rest: `line.split(" ").slice(%s).join(" ")`, Is: "%s === %s", Width: "tokens.length === %d",
		Narrow: "Number(%s)", Quotient: "Math.trunc(%s / %s)", Power: "Math.pow(%s, %s)", Indent: "  ",
	},
	Tools: Tools{
		Install: msg.Raw("Node.js (nodejs.org)"), File: "solution.cjs", Interpreters: []string{"node", "nodejs"}, UsualStack: 1 << 20,
		EchoProgram:   `process.stdin.on("data", (text) => console.log(Number(text)));`,
		EchoFunction:  "function echo(n) { return n; }",
		MissingImport: `Cannot find (?:module|package) '([^']+)'`,
		InstallImport: "npm install",
		Noise:         `\s+at .*(?:driver(?:_call)?\.cjs|node:)|\s+at Array\.map .*\n.*driver_call`,
	},
	Probes: Probes{
		After: "probe.js", At: "gridlock_at(%d);", Bare: "if (gridlock_at(%d)); else", Tell: "gridlock_tell(%d);",
		Index: "gridlock_index(%d, %s, ", Store: "gridlock_store(%d, ", FallsOff: true,
	},
	Syntax: Syntax{
		Length: "%s.length", Skip: cLikeSkip,
		Keywords: cLikeKeywords + `case catch class const default do extends finally function import in let new null of static
			switch this throw try undefined var void while yield`,
		Skipped: slashComments, TemplateStarts: "`", TemplateOpening: "${",
		NoSemicolons: true, Dynamic: true, Spelling: cLikeSpelling,
		Max: "Math.max(%s, %s)", GreatestCell: "Math.max(...%s.map((row) => Math.max(...row)))",
	},
}
