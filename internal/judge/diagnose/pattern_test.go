package diagnose

import (
	"context"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/judge/cases"
	"github.com/gridlock/gridlock/internal/judge/check"
	"github.com/gridlock/gridlock/internal/judge/cputime"
	"github.com/gridlock/gridlock/internal/judge/report"
	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/solution/solutiontest"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/builtin"
	"github.com/gridlock/gridlock/lock"
)

func ids(notices []msg.Notice) string {
	var list []string
	for _, n := range notices {
		list = append(list, n.ID)
	}
	return strings.Join(list, " ")
}

// An outcome is all that a search and a diagnosis made of a fake.
type outcome struct {
	check.Result
	report.Findings
	took time.Duration // the diagnosis, on the fake clock
}

func diagnoseFake(t *testing.T, name string, seed uint64, behave func(solution.Request) solution.Run) (got outcome) {
	t.Helper()
	p := builtin.Find(name)
	fake := solutiontest.New(p, behave)
	synctest.Test(t, func(t *testing.T) {
		tester := &check.Tester{Set: cases.Set{Problem: p, Edition: p.Editions[0], Seed: seed}, Solution: fake, TimeLimit: fake.About.TimeLimit}
		found, err := tester.Search(t.Context(), 0)
		if err != nil {
			t.Fatal(err)
		}
		start := time.Now()
		findings, err := Diagnose(t.Context(), tester, found, Options{Time: 10 * time.Second})
		if err != nil {
			t.Fatal(err)
		}
		got = outcome{found, findings, time.Since(start)}
	})
	return got
}

func area(b *grid.Bitmap) int { return side(b) * side(b) }

func answering(answer func(*grid.Bitmap) int) func(solution.Request) solution.Run {
	return func(r solution.Request) solution.Run {
		return solutiontest.Returns(strconv.Itoa(answer(solutiontest.Board(r, 0))))
	}
}

// wrongIf is right, but for the boards that meet a condition.
func wrongIf(meets func(*grid.Bitmap) bool) func(solution.Request) solution.Run {
	return answering(func(b *grid.Bitmap) int {
		if meets(b) {
			return area(b) + 1
		}
		return area(b)
	})
}

// opensIf finds only those ways to open a lock that meet a condition.
func opensIf(meets func(at lock.Placement, m, n int) bool) func(solution.Request) solution.Run {
	return func(r solution.Request) solution.Run {
		res, _ := lock.Solve(context.Background(), solutiontest.Board(r, 0), solutiontest.Board(r, 1), lock.Options{All: true})
		opens := !every(res.Placements, func(at lock.Placement) bool {
			return !meets(at, solutiontest.Board(r, 0).Rows(), solutiontest.Board(r, 1).Rows())
		})
		return solutiontest.Returns(strconv.FormatBool(opens))
	}
}

func TestThePatternIsTheShortestRule(t *testing.T) {
	for _, c := range []struct {
		problem, english, korean string
		behave                   func(solution.Request) solution.Run
	}{
		{"square", "Failed only when the board is wider than tall, and then every time:", "보드의 열이 행보다 많을 때", wrongIf(func(b *grid.Bitmap) bool { return b.Cols() > b.Rows() })},
		{"square", "Failed only when the number of rows is at least 30, and then every time:", "행의 수가 30 이상일 때", wrongIf(func(b *grid.Bitmap) bool { return b.Rows() >= 30 })},
		{"square", "Failed only when the board is not square and the first cell is 0, and then every time:", "보드가 정사각형이 아니고 첫 칸이 0일 때",
			wrongIf(func(b *grid.Bitmap) bool { return b.Cols() != b.Rows() && !b.At(0, 0) })},
		{"square", "Failed only when the board is square, or the board has no 0, and then every time:", "보드가 정사각형이거나, 보드에 0이 없을 때",
			wrongIf(func(b *grid.Bitmap) bool { return b.Cols() == b.Rows() || b.Count() == b.Rows()*b.Cols() })},
		{"lock", "when the key must hang over the top edge, and then every time:", "위쪽 밖으로 나가야 할 때", opensIf(func(at lock.Placement, _, _ int) bool { return at.Row >= 0 })},
		{"lock", "when the key needs a turn of 270° clockwise, and then every time:", "270° 돌려야 할 때", opensIf(func(at lock.Placement, _, _ int) bool { return at.Rotation < 270 })},
	} {
		got := diagnoseFake(t, c.problem, 1, c.behave).Pattern
		if got == nil || !strings.Contains(got.Text.EN, c.english) || !strings.Contains(got.Text.KO, c.korean) {
			t.Errorf("got %+v, want %q", got, c.english)
		} else if got.With.Failed == 0 || got.Without.Failed > 0 || got.With.Cases+got.Without.Cases < enoughSurveyed {
			t.Errorf("the counts are %+v", got)
		}
	}
}

func TestARuleMustHoldAtOtherSizes(t *testing.T) {
	wide := func(b *grid.Bitmap) bool { return b.Cols() > b.Rows() }
	for name, c := range map[string]struct {
		wrong func(*grid.Bitmap) bool
		want  string
	}{
		"a second fault at a middling size":  {func(b *grid.Bitmap) bool { return wide(b) || b.Rows() > 20 && b.Rows() < 32 }, ""},
		"a second fault at the largest size": {func(b *grid.Bitmap) bool { return wide(b) || b.Rows() == 1000 }, ""},
		"a second fault at many cells":       {func(b *grid.Bitmap) bool { return wide(b) || b.Rows()*b.Cols() > 100_000 }, ""},
		"a fault that larger boards lose":    {func(b *grid.Bitmap) bool { return wide(b) && b.Rows() < 20 }, "Failed only when the board is wider than tall"},
	} {
		got := ""
		if p := diagnoseFake(t, "square", 1, wrongIf(c.wrong)).Pattern; p != nil {
			got = p.Rule.EN
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNoRuleIsNarrowedUntilAllItsInputsFail(t *testing.T) {
	got := diagnoseFake(t, "square", 1, wrongIf(func(b *grid.Bitmap) bool {
		return b.Cols() > b.Rows() && b.At(0, 0) || crc32.ChecksumIEEE([]byte(b.String()))%16 == 0 && b.Count() > 4
	}))
	if got.Failure == nil || got.Pattern != nil {
		t.Errorf("got %+v", got.Pattern)
	}
}

func TestSlowLargeInputsCostTheRuleNothing(t *testing.T) {
	got := diagnoseFake(t, "square", 1, func(r solution.Request) solution.Run {
		run := wrongIf(func(b *grid.Bitmap) bool { return b.Cols() > b.Rows() })(r)
		if solutiontest.Board(r, 0).Rows() > 100 {
			run.Time = solutiontest.Forever
		}
		return run
	})
	if got.Pattern == nil || got.Pattern.Without.Failed > 0 || got.took > 3*time.Second {
		t.Errorf("got %+v after %v", got.Pattern, got.took)
	}
}

// slowToBuild is a file that no edit mends, and whose every batch takes a minute to build.
type slowToBuild struct {
	*solutiontest.Fake
	solution.Editable
}

func (slowToBuild) BatchSize() int { return 10 }

func (slowToBuild) Rebuild(context.Context, string) (solution.Closable, error) {
	return nil, &solution.CompileError{}
}

func (slowToBuild) Source() *source.File {
	file, _ := source.New("a.py", []byte("a = 1 < n\n"))
	return file
}

func (s slowToBuild) BuildVariants(ctx context.Context, texts []string) ([]solution.Solution, func(), error) {
	time.Sleep(time.Minute)
	cputime.Charge(ctx, time.Minute)
	return slices.Repeat([]solution.Solution{s.Fake}, len(texts)), func() {}, ctx.Err()
}

func TestASearchThatIsCutShortSaysSo(t *testing.T) {
	p := builtin.Find("square")
	for _, c := range []struct {
		opts Options
		want string
	}{
		{Options{Time: 10 * time.Second}, "Time ran out before the search for the line was over. A longer --diagnose lets it try more edits."},
		{Options{Time: 10 * time.Second, NoCommands: true}, "Time ran out before the search for the line was over."},
		{Options{Time: time.Hour}, ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			file := slowToBuild{Fake: solutiontest.New(p, answering(func(*grid.Bitmap) int { return 7 }))}
			tester := &check.Tester{Set: cases.Set{Problem: p, Edition: p.Editions[0], Seed: 1}, Solution: file, TimeLimit: time.Second}
			found, _ := tester.Search(t.Context(), 0)
			findings, err := Diagnose(t.Context(), tester, found, c.opts)
			got := ""
			if i := slices.IndexFunc(findings.Hints, func(n msg.Notice) bool { return n.ID == "search-unfinished" }); i >= 0 {
				got = findings.Hints[i].Text.EN
			}
			if got != c.want || err != nil {
				t.Errorf("with %v: got %q and %v", c.opts.Time, got, err)
			}
		})
	}
}

func TestFailuresAtRandomHaveNoPattern(t *testing.T) {
	for seed := range uint64(12) {
		oneIn := []uint32{2, 5, 20}[seed%3]
		got := diagnoseFake(t, "square", seed, wrongIf(func(b *grid.Bitmap) bool {
			return crc32.ChecksumIEEE([]byte(b.String()+strconv.FormatUint(seed, 10)))/7%oneIn == 0
		}))
		if got.Failure == nil || got.Pattern != nil {
			t.Errorf("seed %d: got %+v", seed, got.Pattern)
		}
	}
}

func TestAnswersThatAreAlikeAreSaid(t *testing.T) {
	for want, answer := range map[string]func(*grid.Bitmap) int{
		"same-answer":     func(*grid.Bitmap) int { return 7 },
		"off-by-one":      func(b *grid.Bitmap) int { return area(b) - 1 },
		"root-off-by-one": func(b *grid.Bitmap) int { return (side(b) + 1) * (side(b) + 1) },
		"too-small":       func(b *grid.Bitmap) int { return area(b) / 2 },
		"always-fails":    func(b *grid.Bitmap) int { return area(b) + 2*(b.Rows()%2) - 1 },
	} {
		if got := diagnoseFake(t, "square", 1, answering(answer)); ids(got.Hints) != want {
			t.Errorf("got %v, want %s", got.Hints, want)
		}
	}
}

func TestARareFailureIsSaidToBeSo(t *testing.T) {
	got := diagnoseFake(t, "square", 1, wrongIf(func(b *grid.Bitmap) bool { return b.Rows() == 2 && b.Cols() == 2 && b.Count() == 4 }))
	if got.Pattern != nil || ids(got.Hints) != "seldom-fails" {
		t.Errorf("got %+v and %v", got.Pattern, got.Hints)
	}
}

func TestAFailureOnlyInSharedProcessesHasNoPattern(t *testing.T) {
	got := diagnoseFake(t, "square", 1, func(r solution.Request) solution.Run {
		return wrongIf(func(b *grid.Bitmap) bool { return b.Rows() == 1 && b.Cols() == 1 || !r.Fresh && b.Rows() > 2 })(r)
	})
	if got.Pattern != nil {
		t.Errorf("got %+v", got.Pattern)
	}
}

func TestShrinkingKeepsALockWorthLookingAt(t *testing.T) {
	got := diagnoseFake(t, "lock", 1, opensIf(func(_ lock.Placement, m, n int) bool { return m == n }))
	if key, lock := solutiontest.BoardOf(got.Failure.Input, 0), solutiontest.BoardOf(got.Failure.Input, 1); key.Count() != 1 || lock.Count() != 4*4-1 {
		t.Errorf("got the key\n%s\nand the lock\n%s", key, lock)
	}
}

// taking is a right solution with a time of its own.
func taking(seconds func(rows, cols int) float64) func(solution.Request) solution.Run {
	return func(r solution.Request) solution.Run {
		run := answering(area)(r)
		run.Time += time.Duration(seconds(solutiontest.Board(r, 0).Rows(), solutiontest.Board(r, 0).Cols()) * float64(time.Second))
		return run
	}
}

func TestGrowthIsMeasured(t *testing.T) {
	limit := builtin.Find("square").Editions[0].Time.Seconds()
	for _, c := range []struct {
		exponent, atLargest float64
		passes              bool
	}{{4, 1000 * limit, false}, {3, 20 * limit, false}, {2, 1.5 * limit, true}} {
		got := diagnoseFake(t, "square", 1, taking(func(rows, cols int) float64 {
			return 0.02 + c.atLargest*math.Pow(float64(rows*cols)/1e6, c.exponent/2)
		}))
		if got.Growth == nil || math.Abs(got.Growth.Exponent-c.exponent) > 0.2 || c.passes != (got.Failure == nil) {
			t.Errorf("got %+v, want the exponent %v", got.Growth, c.exponent)
		}
		if !got.NextIsLesson || got.LessonStep != report.IdeaStep || got.took > 10*time.Second || got.Pattern != nil {
			t.Errorf("got %+v after %v", got.Findings, got.took)
		}
	}
}

func TestAnEndlessLoopHasNoGrowth(t *testing.T) {
	for want, from := range map[string]int{"never-ends": 3, "sudden-stall": 200} {
		got := diagnoseFake(t, "square", 1, taking(func(rows, _ int) float64 {
			if rows >= from {
				return solutiontest.Forever.Seconds()
			}
			return 0
		}))
		if got.Growth != nil || ids(got.Hints) != want || got.took > 10*time.Second {
			t.Errorf("got %+v after %v, want %s", got.Findings, got.took, want)
		}
	}
}
