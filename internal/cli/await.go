package cli

import (
	"context"
	"io"
)

// await runs work that may block, or take long, without a look at the context.
// On an interrupt it is left behind, as the process is about to end.
func await(ctx context.Context, work func() error) error {
	result := make(chan error, 1)
	go func() { result <- work() }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-result:
		return err
	}
}

// interruptible lets an interrupt end a write that nobody is reading, as under a pager.
type interruptible struct {
	ctx context.Context
	w   io.Writer
}

func (w interruptible) Write(p []byte) (int, error) {
	if err := await(w.ctx, func() error { _, err := w.w.Write(p); return err }); err != nil {
		return 0, err
	}
	return len(p), nil
}
