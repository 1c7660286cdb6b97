package runner

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

func golang() *language {
	return &language{
		Language: source.Go, file: "solution.go", ownMemory: 32 << 20,
		missing: `no required module provides package (\S+?)[:;]`,
		noise:   `# command-line-arguments|main\.init\.\d+\(\)\n.*zz_driver`,
		grid:    "[][]int",
		misfit:  `zz_driver\.go:.*(?:cannot use gridlockGrids|\(no value\) used as value)`,
		build:   buildGo,
	}
}

func buildGo(ctx context.Context, p *Program) error {
	tool, err := findTool(msg.Raw("Go (go.dev)"), "go")
	if err != nil {
		return err
	}
	text := "package main; " + p.file.Text
	if at := regexp.MustCompile(`(?m)^\s*package\s+(\S+?)(?:;|\s|$)`).FindStringSubmatchIndex(p.file.Code); at != nil {
		text = p.file.Text[:at[2]] + "main" + p.file.Text[at[3]:]
	}
	setup := fmt.Sprintf("package main\nimport gridlockDebug \"runtime/debug\"\n"+
		"var _, _ = gridlockDebug.SetMaxStack(%d), gridlockDebug.SetMemoryLimit(%d)\n", p.spec.Stack, p.spec.Memory)
	caller := "package main\n"
	if p.edition.Function != nil {
		arguments := make([]string, len(p.edition.Function.Params))
		for i := range arguments {
			arguments[i] = fmt.Sprintf("gridlockGrids[%d]", i)
		}
		caller = strings.Replace(driver("driver.go.txt"), "GRIDLOCK_ARGUMENTS", strings.Join(arguments, ", "), 1)
		if !matches(`\bfunc\s+main\s*\(`, p.file.Code) {
			caller += "func main() {}\n"
		}
	}
	if err := cmp.Or(p.write("aa_setup.go", setup), p.write(p.lang.file, text), p.write("zz_driver.go", caller)); err != nil {
		return err
	}
	p.env = []string{"GOFLAGS=-buildvcs=false", "GOWORK=off", "GOPROXY=off", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
	p.command = func(mode) []string { return []string{p.path(executable("solution"))} }
	return p.compile(ctx, tool, "build", "-o", executable("solution"), "aa_setup.go", p.lang.file, "zz_driver.go")
}
