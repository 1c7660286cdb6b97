package lock

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/gridtest"
	"github.com/gridlock/gridlock/internal/engine/packed"
)

func turned(b *grid.Bitmap) *grid.Bitmap {
	return gridtest.Board(b.Cols(), b.Rows(), func(r, c int) bool { return b.At(b.Rows()-1-c, r) })
}

// oracle lists the overlapping placements at which exactly one of lock and key
// has a bump on every lock cell.
func oracle(key, lock *grid.Bitmap) []Placement {
	fits := []Placement{}
	for rotation := 0; rotation < 360; rotation, key = rotation+90, turned(key) {
		for row := 1 - key.Rows(); row < lock.Rows(); row++ {
		next:
			for col := 1 - key.Cols(); col < lock.Cols(); col++ {
				for r := range lock.Rows() {
					for c := range lock.Cols() {
						if lock.At(r, c) == key.At(r-row, c-col) {
							continue next
						}
					}
				}
				fits = append(fits, Placement{rotation, row, col})
			}
		}
	}
	return fits
}

func agree(t *testing.T, key, lock *grid.Bitmap, methods ...Method) bool {
	ctx, fits := context.Background(), oracle(key, lock)
	for _, opts := range []Options{{}, {MustOverlap: true}, {All: true}} {
		want := Result{Opens: true}
		if lock.Count() < lock.Rows()*lock.Cols() || opts.MustOverlap {
			if want.Opens = len(fits) > 0; want.Opens {
				want.Placement = &fits[0]
			}
		}
		if opts.All {
			want.Placements = fits
		}
		for _, opts.Method = range methods {
			if got, err := Solve(ctx, key, lock, opts); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%+v gave %+v, %v; want %+v on\n%v\n\n%v", opts, got, err, want, key, lock)
			}
		}
	}
	// Small budgets hand over to the matcher at the start, and part of the way in.
	for _, budget := range []int{-1, 5} {
		p, _ := newPuzzle((*packed.Matrix)(key), (*packed.Matrix)(lock))
		var got []Placement
		err := tunedWithin(ctx, p, budget, func(at Placement) bool { got = append(got, at); return true })
		if err != nil || !slices.Equal(got, fits) {
			t.Fatalf("budget %d gave %v, %v; want %v on\n%v\n\n%v", budget, got, err, fits, key, lock)
		}
	}
	return len(fits) > 0
}

func TestEvery3x3KeyAndLock(t *testing.T) {
	for k := range 512 {
		if testing.Short() && k%16 != 5 {
			continue
		}
		for l := range 512 {
			agree(t, gridtest.Numbered(3, 3, k), gridtest.Numbered(3, 3, l), Auto)
		}
	}
}

func TestTheReadingsDifferOn32Of512Keys(t *testing.T) {
	differ := 0
	for k := range 512 {
		key := gridtest.Numbered(3, 3, k)
		res, err := Solve(t.Context(), key, gridtest.Numbered(3, 3, 511), Options{MustOverlap: true})
		if corners := key.At(0, 0) && key.At(0, 2) && key.At(2, 0) && key.At(2, 2); err != nil || res.Opens == corners {
			t.Fatalf("got %+v, %v on\n%v", res, err, key)
		}
		if !res.Opens {
			differ++
		}
	}
	if differ != 32 {
		t.Errorf("the readings differ on %d keys", differ)
	}
}

// planted returns a lock that the key opens, unless one cell is then spoiled.
func planted(rng *rand.Rand, key *grid.Bitmap, rows, cols int) *grid.Bitmap {
	for range rng.IntN(4) {
		key = turned(key)
	}
	row, col := rng.IntN(rows+key.Rows()-1)-key.Rows()+1, rng.IntN(cols+key.Cols()-1)-key.Cols()+1
	lock := gridtest.Board(rows, cols, func(r, c int) bool { return !key.At(r-row, c-col) })
	if r, c := rng.IntN(rows), rng.IntN(cols); rng.IntN(3) == 0 {
		lock.Set(r, c, !lock.At(r, c))
	}
	return lock
}

// pair returns a key and a lock with sides around the edges of words.
func pair(rng *rand.Rand) (key, lock *grid.Bitmap) {
	key = gridtest.Random(rng, 1+rng.IntN(7), gridtest.Side(rng))
	lock = planted(rng, key, 1+rng.IntN(7), gridtest.Side(rng))
	if rng.IntN(2) == 0 {
		key = turned(key)
	}
	if rng.IntN(4) == 0 {
		lock = turned(lock)
	}
	return key, lock
}

func TestAroundWordEdges(t *testing.T) {
	rng, opened := gridtest.Rand(1), 0
	for range 300 {
		if key, lock := pair(rng); agree(t, key, lock, Auto, Brute, FFT) {
			opened++
		}
	}
	if opened < 150 || opened > 280 {
		t.Errorf("%d of 300 locks opened, which tests one answer too little", opened)
	}
}

func TestAPeriodicKeyFitsInManyPlaces(t *testing.T) {
	checker := func(r, c int) bool { return (r+c)%2 == 0 }
	res, err := Solve(t.Context(), gridtest.Board(400, 400, checker), gridtest.Board(201, 201, checker), Options{All: true})
	// The key must cover the whole lock, in 200×200 ways a turn, and half are in step.
	if err != nil || len(res.Placements) != 4*200*200/2 {
		t.Errorf("got %d placements, %v", len(res.Placements), err)
	}
}

func TestRefusals(t *testing.T) {
	b := gridtest.Numbered(2, 2, 5)
	ctx, cancel := context.WithCancel(t.Context())
	_, noKey := Solve(ctx, nil, b, Options{})
	_, noLock := Solve(ctx, b, &grid.Bitmap{}, Options{})
	_, noMethod := Solve(ctx, b, b, Options{Method: -1})
	cancel()
	_, cancelled := Solve(ctx, b, b, Options{})
	if errs := []error{noKey, noLock, noMethod, cancelled}; slices.Contains(errs, nil) {
		t.Errorf("got %v", errs)
	}
}

// nearestOracle follows the rule of the nearest miss, cell by cell.
func nearestOracle(key, lock *grid.Bitmap) (best Miss) {
	var bestRank []int
	for rotation := 0; rotation < 360; rotation, key = rotation+90, turned(key) {
		for row := 1 - key.Rows(); row < lock.Rows(); row++ {
			for col := 1 - key.Cols(); col < lock.Cols(); col++ {
				miss, fillsNone := Miss{Placement: Placement{rotation, row, col}}, 1
				for r := range lock.Rows() {
					for c := range lock.Cols() {
						switch bump, under := key.At(r-row, c-col), lock.At(r, c); {
						case bump && under:
							miss.Collisions++
						case bump:
							fillsNone = 0
						case !under:
							miss.Unfilled++
						}
					}
				}
				if rank := []int{fillsNone, miss.Collisions + miss.Unfilled, miss.Unfilled}; bestRank == nil || slices.Compare(rank, bestRank) < 0 {
					best, bestRank = miss, rank
				}
			}
		}
	}
	return best
}

func TestNearest(t *testing.T) {
	rng := gridtest.Rand(2)
	for i := range 1500 {
		key, lock := gridtest.Numbered(3, 3, rng.IntN(512)&rng.IntN(512)), gridtest.Numbered(3, 3, rng.IntN(512)|rng.IntN(512))
		if i%100 == 0 {
			key, lock = pair(rng)
		} else if i%2 == 0 {
			key, lock = gridtest.Random(rng, 1+rng.IntN(8), 1+rng.IntN(8)), gridtest.Random(rng, 1+rng.IntN(11), 1+rng.IntN(11))
		}
		want := nearestOracle(key, lock)
		for _, method := range []Method{Auto, Brute, FFT} {
			if got, err := Solve(t.Context(), key, lock, Options{Method: method, Nearest: true, MustOverlap: i%3 == 0}); err != nil || *got.Nearest != want {
				t.Fatalf("method %d gave %+v, %v; want %+v on\n%v\n\n%v", method, got.Nearest, err, want, key, lock)
			}
		}
	}
}

func TestLargeBoardsAtAnyGOMAXPROCS(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rng := gridtest.Rand(3)
	for range 12 {
		key := gridtest.Random(rng, 100+rng.IntN(200), 100+rng.IntN(200))
		lock := planted(rng, key, 100+rng.IntN(200), 100+rng.IntN(200))
		runtime.GOMAXPROCS(1)
		want, errWant := Solve(t.Context(), key, lock, Options{All: true, Nearest: true})
		runtime.GOMAXPROCS(5)
		got, err := Solve(t.Context(), key, lock, Options{Method: FFT, All: true, Nearest: true})
		if err != nil || errWant != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("the FFT gave %v and %v, %v; the default %v and %v, %v", got.Placement, got.Nearest, err, want.Placement, want.Nearest, errWant)
		}
	}
}

func TestTheFFTChecksItsLimitFirst(t *testing.T) {
	long := gridtest.Board(1, 20000, func(int, int) bool { return true })
	if _, err := Solve(t.Context(), long, long, Options{Method: FFT}); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
