//go:build unix && !linux

package proc

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// Without /proc, each look at the processes runs ps, so looks are rare.
const (
	adopts      = false
	maxrssUnit  = 1 // as on macOS
	firstPoll   = 50 * time.Millisecond
	slowestPoll = 100 * time.Millisecond
)

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func processes() []entry {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=").Output()
	var list []entry
	for line := range strings.Lines(string(table)) {
		var e entry
		if _, err := fmt.Sscan(line, &e.pid, &e.parent, &e.group, &e.memory); err == nil {
			e.memory <<= 10
			list = append(list, e)
		}
	}
	return list
}

func peakMemory(int) int64 { return 0 }

func inheritedMemory() int64 { return 0 }
