package guess

import (
	"strings"

	"github.com/gridlock/gridlock/internal/regex"
)

// Statements spell one thing in many ways. In plain notation a number is as a description has it,
// an item of A is A[], and its length and sum are A.length and A.sum.

// The parts of plain notation.
const (
	namePattern   = `[A-Za-z]\w*(?:\[\d?\])*(?:\.length|\.sum)?`
	numberPattern = `\d+(?:\.\d+)?(?:e\d+)?`
	atomPattern   = `(?:` + numberPattern + `|` + namePattern + `)`
	unitPattern   = `(?:` + atomPattern + `|\(` + atomPattern + `(?: ?[-+*/^] ?` + atomPattern + `)*\))`
	termPattern   = `-?` + unitPattern + `(?: ?[-+*/^] ?` + unitPattern + `)*`
)

func plainNotation(text string) string {
	// Copying a page drops its powers to the line, and no real bound is 109.
	if !strings.Contains(text, "^") {
		text = regex.Rewrite(text, `\b10([3-9]|1[0-8])\b`, "10^$1", `\b2(3[0-2]|6[2-4])\b`, "2^$1")
	}
	return plainLengths(plainKorean(plainNames(plainNumbers(plainSymbols(text)))))
}

func plainSymbols(text string) string {
	return regex.Rewrite(text,
		`\s*\n\s*\$`, " ", // a copied formula starts a line
		`\\, (\d{3})`, "$1",
		`\{,\}|\\[,!]|\$|\\left|\\right|\\(?:text|math|operator)[a-z]*|\\[()]`, "",
		`\\frac\{([^{}]*)\}\{([^{}]*)\}`, "$1/$2",
		`\\le(?:q|qslant)?|<=|≦|⩽`, "≤",
		`\\ge(?:q|qslant)?|>=|≧|⩾`, "≥",
		`\\lt|＜`, "<",
		`\\gt|＞`, ">",
		`\\neq?|!=`, "≠",
		`\\[lc]?dots|…|⋯|···`, "...",
		`\\times|\\cdot|[×·⋅]`, "*",
		`\\[lr]?vert`, "|",
		`\\[ ;]|\\`, " ",
		`[{}]`, "",
		`[−–]`, "-",
		`\*\*`, "^",
		` +`, " ")
}

func plainNumbers(text string) string {
	text = regex.Of(`\b\d{1,3}(?:,\d{3})+\b|\b\d{1,3}(?: 000)+\b`).ReplaceAllStringFunc(text, strings.NewReplacer(",", "", " ", "").Replace)
	return regex.Rewrite(text,
		`(\d) ?x ?(\d)`, "$1*$2",
		`\b10\^(\d+)`, "1e$1",
		`(\d) ?\* ?1e`, "${1}e",
		`\b(\d+)([A-Z]|[mn])\b`, "$1*$2",
		// Korean counts in ten thousands.
		`(^|\s)([십백천]?[만억]|[백천])(을|를|보다|이다| ?이하| ?이상|개| 개)`, "${1}1$2$3",
		`(\d)십`, "${1}0",
		`(\d)백`, "${1}00",
		`(\d)천`, "${1}000",
		`(\d)만([^큼]|$)`, "${1}0000$2",
		`(\d)억`, "${1}00000000")
}

func plainNames(text string) string {
	return regex.Rewrite(text,
		`\b([A-Za-z])[_\[]?[01]\]?,? ?(?:[A-Za-z][_\[]?\d\]?,? ?)*\.\.\.? ?,? ?[A-Za-z][_\[]?[A-Za-z0-9](?: ?- ?1)?\]?`, "$1[]",
		`\[[a-zA-Z]\]`, "[]",
		`\[0\]\.length`, "[].length",
		`\b([A-Za-z]+)_\(?[ijk](?:,? ?[jk]\b)?\)?\b`, "$1[]",
		`\b([A-Za-z])i(?:,?j)?\b`, "$1[]",
		`\b([A-Za-z])_(\d)\b`, "$1$2",
		`\b([A-Za-z])\(([A-Za-z] ?[-+] ?1)\)`, "$1*($2)",
		`\b(?:min|max)\(`+numberPattern+`, ?(`+termPattern+`)\)|\b(?:min|max)\((`+termPattern+`), ?`+termPattern+`\)`, "$1$2",
		`, which\b`, "",
		`\.(?:length|size)\(\)`, ".length",
		`\blen\((`+namePattern+`)\)|\| ?(`+namePattern+`) ?\||[Tt]he (?:length|size) of (?:the )?(?:string |array )?(`+namePattern+`)`, "$1$2$3.length",
		`(?i:the sum of) (?:all )?(`+namePattern+`)(?: (?:over|across|in) all (?:the )?test cases)?`, "$1.sum")
}

// plainKorean spells the items, rows and length of a name.
func plainKorean(text string) string {
	const (
		of    = `([\w\]]) ?(?:배열|문자열)? ?(?:의 ?| )`
		items = `(?:(?:각|모든) )?(?:원소|요소)(?:의 값|들)?|모든 (?:수|값)|각 행`
		size  = `(?:의 | )(?:개수|길이|크기)`
		pair  = `\b([A-Za-z]\w*)(, ?|[과와] )([A-Za-z]\w*)((?:의 (?:각 |모든 )?(?:길이|크기|원소|요소|수|값))+)`
	)
	return regex.Rewrite(text,
		// A gloss in brackets would part a name from its bounds.
		`([행열])\((?:row|column)\)`, "$1",
		`[가-힣]+\((\w+)\)의`, "${1}의",
		`(?:세로|가로)\(([행열])\)`, "$1",
		`([A-Za-z\]이소]) ?\((?:= ?)?[가-힣][가-힣 ]*\)`, "$1",
		`의 행과 열의 (?:길이|크기)`, "의 길이",
		pair, "$1$4$2$3$4",
		pair, "$1$4$2$3$4",
		`([\w\]]) ?(?:배열|문자열)?(?:의|에 담긴|에 들어 ?있는)? ?(?:`+items+`)`, "$1[]",
		`\[\]의 (?:개수|수)`, ".length",
		of+`(?:열|가로)`+size, "$1[].length",
		of+`(?:행|세로)`+size, "$1.length",
		`([\w\]]) ?(?:배열|문자열)? ?의 (?:길이|크기|자릿수)`, "$1.length",
		`([\w\]]) 길이(는|가| ?[≤<=])`, "$1.length$2",
		`([\w\]])(?:은|는) (?:길이|크기)가?`, "$1.length는",
		`(\w+)(?:은|는) (\w+) ?[x*] ?(\w+)`, "$1.length == $2; $1[].length == $3; ",
		`([\w\]])들?의? 총?합`, "$1.sum",
		`([\w\]])의? ?(?:범위|값)`, "$1")
}

// plainLengths spells with == what a length is said to be. Any other = more often starts a condition than a bound.
func plainLengths(text string) string {
	return regex.Rewrite(text,
		` = [가-힣][가-힣 ]* = `, " = ",
		`\.length ?\(= ?(\w+)\)`, ".length = $1",
		`\.length ?= ?([\w(])`, ".length == $1",
		`([\w\]]) ?= ?(`+namePattern+`\.length)`, "$1 == $2",
		`\.length[은는] (\d+|`+namePattern+`)(?:입니다|이다|으?로|인 |[과와] 같)`, ".length == $1; ",
		`\b(`+namePattern+`)([은는] [^.\n]{0,60}?)길이가? (\w+)인 `, "$1.length == $3; $1$2")
}
