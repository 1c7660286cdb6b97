package kit

import (
	"time"

	"github.com/gridlock/gridlock/internal/problem"
)

// BoardListing says how the judges list a problem about one board.
type BoardListing struct {
	// The numbers are 0 where a judge has no such problem, and only lends its form.
	Programmers, BOJ, LeetCode int

	Method       string // what LeetCode calls
	LeetCodeSide int    // the largest there
}

// BoardEditions returns the three editions of a problem about one board, whose answer is an integer.
func BoardEditions(l BoardListing) []problem.Edition {
	limits := problem.Limits{Smallest: size(1, 1), Largest: size(1000, 1000), Time: 2 * time.Second}
	smaller := limits
	smaller.Largest = size(l.LeetCodeSide, l.LeetCodeSide)
	function := &problem.Function{Name: "solution", Params: []string{"board"}, Returns: problem.Integer}
	method := &problem.Function{Name: l.Method, Params: []string{"matrix"}, Returns: problem.Integer, Cells: problem.CharacterCell, AsOnLeetCode: true}
	return []problem.Edition{
		{Judge: problem.Programmers, Number: l.Programmers, Limits: limits, Function: function, Format: problem.FormatArrays},
		{Judge: problem.BOJ, Number: l.BOJ, Limits: limits, Format: FormatDigits},
		{Judge: problem.LeetCode, Number: l.LeetCode, Limits: smaller, Function: method, Format: problem.FormatCharacters},
	}
}
