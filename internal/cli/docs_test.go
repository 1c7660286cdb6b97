package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func fenced(text, language string) (blocks []string) {
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

// Each command in a console block runs beside a copy of examples/, and must print
// what stands under it.
func TestTheDocsExamples(t *testing.T) {
	root, _ := filepath.Abs("../..")
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	t.Chdir(t.TempDir())
	if err := os.CopyFS("examples", os.DirFS(filepath.Join(root, "examples"))); err != nil {
		t.Fatal(err)
	}
	timing, argument := regexp.MustCompile(`(?m)^(Slowest case|가장 느린 케이스):.*`), regexp.MustCompile(`"([^"]*)"|(\S+)`)
	ran := 0
	for _, page := range append(pages, filepath.Join(root, "README.ko.md"), filepath.Join(root, "README.md")) {
		for _, example := range strings.Split("\n"+strings.Join(fenced(readText(t, page), "console"), ""), "\n$ gridlock ")[1:] {
			command, want, _ := strings.Cut(example, "\n")
			var args []string
			for _, m := range argument.FindAllStringSubmatch(command, -1) {
				args = append(args, m[1]+m[2])
			}
			if strings.HasSuffix(page, ".ko.md") {
				args = append(args, "--lang=ko")
			}
			if args[0] == "check" {
				args = append(args, "--diagnose=5m") // so that a busy machine finds the same
			}
			got := run("", args...)
			if ran++; args[0] == "check" && strings.Contains(got.stderr, "Python 3") {
				t.Log("Python is not installed, so this did not run:", command)
			} else if printed := got.stderr + got.stdout; timing.ReplaceAllString(strings.TrimSpace(printed), "") != timing.ReplaceAllString(strings.TrimSpace(want), "") {
				t.Errorf("%s: gridlock %s printed\n%s", filepath.Base(page), command, printed)
			}
		}
	}
	if ran < 15 {
		t.Errorf("only %d examples ran", ran)
	}
	for _, picture := range []string{"lock.svg", "lock.ko.svg"} {
		if readText(t, picture) != readText(t, filepath.Join(root, "docs", picture)) {
			t.Errorf("docs/%s is not what the README's command draws", picture)
		}
	}
}

func TestTheLibraryPagesProgram(t *testing.T) {
	page, source := readText(t, "../../docs/library.md"), filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(source, []byte(fenced(page, "go")[0]), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := exec.Command("go", "run", source).CombinedOutput(); err != nil || string(got) != fenced(page, "text")[0] {
		t.Errorf("it printed %s, %v", got, err)
	}
}

// api/flags.txt records the flags, which are promised for good.
func TestEveryFlagIsRecordedAndDocumented(t *testing.T) {
	docs := ""
	for _, page := range []string{"commands", "check", "grade", "crop", "folders"} {
		docs += readText(t, "../../docs/"+page+".md")
	}
	root := rootCommand(&console{})
	var have []string
	for _, cmd := range append(root.Commands(), root) {
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			have = append(have, cmd.Name()+" --"+f.Name+" "+f.Value.Type())
			if !strings.Contains(docs, "`--"+f.Name) {
				t.Errorf("--%s is not in the docs", f.Name)
			}
		})
	}
	slices.Sort(have)
	const record = "../../api/flags.txt"
	if *update {
		_ = os.WriteFile(record, []byte(strings.Join(have, "\n")+"\n"), 0o600)
	}
	if got := strings.Join(have, "\n") + "\n"; got != readText(t, record) {
		t.Errorf("the flags differ from the record, which may only grow:\n%s", got)
	}
}
