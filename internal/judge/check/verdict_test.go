package check

import "testing"

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		got, expected string
		same, exact   bool
	}{
		{" 2\n3\r\n", "2 3", true, true},
		{"True", "true", true, false},
		{"1", "true", true, false},
		{"9.0", "9", true, false},
		{"'9'", "9", true, false},
		{"2", "true", false, false},
		{"None", "false", false, false},
		{"", "0", false, false},
		{"9 9", "9", false, false},
		{"0x9p0", "9", false, false},
		{"too safe", "TOO SAFE", false, false},
	} {
		if same, exact := compare(c.got, c.expected); same != c.same || exact != c.exact {
			t.Errorf("compare(%q, %q) = %v, %v", c.got, c.expected, same, exact)
		}
	}
}
