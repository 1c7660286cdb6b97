package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

func javascript() *language {
	return &language{
		Language:  source.JavaScript,
		file:      "solution.cjs",
		build:     buildJavaScript,
		variants:  javaScriptVariants,
		batchSize: 200,
		sampler:   sampleJavaScript,
		toolchain: msg.Raw("Node.js (nodejs.org)"),
		right: knownRight{
			program:  `process.stdin.on("data", (text) => console.log(Number(text)));`,
			function: "function NAME(PARAMS) { return 7; }",
			param:    "g#",
		},
		runtimes:      []string{"node", "nodejs"},
		ownMemory:     128 << 20,
		usualStack:    1 << 20,
		missingImport: `Cannot find (?:module|package) '([^']+)'`,
		installImport: "npm install",
		noise:         `\s+at .*(?:driver(?:_call)?\.cjs|node:)`,
	}
}

func buildJavaScript(ctx context.Context, p *Program) error {
	tool, err := p.findTool("node", "nodejs")
	if err != nil {
		return err
	}
	node, err := p.askPath(ctx, "node:", tool, "-p", "'node:'+process.execPath")
	if err != nil {
		return err
	}
	isModule := strings.EqualFold(filepath.Ext(p.spec.Path), ".mjs") || p.file.IsModule()
	if isModule {
		p.lang.file = "solution.mjs"
	}
	if err := cmp.Or(p.write(p.lang.file, p.javaScriptCopy(p.file)), p.writeDriver("driver.cjs"), p.writeDriver("driver_call.cjs")); err != nil {
		return err
	}
	modules := append([]string{filepath.Join(p.home(), "node_modules")}, p.folders(os.Getenv("NODE_PATH"))...)
	p.env = []string{"NODE_PATH=" + joinPaths(modules), "GRIDLOCK_HOME=" + p.home()}
	p.thread = p.threadStack()
	p.command = func(how launch) []string { return p.nodeCommand(node, how) }
	p.shareable = !isModule && p.file.KeepsNoState()
	return p.compile(ctx, p.dir, node, "--check", p.path(p.lang.file))
}

// javaScriptCopy returns the text that runs for a file.
func (p *Program) javaScriptCopy(f *source.File) string {
	text := f.Text
	// Many solutions read /dev/stdin on Linux, as the judge runs it, and a local file elsewhere.
	if strings.Contains(f.Code, "process.platform") {
		text = f.ReplaceCode(`\bprocess\.platform\b`, `"linux"`)
	}
	if p.lang.file == "solution.mjs" && p.edition.Function != nil {
		text += "\nexport { " + p.functionName() + " as gridlockSolution };\n"
	}
	return text
}

func (p *Program) nodeCommand(node string, how launch) []string {
	flags := []string{node, fmt.Sprint("--max-old-space-size=", max(p.spec.Memory>>20, 16))}
	driven := []string{p.path(cmp.Or(how.driver, "driver.cjs")), string(how.mode), p.path(p.lang.file), p.functionName()}
	stack := min(p.spec.Stack, proc.MaxStack())
	switch {
	case how.usualStack:
	case p.thread > 0:
		return slices.Concat(flags, driven, []string{fmt.Sprint(p.thread >> 20)})
	case stack > 0:
		// Node must notice the end of its stack before the system does.
		flags = append(flags, fmt.Sprint("--stack-size=", stack>>10*9/10))
	}
	if how.mode == once {
		return append(flags, "--require", p.path("driver.cjs"), p.path(p.lang.file))
	}
	return append(flags, driven...)
}
