package jury

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

const (
	// A batch gives each generator so many seeds, unless it has so many bytes first.
	// Those after the first stay small, as the budget can end only between two.
	batchSeeds      = 100
	firstBatchBytes = 256 * problem.MB
	laterBatchBytes = 32 * problem.MB
	// As on testcase-ac, seeds stay below seedLimit, and a generator may crash on a few of them.
	seedLimit   = 1_000_000_000
	mostCrashes = 9
)

// batch is the folder's [problem.Plan.Batch]. The first also has the tests that programs print.
func (j *Jury) batch(ctx context.Context, seed uint64, n int) ([]problem.Case, error) {
	j.opts.Progress(msg.T("running the folder's generators", "폴더의 생성기를 실행하는 중"))
	list, err := j.randomCases(ctx, seed, n)
	if err != nil {
		return nil, err
	}
	for _, t := range j.folder.Tests {
		if t.Maker == nil || n > 0 {
			continue
		}
		if t.Input, err = j.tool(*t.Maker).generate(ctx); err != nil {
			return nil, err
		}
		j.addTest(t)
		list = append(list, problem.Case{Name: t.Name, Input: problem.Literal{Text: t.Input}})
	}
	slices.SortStableFunc(list, func(a, b problem.Case) int { return cmp.Compare(len(textOf(a.Input)), len(textOf(b.Input))) })
	return list, nil
}

// randomCases runs the generators in turn. The default seed, 1, starts with 0 to 99, on which testcase-ac verifies a folder.
func (j *Jury) randomCases(ctx context.Context, seed uint64, n int) ([]problem.Case, error) {
	first, room := ((seed-1)*10_000+uint64(n))*batchSeeds, laterBatchBytes
	if n == 0 {
		room = firstBatchBytes
	}
	var list []problem.Case
	seen, crashes := map[string]bool{}, map[string]int{}
	for i := uint64(0); i < batchSeeds && room > 0; i++ {
		argument := strconv.FormatUint((first+i)%seedLimit, 10)
		for _, source := range j.folder.Generators {
			generator := j.tool(source)
			run, err := generator.call(ctx, solution.Call{Args: []string{argument}})
			if err != nil {
				return nil, err
			}
			if run.Status == solution.Crashed {
				if crashes[source.Path]++; crashes[source.Path] > mostCrashes {
					return nil, generator.failed(run)
				}
				continue
			}
			text := inputOf(run)
			if !seen[text] {
				list = append(list, problem.Case{Name: fmt.Sprint(filepath.Base(source.Path), " ", argument), Input: problem.Literal{Text: text}})
			}
			seen[text], room = true, room-len(text)
		}
	}
	return list, nil
}

// generate runs a program that prints one test.
func (t *tool) generate(ctx context.Context) (string, error) {
	run, err := t.call(ctx, solution.Call{})
	if err == nil && run.Status != solution.Answered {
		err = t.failed(run)
	}
	return inputOf(run), err
}

// inputOf returns what a generator printed, with the line ends that it has on a judge.
func inputOf(run solution.Run) string {
	return folder.WholeLines(strings.ReplaceAll(run.Answer.Text, "\r\n", "\n"))
}
