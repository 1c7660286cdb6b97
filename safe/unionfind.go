package safe

import (
	"context"

	"github.com/gridlock/gridlock/internal/engine/packed"
)

// lookEvery is how many buttons pass between looks at the context.
const lookEvery = 1 << 16

func unionFind(ctx context.Context, pad *packed.Pad) (census, error) {
	var c census
	named := make([]bool, len(pad.Buttons()))
	for i := range named {
		if i%lookEvery == 0 && ctx.Err() != nil {
			return c, ctx.Err()
		}
		named[pad.Next(i)] = true
	}
	for i := len(named) - 1; i >= 0; i-- {
		if !named[i] {
			c.sources++
			c.source = i
		}
	}
	var err error
	c.components, err = countComponents(ctx, pad)
	return c, err
}

// countComponents joins each button to the one that it names. A root holds
// minus the size of its set.
func countComponents(ctx context.Context, pad *packed.Pad) (int, error) {
	parent := make([]int32, len(pad.Buttons()))
	for i := range parent {
		parent[i] = -1
	}
	find := func(i int32) int32 {
		for parent[i] >= 0 {
			if grand := parent[parent[i]]; grand >= 0 {
				parent[i] = grand
			}
			i = parent[i]
		}
		return i
	}
	components := len(parent)
	for i := range parent {
		if i%lookEvery == 0 && ctx.Err() != nil {
			return 0, ctx.Err()
		}
		small, large := find(int32(i)), find(int32(pad.Next(i)))
		if small == large {
			continue
		}
		if parent[small] < parent[large] {
			small, large = large, small
		}
		parent[large] += parent[small]
		parent[small] = large
		components--
	}
	return components, nil
}
