package lockkit

import (
	"bufio"
	"context"
	"io"
	"strconv"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/gridio"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin/kit"
	"github.com/gridlock/gridlock/lock"
)

// Pair is one input.
type Pair struct{ Key, Lock *grid.Bitmap }

func parse(key, lock string) Pair { return Pair{kit.Parse(key), kit.Parse(lock)} }

// Size returns M and N.
func (p Pair) Size() problem.Size { return size(p.Key.Rows(), p.Lock.Rows()) }

// Weight is M × N, and not the count of cells: a small key is cheap to try even on a large lock.
func (p Pair) Weight() int { return p.Size().Product() }

var format = problem.Format{
	Sizes: []string{"m", "n"},
	Tables: []problem.Table{
		{Name: "key", Rows: "m", Cols: "m", Spelling: problem.SpacedNumbers, Cell: "[01]"},
		{Name: "lock", Rows: "n", Cols: "n", Spelling: problem.SpacedNumbers, Cell: "[01]"},
	},
}

func (p Pair) tables() []problem.Cells {
	return []problem.Cells{kit.Input{Bitmap: p.Key}, kit.Input{Bitmap: p.Lock}}
}

// WriteText writes both sides, and then both grids.
func (p Pair) WriteText(w *bufio.Writer) { format.Write(w, p.Size(), p.tables()...) }

// WriteArg writes the key or the lock.
func (p Pair) WriteArg(w *bufio.Writer, i int, as problem.Type) {
	problem.WriteJSON(w, p.tables()[i], as)
}

func (p Pair) answer() string { return strconv.FormatBool(p.solve().Opens) }

func (p Pair) solve() lock.Result {
	res, _ := lock.Solve(context.Background(), p.Key, p.Lock, lock.Options{}) // a pair that was made here is sound
	return res
}

func (p Pair) holes() int { return p.Lock.Rows()*p.Lock.Cols() - p.Lock.Count() }

// disputed reports whether the two readings of a lock without holes differ.
func (p Pair) disputed() bool {
	r, c := p.Key.Rows()-1, p.Key.Cols()-1
	return p.holes() == 0 && p.Key.At(0, 0) && p.Key.At(0, c) && p.Key.At(r, 0) && p.Key.At(r, c)
}

// orient returns a board turned o%4 quarter turns clockwise, and mirrored first if o ≥ 4.
func orient(b *grid.Bitmap, o int) *grid.Bitmap {
	m := (*packed.Matrix)(b)
	if o >= 4 {
		m = m.Transpose()
	}
	for range o % 4 {
		m = m.Turn()
	}
	return (*grid.Bitmap)(m)
}

func readAnyShape(ctx context.Context, r io.Reader, opts gridio.Options) (problem.Input, error) {
	key, board, err := gridio.ReadKeyLock(ctx, r, opts)
	return Pair{key, board}, err
}

// read takes only squares, as no judge's solution expects anything else.
func read(ctx context.Context, r io.Reader, opts gridio.Options) (problem.Input, error) {
	key, board, err := gridio.ReadKeyLock(ctx, r, opts)
	if err != nil {
		return nil, err
	}
	if key.Rows() != key.Cols() || board.Rows() != board.Cols() {
		return nil, msg.T("found a %d×%d key and a %d×%d lock, but a solution takes only squares",
			"열쇠는 %d×%d, 자물쇠는 %d×%d입니다. 풀이에는 정사각형만 줄 수 있습니다", key.Rows(), key.Cols(), board.Rows(), board.Cols())
	}
	return Pair{key, board}, nil
}
