package proc

import (
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	firstPoll   = time.Millisecond
	slowestPoll = 32 * time.Millisecond
)

// A tree is a job object. Every descendant is in it, and the system ends them
// all when its handle closes, even if gridlock is killed.
type tree struct {
	mu   sync.Mutex
	job  windows.Handle // 0 once released
	peak int64
}

func startTree(cmd *exec.Cmd, c Command) (*tree, error) {
	job, err := newJob(c.Memory)
	if err != nil {
		return nil, err
	}
	// Suspended, so that it can start nothing before it is in the job. In a group
	// of its own, so that Ctrl-C reaches gridlock alone.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err = cmd.Start(); err == nil {
		if err = enlist(job, uint32(cmd.Process.Pid)); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	return &tree{job: job}, nil
}

func newJob(memory int64) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// The second flag keeps a crash from waiting on a dialog.
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if memory > 0 {
		// Only a backstop: a refused allocation would look like a crash, so polling judges.
		info.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY
		info.JobMemoryLimit = uintptr(2*memory + 1<<30)
	}
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

// os/exec closes the handle of the first thread, so the process is resumed as a whole.
var ntResumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func enlist(job windows.Handle, pid uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, pid)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := errors.Join(windows.AssignProcessToJobObject(job, process), ntResumeProcess.Find()); err != nil {
		return err
	}
	if status, _, _ := ntResumeProcess.Call(uintptr(process)); uint32(status) != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// MaxStack returns 0: on Windows a program's stack is set when it is linked.
func MaxStack() int64 { return 0 }

func (t *tree) memory(bool) int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	if t.job != 0 && windows.QueryInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil) == nil {
		t.peak = int64(info.PeakJobMemoryUsed)
	}
	return t.peak
}

func (t *tree) finalMemory(*os.ProcessState) int64 { return t.memory(true) }

func (t *tree) kill() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.job != 0 {
		_ = windows.TerminateJobObject(t.job, 1)
	}
}

// release follows the root's exit.
func (t *tree) release() {
	t.memory(true)
	t.mu.Lock()
	defer t.mu.Unlock()
	_ = windows.CloseHandle(t.job)
	t.job = 0
}

// Sweep has nothing to do, as no process can leave its job.
func Sweep() {}
