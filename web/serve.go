package main

import (
	"bytes"
	"cmp"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"time"
)

func (s site) serve(port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with -port", err)
	}
	fmt.Printf("Open http://%s/ in a browser. Ctrl+C stops the server.\n", listener.Addr())
	server := http.Server{Handler: s, ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	if path.Ext(name) == ".js" {
		// Go asks Windows for the type, which some machines give as plain text.
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
