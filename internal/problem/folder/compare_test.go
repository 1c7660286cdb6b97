package folder

import (
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/problem"
)

func TestKattisFlags(t *testing.T) {
	for _, c := range []struct {
		flags, got, want string
		right            bool
	}{
		{"", "yes  1\n", "YES\n1", true},
		{"", "1.0", "1", false},
		{"", "1 2", "1", false},
		{"case_sensitive", "yes", "YES", false},
		{"space_change_sensitive", "1  2\n", "1 2\n", false},
		{"space_change_sensitive", "a b\n", "A B\n", true},
		{"float_absolute_tolerance 0.1", "1000.05", "1e3", true},
		{"float_absolute_tolerance 0.1", "1001", "1000", false},
		{"float_relative_tolerance 0.1", "1001", "1000", true},
		{"float_relative_tolerance 0.1", "0.05", "0", false},
		{"float_tolerance 0.1", "nan", "1", false},
	} {
		comparison, err := parseKattisFlags(strings.Fields(c.flags))
		if got := comparison.Compare(problem.Printed(c.got), problem.Printed(c.want)); err != nil || (got != problem.Wrong) != c.right {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
	for _, flags := range []string{"float_tolerance", "float_tolerance x", "strict"} {
		if _, err := parseKattisFlags(strings.Fields(flags)); err == nil {
			t.Errorf("%q was taken", flags)
		}
	}
}

func TestSpacesCountAsOnTestcaseAC(t *testing.T) {
	c, want := Comparison{bojSpaces: true}, problem.Printed(" a b\nc\n")
	for got, right := range map[string]bool{
		" a b\nc": true, " a\nb c \n\n": true, " a b \r\nc\r\n": true,
		"a b\nc": false, " a  b\nc": false, " a b  \nc": false, " a b\n\nc": false, " a\tb\nc": false,
	} {
		if (c.Compare(problem.Printed(got), want) != problem.Wrong) != right {
			t.Errorf("%q is misjudged", got)
		}
	}
}

func TestAnyOrderIsOfWholeLines(t *testing.T) {
	c, want := Comparison{anyOrder: true}, problem.Printed("1 2\n10 3\n")
	for got, right := range map[string]bool{"10  3\n\n1 2": true, "2 1\n10 3": false, "1 2 10 3": false, "1 2\n1 2\n10 3": false} {
		if (c.Compare(problem.Printed(got), want) != problem.Wrong) != right {
			t.Errorf("%q is misjudged", got)
		}
	}
}
