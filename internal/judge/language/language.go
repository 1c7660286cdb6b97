// Package language holds what is known of each language without its tools: a file
// of data, such as python.go, and the template of its starter files, such as python.tmpl.
//
// Patterns are strings, compiled on use, so that they cost nothing at start-up.
// An empty one matches nothing.
package language

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// All lists the languages.
func All() []*Language { return []*Language{Python, JavaScript, CPlusPlus, C, Java, Go, Kotlin} }

// Language is one in which a solution may be written.
type Language struct {
	Name       string
	Alias      string // another name, in lower case
	Extensions []string
	Runtime    problem.Runtime

	Patterns Patterns
	Types    Types
	Tools    Tools
	Syntax   Syntax
	Probes   Probes
	LeetCode LeetCode

	// Starter defines the templates that package starter fills in: "function", "program", and the statements that read.
	Starter string
	Reading Reading
}

// Reading is how a starter program spells its expressions. Each text is a format.
type Reading struct {
	// Huge is the type of a whole number past 64 bits, and ParseHuge makes one from a word.
	// Without them, it stays a word. ExactBits, if set, makes any longer number huge.
	Huge, ParseHuge string
	ExactBits       int

	Parse ByScalar // makes a value from a word
	Digit string   // that of a word at an index, as a number
	Rest  string   // of the line, after so many words
	Is    string   // whether a word is a quoted one
	Width string   // whether the line has so many words

	Narrow          string // makes a count of a 64-bit number
	Quotient, Power string // of two counts
	Indent          string // no format, but one level
}

// Patterns recognise the parts of a solution.
type Patterns struct {
	Inert      string // comments and strings
	Function   string // the head of the function NAME, up to the bracket before its parameters
	Main       string // what a program cannot run without
	ReadsInput string // in the code
	NamesInput string // in a string
	Alias      string // gives a reader a name, in a group, without reading

	Import      string // a statement that names another file of one's own
	Declaration string // at the top of a file, with the name that other files may use in a group

	Sign     string // shows that code in a post is in this language, whatever its tag says
	SignRank int    // of two signs in one text, the higher wins
	WeakSign string // counts only where there is no tag
}

// Types say how the judges spell types.
type Types struct {
	Scalars ByScalar
	List    string // with %s for its items
	Packed  string // the same for a list of scalars but strings, where that differs
	// Lengths is set if a list is passed with its lengths, as further parameters.
	Lengths bool
	// Blanks are what a starter file answers.
	Blanks ByScalar
}

// ByScalar has a text for each of: unknown, 32 and 64 bits, double, boolean, character, string.
type ByScalar [problem.String + 1]string

// Tools is what is known of a compiler or an interpreter.
type Tools struct {
	Install msg.Text // what to install
	File    string   // the name of the copy that is built

	Compilers    []string // of C or C++, in the order of preference
	Lenient      string   // flags that let a newer compiler take what the judges' GCC only warns about
	Interpreters []string // a command that starts with one of these gets the language's allowances
	UsualStack   int64    // what the runtime gives by default, if a judge gives no more

	// These are right, so they fail only if the tools do. Each gives back its input, a digit.
	EchoProgram, EchoFunction string

	MissingImport string // a pattern in an error, with the absent import as its first group
	InstallImport string // the command that installs such an import
	Noise         string // a pattern for the lines of a trace that are the driver's
}

// Syntax is what it takes to read a language by its tokens, and to write a small edit in it.
type Syntax struct {
	Keywords string // with the names of plain types, between spaces
	Skipped  string // a pattern: comments, and what else stands between tokens
	// A string that starts with one of TemplateStarts holds expressions, each after a TemplateOpening.
	TemplateStarts, TemplateOpening string

	Indented         bool // indentation makes the blocks
	NoSemicolons     bool // the end of a line may end a statement between braces
	BareHeads        bool // if and for need no round brackets, and for is the only loop
	Dynamic          bool // no types are written, min takes any number of values, and ** is a power
	NoDeclarations   bool // an assignment makes a variable, and is no expression
	TypesLast        bool // a type follows its variable, as in: a []int
	BlocksHaveValues bool // the last expression of a block is its value
	CapitalTypes     bool // a name like Queue is a type
	Constructors     bool // vector<int> a(n) declares a
	StringsAsRefs    bool // no operator but + is of use on a string
	UncheckedIndex   bool // an index out of bounds may go unnoticed
	IndexWraps       bool // a negative index counts from the end

	Spelling
	// Max is a format for the greater of two values.
	Max string
	// Length is one for that of a list, and Skip for passing over a round of a loop on a condition.
	Length, Skip string
	// Resets are formats for emptying a variable whose type is not known.
	Resets []string
	// GreatestCell is a format for the greatest number in a grid, if one expression can give that.
	GreatestCell string
}

// Spelling is how a language writes the commonest values and operators.
type Spelling struct {
	True, False, And, Or string
	Divide               string // of whole numbers
}

// LeetCode says what that judge does to a file before it is compiled.
type LeetCode struct {
	OneClass bool   // a second class Solution would not compile
	Imports  string // on one line, so that no line moves
	Extras   []Extra
	// Packages, each with one of its members, are imported only if the file uses them.
	Packages string
}

// An Extra is added to a file that matches When, unless it matches Unless.
type Extra struct {
	When, Unless string
	Import, Code string // before the file, and after it
}

// Of goes by the ending of a file's name. It returns nil for any other file.
func Of(path string) *Language {
	for _, l := range All() {
		if slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path))) {
			return l
		}
	}
	return nil
}

// IsHeader reports whether a file's ending is that of something that C or C++ includes.
func IsHeader(path string) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp"}, strings.ToLower(filepath.Ext(path)))
}

// Named takes a language's name or a file's ending, in any case. It returns nil for any other.
func Named(name string) *Language {
	name = strings.TrimRight(strings.ToLower(name), "0123456789") // as in python3 and c++17
	for _, l := range All() {
		if name == strings.ToLower(l.Name) || slices.Contains(l.Extensions, "."+name) || name != "" && name == l.Alias {
			return l
		}
	}
	return nil
}

// Endings lists the usual ending of each language's files.
func Endings() []string {
	var endings []string
	for _, l := range All() {
		endings = append(endings, l.Extensions[0])
	}
	return endings
}

// Spell spells a type.
func (l *Language) Spell(t problem.Type) string {
	spelled := l.Types.Scalars[t.Scalar]
	for depth := range t.Depth {
		list := l.Types.List
		if depth == 0 && t.Scalar != problem.String {
			list = cmp.Or(l.Types.Packed, list)
		}
		spelled = fmt.Sprintf(list, spelled)
	}
	return spelled
}
