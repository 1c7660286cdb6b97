package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gridlock/gridlock/internal/msg"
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

// createFile writes a file that must be new, and leaves nothing if it fails.
func createFile(ctx context.Context, path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = await(ctx, func() error { return buffered(f, write) })
	if err = cmp.Or(err, f.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

func buffered(to io.Writer, write func(io.Writer) error) error {
	w := bufio.NewWriter(to)
	return cmp.Or(write(w), w.Flush())
}

// replaceFile writes beside a file and then renames, so that a failure leaves
// what was there, and no half file.
func (a *app) replaceFile(ctx context.Context, path string, write func(io.Writer) error) error {
	target, mode := path, fs.FileMode(0)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil {
		mode = info.Mode()
	}
	err := error(syscall.EISDIR)
	switch temp := filepath.Join(filepath.Dir(target), fmt.Sprintf(".gridlock-%016x", rand.Uint64())); {
	case mode.IsRegular():
		// The bar must not cut the clean-up short, so it gets a context that never ends.
		err = a.working(context.WithoutCancel(ctx), msg.T("writing", "쓰는 중"), func(context.Context) error { return createFile(ctx, temp, write) })
		if err == nil && mode != 0 {
			_ = os.Chmod(temp, mode) // not every file system has modes
		}
		if err == nil {
			err = os.Rename(temp, target)
			_ = os.Remove(temp)
		}
	case !mode.IsDir(): // a device or a pipe, which must not be replaced
		err = await(ctx, func() error {
			f, err := os.OpenFile(target, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			return cmp.Or(buffered(f, write), f.Close())
		})
	}
	if err != nil {
		return about(path, msg.T("cannot write it: %s", "쓸 수 없습니다: %s", msg.Of(err)))
	}
	return nil
}

// protectInputs refuses outputs that are one of the inputs, under whatever name, or each other.
func (a *app) protectInputs(ins []input, outputs ...outputFile) error {
	taken := map[string]bool{}
	for _, out := range outputs {
		if out.path == "" {
			continue
		}
		abs, _ := filepath.Abs(out.path)
		if taken[abs] {
			return about(out.path, msg.T("it is named for two outputs", "두 가지 출력에 같은 파일을 지정했습니다"))
		}
		taken[abs] = true
		target, err := os.Stat(out.path)
		for _, in := range ins {
			source, _ := os.Stat(in.path)
			if f, ok := a.stdin.(*os.File); ok && in.isStdin() {
				source, _ = f.Stat()
			}
			if err == nil && os.SameFile(source, target) {
				return about(out.path, msg.T("it is the input, which is never overwritten: choose another name", "입력 파일은 덮어쓰지 않습니다. 다른 이름을 정해 주세요"))
			}
		}
	}
	return nil
}
