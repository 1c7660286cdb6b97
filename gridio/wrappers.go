package gridio

// This file lists the code that is known to leave a grid as it is. To accept
// another wrapper, add it here.

// Pieces of an outline. \x01 to \x04 are the marks of code.go, and comments show the first two as ① and ②.
const (
	aGrid    = `[\x01\x02]`
	anyMark  = `[\x01-\x04]`
	bothArgs = `(\x01\s*,\s*\x02|\x02\s*,\s*\x01)`
	name     = `[\w$가-힣]+`
	start    = `(?P<left>^|[^\w$가-힣])`
	path     = `(?:(?:` + name + `(?:\(\))?|\(new \w+\(\)\))(?:\.|::|->))*`
	generics = `(?:<[\w\s:,<>\[\]?]*>)`
	call     = generics + `?!?\s*\(\s*`
	callEnd  = `\s*,?\s*\)`
	typeName = `(?:(?:\[\w*\])+[\w.]+|[\w.:]+\s*(?:\[[\w,]*\])+|[\w:]+` + generics + `(?:\(\))?)`
	member   = `(?:[\w가-힣 ]+|` + stringLit + `)\s*(?::\s*[\w.]+|(?::=|=>|[:=])(?:` + stringLit + `|` + scalar + `|\de|null|None|nil|\w+:|[-\s,:\[\]{}()])+)`
	datum    = `\s*(?:` + member + `|` + stringLit + `|` + scalar + `)\s*`
	option   = `(?:(?:dtype|device|order|copy|shape|columns|index|requires_grad)\s*=(?:[\w.'"<: ]|\([\w'", ]*\)|\[[\w'", ]*\])+|` + cellType + `)`
	cellType = `(?:\w+\.)?(?:u?int|bool|float)\w*|["'][a-z]+\d*["']`

	listMakers = `\w*(?:[aA]rray|[lL]ist)Of|of|asList|[aA]rrayList|Array|[lL]ist|Seq|Vector|rbind|c`
	converters = `(?i:(?:as_?|asany|nd|cs[rc]_)?(?:array|matrix)|\w*tensor|constant|dataframe|mat|arr2|tuple|vec|vector|board|grid|` +
		`u?int\d+|bool_|from|loads|parse|(?:literal_)?eval|(?:deep)?copy|freeze|deepToString|stringify|dumps|str)`
	constructors = path + `(?:` + listMakers + `|` + converters + `)`
	solvers      = path + `(?i:solution|solve|\w*(?:square|rect)\w*)`
	printers     = path + `(?i:p?p?print(?:ln|f)?|puts|pp?|echo|log|table|debug|dbg|disp(?:lay)?|write(?:line)?|cat|(?:im|mat)?show|` +
		`(?:assert|expect|require|check|xctassert)(?:_?(?:eq|equals?|true|false|that|is))?|(?:are|strict|deep)?equal|(?:is)?(?:true|false))`
	sameGrid = `tolist|toList|to_vec|to_a|toTypedArray|to_numpy|numpy|values|copy|clone|freeze|astype|int|long|float|bool|cpu|cuda`
)

// A wrapper is a pattern around the marks of an outline, and what is left of it
// once it is removed. Its groups "data" and "more" get a note if they hold a
// cell, and "name" names the grid.
type wrapper struct {
	pattern phrase
	leaves  string
}

const (
	maxWrappers  = 32
	wrapperSigns = `([{.*<"'` + answerMark // every wrapper has one
)

func core(marks string) string { return `(?P<core>` + marks + `)` }

// among is a core with any number of others around it, parted by commas.
func among(other, marks string) string {
	return `(?P<data>(?:` + other + `,)*)\s*` + core(marks) + `\s*(?P<more>(?:,` + other + `)*),?\s*`
}

// The first that fits is removed, so the plain brackets come after the calls.
var wrappers = []wrapper{
	// A bullet: - [①]
	{newPhrase(`^[-*•]\s+([\[{]\x01)`), "$1"},
	// Two bare arrays side by side: [①] / [②]
	{newPhrase(`(\x01[\]}])\s*[|/]?\s*([\[{]\x02)`), "$1, $2"},
	// An array's own brackets, and a reference to it: [①], &①
	{newPhrase(`(^|[\s=:,(\[])\[` + core(aGrid) + `\]|([(,]\s*)&` + core(aGrid)), "$1$3$core"},
	// Types: new int[][]{①}, vector<vector<int>> key{①}, Lock{①}
	{newPhrase(`(?P<declared>[>\]]\s+\w+|\w+ \w+(?:\[\w+\])+|\b(?i:key|lock))\s*\{` + core(aGrid) + `\}|(?P<declared>\w>+ \w+)\(` + core(aGrid) + `\)`), "$declared = $core"},
	{newPhrase(start + `(?:new ?)?` + typeName + `\s*\{` + core(aGrid) + `\}`), "$left$core"},
	// Constructors: np.array(①, dtype=int), arrayOf(①), vec![①], ①.tolist()
	{newPhrase(start + `(?:new )?` + constructors + call + core(anyMark) + `(?:\s*,\s*` + option + `)*` + callEnd), "$left$core"},
	{newPhrase(start + constructors + `!?[\[{]` + core(aGrid) + `[\]}]`), "$left$core"},
	{newPhrase(core(aGrid) + `\s*\.(?:` + sameGrid + `)\b(?:\([\w.'"= ]*\))?`), "$core"},
	// Calls: solution(①), open_lock(①, ②), print(①), assertEquals(4, answer)
	{newPhrase(start + constructors + call + core(bothArgs) + callEnd), "${left}" + pairMark},
	{newPhrase(start + `(?:new )?` + solvers + call + `\*{0,2}` + core(`[\x01-\x03]`) + callEnd), "${left}" + answerMark},
	{newPhrase(start + `(?:new )?` + path + name + generics + `?!? ?\(\s*(?:` + core(bothArgs) + `|(?:\*\*)?\{\s*` + core(bothArgs) + `\s*\})` + callEnd), "${left}" + answerMark},
	{newPhrase(start + printers + call + among(`(?:`+datum+`|\s*\w+\s*)`, anyMark) + `\)`), "$left$core"},
	// Tests and prints of the answer: answer == 4, .toBe(4), assert not answer, cout << answer
	{newPhrase(`\x04\s*(?P<data>(?:===?|!==?|is |shouldBe )\s*(?:\w+|` + stringLit + `)|\.(?:to|is|should)[\w. ]*(?:\([\w'" ]*\))?|<<\s*(?:[\w:]*endl|` + stringLit + `))`), answerMark},
	{newPhrase(`(?P<data>(?:std::)?(?:cout|boolalpha)\s*<<|(?:` + stringLit + `)\s*(?:\+|<<)|` + scalar + `\s*===?)\s*\x04|(?P<left>assert\(?\s*)(?:not\s+|!)\x04`), "${left}" + answerMark},
	// Lists, objects, strings and emphasis: [①, ②], {"n": 2, ①}, (①, 4), "①", **①**
	{newPhrase(`(?:\w*\{|\[|(?P<left>^|[^\w가-힣])\()` + among(datum, aGrid+`\s*,(?:`+datum+`,)*\s*`+aGrid) + `[)\]}]`), "${left}" + pairMark},
	{newPhrase(`(?:\w+\{(?:` + datum + `,)*\s*` + core(aGrid) + `(?P<data>(?:,` + datum + `)+)\})`), "$core"},
	{newPhrase(`(?:[\[{]|(?P<left>^|[^\w가-힣])\()` + among(datum, anyMark) + `[)\]}]`), "$left$core"},
	{newPhrase(`(?:"+|'+|\*\*|<\w+>)` + core(anyMark+`|`+bothArgs) + `(?:"+|'+|\*\*|</\w+>)`), "$core"},
	// A name inside brackets: f(key=①), {"lock": ②}
	{newPhrase(`([(\[{,]\s*)(?P<name>:?` + name + `|` + stringLit + `)\s*(?:=>|[=:])\s*` + core(anyMark) + `(?P<right>\s*(?:,(?s:.*))?[)\]}])`), "$1$core$right"},
}

// What may be left of an outline.
var (
	// Before a mark.
	keywords     = newPhrase(`^(\s|(new|export|default|return|await|try|assert|print|puts|pp?|echo)\s|[&@]$|#+\s|[,\\])*`)
	numbered     = newPhrase(`^(\w{1,2}[.)]\s+|` + scalar + `(\s*,\s*|\s+))$`)
	separator    = newPhrase(`^\s*(,(` + datum + `,)*|and\s)?`)
	startsAsName = newPhrase(`^\s*(\*\*|["'(])?[a-zA-Z_$가-힣]`)

	// After the last mark.
	closing      = newPhrase(`(\s+as [\w\[\]<>]+)?[.?]?[\s,\\]*$`)
	trailingData = newPhrase(`^((\s+|\s*,\s*|\s*(` + arrow + `)\s*)(` + expected + `))?(\s*,\s*(` + member + `|` + stringLit + `))*$`)

	// Whole statements without a mark: print(x) and n = 3.
	printsName = newPhrase(`^` + printers + `\(\w+\)$`)
	setting    = newPhrase(`^(` + member + `)$`)

	// Prose.
	sentence         = newPhrase(`^([\pL\pN\s_,:?#'"×]|[\pL\d][.!]|\p{Hangul}~|(^|[\s가-힣])\([\pL\pN\s×,:]*\))*$`)
	subject          = newPhrase(`(^|[^a-zA-Z_])(?i:` + inputWords + `|` + answerWords + `|` + printsWords + `|` + exampleWords + `|` + gridWords + `|square|rectangle|solve|mask|should)s?([^a-zA-Z_]|$)|[가-힣]|\(\d+ ?[x×] ?\d+\)`)
	operatorWord     = newPhrase(`\b(not|or|xor|if|else)\b|\w\.[a-zA-Z]`)
	startsAsOperator = newPhrase(`^(\s*(for|in|and)\b|[\w'"(])`)
	firstCause       = newPhrase(`^([-+*/%&|^<>=!@]+ |[\w.:]+\()`) // an operator or a function, for the message
	endsAsWord       = newPhrase(`[\s가-힣]$`)
)

// Reading code.
var (
	codeSign     = newPhrase(`[\w\])][(\[]|[^=<]=[^=>]|<-|<<|^\s*\.\w|\.\w+!|\w\.(T|reverse|sort|pop|shift|clear)\b`)
	codeToken    = newPhrase(`^(` + stringLit + `|` + name + `#?('\w)?|\\["'])`)
	unfinished   = newPhrase(`([(\[]|(^|[^\w\s)]|[=:,])\s*\{|\w\{|[(\[{][^)\]}]*,)\s*$|^\s*\[?\{\s*("[^"]*"|'[^']*'|\w+)\s*:`)
	endsInSign   = newPhrase(`([^=]=|\\|(=|<-).*[\w)\]]\s*[-+*/&|^@]|=\s*([~!-]|not))[ \t]*$`)
	endsArgument = newPhrase(`^\s*[,)]`)
	caseNumber   = newPhrase(`^#\d`)
	fromPython   = newPhrase(`\b(np|numpy|torch|pd)\.|\b(array|tensor)\(`)
	threeDeep    = newPhrase(`\[\s*\[` + aGrid + `\]\s*\]|\{\s*\{` + aGrid + `\}\s*\}`)
	reversed     = newPhrase(`(?s)\x02.*\x01`)
	annotation   = newPhrase(`:\s*[\w.&]*[\[<].*$`)
	dimensions   = newPhrase(`(\[[\d,A-Z]*\])+\w*|` + generics)
)
