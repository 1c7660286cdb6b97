package runner

import (
	"context"
	"regexp"
	"slices"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

// A language is what the runner adds to a source's: how to build it, and how to
// read its tools' messages. A pattern that is empty matches nothing.
type language struct {
	*source.Language
	file      string // the name of the temporary copy
	build     func(context.Context, *Program) error
	toolchain msg.Text // what to install
	right     knownRight

	variants  func(context.Context, *batch) error // builds many edited texts at once
	batchSize int
	sampler   func(*Program) (*Program, error) // returns a copy whose runs write down samples

	runtimes   []string // a command that starts with one of these gets the language's allowances
	ownMemory  int64    // what the runtime needs for itself
	usualStack int64    // what the runtime gives by default, if a judge gives no more

	missingImport string // a pattern in an error, with the absent import as its first group
	installImport string // the command that installs such an import
	misfit        string // a pattern in an error, when the driver cannot call the function
	gridTypes     string // the types in which the function can take a grid
	character     string // the type that CELL stands for there, if cells are no numbers
	noise         string // a pattern for the lines of a trace that are the driver's
}

func languages() []*language {
	return []*language{python(), javascript(), cpp(), c(), java(), golang(), kotlin()}
}

func languageOf(file *source.File) *language {
	all := languages()
	return all[slices.IndexFunc(all, func(l *language) bool { return l.Language == file.Language })]
}

func matches(pattern, text string) bool {
	return pattern != "" && regexp.MustCompile(pattern).MatchString(text)
}
