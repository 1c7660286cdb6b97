package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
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

func build(practice []*engine.Practice) (site, error) {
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
	files, err := gather(web, made, practice)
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
func gather(web, made string, practice []*engine.Practice) (site, error) {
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
	files, err := engine.Texts(context.Background(), practice)
	if err != nil {
		return nil, err
	}
	for name, path := range sources {
		if files[name], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	files["python-library.zip"], err = withoutCodePages(files["python-library.zip"])
	return files, err
}

// withoutCodePages takes a tenth off Python's library, which leaves room for a teacher's problems. A judge's texts are UTF-8.
func withoutCodePages(library []byte) ([]byte, error) {
	whole, err := zip.NewReader(bytes.NewReader(library), int64(len(library)))
	if err != nil {
		return nil, err
	}
	codePage := regexp.MustCompile(`^encodings/(?:cp|iso|mac_|koi8|euc_j|shift_jis|ptcp|kz|tis_|palmos|hp_)`)
	var kept bytes.Buffer
	archive := zip.NewWriter(&kept)
	for _, file := range whole.File {
		// zipfile needs the first, and Korean code may name the second.
		if !codePage.MatchString(file.Name) || strings.Contains(file.Name, "cp437") || strings.Contains(file.Name, "cp949") {
			err = cmp.Or(err, archive.Copy(file))
		}
	}
	err = cmp.Or(err, archive.Close())
	return kept.Bytes(), err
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
