package cli

import "testing"

func TestRectsMistakesAreNamed(t *testing.T) {
	const (
		width      = "(right - left - 1)"
		rightwards = "height[top] * next(w for w in range(1, cols + 1) if height[top + w] < max(height[top], 1))"
	)
	for _, c := range []struct {
		name, mistake string
		edits         []string
	}{
		{"", "stack-not-emptied", []string{"range(cols + 1)", "range(cols)"}},
		{" keeping equals", "stack-not-emptied", []string{"range(cols + 1)", "range(cols)", ">=", ">"}},
		{"", "height-not-reset", []string{"else 0", "else height[c]"}},
		{"", "width-from-popped", []string{width, "(right - top)"}},
		{" unless empty", "width-from-popped", []string{width, "(right - top if stack else right)", ">=", ">"}},
		{" if empty", "width-from-popped", []string{"else -1", "else top - 1"}},
		{"", "extends-right-only", []string{"height[top] * " + width, rightwards}},
		{"", "square-not-rectangle", []string{"height[top] * " + width, "min(height[top], right - left - 1) ** 2"}},
		{"", "width-off-by-one", []string{width, "(right - left)"}},
		{"", "last-row-only", []string{"stack = []", "stack, best = [], 0"}},
		{"", "ignores-first-row", []string{"range(rows)", "range(1, rows)"}},
		{"", "assumes-square-board", []string{"len(board[0])", "len(board)"}},
		{"", "zeros-count-as-ones", []string{"board[r][c] == 1", "str(board[r][c])"}},
		{"twice the area", "", []string{"return best", "return 2 * best"}},
	} {
		t.Run(c.mistake+c.name, func(t *testing.T) {
			r := checkCore(t, "rect", edited(t, "rect", c.edits...), "--max-size", "8")
			if r.Verdict == "AC" || mistakeID(r) != c.mistake {
				t.Fatalf("got %s and the mistake %q", r.Verdict, mistakeID(r))
			}
			wantAnswer(t, "rect", *r.Input, *r.Expected)
		})
	}
}
