package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed cpp.tmpl
var cPlusPlusStarter string

// CPlusPlus gets LeetCode's headers from its compiler.
var CPlusPlus = &Language{
	Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, Runtime: problem.Native, Starter: cPlusPlusStarter,
	Patterns: Patterns{
		Inert: cLikeInert, Function: cLikeHead, Main: cLikeMain, ReadsInput: cReadsInput,
		Sign: `\busing namespace\b|\bstd::|\bvector\s*<|\bpublic:|#\s*include\s*<(?:[a-z_]+|bits/.*)>`, SignRank: 3,
		Import: cImport, Declaration: cDeclaration,
	},
	Types: Types{Scalars: ByScalar{"", "int", "long long", "double", "bool", "char", "string"}, List: "vector<%s>", Blanks: cLikeBlanks},
	Reading: Reading{
		Parse: ByScalar{"", "stoi(%s)", "stoll(%s)", "stod(%s)", "", "", "%s"},
		Digit: "%s[%s] - '0'", Rest: "textAfter(%s)", Is: "%s == %s", Width: "tokens.size() == %d",
		Narrow: "%s", Quotient: "%s / %s", Power: "llround(pow(%s, %s))", Indent: "    ",
	},
	Tools: Tools{
		Install: C.Tools.Install, File: "solution.cpp", Compilers: []string{"g++", "clang++", "c++"},
		Lenient:       "-Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-template-body",
		EchoProgram:   "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }",
		EchoFunction:  "int echo(int n) { return n; }",
		MissingImport: cMissingImport, Noise: cNoise,
	},
	Probes: Probes{
		Before: "probe.h", At: C.Probes.At, Bare: C.Probes.Bare, ScanFails: C.Probes.ScanFails, FallsOff: true,
		Tell: C.Probes.Tell, Unset: C.Probes.Unset, Store: "gridlock_store<decltype(%[2]s)>(%[1]d, ", ReadFails: ", gridlock_tell(%d, !%s)",
	},
	Syntax: Syntax{
		Length: "(int)%s.size()", Skip: cLikeSkip, Resets: []string{"%s = {};", cZero, "for (auto &each : %s) each = {};"},
		Keywords: cKeywords + "and catch class final namespace new not nullptr or private public this throw try using",
		Skipped:  cSkipped, Constructors: true, UncheckedIndex: true, Spelling: cLikeSpelling, Max: cMax,
		GreatestCell: "[&] { int most = 0; for (auto &row : %s) for (int cell : row) if (cell > most) most = cell; return most; }()",
	},
	LeetCode: LeetCode{OneClass: true},
}
