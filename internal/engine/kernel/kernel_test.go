package kernel

import (
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"
)

// The exported functions use AVX2 where they can. Each is held against its twin.

func randomRow(rng *rand.Rand) []uint64 {
	row, longest := make([]uint64, 1+rng.IntN(24)), 1+rng.IntN([]int{8, 70, 700}[rng.IntN(3)])
	for c := 0; c < 64*len(row); c++ {
		for n := rng.IntN(longest + 1); n > 0 && c < 64*len(row); n, c = n-1, c+1 {
			row[c/64] |= 1 << (63 - c%64)
		}
	}
	return row
}

func TestWordLoopsAgreeWithTheirTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		a, b, raw := randomRow(rng), make([]uint64, 24), make([]byte, 8*24)
		for i := range raw {
			b[i/8], raw[i] = rng.Uint64(), byte(rng.Uint32())
		}
		got, want := make([]uint64, len(a)), make([]uint64, len(a))
		And(got, a, b)
		if and(want, a, b); !slices.Equal(got, want) {
			t.Fatalf("And gave %x, want %x", got, want)
		}
		FromPBM(got, raw)
		if fromPBM(want, raw); !slices.Equal(got, want) {
			t.Fatalf("FromPBM gave %x, want %x", got, want)
		}
		if need := 1 + rng.IntN(64); firstShort(a, need) != skipShort(a, need) || firstUnequal(a, ones) != skipEqual(a, ones) {
			t.Fatalf("the skips differ on %x, for %d ones", a, need)
		}
	}
}

func TestNextRunAgreesWithCounting(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 20000 {
		row := randomRow(rng)
		to, need := 1+rng.IntN(64*len(row)), 1+rng.IntN([]int{8, 70, 500}[rng.IntN(3)])
		from := rng.IntN(to + 1)
		start, end := from, from
		for ; start < to; start = end + 1 {
			for end = start; end < to && row[end/64]>>(63-end%64)&1 == 1; {
				end++
			}
			if end-start >= need {
				break
			}
		}
		if start >= to {
			start, end = to, to
		}
		if gotStart, gotEnd := NextRun(row, from, to, need); gotStart != start || gotEnd != end {
			t.Fatalf("%d ones in [%d, %d) of %x: got [%d, %d), want [%d, %d)", need, from, to, row, gotStart, gotEnd, start, end)
		}
	}
}

func TestButterfliesAgreeWithTheirTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	number := func() complex128 { return complex(rng.Float64(), rng.Float64()) }
	twiddles, got := make([]Twiddle, 3), make([]Vector, 3*4*5)
	for i := range got {
		for l := range Lanes {
			got[i].Set(l, number())
			twiddles[i%3][l%3] = number()
		}
	}
	want := slices.Clone(got)
	for name, both := range map[string]func(){
		"Forward":  func() { Forward(got, twiddles, 5); forward(want, twiddles, 5) },
		"Inverse":  func() { Inverse(got, twiddles, 5); inverse(want, twiddles, 5) },
		"Products": func() { Products(got[:30], got[30:]); products(want[:30], want[30:]) },
	} {
		both()
		for i := range len(got) * Lanes {
			if a, b := got[i/Lanes].At(i%Lanes), want[i/Lanes].At(i%Lanes); cmplx.Abs(a-b) > 1e-12*(1+cmplx.Abs(b)) {
				t.Fatalf("%s gave %v, want %v", name, a, b)
			}
		}
	}
}

func TestLinkAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	for range 2000 {
		got := make([]uint32, 1+rng.IntN(50))
		n := int32(len(got))
		ways := Ways{Step: [4]int32{-n, n, -1, 1}, Room: [4]int32{7, 90, 0, n - 1}, Gain: [4]int32{0, 0, 1, -1}}
		for c := range got {
			way := rng.IntN(4)
			distance := rng.Int32N(ways.Room[way] + int32(c)*ways.Gain[way] + 1)
			if got[c] = uint32(distance)<<2 | uint32(way); rng.IntN(40) == 0 {
				got[c] += 4 << rng.IntN(30)
			}
		}
		want := slices.Clone(got)
		if a, b := Link(got, &ways, 7*len(got)), link(want, &ways, 7*len(got), 0); a != b || !slices.Equal(got, want) {
			t.Fatalf("got %d and %v, want %d and %v", a, got, b, want)
		}
	}
}
