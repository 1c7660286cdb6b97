package runner

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/run/proc"
)

// A nodeBuild is a JavaScript submission, and the Node that runs it.
type nodeBuild struct {
	*submission
	node string
}

func buildJavaScript(ctx context.Context, s *submission) (built, error) {
	found, err := s.tools.findTool("node", "nodejs")
	if err != nil {
		return built{}, err
	}
	n := nodeBuild{submission: s}
	if n.node, err = s.tools.askPath(ctx, "node:", tool{args: []string{found, "-p", "'node:'+process.execPath"}}); err != nil {
		return built{}, err
	}
	s.tools.allow(n.node)
	isModule := strings.EqualFold(filepath.Ext(s.file.Path), ".mjs") || s.file.IsModule()
	if isModule {
		s.copyName = "solution.mjs"
	}
	if err := cmp.Or(s.work.write(s.copyName, n.copyOf(s.file)), s.work.writeDrivers("driver.cjs", "driver_call.cjs")); err != nil {
		return built{}, err
	}
	modules := append([]string{filepath.Join(s.tools.home, "node_modules")}, s.tools.folders(os.Getenv("NODE_PATH"))...)
	exe := s.newExecutable(n.command, "NODE_PATH="+joinPaths(modules), "GRIDLOCK_HOME="+s.tools.home)
	exe.thread = threadStack(s.resources.Stack)
	exe.stack += exe.stack / 8 // Node must notice the end of its stack before the system does
	exe.shareable = !isModule && s.file.KeepsNoState()

	b := built{executable: exe, batchSize: 40}
	b.variants = func(_ context.Context, b *batch) error {
		return b.sendTexts("driver_variants.cjs", func(text string) string { return n.copyOf(s.file.Edited(text)) })
	}
	b.sampled = func() (executable, error) {
		const preload = "driver_profile.cjs"
		sampled := exe
		sampled.thread = 0 // Node's inspector reaches no other
		sampled.command = func(how launch) []string { return slices.Insert(n.command(how), 1, "--require", s.work.path(preload)) }
		return sampled, s.work.writeDrivers(preload)
	}
	return b, s.tools.compile(ctx, tool{args: append(n.interpreter(), "--check", s.work.path(s.copyName)), dir: s.work.dir})
}

// copyOf returns the text that runs for a file.
func (n nodeBuild) copyOf(f *source.File) string {
	text := f.Text
	// Many solutions read /dev/stdin on Linux, as the judge runs it, and a local file elsewhere.
	if strings.Contains(f.Code, "process.platform") {
		text = f.ReplaceCode(`\bprocess\.platform\b`, `"linux"`)
	}
	// An import is relative to the copy, and the modules lie beside the user's file.
	if strings.Contains(f.Code, "import") {
		home := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(n.tools.home), "/") + "/"}
		relative := regexp.MustCompile(`(\b(?:from|import\s*\(?)\s*["'])(\.\.?/)`)
		text = relative.ReplaceAllString(text, "${1}"+strings.ReplaceAll(home.String(), "$", "$$")+"${2}")
	}
	if n.copyName == "solution.mjs" && n.edition.Function != nil {
		text += "\nexport { " + n.functionName() + " as gridlockSolution };\n"
	}
	return text
}

func (n nodeBuild) interpreter() []string {
	if runtime.GOOS == "windows" && n.tools.confinement != nil {
		// To follow links, Node looks at each folder from the drive down, and those are closed.
		return []string{n.node, "--preserve-symlinks", "--preserve-symlinks-main"}
	}
	return []string{n.node}
}

func (n nodeBuild) command(how launch) []string {
	flags := append(n.interpreter(), fmt.Sprint("--max-old-space-size=", max(n.resources.Memory>>20, 16)))
	driven := []string{n.work.path("driver.cjs"), string(how.mode), n.work.path(n.copyName), n.functionName()}
	if how.variants {
		driven[0] = n.work.path("driver_variants.cjs")
	}
	const mostStack = 1 << 30 // Node counts its bytes in 32 bits
	stack := min(n.resources.Stack, proc.MaxStack()/9*8, mostStack)
	switch {
	case how.usualStack:
	case how.thread > 0:
		return slices.Concat(flags, driven, []string{fmt.Sprint(how.thread >> 20)})
	case stack > 0:
		flags = append(flags, fmt.Sprint("--stack-size=", stack>>10))
	}
	if how.mode == protocol.Once {
		return append(flags, "--require", n.work.path("driver.cjs"), n.work.path(n.copyName))
	}
	return append(flags, driven...)
}
