package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func release(t *testing.T, script string) site {
	t.Helper()
	s, err := arrange(site{"index.html": []byte(`<head><script src="main.js">`), "main.js": []byte(script), "service-worker.js": nil})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func scriptPath(s site) string { return s.paths()[2] }

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func holds(path, text string) bool {
	data, err := os.ReadFile(path)
	return err == nil && string(data) == text
}

func TestReleasesShareNoPath(t *testing.T) {
	first, second := release(t, "1"), release(t, "2")
	if scriptPath(first) == scriptPath(second) {
		t.Errorf("both have %s", scriptPath(first))
	}
	for _, name := range []string{"index.html", "service-worker.js"} {
		if !strings.Contains(string(first[name]), scriptPath(first)) {
			t.Errorf("%s does not name the script: %s", name, first[name])
		}
	}
}

func TestAReleaseReplacesOnlyTheLastOne(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "CNAME"), "mine")
	first, second := release(t, "1"), release(t, "2")
	for _, s := range []site{first, second, second} {
		if err := s.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	if !holds(filepath.Join(dir, "CNAME"), "mine") || !holds(filepath.Join(dir, scriptPath(second)), "2") {
		t.Error("a file is lost")
	}
	if _, err := os.Stat(filepath.Dir(filepath.Join(dir, scriptPath(first)))); err == nil {
		t.Error("the old release is left")
	}
}

func TestAFileOfTheUserIsNeverOverwritten(t *testing.T) {
	for _, name := range []string{"index.html", recordName} {
		for _, builtBefore := range []bool{false, true} {
			dir := t.TempDir()
			if builtBefore {
				if err := release(t, "1").write(dir); err != nil {
					t.Fatal(err)
				}
			}
			put(t, filepath.Join(dir, name), "mine")
			if err := release(t, "2").write(dir); err == nil || !holds(filepath.Join(dir, name), "mine") {
				t.Errorf("%s, built before %v: got %v", name, builtBefore, err)
			}
		}
	}
}

func TestOnlyTheSiteIsServed(t *testing.T) {
	s := release(t, "1")
	for path, want := range map[string]int{"/": http.StatusOK, "/" + scriptPath(s): http.StatusOK, "/main.go": http.StatusNotFound} {
		response := httptest.NewRecorder()
		s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		if response.Code != want {
			t.Errorf("%s: got %d", path, response.Code)
		}
	}
}
