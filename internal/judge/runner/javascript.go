package runner

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

func javascript() *language {
	return &language{
		Language: source.JavaScript, programs: []string{"node", "nodejs"}, file: "solution.cjs",
		ownMemory: 128 << 20,
		missing:   `Cannot find (?:module|package) '([^']+)'`, install: "npm install",
		noise: `\s+at .*(?:driver\.cjs|node:)`,
		build: buildJavaScript,
	}
}

func buildJavaScript(ctx context.Context, p *Program) error {
	node, err := findTool(msg.Raw("Node.js (nodejs.org)"), "node", "nodejs")
	if err != nil {
		return err
	}
	// Many solutions read /dev/stdin on Linux, as the judge runs it, and a local file elsewhere.
	text := p.file.ReplaceCode(`\bprocess\.platform\b`, `"linux"`)
	isModule := strings.EqualFold(filepath.Ext(p.spec.Path), ".mjs") || matches(`(?m)^\s*(?:export\b|import\b\s*[^\s(])`, p.file.Code)
	if isModule {
		if p.lang.file = "solution.mjs"; p.edition.Function != nil {
			text += "\nexport { solution as gridlockSolution };\n"
		}
	}
	if err := cmp.Or(p.write(p.lang.file, text), p.write("driver.cjs", driver("driver.cjs"))); err != nil {
		return err
	}

	flags := []string{node, fmt.Sprint("--max-old-space-size=", max(p.spec.Memory>>20, 16))}
	if stack := min(p.spec.Stack, proc.MaxStack()); stack > 0 {
		// Node must notice the end of its stack before the system does.
		flags = append(flags, fmt.Sprint("--stack-size=", stack>>10*9/10))
	}
	p.command = func(m mode) []string {
		args := []string{p.path("driver.cjs"), string(m), p.path(p.lang.file)}
		if m == once {
			args = []string{"--require", p.path("driver.cjs"), p.path(p.lang.file)}
		}
		return append(flags[:len(flags):len(flags)], args...)
	}
	p.env = []string{"NODE_PATH=" + p.home() + "/node_modules", "GRIDLOCK_HOME=" + p.home()}
	// Only code that runs to its end at once, and changes nothing shared, can be batched.
	p.batches = !isModule && !matches(`\b(?:prototype|global|globalThis|async|Promise|set(?:Timeout|Immediate|Interval)|nextTick|`+
		`createInterface|stdin|exit|env|readSync|readFile|createReadStream|(?:write|append)FileSync|definePropert\w+|assign|Reflect|eval)\b|`+
		`\b(?:[A-Z]\w*|process|console|fs)\.\w+\s*[-+?|]*=[^=]|\b(?:Math|Array|Object|Number|String|JSON|process|console)\s*\[`, p.file.Code) && !matches(`require\s*\(\s*['"][./]`, p.file.Text)
	return p.compile(ctx, node, "--check", p.path(p.lang.file))
}
