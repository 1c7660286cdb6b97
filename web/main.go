// Command web builds the workbench, a static site, and serves it on the loopback address.
//
//	go run ./web            build and serve
//	go run ./web -out DIR   write the site into DIR
//
// It needs Go and Node, and installs its npm packages itself. See docs/workbench.md.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	out := flag.String("out", "", "write the site into `DIR`, and don't serve it")
	port := flag.Int("port", 8765, "serve on this `PORT`; a browser keeps the drafts of each port apart")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "web: unexpected argument %q\n", flag.Arg(0))
		os.Exit(2)
	}
	if err := run(*out, *port); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(out string, port int) error {
	s, err := build()
	if err != nil {
		return err
	}
	fmt.Println(s.sizes())
	if out == "" {
		return s.serve(port)
	}
	if err := s.write(out); err != nil {
		return err
	}
	fmt.Println("Wrote", out)
	return nil
}
