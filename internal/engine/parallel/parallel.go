// Package parallel shares a range of work among the processors.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/gridlock/gridlock/internal/engine/progress"
)

// Workers returns how many goroutines are worth starting for a job that takes
// about cost nanoseconds on one.
func Workers(cost int) int {
	const worthAGoroutine = 100_000
	return max(1, min(runtime.GOMAXPROCS(0), cost/worthAGoroutine, 16))
}

// Range calls do on pieces [from, to) of [0, n), none longer than piece. Pieces
// are handed out in order, and calls with the same worker number never overlap.
// It reports its progress, and stops early when ctx ends or a call fails.
func Range(ctx context.Context, workers, n, piece int, do func(worker, from, to int) error) error {
	var (
		next    atomic.Int64
		failure atomic.Pointer[error]
		group   sync.WaitGroup
	)
	piece = max(piece, 1)
	work := func(worker int) {
		for failure.Load() == nil {
			from := int(next.Add(int64(piece))) - piece
			if from >= n {
				return
			}
			err := progress.Step(ctx, from, n)
			if err == nil {
				err = do(worker, from, min(from+piece, n))
			}
			if err != nil {
				failure.CompareAndSwap(nil, &err)
			}
		}
	}
	for worker := 1; worker < workers && worker*piece < n; worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
	if err := failure.Load(); err != nil {
		return *err
	}
	return nil
}
