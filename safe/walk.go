package safe

import (
	"context"
	"math/bits"

	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/engine/parallel"
)

// The tuned method.
//
// Two sources settle the answer at once. With fewer, the question is whether
// the walk from the source, or from anywhere, presses every button. One long
// walk would wait for memory at every step, as each load depends on the last.
// So every 256th button is a stop, and many short legs from stop to stop are
// walked side by side, which lets their loads overlap. Adding up the legs from
// the start then gives the length of the whole walk.
//
// With one source exactly one button is named twice. It is a stop too, so no
// two legs share a button and every leg ends.

const (
	stopEvery = 256
	lanes     = 16
)

func walk(ctx context.Context, pad *packed.Pad) (census, error) {
	c, twice, err := findSources(ctx, pad)
	if err != nil || c.sources > 1 {
		return c, err
	}
	r := route{pad: pad, regular: (len(pad.Buttons()) + stopEvery - 1) / stopEvery, source: c.source, twice: twice}
	legs, err := r.walkLegs(ctx)
	if err != nil {
		return c, err
	}
	pressed := 0
	for at := r.stop(c.source); legs[at].length > 0; at = int(legs[at].next) {
		pressed += int(legs[at].length)
		legs[at].length = 0
	}
	if pressed == len(pad.Buttons()) {
		c.components = 1
	}
	return c, nil
}

// findSources also returns the button named twice if there is one source, and
// otherwise 0.
func findSources(ctx context.Context, pad *packed.Pad) (c census, twice int, err error) {
	buttons := pad.Buttons()
	// Each worker marks in a set of its own; two are enough to be worth merging.
	workers := min(parallel.Workers(len(buttons)), 2)
	sets, sums := make([][]uint64, workers), make([]int, 2)
	for i := range sets {
		sets[i] = make([]uint64, (len(buttons)+63)/64)
		clear(sets[i]) // a new page that is read before it is written faults twice
	}
	err = parallel.Range(ctx, workers, len(buttons), lookEvery, func(worker, from, to int) error {
		sums[worker] += mark(sets[worker], buttons[from:to])
		return nil
	})
	if err != nil {
		return c, 0, err
	}
	named, sum := sets[0], sums[0]+sums[1]
	c.sources = len(buttons)
	for i, w := range sets[workers-1] {
		named[i] |= w
		c.sources -= bits.OnesCount64(named[i])
	}
	if c.sources != 1 {
		return c, 0, nil
	}
	for i, w := range named {
		if w != packed.Ones {
			c.source = i*64 + bits.TrailingZeros64(^w)
			break
		}
	}
	// The targets add up to every index, less the source, plus the one named twice.
	return c, sum + c.source - len(buttons)*(len(buttons)-1)/2, nil
}

// mark sets the bit of each index that the buttons name, and returns their sum.
// Neighbours often name the same word, so it alternates between two far halves
// to keep each write from waiting for the last.
func mark(named []uint64, buttons []packed.Button) (sum int) {
	set := func(b packed.Button) {
		named[b.Next()>>6] |= 1 << (b.Next() & 63)
		sum += b.Next()
	}
	low, high := buttons[:len(buttons)/2], buttons[len(buttons)/2:]
	for i, b := range low {
		set(b)
		set(high[i])
	}
	if len(high) > len(low) {
		set(high[len(low)])
	}
	return sum
}

// A route numbers the stops: the regular ones, then the source, then the button
// named twice.
type route struct {
	pad                    *packed.Pad
	regular, source, twice int
}

type leg struct{ next, length int32 }

func (r route) stop(button int) int {
	switch {
	case button%stopEvery == 0:
		return button / stopEvery
	case button == r.source:
		return r.regular
	}
	return r.regular + 1
}

func (r route) button(stop int) int {
	switch stop {
	case r.regular:
		return r.source
	case r.regular + 1:
		return r.twice
	}
	return stop * stopEvery
}

func (r route) walkLegs(ctx context.Context) ([]leg, error) {
	legs := make([]leg, r.regular+2)
	err := parallel.Range(ctx, parallel.Workers(len(r.pad.Buttons())), len(legs), 256, func(_, from, to int) error {
		return r.walkSome(ctx, legs, from, to)
	})
	return legs, err
}

// walkSome walks the legs that start at the stops [waiting, end).
func (r route) walkSome(ctx context.Context, legs []leg, waiting, end int) error {
	var at, from, since [lanes]int // each lane's button, first stop, and first round
	for round, busy := 0, 0; busy > 0 || waiting < end; {
		for ; busy < lanes && waiting < end; busy, waiting = busy+1, waiting+1 {
			at[busy], from[busy], since[busy] = r.button(waiting), waiting, round
		}
		rounds := advance(r.pad.Buttons(), at[:busy], r.twice)
		if round += rounds; rounds == lookEvery && ctx.Err() != nil {
			return ctx.Err()
		}
		for i := busy - 1; i >= 0; i-- {
			if at[i]%stopEvery == 0 || at[i] == r.twice {
				legs[from[i]] = leg{int32(r.stop(at[i])), int32(round - since[i])}
				busy--
				at[i], from[i], since[i] = at[busy], from[busy], since[busy]
			}
		}
	}
	return nil
}

// advance steps all lanes together until one reaches a stop.
func advance(buttons []packed.Button, at []int, twice int) (rounds int) {
	for arrived := false; !arrived && rounds < lookEvery; rounds++ {
		for i, button := range at {
			next := buttons[button].Next()
			if at[i] = next; next%stopEvery == 0 || next == twice {
				arrived = true
			}
		}
	}
	return rounds
}
