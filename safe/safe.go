// Package safe finds the button from which a safe opens.
//
// Each button names the next one, and the safe opens when every button has been
// pressed once. A source is a button that none names, so it can only come
// first. The safe opens exactly when its buttons form one connected component
// with at most one source: from that source, or with none, from anywhere.
package safe

import (
	"context"
	"fmt"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// Method is a way to solve. Every method gives the same result, in time about
// linear in the buttons.
type Method int

const (
	// Auto marks the named buttons in a bit set, and then walks once.
	Auto Method = iota
	// UnionFind is the textbook method: it counts sources and components.
	UnionFind
)

// Options change how a safe is solved. The zero value is the default.
type Options struct {
	Method Method
	// Components asks for [Result.Components], which can take longer than the
	// answer, and four more bytes a button.
	Components bool
}

// Outcome says how many starts open a safe.
type Outcome int

// The outcomes.
const (
	NoStart    Outcome = iota // the judge's TOO SAFE
	OneStart                  // also a safe of one button
	EveryStart                // the judge's THIEF LOVE IT!
)

// Result is the answer and its proof.
type Result struct {
	Outcome    Outcome
	Start      *grid.Point // nil unless exactly one start works
	Sources    int         // buttons that no button names
	Components int         // 0 unless [Options.Components] is set
}

// String returns the answer as the judge wants it, which counts from 1.
func (r Result) String() string {
	switch {
	case r.Start != nil:
		return fmt.Sprintf("%d %d", r.Start.Row+1, r.Start.Col+1)
	case r.Outcome == EveryStart:
		return "THIEF LOVE IT!"
	}
	return "TOO SAFE"
}

// census is what a method finds out.
type census struct {
	sources    int
	source     int // the first, or 0 if there is none
	components int // 0 if the method only knows that the safe stays shut
}

// Solve finds the starts that open the safe.
func Solve(ctx context.Context, buttons *Grid, opts Options) (Result, error) {
	if buttons == nil || buttons.Rows() == 0 {
		return Result{}, packed.ErrEmpty
	}
	pad := buttons.pad()
	var (
		c   census
		err error
	)
	switch opts.Method {
	case Auto:
		if c, err = walk(ctx, pad); err == nil && opts.Components && c.components == 0 {
			c.components, err = countComponents(ctx, pad)
		}
	case UnionFind:
		c, err = unionFind(ctx, pad)
	default:
		err = msg.T("unknown method %d", "알 수 없는 방법입니다: %d", opts.Method)
	}
	if err != nil {
		return Result{}, err
	}

	res := Result{Sources: c.sources}
	if opts.Components {
		res.Components = c.components
	}
	switch {
	case c.components != 1 || c.sources > 1:
		res.Outcome = NoStart
	case c.sources == 1 || len(pad.Buttons()) == 1:
		res.Outcome = OneStart
		res.Start = &grid.Point{Row: c.source / pad.Cols(), Col: c.source % pad.Cols()}
	default:
		res.Outcome = EveryStart
	}
	return res, nil
}
