package language

import (
	_ "embed" // the starter

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

//go:embed go.tmpl
var goStarter string

// Go needs no package line, as the judges add it.
var Go = &Language{
	Name: "Go", Alias: "golang", Extensions: []string{".go"}, Runtime: problem.Go, Starter: goStarter,
	Patterns: Patterns{
		Inert: cLikeInert + "|`[^`]*`", Function: `\bfunc\s+NAME\s*\(`, Main: cLikeMain,
		ReadsInput: `\bos\.Stdin\b|\bScan(?:f|ln)?\s*\(\s*[^)\s]|\bsyscall\.Read\b`,
		Sign:       `(?m)^func \w+\(|^package main$`, SignRank: 5,
		Declaration: `\b(?:func|type|var|const)\s+(?:\(\s*\)\s*)?([\pL\w]+)`,
	},
	Types: Types{Scalars: ByScalar{"", "int", "int64", "float64", "bool", "byte", "string"}, List: "[]%s", Blanks: cLikeBlanks},
	Reading: Reading{
		Parse: ByScalar{"", "toInt(%s)", "toInt64(%s)", "toFloat(%s)", "", "", "%s"},
		Digit: "int(%s[%s] - '0')", Rest: `strings.Join(strings.Split(line, " ")[%s:], " ")`, Is: "%s == %s", Width: "len(tokens) == %d",
		Narrow: "int(%s)", Quotient: "%s / %s", Power: "int(math.Pow(float64(%s), float64(%s)))", Indent: "\t",
	},
	Tools: Tools{
		Install: msg.Raw("Go (go.dev)"), File: "solution.go",
		EchoProgram:   `import "fmt"; func main() { var n int; fmt.Scan(&n); fmt.Println(n) }`,
		EchoFunction:  "func echo(n int) int { return n }",
		MissingImport: `no required module provides package (\S+?)[:;]`,
		Noise:         `# command-line-arguments|reflect\.Value\.[cC]all.*\n|main\.init\.\d+\(\)\n.*zz_driver`,
	},
	Probes: Probes{
		After: "probe.go.txt", At: "gridlockAt(%d);", ReturnsError: "gridlockRead(%d)(",
	},
	Syntax: Syntax{
		Length: "len(%s)", Skip: "if %s { continue }", Resets: []string{"%s = 0", "clear(%s)"},
		Keywords: cLikeKeywords + "bool byte case const default func import int int8 int16 int32 int64 new nil package struct switch var",
		Skipped:  slashComments, NoSemicolons: true, BareHeads: true, TypesLast: true, Spelling: cLikeSpelling, Max: "max(%s, %s)",
	},
	LeetCode: LeetCode{
		Packages: `bytes.Equal cmp.Less[int] container/heap.Init container/list.New errors.New fmt.Sprint maps.Clone[map[int]int]
			math.Abs math/big.NewInt math/bits.Len math/rand.Int slices.Max[[]int] sort.Ints strconv.Itoa strings.Join unicode.IsDigit`,
	},
}
