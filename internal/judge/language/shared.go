package language

// What C and its relatives share.
const (
	cLikeSkip     = "if (%s) continue;"
	slashComments = `(?s:/\*.*?\*/)|//.*`
	quotedStrings = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	cLikeInert    = slashComments + "|" + quotedStrings
	cLikeMain     = `\bmain\s*\(`
	cLikeHead     = `(?m)(?:[\w>\]*&]\s+|[*&])(?:\w+::)?NAME\s*\(`
	cLikeKeywords = "break continue else false for if return true "
)

var (
	cLikeSpelling = Spelling{True: "true", False: "false", And: "&&", Or: "||", Divide: "/"}
	cLikeBlanks   = ByScalar{"", "0", "0", "0.0", "false", "'?'", `"?"`}
)
