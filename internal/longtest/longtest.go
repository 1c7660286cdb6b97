// Package longtest keeps a plain "go test" to a few minutes. Tests that wait long
// for compilers or a browser run only with GRIDLOCK_LONG_TESTS=1, which CI sets.
package longtest

import (
	"os"
	"testing"
)

// Wanted reports whether the long tests should run.
func Wanted() bool {
	return os.Getenv("GRIDLOCK_LONG_TESTS") == "1" && !testing.Short()
}

// Mark skips a long test, unless those are wanted.
func Mark(t *testing.T) {
	t.Helper()
	if !Wanted() {
		t.Skip("a long test: GRIDLOCK_LONG_TESTS=1 runs it")
	}
}
