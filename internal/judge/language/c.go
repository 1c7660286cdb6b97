package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed c.tmpl
var cStarter string

// What C++ shares with C.
const (
	cReadsInput = `\bcin\s*(?:>>|\.\s*(?:get|read|rdbuf)|[,)])|\b(?:scanf|scanf_s|getchar|getchar_unlocked|gets)\s*\(|` +
		`\bstdin\b|\bSTDIN_FILENO\b|\bread\s*\(\s*0\b|\bmmap\s*\(`
	cImport        = `(?m)^\s*#\s*include\s*"[^"]*`
	cDeclaration   = `([\pL\w]+)\s*\(\s*\)[\s\w]*\{`
	cMissingImport = `fatal error: '?([\w./+-]+?)'?(?:: No such file| file not found)`
	cNoise         = `In file included from .*driver_call|\s+from .*driver_call|\s+#\d+ .*(?:driver_call|libc|_start)|` +
		`(?:At (?:top level|global scope):\n)?cc1\S*: (?:note|warning): .*(?:-Wno-|-fpermissive)`
	cKeywords = cLikeKeywords + `auto bool case char const default do double float int long short signed size_t sizeof static struct
		switch typedef unsigned void while `
	cSkipped = slashComments + `|#[ \t]*(?:include|pragma|if|else|endif).*`
	cZero    = "__builtin_memset(&%[1]s, 0, sizeof %[1]s);"
	cMax     = "%[1]s > %[2]s ? %[1]s : %[2]s"
)

// C gets LeetCode's headers from its compiler.
var C = &Language{
	Name: "C", Extensions: []string{".c"}, Runtime: problem.Native, Starter: cStarter,
	Patterns: Patterns{
		Inert: cLikeInert, Function: cLikeHead, Main: cLikeMain, ReadsInput: cReadsInput,
		WeakSign: `#\s*include\b|\b(?:int|char)\s*\*\s*\*`,
		Import:   cImport, Declaration: cDeclaration,
	},
	Types: Types{Scalars: ByScalar{"", "int", "long long", "double", "bool", "char", "char*"}, List: "%s*", Lengths: true, Blanks: cLikeBlanks},
	Reading: Reading{
		Parse: ByScalar{"", "atoi(%s)", "atoll(%s)", "atof(%s)", "", "", "strdup(%s)"},
		Digit: "%s[%s] - '0'", Rest: "textAfter(%s)", Is: "strcmp(%s, %s) == 0", Width: "tokenCount == %d",
		Narrow: "%s", Quotient: "%s / %s", Power: "llround(pow(%s, %s))", Indent: "    ",
	},
	Tools: Tools{
		Install: msg.T("GCC (on Windows, MinGW-w64) or Clang", "GCC(Windows에서는 MinGW-w64) 또는 Clang"),
		File:    "solution.c", Compilers: []string{"gcc", "clang", "cc"},
		Lenient: `-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
			-Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch`,
		EchoProgram:   "#include <stdio.h>\nint main(void) { putchar(getchar()); }",
		EchoFunction:  "int echo(int n) { return n; }",
		MissingImport: cMissingImport, Noise: cNoise,
	},
	Probes: Probes{
		Before: "probe.h", At: "gridlock_at(%d);", Bare: "if (gridlock_at(%d)); else",
		Tell: "gridlock_tell(%d, 1);", ScanFails: "gridlock_tell(%d, ", FallsOff: true,
		Unset: "gridlock_tell(%d, %s == MARK);",
	},
	Syntax: Syntax{
		Length: "(int)(sizeof %[1]s / sizeof *%[1]s)", Skip: cLikeSkip, Resets: []string{"%s = 0;", cZero},
		Keywords: cKeywords, Skipped: cSkipped, UncheckedIndex: true, Spelling: cLikeSpelling, Max: cMax,
	},
}
