package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed kotlin.tmpl
var kotlinStarter string

// Kotlin shares Java's driver.
var Kotlin = &Language{
	Name: "Kotlin", Extensions: []string{".kt"}, Runtime: problem.JVM, Starter: kotlinStarter,
	Patterns: Patterns{
		Inert: jvmInert, Function: `\bfun\s+NAME\s*\(`, Main: cLikeMain,
		ReadsInput: "\\bSystem\\s*\\.\\s*`in`|\\b(?:readLine|readln|readlnOrNull)\\b",
		Sign:       `\bfun \w+\(`, SignRank: 4,
		Declaration: `\b(?:class|interface|object|typealias|fun|val|var)\s+(?:<[^>]*>\s*)?(?:[\w<>]+\.)?([\pL\w]+)`,
	},
	Types: Types{
		Scalars: ByScalar{"", "Int", "Long", "Double", "Boolean", "Char", "String"}, List: "Array<%s>", Packed: "%sArray",
		Blanks: ByScalar{"", "0", "0L", "0.0", "false", "'?'", `"?"`},
	},
	Reading: Reading{
		Huge: "java.math.BigInteger", ParseHuge: "%s.toBigInteger()", Parse: ByScalar{"", "%s.toInt()", "%s.toLong()", "%s.toDouble()", "", "", "%s"},
		Digit: "%s[%s] - '0'", Rest: `line.split(" ").drop(%s).joinToString(" ")`, Is: "%s == %s", Width: "tokens.size == %d",
		Narrow: "%s.toInt()", Quotient: "%s / %s", Power: "Math.pow(1.0 * %s, 1.0 * %s).toInt()", Indent: "    ",
	},
	Tools: Tools{
		Install: msg.T("the Kotlin compiler (kotlinlang.org) and a JDK (adoptium.net)", "Kotlin 컴파일러(kotlinlang.org)와 JDK(adoptium.net)"),
		File:    "GridlockSource.kt", Interpreters: []string{"kotlin"}, UsualStack: 2 << 20,
		EchoProgram:   "fun main() = println(readLine())",
		EchoFunction:  "fun echo(n: Int) = n",
		MissingImport: `(?i)unresolved reference.*\nimport ((?:org|com|kotlinx)\.\S+)`,
		Noise:         jvmNoise,
	},
	Probes: Probes{
		After: "probe.kt", At: "gridlockAt(%d);", Bare: "if (gridlockAt(%d)) throw Error() else", Tell: "gridlockTell(%d);",
	},
	Syntax: Syntax{
		Length: "%s.size", Skip: cLikeSkip,
		Keywords: cLikeKeywords + `and as catch class const do downTo finally fun import in is null or package private public this
			throw try until val var when while`,
		Skipped: slashComments, TemplateStarts: `"`, TemplateOpening: "${",
		NoSemicolons: true, BlocksHaveValues: true, CapitalTypes: true, Spelling: cLikeSpelling, Max: "Math.max(%s, %s)",
	},
	LeetCode: LeetCode{
		OneClass: true, Imports: "import java.util.*; import kotlin.math.*; ",
		Extras: []Extra{{ // keeps Kotlin's own ArrayDeque in sight, unless the code wants Java's
			When: `^`, Unless: `\bimport\s+(?:java\.util|\S*ArrayDeque)|\b(?:Deque|Queue)\b|\.(?:peek|poll|push|pop|offer)`,
			Import: "import kotlin.collections.ArrayDeque; ",
		}},
	},
}
