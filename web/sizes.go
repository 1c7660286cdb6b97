package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path"
	"strings"
)

// sizes says how much a host that compresses has to send. The engine and Python load behind the first screen.
func (s site) sizes() string {
	var first, engine, python float64
	for name, data := range s {
		megabytes := float64(gzipped(data)) / 1e6
		switch base := path.Base(name); {
		case base == "engine.wasm":
			engine += megabytes
		case strings.HasPrefix(base, "python"):
			python += megabytes
		default:
			first += megabytes
		}
	}
	return fmt.Sprintf("Gzipped: at most %.2f MB for the first screen, %.2f MB for the engine, %.2f MB for Python, %.2f MB in all.", first, engine, python, first+engine+python)
}

func gzipped(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Len()
}
