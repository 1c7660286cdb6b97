package runner

import (
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// adoptCommand prepares a program that the user has built, and named after "--".
func (p *Program) adoptCommand() error {
	name := p.spec.Command[0]
	if _, err := exec.LookPath(name); err != nil && !errors.Is(err, exec.ErrDot) {
		return msg.T("cannot run %s: it is not an executable file, and not on PATH", "%s: 실행 파일이 아니고 PATH에서도 찾을 수 없습니다", msg.Quote(name))
	}
	p.lang = languageOfRuntime(name)
	p.edition, _ = problem.FirstInStyle(p.spec.Editions, problem.StdinStyle)
	p.command = func(launch) []string { return p.spec.Command }
	return nil
}

// languageOfRuntime goes by a program's name without its version, as in python3.12.
func languageOfRuntime(program string) *language {
	name := strings.ToLower(filepath.Base(program))
	name = strings.TrimSuffix(name, ".exe")
	name = strings.TrimRight(name, "0123456789.")
	for _, l := range languages() {
		if slices.Contains(l.runtimes, name) {
			return l
		}
	}
	return &language{Language: &source.Language{}, ownMemory: 64 << 20}
}
