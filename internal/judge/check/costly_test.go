package check

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/solution/solutiontest"
	"github.com/gridlock/gridlock/internal/judge/verdict"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/builtin"
)

func TestCostlySmallCasesAreThinnedForAFolderAlone(t *testing.T) {
	slowly := func(r solution.Request) solution.Run {
		run := right(r)
		run.Time = time.Second
		return run
	}
	all := searchWith(t, builtin.Find("square"), squareFake(slowly), 0)
	untutored := builtin.Find("square")
	untutored.Tutor = nil
	thinned := searchWith(t, untutored, squareFake(slowly), 0)
	if all.Warnings != nil || !thinned.Warned("cases-left-out") || thinned.verdict != verdict.Accepted || thinned.took > all.took*2/3 {
		t.Errorf("got %v in %v, and for a folder %v in %v", all.Warnings, all.took, thinned.Warnings, thinned.took)
	}
	if longer := searchWith(t, untutored, squareFake(slowly), 20*time.Second); longer.Cases <= thinned.Cases {
		t.Errorf("%d cases with a budget, and %d without", longer.Cases, thinned.Cases)
	}

	failsLast := searchWith(t, untutored, squareFake(func(r solution.Request) solution.Run {
		if isLargest(r) {
			return solutiontest.Returns("-1")
		}
		return slowly(r)
	}), 0)
	if failsLast.verdict != verdict.WrongAnswer {
		t.Errorf("the largest case got %s", failsLast.verdict)
	}
}

func TestAReferenceThatHangsOnOddInputsStillAnswersLongerOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := builtin.Find("square")
		fake := squareFake(func(r solution.Request) solution.Run {
			if solutiontest.Board(r, 0).Rows() == 5 {
				return solution.Run{Time: solutiontest.Forever}
			}
			return right(r)
		})
		reference := NewReference(fake, patience)
		reference.QuickLimit = 100 * time.Millisecond
		for rows := range 2 {
			for cols := 5; cols < 15; cols++ {
				in := p.Inputs.Make(problem.Recipe{Kind: "random", Size: problem.Size{5 + rows, cols}}).Input
				if answer, err := reference.Answer(t.Context(), in, false); err != nil || answer.Declined != (rows == 0) {
					t.Errorf("%v: got %+v (%v)", in.Size(), answer, err)
				}
			}
		}
		if got := fullTimeOuts(fake); got != mostTimeOuts {
			t.Errorf("it waited %d times", got)
		}
	})
}
