package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/msg"
)

// An input is a file, standard input, or text from the command line.
type input struct {
	name   string
	path   string // "" unless it is a file
	inline string
}

// inputs sorts a command's arguments into at most the given number of inputs.
func (a *app) inputs(cmd *cobra.Command, args []string, most int) ([]input, error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	var list []input
	stdins := 0
	for i, arg := range args {
		if isInline(arg) {
			list = append(list, input{name: a.text(msg.T("the argument", "인자")), inline: strings.Join(args[i:], " ")})
			break
		}
		if arg == "-" {
			stdins++
			list = append(list, input{name: a.text(msg.T("standard input", "표준 입력"))})
		} else {
			list = append(list, input{name: arg, path: arg})
		}
	}
	switch {
	case len(list) > most:
		return nil, usage(cmd, msg.T("found %s, expected at most %d", "%s를 받았습니다. 최대 %d개입니다",
			msg.Count(len(list), msg.T("input", "입력")), most))
	case stdins > 1:
		return nil, usage(cmd, msg.T("standard input can be read only once", "표준 입력은 한 번만 읽을 수 있습니다"))
	case list[0].name == "":
		return nil, usage(cmd, msg.T("the file name is empty", "파일 이름이 비어 있습니다"))
	}
	return list, nil
}

func isInline(arg string) bool {
	if !strings.HasPrefix(arg, "[") && !strings.HasPrefix(arg, "{") {
		return false
	}
	_, err := os.Stat(arg)
	return err != nil
}

func isTerminal(f *os.File) bool { return f != nil && term.IsTerminal(int(f.Fd())) }

// A reader reads a whole input, and may leave notes about it.
type reader func(ctx context.Context, r io.Reader, note func(error)) error

// read runs a reader on an input, and words its error or its notes. A user at a
// terminal is told what to paste.
func (a *app) read(ctx context.Context, in input, what msg.Text, read reader) error {
	closeInput, err := a.readAndHold(ctx, in, what, read)
	if err == nil {
		closeInput()
	}
	return err
}

// readAndHold is read for an image, whose pixels may be read again. Unless it
// fails, the input stays open until the caller closes it.
func (a *app) readAndHold(ctx context.Context, in input, what msg.Text, read reader) (func(), error) {
	var (
		notes      []error
		closeInput func()
	)
	work := func(ctx context.Context) error {
		r, done, err := a.open(ctx, in)
		if err != nil {
			return err
		}
		closeInput = done
		if err = read(ctx, r, func(note error) { notes = append(notes, note) }); err != nil {
			done()
		}
		return err
	}
	var err error
	if f, _ := a.stdin.(*os.File); in.isStdin() && isTerminal(f) {
		a.tell(msg.T("paste %s.\nThen, on an empty line, press %s.", "다음을 붙여 넣으세요: %s.\n다 넣었으면 빈 줄에서 %s 키를 누르세요.", what, endOfInputKeys))
		err = await(ctx, func() error { return work(ctx) })
	} else {
		err = a.working(ctx, msg.T("reading", "읽는 중"), work)
	}
	if errors.Is(err, grid.ErrTooLarge) {
		return nil, msg.T("%s (--max-cells changes it)", "%s (--max-cells로 바꿀 수 있습니다)", about(in.name, err))
	} else if err != nil {
		return nil, about(in.name, err)
	}
	for _, note := range notes {
		a.note(about(in.name, note))
	}
	return closeInput, nil
}

func (in input) isStdin() bool { return in.path == "" && in.inline == "" }

func (a *app) open(ctx context.Context, in input) (r io.Reader, done func(), err error) {
	done = func() {}
	f, isFile := a.stdin.(*os.File)
	switch {
	case in.inline != "":
		return strings.NewReader(in.inline), done, nil
	case in.path != "":
		if f, err = os.Open(in.path); err != nil {
			return nil, nil, err
		}
		done = func() { _ = f.Close() } // it was only read
	case !isFile:
		return a.stdin, done, nil
	}
	info, err := f.Stat()
	switch {
	case err == nil && info.IsDir():
		done()
		return nil, nil, syscall.EISDIR
	case err == nil && info.Mode().IsRegular():
		return &meteredFile{File: f, ctx: ctx, size: int(info.Size())}, done, nil
	}
	return f, done, nil
}
