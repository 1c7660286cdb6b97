package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path"
	"strings"
)

// sizes says how much a host that compresses has to send. Python loads behind the first screen.
func (s site) sizes() string {
	first, whole := 0, 0
	for name, data := range s {
		size := gzipped(data)
		whole += size
		if !strings.HasPrefix(path.Base(name), "python") {
			first += size
		}
	}
	return fmt.Sprintf("Gzipped, the first screen is %.2f MB and the whole site %.2f MB.", float64(first)/1e6, float64(whole)/1e6)
}

func gzipped(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Len()
}
