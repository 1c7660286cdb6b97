package fft

import (
	"math/bits"
	"math/cmplx"
	"sync/atomic"
	"testing"

	"gonum.org/v1/gonum/dsp/fourier"

	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/internal/engine/kernel"
	"github.com/gridlock/gridlock/internal/engine/packed"
)

func TestTransformAgreesWithGonum(t *testing.T) {
	rng := gridtest.Rand(1)
	for log := 4; log <= 13; log++ {
		n := 1 << log
		data, signal := make([]kernel.Vector, n), make([]complex128, n)
		for i := range data {
			signal[i] = complex(rng.Float64(), rng.Float64())
			data[i].Set(log%lanes, signal[i])
		}
		p := newPlan(n)
		p.forward(data)
		for k, want := range fourier.NewCmplxFFT(n).Coefficients(nil, signal) {
			if got := data[bits.Reverse(uint(k))>>(bits.UintSize-log)].At(log % lanes); cmplx.Abs(got-want) > 1e-9 {
				t.Fatalf("n = %d, frequency %d: got %v, want %v", n, k, got, want)
			}
		}
		p.inverse(data)
		for i, want := range signal {
			if got := data[i].At(log%lanes) / complex(float64(n), 0); cmplx.Abs(got-want) > 1e-13 {
				t.Fatalf("n = %d, point %d came back as %v, want %v", n, i, got, want)
			}
		}
	}
}

func TestEveryCountAgreesWithBruteForce(t *testing.T) {
	rng, c := gridtest.Rand(2), Correlator{Workers: 3}
	for range 60 {
		board := (*packed.Matrix)(gridtest.Random(rng, 1+rng.IntN(20), gridtest.Side(rng)))
		key := (*packed.Matrix)(gridtest.Random(rng, 1+rng.IntN(14), 1+rng.IntN(40)))
		keys := map[bool]*packed.Matrix{false: key, true: key.HalfTurn()}
		expect(t, &c, board, key, func(row Row, col int) (net int) {
			for r := max(row.Offset, 0); r < min(board.Rows(), row.Offset+key.Rows()); r++ {
				for c := max(col, 0); c < min(board.Cols(), col+key.Cols()); c++ {
					net += keys[row.HalfTurn].At(r-row.Offset, c-col) * (2*board.At(r, c) - 1)
				}
			}
			return net
		})
	}
}

// Nearly full boards have the largest sums, and so the largest rounding errors.
// With few zeros, every exact count follows from the area of the overlap.
func TestLargeNearlyFullBoardsAreExact(t *testing.T) {
	const n = 2048
	boardZero, keyZero := [2]int{700, 1900}, [2]int{5, 1234}
	board, key := packed.New(n, n).Invert(), packed.New(n, n).Invert()
	board.Set(boardZero[0], boardZero[1], false)
	key.Set(keyZero[0], keyZero[1], false)
	expect(t, &Correlator{Workers: 2}, board, key, func(row Row, col int) int {
		r, c := row.Offset+keyZero[0], col+keyZero[1]
		if row.HalfTurn {
			r, c = row.Offset+n-1-keyZero[0], col+n-1-keyZero[1]
		}
		net := (n - max(row.Offset, -row.Offset)) * (n - max(col, -col))
		if uint(boardZero[0]-row.Offset) < n && uint(boardZero[1]-col) < n {
			net -= 2
		}
		if uint(r) < n && uint(c) < n {
			net -= 2*board.At(r, c) - 1
		}
		return net
	})
}

func expect(t *testing.T, c *Correlator, board, key *packed.Matrix, want func(row Row, col int) int) {
	var seen, wrong atomic.Int64
	err := c.Correlate(t.Context(), board, key, func(row Row) {
		seen.Add(int64(len(row.Net)))
		for i, got := range row.Net {
			if int(got) != want(row, i+1-key.Cols()) {
				wrong.Add(1)
			}
		}
	})
	if all := 2 * (board.Rows() + key.Rows() - 1) * (board.Cols() + key.Cols() - 1); err != nil || wrong.Load() > 0 || seen.Load() != int64(all) {
		t.Fatalf("%d of %d counts are wrong, and there should be %d; error %v", wrong.Load(), seen.Load(), all, err)
	}
}
