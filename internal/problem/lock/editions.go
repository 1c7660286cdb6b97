package lockkit

import (
	"bufio"
	"fmt"
	"time"

	"github.com/gridlock/gridlock/internal/problem"
)

// editions gives the judge's function, and a form of our own for any program.
func editions() []problem.Edition {
	limits := problem.Limits{
		Smallest: size(least, least), Largest: size(most, most),
		Shape: func(s problem.Size) bool { return s.Rows <= s.Cols },
		Time:  10 * time.Second, SameTimeForAll: true,
	}
	function := &problem.Function{Name: "solution", Params: []string{"key", "lock"}, Returns: problem.Boolean}
	return []problem.Edition{
		{Judge: problem.Programmers, Number: 60059, Limits: limits, Function: function, Format: problem.FormatArrays},
		{Judge: problem.Programmers, Number: 60059, Limits: limits, Format: formatRows},
	}
}

func formatRows(w *bufio.Writer, in problem.Input) {
	_, _ = fmt.Fprintln(w, in.Size().Rows, in.Size().Cols)
	for _, b := range in.Grids() {
		problem.Layout{Cell: " ", Row: "\n", Close: "\n"}.Write(w, b)
	}
}
