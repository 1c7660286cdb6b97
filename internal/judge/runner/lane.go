package runner

import (
	"os"

	"github.com/gridlock/gridlock/internal/judge/proc"
	"github.com/gridlock/gridlock/internal/judge/protocol"
)

// A lane runs cases one after another. Several may run side by side.
type lane struct {
	*Program
	how       launch
	process   *proc.Process // nil until it is needed, and after it has ended
	allPrints bool          // are kept
	cwd       string        // the process's own empty folder
}

// start starts the lane's process. Without a file, its input is what is sent to it.
func (l *lane) start(stdin *os.File) (err error) {
	c := proc.Command{
		Args: l.command(l.how), BaseEnv: l.userEnv, Stdin: stdin,
		Stack: l.spec.Stack, Memory: l.spec.Memory + l.lang.ownMemory + l.idleMemory(l.how),
		Stdout: protocol.MaxPrints, Stderr: protocol.MaxPrints, WholeStdout: l.allPrints,
	}
	if l.edition.Function == nil {
		c.Stdout = protocol.MaxAnswer
		c.WholeStdout = true
	}
	if l.file != nil { // a command's relative paths need the user's folder
		if l.cwd, err = os.MkdirTemp(l.dir, "run-"); err != nil {
			return cannotWrite(err)
		}
		c.Dir = l.cwd
		c.Env = l.settings(l.cwd, l.cwd)
	}
	if l.process, err = proc.Start(c); err != nil {
		return cannotStart(c.Args[0], err)
	}
	return nil
}

// close ends the lane's process, if it has one.
func (l *lane) close() {
	if l.process != nil {
		l.process.Close()
		l.process = nil
	}
	if l.cwd != "" {
		removeAll(l.cwd)
		l.cwd = ""
	}
}
