package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed python.tmpl
var pythonStarter string

// Python gets LeetCode's names from its driver, as it runs.
var Python = &Language{
	Name: "Python", Extensions: []string{".py"}, Runtime: problem.Python, Starter: pythonStarter,
	Patterns: Patterns{
		Inert:      `(?s:""".*?"""|'''.*?''')|#.*|` + quotedStrings,
		Function:   `(?m)^[ \t]*def\s+NAME\s*\(|^NAME\s*=\s*lambda\b`,
		ReadsInput: `(?:^|[^.\w])input\s*\(|\bstdin\b|\b(?:open|read|fstat)\s*\(\s*0\b|\bfileinput\b|=\s*input\s*(?:\n|;)`,
		NamesInput: `open\s*\(\s*['"]/dev/stdin`,
		Alias: `(?m)^from\s+sys\s+import\b.*|^(\w+)\s*=\s*(?:(?:sys\.)?stdin[.\w]*[ \t]*$|lambda\b.*\bstdin\b.*)|` +
			`^def\s+(\w+)\(\)\s*:\s*return\b.*\bstdin\b.*`,
		Sign: `(?m)^\s*(?:def \w+\(.*|class \w+(?:\(\w*\))?):|^import sys\b|^from \w+ import `, SignRank: 6,
		WeakSign: `\binput\(|\bopen\(0`,
		Import:   `(?m)^[ \t]*(?:from\s+\S+|import\s[^#\n]*)`,
	},
	Types: Types{
		Scalars: ByScalar{"", "int", "int", "float", "bool", "str", "str"}, List: "List[%s]",
		Blanks: ByScalar{"", "0", "0", "0.0", "False", `"?"`, `"?"`},
	},
	Reading: Reading{
		Huge: "int", ParseHuge: "int(%s)", Parse: ByScalar{"", "int(%s)", "int(%s)", "float(%s)", "", "", "%s"},
		Digit: "int(%s[%s])", Rest: `" ".join(line.split(" ")[%s:])`, Is: "%s == %s", Width: "len(tokens) == %d",
		Narrow: "%s", Quotient: "%s // %s", Power: "%s ** %s", Indent: "    ",
	},
	Tools: Tools{
		Install: msg.Raw("Python 3 (python.org)"), File: "gridlock_solution.py", Interpreters: []string{"python", "py", "pypy"},
		EchoProgram:   "print(input())",
		EchoFunction:  "def echo(n): return n",
		MissingImport: `(?m)^ModuleNotFoundError: No module named '([^'.]+)`,
		InstallImport: "pip install",
		Noise:         `  File ".*driver\.py", line \d+ in |  File ".*(?:gridlock_site|[/\\]ast)\.py".*\n.*(?:\n +[~^]+$)?`,
	},
	Probes: Probes{
		Before: "probe.py", At: "gridlock_at(%d)", Tell: "gridlock_caught(%d)", Index: "gridlock_index(%d, %s, ", FallsOff: true,
	},
	Syntax: Syntax{
		Length: "len(%s)", Skip: "if %s: continue", IndexWraps: true,
		Keywords: `and as break class continue def del elif else except False finally for from global if import in is
			lambda None nonlocal not or pass return True try while with yield`,
		Skipped: `#.*|\\\n`, TemplateStarts: "fF", TemplateOpening: "{",
		Indented: true, Dynamic: true, NoDeclarations: true,
		Spelling: Spelling{True: "True", False: "False", And: "and", Or: "or", Divide: "//"},
		Max:      "max(%s, %s)", GreatestCell: "max(map(max, %s))",
	},
}
