// Command web builds the workbench, a static site, and serves it on the loopback address.
//
//	go run ./web                 build and serve
//	go run ./web -out DIR        write the site into DIR
//	go run ./web -practice DIR   add the problem folders in DIR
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
	practice := flag.String("practice", "", "add the problem folders in `DIR`, with their references and without secret/")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "web: unexpected argument %q\n", flag.Arg(0))
		os.Exit(2)
	}
	if err := run(*out, *practice, *port); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(out, practiceDir string, port int) error {
	practice, err := readPractice(practiceDir, os.Stdout)
	if err != nil {
		return err
	}
	s, err := build(practice)
	if err != nil {
		return err
	}
	size := s.measure()
	fmt.Println(size)
	if err := size.check(); err != nil {
		return err
	}
	if out == "" {
		return s.serve(port)
	}
	if err := s.write(out); err != nil {
		return err
	}
	fmt.Println("Wrote", out)
	return nil
}
