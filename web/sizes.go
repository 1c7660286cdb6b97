package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path"
	"strings"
)

// mostMegabytes is what a visitor may have to fetch, as the whole site is kept for use offline.
const mostMegabytes = 12

// A size is what a host that compresses has to send, in megabytes.
type size struct {
	first, all float64
	// heaviest is the file of the practice problem that weighs most.
	heaviest     string
	heaviestSize float64
}

func (s site) measure() (total size) {
	var largestLesson float64
	for name, data := range s {
		megabytes := float64(gzipped(data)) / 1e6
		total.all += megabytes
		switch base := path.Base(name); {
		case base == "index.html", strings.HasPrefix(base, "main."), base == "problems-ko.json":
			total.first += megabytes
		case strings.HasPrefix(base, "lesson-"):
			largestLesson = max(largestLesson, megabytes)
		case strings.HasPrefix(base, "files-") && megabytes > total.heaviestSize:
			total.heaviest, total.heaviestSize = base, megabytes
		}
	}
	total.first += largestLesson
	return total
}

func (s size) String() string {
	return fmt.Sprintf("Gzipped: %.2f MB for the first screen, %.2f MB in all.", s.first, s.all)
}

func (s size) check() error {
	if s.all <= mostMegabytes {
		return nil
	}
	return fmt.Errorf("the site may have %d MB: move large tests under secret/, which is not published. The heaviest are in %s, with %.2f MB",
		mostMegabytes, s.heaviest, s.heaviestSize)
}

func gzipped(data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Len()
}
