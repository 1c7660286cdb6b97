package cli

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func fingerprint(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:16] }

// Reports print replay commands, so a released one must give the same input for
// good. The record may gain lines, and none of them may change.
func TestReleasedReplayCommands(t *testing.T) {
	for line := range strings.Lines(readText(t, "testdata/released/inputs.txt")) {
		words := strings.Fields(line)
		want, command := words[0], words[1:]
		if got := fingerprint(run("", command...).stdout); got != want {
			t.Errorf("%v now gives another input", command)
		}
	}
}

func TestReleasedSuites(t *testing.T) {
	for problem, want := range map[string]string{
		"lock":   "e396cee4be0c4fc5",
		"rect":   "12a078cffbfd21f2",
		"safe":   "fc821dde3d6034cf",
		"square": "1ee446a91883e3ce",
	} {
		files := generated(t, problem, "--disputed")
		var all strings.Builder
		for _, name := range slices.Sorted(maps.Keys(files)) {
			all.WriteString(name + "\n" + files[name])
		}
		if fingerprint(all.String()) != want {
			t.Errorf("the suite of %s has changed", problem)
		}
	}
}
