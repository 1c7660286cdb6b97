package source

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
)

func TestPatchAppliesADiffToTheStoredFile(t *testing.T) {
	if _, err := exec.LookPath("patch"); err != nil {
		t.Skip("patch is not installed")
	}
	const plain = "# 풀이\na = 1\nb = 2\n# 끝\nc = 3\n"
	crlf := strings.ReplaceAll(plain, "\n", "\r\n")
	cp949, _ := korean.EUCKR.NewEncoder().String(crlf)
	for _, stored := range []string{plain, strings.TrimSpace(plain), crlf, "\ufeff" + crlf, cp949} {
		for _, old := range []string{"b = 2", "c = 3"} {
			path := filepath.Join(t.TempDir(), "a.py")
			if err := os.WriteFile(path, []byte(stored), 0o600); err != nil {
				t.Fatal(err)
			}
			file, _ := New(path, []byte(stored))
			diff, err := file.Diff(strings.Replace(file.Text, old, "x = 9", 1))
			patch := exec.Command("patch", path)
			patch.Stdin = strings.NewReader(diff)
			said, _ := patch.CombinedOutput()
			if got, _ := os.ReadFile(path); err != nil || string(got) != strings.Replace(stored, old, "x = 9", 1) {
				t.Errorf("%q became %q by %q: %s", stored, got, diff, said)
			}
		}
	}
}
