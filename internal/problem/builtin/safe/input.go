package safekit

import (
	"bufio"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin/kit"
	"github.com/gridlock/gridlock/safe"
)

type pad = *packed.Pad

// An input is a safe, as the checker sees it.
type input struct{ pad }

var format = problem.Format{
	Sizes:  []string{"n"},
	Tables: []problem.Table{{Name: "buttons", Rows: "n", Cols: "n", Spelling: problem.SpacedWords, Cell: "[1-9][0-9]*[UDLR]"}},
}

// Size has rows and columns, as gen also makes safes that are not square.
func (in input) Size() problem.Size { return kit.Size(in.Rows(), in.Cols()) }

func (in input) Weight() int { return in.Rows() * in.Cols() }

func (in input) WriteText(w *bufio.Writer) { format.Write(w, slices.Compact(in.Size()), in) }

func (in input) WriteArg(w *bufio.Writer, _ int, as problem.Type) { problem.WriteJSON(w, in, as) }

func (in input) AppendCell(line []byte, r, c int) []byte {
	distance, letter := in.Face(r*in.Cols() + c)
	return append(strconv.AppendInt(line, int64(distance), 10), letter)
}

func ofPad[Result any](f func(pad) Result) func(problem.Input) Result {
	return func(in problem.Input) Result { return f(in.(input).pad) }
}

func solve(p pad, components bool) safe.Result {
	res, _ := safe.Solve(context.Background(), (*safe.Grid)(p), safe.Options{Components: components}) // a Pad is always sound
	return res
}

// parse reads a safe that is written in this package, with slashes between rows.
func parse(text string) pad {
	g, _ := gridio.ReadSafe(context.Background(), strings.NewReader(strings.ReplaceAll(text, "/", "\n")), gridio.Options{})
	return (*packed.Pad)(g)
}

func face(p pad, i int) string {
	distance, letter := p.Face(i)
	return strconv.Itoa(distance) + string(rune(letter))
}

func hasZero(p pad) bool {
	for i, b := range p.Buttons() {
		if b.Next() == i {
			return true
		}
	}
	return false
}

// tiny enumerates the safes of 2×2 and then of 3×3, without distance 0.
func tiny(i int) pad {
	w := newWiring(2, 2)
	if i >= 1<<4 {
		w, i = newWiring(3, 3), i-1<<4
	}
	for at := range w.next {
		w.next[at], i = w.neighbour(at, i%w.choices()), i/w.choices()
	}
	return w.pad()
}

// read takes only a square, as the judge's input has one length.
func read(ctx context.Context, r io.Reader, opts gridio.Options) (problem.Input, error) {
	buttons, err := gridio.ReadSafe(ctx, r, opts)
	if err != nil {
		return nil, err
	}
	if buttons.Rows() != buttons.Cols() {
		return nil, msg.T("found a %d×%d safe, but a solution takes only a square", "금고가 %d×%d입니다. 풀이에는 정사각형만 줄 수 있습니다", buttons.Rows(), buttons.Cols())
	}
	return input{(*packed.Pad)(buttons)}, nil
}

func readAnyShape(ctx context.Context, r io.Reader, opts gridio.Options) (problem.Input, error) {
	buttons, err := gridio.ReadSafe(ctx, r, opts)
	return input{(*packed.Pad)(buttons)}, err
}
