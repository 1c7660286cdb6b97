package engine

import (
	"strings"
	"testing"

	"github.com/gridlock/gridlock/internal/judge/source"
)

func TestGuardLoops(t *testing.T) {
	// Each @ is where the guard must go.
	for _, marked := range []string{
		"while (@,a < b) do x(); while(@,y)",
		"for (let i = 0;@, i < n; i++) for (;@;) {}",
		"for (let f = () => { for (;@ ;); };@, f(); ) {}",
		"for (const x of xs) { a; b; } Symbol.for(a); meanwhile(b);",
		"// while (a)\nx = 'for (;;)';",
	} {
		file, err := source.New("a.js", []byte(strings.NewReplacer("@,", "", "@", "").Replace(marked)))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(guardLoops(file), guard, "@"); got != marked {
			t.Errorf("got %s, want %s", got, marked)
		}
	}
}
