package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/msg"
)

// saveCommand is the check again, with --save.
func saveCommand(cmd *cobra.Command, args []string) string {
	words := []string{"gridlock", "check", args[0]}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != "save" && flag.Name != "case" && flag.Value.Type() != "bool" {
			words = append(words, "--"+flag.Name, flag.Value.String())
		}
	})
	words = append(words, "--save", "cases")
	if cmd.ArgsLenAtDash() > 0 {
		words = append(words, "--")
	}
	words = append(words, args[1:]...)
	for i, word := range words {
		words[i] = cmp.Or(shellWord(word), folderWord(word), "FILE")
	}
	return strings.Join(words, " ")
}

// keepFailure saves and draws the failing case, as the flags ask.
func (c *checkCommand) keepFailure(ctx context.Context, r *report.Report) error {
	if r.Failure == nil {
		if c.draw != "" {
			c.note(msg.T("there is no failing case, so %s was not written", "틀린 케이스가 없어 %s 파일을 쓰지 않았습니다", msg.Printable(c.draw)))
		}
		return nil
	}
	if c.save != "" {
		if err := c.saveFailure(ctx, r); err != nil {
			return err
		}
	}
	return c.files.drawFailure(ctx, c.draw, r)
}

// saveFailure numbers the name until it is free. Inputs that fail only together are saved as steps.
func (c *checkCommand) saveFailure(ctx context.Context, r *report.Report) error {
	if r.Verdict == verdict.Differs && c.folder.Holds(c.save) {
		return about(c.save, msg.T("in the problem's folder the input would count as a test, and nothing shows that it is valid; save it elsewhere",
			"문제 폴더에 저장하면 테스트로 취급되는데, 조건에 맞는 입력인지 확인되지 않았습니다. 다른 곳에 저장하세요"))
	}
	name := r.Problem + "-counterexample"
	samples := slices.Clone(r.Failure.Samples)
	for n := 2; ; n++ {
		for i := range samples {
			samples[i].Name = name
			if len(samples) > 1 {
				samples[i].Name += fmt.Sprintf("-step%02d", i+1)
			}
		}
		paths, err := writePairs(ctx, c.save, samples...)
		if !errors.Is(err, fs.ErrExist) {
			if err == nil {
				last := len(paths) - 1
				c.tell(msg.T("wrote %s and %s", "저장했습니다: %s, %s", msg.Printable(strings.Join(paths[:last], ", ")), msg.Printable(paths[last])))
			}
			return err
		}
		name = fmt.Sprint(r.Problem, "-counterexample-", n)
	}
}
