package runner

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is long enough that a busy machine cannot fail a test.
const patience = time.Minute

// need skips a test whose toolchain is absent.
func need(t *testing.T, file string) {
	t.Helper()
	tool := map[string]string{".py": "python3", ".js": "node", ".mjs": "node", ".cpp": "g++", ".c": "gcc", ".java": "javac", ".go": "go", ".kt": "kotlinc"}[filepath.Ext(file)]
	if _, err := exec.LookPath(tool); err != nil && os.Getenv("GRIDLOCK_ALL_TOOLCHAINS") == "1" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("%s is not installed", tool)
	}
}

// save writes a solution to square, and returns how to run it.
func save(t *testing.T, file, source string) Spec {
	t.Helper()
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return Spec{Path: path, Params: []string{"board"}, Memory: 512 << 20, Stack: 512 << 20}
}

func build(t *testing.T, spec Spec) *Lane {
	t.Helper()
	need(t, spec.Path)
	p, err := Build(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	lane := p.NewLane()
	t.Cleanup(p.Close)
	t.Cleanup(lane.Close)
	return lane
}

// once runs a case in a fresh process, and describes it.
func (l *Lane) once(t *testing.T, input string) Run {
	t.Helper()
	run, err := l.Fresh(t.Context(), []byte(input), patience)
	if err != nil {
		t.Fatal(err)
	}
	return l.Describe(t.Context(), run, []byte(input), patience)
}

// answers wants the same answer from a batch and from a fresh process.
func (l *Lane) answers(t *testing.T, input, want string) {
	t.Helper()
	quick, err := l.Quick(t.Context(), []byte(input), patience)
	for _, run := range []Run{quick, l.once(t, input)} {
		if err != nil || run.Status != Answered || strings.TrimSpace(run.Answer) != want {
			t.Errorf("on %q got %+v, %v; want %s", input, run, err, cmp.Or(want, "nothing"))
		}
	}
}
