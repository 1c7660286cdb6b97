package runner

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

func golang() *language {
	return &language{
		Language:  source.Go,
		file:      "solution.go",
		build:     buildGo,
		toolchain: msg.Raw("Go (go.dev)"),
		right: knownRight{
			program:  `import "fmt"; func main() { var n int; fmt.Scan(&n); fmt.Println(n) }`,
			function: "func NAME(PARAMS) int { return 7 }",
			param:    "g# [][]CELL",
		},
		ownMemory:     32 << 20,
		missingImport: `no required module provides package (\S+?)[:;]`,
		misfit:        `zz_driver\.go:.*(?:cannot use gridlockGrids|\(no value\) used as value)`,
		gridTypes:     "[][]CELL",
		character:     "byte",
		noise:         `# command-line-arguments|main\.init\.\d+\(\)\n.*zz_driver`,
	}
}

func buildGo(ctx context.Context, p *Program) error {
	// These have values, because "go env -w" would fill in any that is empty.
	p.env = []string{
		"GOFLAGS=-buildvcs=false", "GO111MODULE=on", "GOWORK=off", "GOPROXY=off", "CGO_ENABLED=0",
		"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH, "GOTMPDIR=" + p.dir,
	}
	tool, err := p.findTool("go")
	if err != nil {
		return err
	}
	// A go.mod beside the solution may ask for a version that is absent. The go on PATH serves then.
	if root, err := p.askPath(ctx, "", tool, "env", "GOROOT"); err == nil && exists(filepath.Join(root, "bin", executable("go"))) {
		tool = filepath.Join(root, "bin", executable("go"))
		p.env = append(p.env, "GOROOT="+root)
	}
	setup := fmt.Sprintf("package main\nimport gridlockDebug \"runtime/debug\"\n"+
		"var _, _ = gridlockDebug.SetMaxStack(%d), gridlockDebug.SetMemoryLimit(%d)\n", p.spec.Stack, p.spec.Memory)
	err = cmp.Or(p.write("aa_setup.go", setup), p.write(p.lang.file, inPackageMain(p.asSubmitted(p.file))), p.write("zz_driver.go", p.goDriver()))
	if err != nil {
		return err
	}
	p.command = func(launch) []string { return []string{p.path(executable("solution"))} }
	return p.compile(ctx, p.dir, tool, "build", "-o", executable("solution"), "aa_setup.go", p.lang.file, "zz_driver.go")
}

func inPackageMain(f *source.File) string {
	at := regexp.MustCompile(`(?m)^\s*package\s+(\S+?)(?:;|\s|$)`).FindStringSubmatchIndex(f.Code)
	if at == nil {
		return "package main; " + f.Text
	}
	return f.Text[:at[2]] + "main" + f.Text[at[3]:]
}

func (p *Program) goDriver() string {
	f := p.edition.Function
	if f == nil {
		return "package main\n"
	}
	text := strings.Replace(p.withCell(driver("driver.go.txt")), "GRIDLOCK_CALL", f.Name+"("+eachGrid(f, "gridlockGrids[#]")+")", 1)
	if !matches(`\bfunc\s+main\s*\(`, p.file.Code) {
		text += "func main() {}\n"
	}
	return text
}
