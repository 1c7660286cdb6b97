package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed java.tmpl
var javaStarter string

// What Kotlin shares with Java.
const (
	jvmInert = `(?s:""".*?""")|` + cLikeInert
	jvmNoise = `\s+at (?:gridlock\.Gridlock|java\.base/(?:jdk\.internal\.reflect|java\.lang\.reflect|java\.lang\.Thread))|Picked up JAVA|Note: `
)

// Java needs a JDK.
var Java = &Language{
	Name: "Java", Extensions: []string{".java"}, Runtime: problem.JVM, Starter: javaStarter,
	Patterns: Patterns{
		Inert: jvmInert, Function: cLikeHead, Main: cLikeMain,
		ReadsInput: `\b(?:System|FileDescriptor)\s*\.\s*in\b|\breadln\b|\b(?:Scanner|InputStreamReader)\s*\(\s*in\s*[,)]`,
		Sign:       `\bSystem\.(?:in|out)\b|(?m)^import java|\b(?:int|char)\s*\[\]\[\]`, SignRank: 2,
		Declaration: `\b(?:class|interface|enum|record)\s+([\pL\w]+)`,
	},
	Types: Types{Scalars: ByScalar{"", "int", "long", "double", "boolean", "char", "String"}, List: "%s[]", Blanks: cLikeBlanks},
	Reading: Reading{
		Huge: "BigInteger", ParseHuge: "new BigInteger(%s)",
		Parse: ByScalar{"", "Integer.parseInt(%s)", "Long.parseLong(%s)", "Double.parseDouble(%s)", "", "", "%s"},
		Digit: "%s.charAt(%s) - '0'", Rest: `line.replaceFirst("(\\S* ?){" + (%s) + "}", "")`, Is: "%s.equals(%s)", Width: "tokens.length == %d",
		Narrow: "(int) %s", Quotient: "%s / %s", Power: "(int) Math.pow(%s, %s)", Indent: "    ",
	},
	Tools: Tools{
		Install: msg.T("a JDK (adoptium.net)", "자바 개발 키트 JDK(adoptium.net)"),
		File:    "GridlockSource.java", Interpreters: []string{"java"}, UsualStack: 2 << 20,
		EchoProgram:   "class Main { public static void main(String[] args) throws Exception { System.out.println((char) System.in.read()); } }",
		EchoFunction:  "class Solution { int echo(int n) { return n; } }",
		MissingImport: `error: package ((?:[^j\s]|j[^a]|javafx)\S*) does not exist\s+import\b`,
		Noise:         jvmNoise,
	},
	Probes: Probes{
		After: "Probe.java.txt", At: "GridlockProbe.at(%d);", Bare: "if (GridlockProbe.at(%d)) throw null; else",
		Operand: "GridlockProbe.operand(%d, %s, ", Tell: "GridlockProbe.tell(%d);",
	},
	Syntax: Syntax{
		Length: "%s.length", Skip: cLikeSkip, Resets: []string{"%s = 0;", "%s.clear();"},
		Keywords: cLikeKeywords + `boolean byte case catch char class default do double extends final finally float import int long
			new null package private public short static switch this throw throws try var void while`,
		Skipped: slashComments, CapitalTypes: true, StringsAsRefs: true, Spelling: cLikeSpelling, Max: "Math.max(%s, %s)",
		GreatestCell: "java.util.Arrays.stream(%s).flatMapToInt(java.util.Arrays::stream).max().getAsInt()",
	},
	LeetCode: LeetCode{
		OneClass: true,
		Imports: "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.regex.*; " +
			"import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; ",
		Extras: []Extra{{ // stands in for the Pair of JavaFX
			When: `\bPair\s*<`, Unless: `\b(?:class|record|interface)\s+Pair\b|\.Pair\s*;`,
			Code: "\nclass Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> { Pair(K key, V value) { super(key, value); } }\n",
		}},
	},
}
