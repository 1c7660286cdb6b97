package gridio

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/gridlock/gridlock/internal/msg"
)

func FuzzBoard(f *testing.F)   { fuzzText(f, oneBoard) }
func FuzzKeyLock(f *testing.F) { fuzzText(f, keyAndLock) }
func FuzzSafe(f *testing.F)    { fuzzText(f, oneSafe) }

func fuzzText(f *testing.F, g goal) {
	for _, form := range forms {
		for _, text := range form.texts {
			f.Add(text)
		}
	}
	for _, fault := range faults {
		f.Add(fault.text)
	}
	for _, p := range pastes(f) {
		if p.goal == g {
			f.Add(p.text)
		}
	}
	for _, unit := range []string{"1", "0 ", "1, ", "0U ", "0012R,"} { // long enough for the fast paths
		f.Add(strings.Repeat(strings.Repeat(unit, 90)+"\n", 2))
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole, bytewise := outcome(t, g, strings.NewReader(text)), outcome(t, g, iotest.OneByteReader(strings.NewReader(text)))
		if whole != bytewise {
			t.Fatalf("at once: %s\na byte at a time: %s", whole, bytewise)
		}
	})
}

// outcome spells all that a read gives, and checks that it is fit for a terminal.
func outcome(t *testing.T, g goal, r io.Reader) string {
	t.Helper()
	var said []error
	got, err := read(g, r, Options{MaxCells: 1 << 20, Note: func(note error) { said = append(said, note) }})
	if err != nil {
		said = append(said, err)
	}
	if len(said) > 8 || err != nil && len(said) > 1 {
		t.Fatalf("too much was said: %q", said)
	}
	for _, s := range said {
		for _, line := range []string{s.Error(), msg.Of(s).EN, msg.Of(s).KO} {
			if line == "" || !utf8.ValidString(line) || utf8.RuneCountInString(line) > 600 ||
				strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) {
				t.Fatalf("%q is not one short line", line)
			}
		}
	}
	return fmt.Sprint(got, said)
}
