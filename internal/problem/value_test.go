package problem

import "testing"

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		got, want   Value
		same, exact bool
	}{
		{Printed(" 2\n3\r\n"), Printed("2 3"), true, true},
		{Printed("True"), Printed("true"), true, false},
		{Printed(""), Printed("0"), false, false},
		{Printed("9 9"), Printed("9"), false, false},
		{Printed("0x9p0"), Printed("9"), false, false},
		{Printed("110"), Printed("0110"), false, false},
		{Printed("18/2"), Printed("9"), false, false},
		{Printed("1e999999999"), Printed("9"), false, false},
		{Printed("too safe"), Printed("TOO SAFE"), false, false},
		{Returned("1"), Returned("true"), true, false},
		{Returned("2"), Returned("true"), false, false},
		{Returned("None"), Returned("false"), false, false},
		{Returned("9.0"), Returned("9"), true, false},
		{Returned("1e+06"), Returned("1000000"), true, false},
		{Returned(`"9"`), Returned("9"), true, false},
		{Returned("9007199254740993"), Returned("9007199254740992"), false, false},
		{Returned(`"a b"`), Returned(`"a  b"`), false, false},
		{Returned(`"01"`), Returned(`"1"`), false, false},
		{Returned(`"a b"`), Printed("a b\n"), true, true},
	} {
		if same, exact := Compare(c.got, c.want); same != c.same || exact != c.exact {
			t.Errorf("Compare(%v, %v) = %v, %v", c.got, c.want, same, exact)
		}
	}
}
