package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// command prepares a program whose messages go to the terminal.
func command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, os.Stderr, os.Stderr
	return cmd
}

func execute(cmd *exec.Cmd) error {
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s failed: %w", cmd.Args[0], err)
	}
	return nil
}

func goEnv(name string) (string, error) {
	out, err := exec.Command("go", "env", name).Output()
	if err != nil {
		return "", fmt.Errorf("go env failed: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
}

// webFolder finds this folder from anywhere in the repository.
func webFolder() (string, error) {
	goMod, err := goEnv("GOMOD")
	if err != nil {
		return "", err
	}
	web := filepath.Join(filepath.Dir(goMod), "web")
	if _, err := os.Stat(filepath.Join(web, "bundle.mjs")); err != nil {
		return "", errors.New("run this inside gridlock's repository")
	}
	return web, nil
}

// installPackages runs npm, unless it has already installed this very lock file.
func installPackages(web string) error {
	for _, tool := range []string{"node", "npm"} {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("%s was not found: install Node.js 20 or later (nodejs.org)", tool)
		}
	}
	lock, err := os.ReadFile(filepath.Join(web, "package-lock.json"))
	if err != nil {
		return err
	}
	stamp := filepath.Join(web, "node_modules", ".installed")
	wanted := fmt.Appendf(nil, "%x\n", sha256.Sum256(lock))
	if installed, _ := os.ReadFile(stamp); bytes.Equal(installed, wanted) {
		return nil
	}
	fmt.Fprintln(os.Stderr, "Installing the npm packages")
	if err := execute(command(web, "npm", "ci", "--include=dev")); err != nil {
		return err
	}
	return os.WriteFile(stamp, wanted, 0o666)
}
