package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	streak     = "examples/streak"
	stressTime = 5 * time.Second
)

// throughput compares check on a described folder with the usual stress test, on up to 10 numbers a case.
// Check's figure is of its whole process, with its start.
func throughput(l *lab) {
	mended := strings.Replace(string(got(os.ReadFile(streak+"/mine.py"))), "range(n - 1)", "range(n)", 1)
	solution := l.write("solution.py", []byte(mended))
	r := l.checkFile(streak, solution, "--max-size", "10", "--budget", stressTime.String())
	if r.Verdict != "AC" {
		l.fault("a right solution of %s got %s", streak, r.Verdict)
	}
	ours := float64(r.Cases) / r.seconds
	header("Peer", "gridlock's cases a second", "The peer's", "Ratio")
	for _, loops := range []int{1, runtime.NumCPU()} {
		peer := l.stressRate(solution, loops)
		row(fmt.Sprintf("Three processes a case, %d at a time", loops), fmt.Sprintf("%.0f", ours), fmt.Sprintf("%.1f", peer), times(ours, peer))
	}
}

// stressRate returns the cases a second of some loops that each start a generator, the reference and a solution.
func (l *lab) stressRate(solution string, loops int) float64 {
	python := func(input []byte, args ...string) []byte {
		// With -S, whatever packages are installed do not slow the peer's starts.
		cmd := exec.Command(l.python, append([]string{"-S"}, args...)...)
		cmd.Stdin = bytes.NewReader(input)
		return got(cmd.Output())
	}
	var seed, differed atomic.Int64
	var running sync.WaitGroup
	from := time.Now()
	for range loops {
		running.Go(func() {
			for time.Since(from) < stressTime {
				input := python(nil, "bench/peers/streak_generator.py", strconv.FormatInt(seed.Add(1), 10))
				if !bytes.Equal(python(input, streak+"/reference.py"), python(input, solution)) {
					differed.Add(1)
				}
			}
		})
	}
	running.Wait()
	if differed.Load() > 0 {
		l.fault("the loop found %d differences in a right solution", differed.Load())
	}
	return float64(seed.Load()) / time.Since(from).Seconds()
}
