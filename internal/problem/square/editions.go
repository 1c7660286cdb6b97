package squarekit

import (
	"time"

	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/kit"
)

func editions() []problem.Edition {
	limits := problem.Limits{Smallest: size(1, 1), Largest: size(1000, 1000), Time: 2 * time.Second}
	function := &problem.Function{Name: "solution", Params: []string{"board"}, Returns: problem.Integer}
	return []problem.Edition{
		{Judge: problem.Programmers, Number: 12905, Limits: limits, Function: function, Format: problem.FormatArrays},
		{Judge: problem.BOJ, Number: 1915, Limits: limits, Format: kit.FormatDigits},
	}
}
