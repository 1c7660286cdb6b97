package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// recordName is the list of what a build wrote, in the format of sha256sum. A later
// build replaces or removes only files that are still as it says.
const recordName = "gridlock-site.sha256"

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// write puts the site into a folder, in place of an earlier one. It leaves all other files alone.
func (s site) write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	ours, err := unchangedFiles(root)
	if err != nil {
		return err
	}
	var record strings.Builder
	for _, name := range s.paths() {
		there, err := root.ReadFile(name)
		free := errors.Is(err, fs.ErrNotExist) || ours[name] || bytes.Equal(there, s[name])
		if !free {
			return inTheWay(root, name)
		}
		record.WriteString(digest(s[name]) + "  " + name + "\n")
	}

	for name, data := range s {
		if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
		if err := root.WriteFile(name, data, 0o666); err != nil {
			return err
		}
		delete(ours, name)
	}
	for name := range ours {
		if err := root.Remove(name); err != nil {
			return err
		}
		_ = root.Remove(filepath.Dir(name)) // which fails unless it is empty now
	}
	return root.WriteFile(recordName, []byte(record.String()), 0o666)
}

func inTheWay(root *os.Root, name string) error {
	return fmt.Errorf("%s is not as an earlier build left it, so nothing was written: move it, or choose another folder", filepath.Join(root.Name(), name))
}

// unchangedFiles returns the files of an earlier build that nobody has edited.
func unchangedFiles(root *os.Root) (map[string]bool, error) {
	record, err := root.ReadFile(recordName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	ours := map[string]bool{}
	for line := range strings.Lines(string(record)) {
		sum, name, ok := strings.Cut(strings.TrimSpace(line), "  ")
		if !ok || len(sum) != 2*sha256.Size {
			return nil, inTheWay(root, recordName)
		}
		if data, err := root.ReadFile(name); err == nil && digest(data) == sum {
			ours[name] = true
		}
	}
	return ours, nil
}
