// Package lock finds where a key opens a lock.
//
// Key and lock are boards of holes (0) and bumps (1), of any sizes. The key may
// be turned by quarter turns and moved anywhere, also over the lock's edge, but
// never mirrored. The lock opens when lock + key is 1 on every cell of the lock.
package lock

import (
	"context"
	"slices"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// Method is a way to solve. Every method gives the same result.
type Method int

const (
	// Auto rules out placements 64 at a time. It is linear in the cells of key
	// and lock, and in the placements that it lists.
	Auto Method = iota
	// Brute is the textbook method: every turn and offset, cell by cell.
	Brute
	// FFT counts the wrong cells of every placement by fast Fourier transforms,
	// exactly. Add the heights of key and lock, and their widths, and round each
	// up to a power of two: it takes 16 bytes for each cell of that, and at most
	// 2²⁸ cells, which allows a key and a lock of 8192×8192.
	FFT
)

// Options change how a lock is solved. The zero value is the default.
type Options struct {
	Method Method
	// MustOverlap demands that the key cover at least one cell of the lock.
	// Without it a lock that has no holes always opens.
	MustOverlap bool
	// All asks for [Result.Placements], of which there may be at most 2²⁷.
	All bool
	// Nearest asks for [Result.Nearest]. Unless the method is Brute, a lock that
	// stays shut then has the cost and the limit of FFT.
	Nearest bool
}

// Placement is a way to lay the key on the lock. Placements are ordered by
// rotation, then row, then column.
type Placement struct {
	Rotation int `json:"rotation"` // clockwise: 0, 90, 180 or 270 degrees
	Row      int `json:"row"`      // of the turned key's top-left cell; may be negative
	Col      int `json:"col"`
}

// Result is the answer and its proof.
type Result struct {
	Opens bool
	// Placement is the first that opens the lock. It is nil if none does, and
	// for a lock without holes unless [Options.MustOverlap] is set.
	Placement *Placement
	// Placements lists, in order, every overlapping placement that opens the
	// lock. It is nil unless [Options.All] is set.
	Placements []Placement
	// Nearest is, among the placements that fill a hole (or all that overlap, if
	// none does), the one with the fewest wrong cells, then the fewest unfilled.
	// It is nil unless [Options.Nearest] is set.
	Nearest *Miss
}

const maxPlacements = 1 << 27

// A finder yields the overlapping placements that open the lock, in order,
// until yield returns false.
type finder func(ctx context.Context, p *puzzle, yield func(Placement) bool) error

// Solve finds whether the key opens the lock. It changes neither.
func Solve(ctx context.Context, key, lock *grid.Bitmap, opts Options) (Result, error) {
	p, err := newPuzzle((*packed.Matrix)(key), (*packed.Matrix)(lock))
	if err != nil {
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	var counted *census
	find := tuned
	switch opts.Method {
	case Auto:
	case Brute:
		find = brute
	case FFT:
		if counted, err = p.count(ctx, opts.All, opts.Nearest); err != nil {
			return Result{}, err
		}
		find = counted.find
	default:
		return Result{}, msg.T("unknown method %d", "알 수 없는 방법입니다: %d", opts.Method)
	}
	res, err := collect(ctx, p, find, opts)
	if err != nil || !opts.Nearest {
		return res, err
	}

	var miss Miss
	switch {
	case counted != nil:
		miss = counted.nearest
	case opts.Method == Brute:
		miss, err = bruteNearest(ctx, p)
	case res.Placement != nil:
		miss.Placement = *res.Placement
	case p.keyCount == 0: // every placement is as far off as the first
		miss = Miss{Placement{0, 1 - key.Rows(), 1 - key.Cols()}, 0, p.holeCount}
	default:
		if counted, err = p.count(ctx, false, true); err == nil {
			miss = counted.nearest
		}
	}
	if err != nil {
		return Result{}, err
	}
	res.Nearest = &miss
	return res, nil
}

func collect(ctx context.Context, p *puzzle, find finder, opts Options) (Result, error) {
	aside := p.holeCount == 0 && !opts.MustOverlap // the key may lie beside the lock
	if aside && !opts.All {
		return Result{Opens: true}, nil
	}
	found := []Placement{}
	err := find(ctx, p, func(at Placement) bool {
		if len(found) == cap(found) { // append's small steps would copy a long list many times
			found = slices.Grow(found, len(found))
		}
		found = append(found, at)
		return opts.All && len(found) <= maxPlacements
	})
	if err != nil {
		return Result{}, err
	}
	if len(found) > maxPlacements {
		return Result{}, msg.Wrap(grid.ErrTooLarge, msg.T("too many placements to list: the limit is %d",
			"자물쇠를 여는 배치가 너무 많아 나열할 수 없습니다. 한도는 %d개입니다", maxPlacements))
	}
	res := Result{Opens: aside || len(found) > 0}
	if len(found) > 0 && !aside {
		res.Placement = new(found[0])
	}
	if opts.All {
		res.Placements = found
	}
	return res, nil
}
