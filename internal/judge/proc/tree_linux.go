package proc

import (
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	adopts      = true
	maxrssUnit  = 1024
	firstPoll   = time.Millisecond
	slowestPoll = 32 * time.Millisecond
)

// adoptOrphans makes a descendant whose parent dies our child, and not init's.
var adoptOrphans = sync.OnceFunc(func() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

func attributes() *syscall.SysProcAttr {
	adoptOrphans()
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

func processes() []entry {
	names, _ := os.ReadDir("/proc")
	var list []entry
	for _, name := range names {
		pid, err := strconv.Atoi(name.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + name.Name() + "/stat")
		// These follow the program's name, which may hold anything: see proc_pid_stat(5).
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		if len(fields) > 21 {
			parent, _ := strconv.Atoi(fields[1])
			group, _ := strconv.Atoi(fields[2])
			pages, _ := strconv.ParseInt(fields[21], 10, 64)
			list = append(list, entry{pid, parent, group, pages * int64(os.Getpagesize())})
		}
	}
	return list
}

func peakMemory(pid int) int64 {
	status, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/status")
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	number, _, _ := strings.Cut(after, "kB")
	kilobytes, _ := strconv.ParseInt(strings.TrimSpace(number), 10, 64)
	return kilobytes << 10
}

// inheritedMemory has some slack, as the kernel's two counts are not exact.
func inheritedMemory() int64 { return peakMemory(os.Getpid()) + 4<<20 }
