package edits

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
)

// A trap is a pattern that beginners write in some language, and what they meant.
// In a pattern, EXPR is an expression without a comma at its top, and REF a variable
// with its indexes.
type trap struct {
	topic            Topic
	cost             cost
	pattern, meaning string
}

var trapsOf = map[*language.Language][]trap{
	language.Python:     slices.Concat(pythonTraps, stepTraps),
	language.JavaScript: slices.Concat(javaScriptTraps, stepTraps, []trap{switchTrap}),
	language.CPlusPlus:  slices.Concat(cppTraps, cTraps, []trap{switchTrap}),
	language.C:          append(cTraps, switchTrap),
	language.Java:       append(javaTraps, switchTrap),
	language.Go:         goTraps,
	language.Kotlin:     kotlinTraps,
}

// What several traps mean.
const (
	pythonRowCopies     = "[list(row) for row in $1]"
	javaScriptRowCopies = "$1.map((row) => [...row])"
	javaRowCopies       = "java.util.Arrays.stream($1).map(int[]::clone).toArray(int[][]::new)"
	javaDistance        = "Integer.parseInt($1.substring(0, $1.length() - 1))"
)

// someSteps is a list of some of the steps to a cell's neighbours.
const someSteps = `[(\[]\s*(?:[(\[] *-?[01], *-?[01] *[)\]],?\s*){2,7}[)\]]`

// stepTraps serve Python and JavaScript alike.
var stepTraps = []trap{
	{Neighbours, likely, someSteps, "[[1, 0], [-1, 0], [0, 1], [0, -1]]"},
	{Neighbours, common, someSteps, "[[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]]"},
}

var pythonTraps = []trap{
	{QueueEnd, likely, `\.pop\(\)`, ".popleft()"},
	{QueueEnd, likely, `\.pop\(\)`, ".pop(0)"},
	{SharedRows, classic, `\[(\[EXPR\](?:\s*\*\s*EXPR)?|\w+)\]\s*\*\s*(\w+(?:\(EXPR\))?|\(EXPR\))`, "[list($1) for _ in range($2)]"},
	{SharedRows, classic, `\[(\w+) for `, "[$1[:] for "},
	{SharedRows, classic, `\.append\((REF)\)`, ".append($1[:])"},
	{ShallowCopy, classic, `(REF)(?:\.copy\(\)|\[:\])`, pythonRowCopies},
	{ShallowCopy, classic, `(?:\bcopy\.copy|\bcopy|\blist)\((REF)\)`, pythonRowCopies},
	{ShallowCopy, likely, `(?m) ?= *([A-Za-z_]\w*) *(#.*)?$`, " = " + pythonRowCopies},
	{ShallowCopy, likely, `(?m) ?= *([A-Za-z_]\w*(?:\[EXPR\])*) *(#.*)?$`, " = $1[:]"},
	{NestedMax, classic, `\bmax\(max\((\w+)\)\)`, "max(map(max, $1))"},
	{NestedMax, likely, `\bmax\((\w+)(?:\[-1\])?\)`, "max(map(max, $1))"},
	{LongDistance, classic, `\bint\((REF)\[0\]\)`, "int($1[:-1])"},
	{LongDistance, classic, `(?s)\bint\((REF)\[0\]\)(.{0,300}?\w\]*)\[1\]`, "int($1[:-1])$2[-1]"},
	{LongDistance, classic, `(?s)(REF)\[1\](.{0,300}?)\bint\((REF)\[0\]\)`, "$1[-1]${2}int($3[:-1])"},
	{Index, classic, `\bzip\(\*(\w+)\)`, "zip(*$1[::-1])"},
	{Division, classic, `([^/])/([^/=])`, "$1//$2"},
	{Reading, classic, `\.split\(\)`, ".strip()"},
	{Reading, likely, `\.r?strip\(\)`, ".split()"},
	{Reading, likely, `\b((?:input|readline)\(\))`, "$1.strip()"},
	{Reading, likely, `\b((?:input|readline)\(\))`, "$1.split()"},
	{DigitOrText, likely, `\blist\((input\(\)[.\w()]*)\)`, "list(map(int, $1))"},
	{DigitOrText, possible, `(REF\[EXPR\])( *[-+*=<>),])`, "int($1)$2"},
	{DigitOrText, likely, `(REF\[:-1\])`, "int($1)"},
	{Result, common, `\bprint\((EXPR)\)`, "print(*$1)"},
	{Result, common, `\bprint\((EXPR)\)`, "return $1"},
	{Result, likely, `\breturn (max\(EXPR\))`, "return $1 ** 2"},
	{Scope, common, `(?m)^([ \t]+)(\w+)( *[-+]?= )`, "${1}global $2; $2$3"},
}

var javaScriptTraps = []trap{
	{QueueEnd, likely, `\.pop\(\)`, ".shift()"},
	{SharedRows, classic, `(?:new )?Array\((EXPR)\)\s*\.fill\(((?:new )?Array\(EXPR\)(?:\.fill\(EXPR\))?|\[\]|[A-Za-z_]\w*)\)`, "Array.from({ length: $1 }, () => [...$2])"},
	{SharedRows, likely, `\.push\((\w+)\)`, ".push([...$1])"},
	{ShallowCopy, classic, `\[\.\.\.(\w+)\]`, javaScriptRowCopies},
	{ShallowCopy, classic, `(\w+)\.(?:slice|concat)\(\)`, javaScriptRowCopies},
	{ShallowCopy, classic, `Array\.from\((\w+)\)`, javaScriptRowCopies},
	{ShallowCopy, classic, `(\w+)\.map\(\(?\w+\)? => \w+\)`, javaScriptRowCopies},
	{ShallowCopy, likely, `(?m)= *([A-Za-z_]\w*)(;|$)`, "= " + javaScriptRowCopies + "$2"},
	{ShallowCopy, likely, `(?m)= *(REF)(;|$)`, "= [...$1]$2"},
	{ShallowCopy, likely, `(\w+)\.reverse\(\)`, "[...$1].reverse()"},
	{SortAsText, classic, `\.sort\(\)`, ".sort((a, b) => a - b)"},
	{NestedMax, classic, `Math\.max\((?:\.\.\.)?(\w+)\)`, "Math.max(...$1.map((row) => Math.max(...row)))"},
	{NestedMax, classic, `Math\.(max|min)\((REF)\)`, "Math.$1(...$2)"},
	{Division, classic, `(\w+|\(EXPR\)) */ *(\w+)`, "Math.floor($1 / $2)"},
	{LongDistance, classic, `(REF)(?:\[0\]|\.charAt\(0\))`, "$1.slice(0, -1)"},
	{LongDistance, classic, `(?s)(REF)\[0\](.{0,300}?)(REF)\[1\]`, "$1.slice(0, -1)$2$3.slice(-1)"},
	{LongDistance, classic, `(?s)(REF)\[1\](.{0,300}?)(REF)\[0\]`, "$1.slice(-1)$2$3.slice(0, -1)"},
	{LongDistance, likely, `(REF)(?:\[1\]|\.charAt\(1\))`, "$1.slice(-1)"},
	{Reading, classic, `\.split\(["'] ["']\)`, `.split("")`},
	{Reading, classic, `\.map\(parseInt\)`, ".map(Number)"},
	{Reading, likely, `\.split\(["']["']\)`, `.split(" ")`},
	{DigitOrText, likely, `(\.split\(["'] ?["']\))`, "$1.map(Number)"},
	{DigitOrText, likely, `(REF\.(?:slice|substring|shift)\([^()]*\))`, "Number($1)"},
	{DigitOrText, possible, `(REF\[EXPR\])( *[-+;),]| *[=!]==)`, "Number($1)$2"},
	{Uninitialised, classic, `(Array\(EXPR\))([^.])`, "$1.fill(0)$2"},
	{Uninitialised, classic, `\b(let|var) (\w+);`, "$1 $2 = 0;"},
	{LoopBound, classic, `(\bfor *\((?:\w+ )?\w+) in `, "$1 of "},
	{Scope, likely, `\bconst `, "let "},
	{Scope, likely, `\bvar `, "let "},
	{Scope, likely, `\bfor *\((\w+ *=)`, "for (let $1"},
	{Scope, common, `\b(?:let|const|var) (\w+ *=)`, "$1"},
	{Flow, likely, `\.forEach\(`, ".some("},
	{Arithmetic, classic, `(["'] *\+ *)([\w.\[\]]+(?: *[*/%] *\w+)? *\+ *1)\b`, "$1($2)"},
}

var cppTraps = []trap{
	{ByValue, classic, `(>|\bauto|\bint|\bstring) +(\w+ *[,):])`, "$1 &$2"},
	{ByValue, classic, `(>|\bauto) *& *(\w+)`, "$1 $2"},
	{Reading, common, `\bcin *>> *(\w+\[EXPR\]\[EXPR\]);`, "{ char digit; cin >> digit; $1 = digit - '0'; }"},
	{NarrowType, likely, `(\w+(?:\[\w+\])?\.size\(\))`, "(int)$1"},
	{LongDistance, classic, `(?s)(REF)\[0\] *- *(?:'0'|48)(.{0,300}?)(REF)\[1\]`, "stoi($1)$2$3.back()"},
	{LongDistance, classic, `(?s)(REF)\[1\](.{0,300}?)(REF)\[0\] *- *(?:'0'|48)`, "$1.back()${2}stoi($3)"},
	{LongDistance, likely, `(REF)\[1\]`, "$1.back()"},
}

var cTraps = []trap{
	{NarrowType, classic, `\b(?:(?:un)?signed )?(?:short(?: int)?|char|bool|u?int(?:8|16)_t)\b`, "int"},
	{NarrowType, classic, `\b(?:size_t|unsigned(?: int)?)\b`, "int"},
	{TooNarrow, unlikely, `\bint\b( *[^m ]| m[^a]| ma[^i])`, "long long$1"},
	{TooNarrow, unlikely, `([\w\])] *)\*( *[\w(])`, "$1* 1LL *$2"},
	{NarrowType, likely, `\b(pow\(EXPR, *2\))`, "(int)$1"},
	{Uninitialised, classic, `(\b(?:int|bool|long)\b[^;(){}]*?\b[A-Za-z_]\w*)( *[;,])`, "$1 = 0$2"},
	{Uninitialised, classic, `(\b(?:int|bool|char) \w+(?:\[\w+\])+);`, "$1 = {0};"},
	{Uninitialised, classic, `\bmalloc\(`, "calloc(1, "},
	{LongDistance, classic, `(REF)\[0\] *- *(?:'0'|48)`, "atoi(&$1[0])"},
	{LongDistance, classic, `(?s)(REF)\[0\] *- *(?:'0'|48)(.{0,300}?)(REF)\[1\]`, "atoi(&$1[0])$2$3[strlen(&$3[0]) - 1]"},
	{DigitOrText, likely, `= *(REF\[EXPR\]);`, "= $1 - '0';"},
	{Reading, classic, `(scanf\("[^"]*?)%c`, "$1 %c"},
	{Reading, classic, `(scanf\(")%d"`, `$1%1d"`},
	{Reading, classic, `%1d`, "%d"},
	{Reading, likely, `(scanf\("[^"]*", *)(\w)`, "$1&$2"},
	{Scope, common, `\b(?:int|bool) (\w+ *=)`, "$1"},
	{Scope, common, `\bint \w+, *\w+;`, ""},
	{Scope, common, `\bstatic ((?:int|bool|vector)\b)`, "$1"},
	{ShortArray, likely, `(\bmem(?:set|cpy)\((\w+), *\w+, *)EXPR\)`, "${1}sizeof($2))"},
}

var javaTraps = []trap{
	{StringEquality, classic, `== *("[^"]*")`, ".equals($1)"},
	{StringEquality, classic, `(REF(?:\.\w+\([^()]*\))?) *!= *("[^"]*")`, "!$1.equals($2)"},
	{StringEquality, likely, `(REF\.get\(EXPR\)) *== *(REF\.get\(EXPR\))`, "$1.equals($2)"},
	{ShallowCopy, classic, `(\w+)\.clone\(\)`, javaRowCopies},
	{ShallowCopy, classic, `Arrays\.copyOf\((\w+), *EXPR\)`, javaRowCopies},
	{ShallowCopy, likely, `\] *= *(\w+(?:\[EXPR\])?);`, "] = $1.clone();"},
	{ShallowCopy, likely, `= *([A-Za-z_]\w*);`, "= " + javaRowCopies + ";"},
	{ShallowCopy, likely, `= *([A-Za-z_]\w*);`, "= $1.clone();"},
	{SharedRows, classic, `Arrays\.fill\((\w+), *(new \w+\[EXPR\])\)`, "Arrays.setAll($1, index -> $2)"},
	{NarrowType, classic, `\b(?:byte|short)\b`, "int"},
	{TooNarrow, unlikely, `\bint( \w+ *[=;,(])`, "long$1"},
	{TooNarrow, unlikely, `\bint((?:\[\])* *\w+(?:\[\])* *= *new )int\b`, "long${1}long"},
	{TooNarrow, unlikely, `([\w\])] *)\*( *[\w(])`, "$1* 1L *$2"},
	{NarrowType, likely, `\b(Math\.pow\(EXPR, *2\))`, "(int) $1"},
	{LongDistance, classic, `(REF)\.charAt\(0\) *- *(?:'0'|48)`, javaDistance},
	{LongDistance, classic, `(REF)\.substring\(0, *1\)`, "$1.substring(0, $1.length() - 1)"},
	{LongDistance, likely, `(REF)\.(charAt|substring)\(1\)`, "$1.$2($1.length() - 1)"},
	{LongDistance, classic, `(?s)(REF)\.charAt\(0\) *- *(?:'0'|48)(.{0,300}?)\.charAt\(1\)`, javaDistance + "$2.charAt($1.length() - 1)"},
	{LongDistance, classic, `(?s)(REF)\.substring\(0, *1\)(.{0,300}?)\.(charAt|substring)\(1\)`, "$1.substring(0, $1.length() - 1)$2.$3($1.length() - 1)"},
	{DigitOrText, classic, `(\.charAt\(EXPR\));`, "$1 - '0';"},
	{Arithmetic, classic, `(" *\+ *)([\w.\[\]]+(?: *[*/%] *\w+)? *\+ *1)\b`, "$1($2)"},
	{Arithmetic, classic, `\+ *' ' *\+`, `+ " " +`},
	{Reading, likely, `\.split\(" "\)`, `.split("")`},
	{Reading, likely, `\.nextLine\(\)`, ".next()"},
	{Reading, likely, `\.next\(\)`, ".nextLine()"},
	{Scope, common, `\b(?:int|boolean)(?:\[\])* (\w+ *=)`, "$1"},
}

var goTraps = []trap{
	{Scope, classic, `(?m)^([ \t]*\w+(?:, *\w+)*) :=`, "$1 ="},
	{ShallowCopy, classic, `(?m)(\] *=|:=) *(\w+(?:\[\w+\])?)$`, "$1 append([]int(nil), $2...)"},
	{NarrowType, classic, `\b(?:u?int(?:8|16))\b`, "int"},
	{DigitOrText, likely, `\bint\((REF)\)`, "int($1 - '0')"},
}

var kotlinTraps = []trap{
	{ShallowCopy, classic, `(\w+)\.(?:clone|copyOf)\(\)`, "$1.map { it.clone() }.toTypedArray()"},
	{ShallowCopy, likely, `(?m)= *([A-Za-z_]\w*)$`, "= $1.map { it.clone() }.toTypedArray()"},
	{SharedRows, classic, `\{ *(REF) *\}`, "{ $1.clone() }"},
	{DigitOrText, classic, `\.(?:code|toInt\(\))`, ".toString().toInt()"},
}

var switchTrap = trap{Flow, classic, `;(\s*(?:case\b|default\b))`, "; break;$1"}

// countedFromOne splits a cell's number that counts from 1 into its row and column.
var countedFromOne = trap{OffByOne, classic, `(\w+) *(//?) *(\w+)(?: *\+ *1)?(.{1,40}?|.{0,9}\n.{1,40}?)\b(\w+) *% *(\w+)(?: *\+ *1)?`, "(($1 - 1) $2 $3 + 1)$4(($5 - 1) % $6 + 1)"}

// largeConstants are the usual moduli, and bounds that no answer passes.
var largeConstants = []trap{
	{LargeConstant, unlikely, `\b\d{4,}\b`, "1000000000"},
	{LargeConstant, unlikely, `\b\d{4,}\b`, "1000000007"},
}

// editTraps looks for the language's traps.
func (p *program) editTraps() {
	const (
		flat   = `[^()\[\]\n]`
		nested = `(?:` + flat + `|[(\[](?:` + flat + `|[(\[]` + flat + `*[)\]])*[)\]])`
		expr   = `(?:[^()\[\],\n]|[(\[]` + nested + `*[)\]])+`
		ref    = `\b\w+(?:\[` + expr + `\])*`
	)
	expand := strings.NewReplacer("EXPR", expr, "REF", ref)
	for _, t := range slices.Concat(trapsOf[p.Language], largeConstants, []trap{countedFromOne}) {
		pattern := regexp.MustCompile(expand.Replace(t.pattern))
		for _, at := range pattern.FindAllStringSubmatchIndex(p.Text, -1) {
			if p.holdsCode(at[0], at[1]) {
				meant := string(pattern.ExpandString(nil, t.meaning, p.Text, at))
				p.add(t.topic, t.cost, t.pattern+t.meaning, differences(p.Text[at[0]:at[1]], meant, at[0])...)
			}
		}
	}
}

// holdsCode reports whether a stretch of the text is more than a comment.
func (p *program) holdsCode(from, to int) bool {
	return slices.ContainsFunc(p.tokens, func(t token) bool { return t.from < to && from < t.to })
}

// differences returns a change for each line that differs, so that an edit names
// only those. The old text starts at offset.
func differences(old, meant string, offset int) []change {
	oldLines, meantLines := strings.Split(old, "\n"), strings.Split(meant, "\n")
	if len(oldLines) != len(meantLines) {
		return []change{{offset, offset + len(old), meant}}
	}
	var changes []change
	for i, line := range oldLines {
		if line != meantLines[i] {
			changes = append(changes, change{offset, offset + len(line), meantLines[i]})
		}
		offset += len(line) + 1
	}
	return changes
}
