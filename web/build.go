package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/web/internal/engine"
)

// A site is its files, by their paths with slashes.
type site map[string][]byte

func (s site) paths() []string { return slices.Sorted(maps.Keys(s)) }

// policy lets the page, and the workers and frames that inherit it, reach no other origin.
// The learner's code needs eval, and the traces' pages have their scripts inline.
const policy = "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; worker-src 'self' blob:; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'"

func build() (site, error) {
	web, err := webFolder()
	if err != nil {
		return nil, err
	}
	if err := installPackages(web); err != nil {
		return nil, err
	}
	made, err := os.MkdirTemp("", "gridlock-web-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(made) }()
	if err := compile(web, made); err != nil {
		return nil, err
	}
	files, err := gather(web, made)
	if err != nil {
		return nil, err
	}
	return arrange(files)
}

// compile writes the engine and the scripts into a folder.
func compile(web, into string) error {
	goRoot, err := goEnv("GOROOT")
	if err != nil {
		return err
	}
	wasm := command(web, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-o", filepath.Join(into, "engine.wasm"), "./wasm")
	wasm.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if err := execute(wasm); err != nil {
		return err
	}
	return execute(command(web, "node", "bundle.mjs", into, filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")))
}

// gather reads all that was made, and the files that go into the site as they are.
func gather(web, made string) (site, error) {
	entries, err := os.ReadDir(made)
	if err != nil {
		return nil, err
	}
	pyodide := filepath.Join(web, "node_modules", "pyodide")
	sources := map[string]string{
		"index.html":         filepath.Join(web, "index.html"),
		"python.wasm":        filepath.Join(pyodide, "pyodide.asm.wasm"),
		"python-library.zip": filepath.Join(pyodide, "python_stdlib.zip"),
	}
	for _, entry := range entries {
		sources[entry.Name()] = filepath.Join(made, entry.Name())
	}
	files, err := engine.Texts(context.Background())
	if err != nil {
		return nil, err
	}
	for name, path := range sources {
		if files[name], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// arrange moves all but the page and the service worker into a folder that is named
// after their contents. So no cache can give a page the files of another version.
func arrange(files site) (site, error) {
	hash := sha256.New()
	for _, name := range files.paths() {
		_, _ = fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(files[name]))
	}
	version := fmt.Sprintf("v-%.6x", hash.Sum(nil))

	s, page := site{}, string(files["index.html"])
	for name, data := range files {
		if name == "index.html" || name == "service-worker.js" {
			continue
		}
		moved := version + "/" + name
		s[moved] = data
		page = strings.NewReplacer(`="`+name+`"`, `="`+moved+`"`, `="./`+name+`"`, `="`+moved+`"`).Replace(page)
	}
	if !strings.Contains(page, "<head>") || !strings.Contains(page, version+"/main.js") {
		return nil, errors.New(`index.html needs a <head>, and a script with src="main.js"`)
	}
	page = strings.Replace(page, "<head>", `<head><meta http-equiv="Content-Security-Policy" content="`+policy+`">`, 1)

	release, err := json.Marshal(struct {
		Version string   `json:"version"`
		Files   []string `json:"files"`
	}{version, s.paths()})
	s["index.html"] = []byte(page)
	s["service-worker.js"] = bytes.Join([][]byte{[]byte("const RELEASE = "), release, []byte(";\n"), files["service-worker.js"]}, nil)
	return s, err
}
