package cases

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// Sample is a case to write out. It is made when first needed.
type Sample struct {
	Name   string
	Write  func(io.Writer) error
	Answer func() string
}

// Sample gives a case the name of its files.
func (s Set) Sample(name string, c Pending) Sample {
	return Sample{
		Name:   name,
		Write:  func(w io.Writer) error { return s.Edition.Write(w, c.Make().Input) },
		Answer: func() string { return s.Problem.Solve(c.Make().Input) },
	}
}

// Generate follows a recipe of the user's.
func (s Set) Generate(r problem.Recipe) (Sample, error) {
	if s.Problem.Inputs.Generator(r.Kind) == nil {
		return Sample{}, UnknownKind(r.Kind, s.Problem.Name)
	}
	if err := s.Problem.Inputs.CheckSize(r.Size); err != nil {
		return Sample{}, err
	}
	return s.Sample(r.String(), s.pending(r)), nil
}

// UnknownKind is the error for a kind that the problem of a name lacks.
func UnknownKind(kind, name string) error {
	return msg.T("unknown kind %s (see: gridlock gen %s --list)", "%s: 없는 종류입니다 (목록: gridlock gen %s --list)", msg.Quote(kind), name)
}

// FileName numbers a case among so many, so that names sort as the cases run. Any system and judge takes it.
func FileName(number, of int, c problem.Case) string {
	const longest = 60
	// The seed of a folder's generator follows a space, and would give a package's data away.
	name, _, _ := strings.Cut(strings.TrimSuffix(c.Name, ".in"), " ")
	name = regexp.MustCompile(`\W+`).ReplaceAllString(name, "-")
	return strings.TrimRight(fmt.Sprintf("%0*d-%s", max(len(strconv.Itoa(of)), 3), number, name[:min(len(name), longest)]), "-")
}

// Replay returns the command that writes a recipe's input.
func (s Set) Replay(r problem.Recipe) string {
	// The name alone stands for the first edition of each style, whose cells are numbers.
	name := cmp.Or(s.Problem.Path, s.Problem.Name)
	if f := s.Edition.Function; f != nil && f.Takes(problem.Char) && !s.Problem.OfUser {
		name = strconv.Itoa(s.Edition.Number)
	}
	command := fmt.Sprintf("gridlock gen %s --kind %s --size %s --seed %d", name, r.Kind, r.Size, r.Seed)
	if s.Edition.Function != nil {
		command += " --style function"
	}
	return command
}
