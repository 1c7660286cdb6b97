package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem/folder"
	"github.com/gridlock/gridlock/web/internal/engine"
)

// readPractice reads the problem folders in a folder, and tells the teacher what becomes of each.
func readPractice(dir string, tell io.Writer) ([]*engine.Practice, error) {
	if dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var list []*engine.Practice
	var titles, notes []string
	for _, entry := range entries {
		name := entry.Name()
		if entry.Type().IsRegular() || name[0] == '.' || folder.IsSecret(name+"/") {
			continue
		}
		p, err := engine.ReadPractice(os.DirFS(dir), name)
		if err != nil {
			notes = append(notes, fmt.Sprintf("%s is left out: %v", msg.Printable(name), err))
			continue
		}
		list, titles, notes = append(list, p), append(titles, msg.Printable(name)), append(notes, p.Notes...)
	}
	if list != nil {
		notes = append(notes, "Practice problems: "+strings.Join(titles, ", "),
			"Their references, checkers and tests are published: anybody who opens the site can read them. Nothing under secret/ is.")
	}
	if _, err := fmt.Fprintln(tell, strings.Join(notes, "\n")); err != nil || list != nil {
		return list, err
	}
	return nil, fmt.Errorf("%s holds no problem folder that a browser can run; -practice takes the folder that the problems' folders lie in", dir)
}
