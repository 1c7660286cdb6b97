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
		if got := strings.ReplaceAll(addGuards(file, guards{loops: true}), timeGuard, "@"); got != marked {
			t.Errorf("got %s, want %s", got, marked)
		}
	}
}

func TestGuardGrowth(t *testing.T) {
	for code, want := range map[string]string{
		"q.push(1); s += 'x'":                "$fits(q,1),q.push(1); $fits(s,1),s += 'x'",
		"let a = []\nthis.#q[n++] = a":       "let a = []\n$fits(this.#q,2),this.#q[n++] = a",
		"if (a) b.c.add(1); else d.set(2)":   "if (a) $fits(b.c,1),b.c.add(1); else $fits(d,1),d.set(2)",
		"xs.forEach((x) => q.push(x), this)": "xs.forEach((x) => $fits(q,1)&&q.push(x), this)",
	} {
		if got := withGrowthGuards(t, code); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestGuardGrowthLeavesWhatItWouldBreak(t *testing.T) {
	for _, code := range []string{
		"f(1, q.push(2)); n = q.push(3); x ? s += 1 : 0",
		"const[a, b] = pair; rows[0].push(1); f().items.push(1); a?.b.push(1)",
		"total =\n  s += 1; await\n  q.push(1); f(x => s += x, 1)",
		"a[0] == 1; // q.push(1)\n'; q.push(1)'",
		"let\n[a] = b; 큐2a.push(1); super.push(1)",
		"const name = `\n`.length ? a\n  .b.push(1) : 0",
	} {
		if got := withGrowthGuards(t, code); got != code {
			t.Errorf("got %s, want no change", got)
		}
	}
}

func withGrowthGuards(t *testing.T, code string) string {
	t.Helper()
	file, err := source.New("a.js", []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	return addGuards(file, guards{growth: true})
}
