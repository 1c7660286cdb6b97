package runner

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/protocol"
	"github.com/gridlock/gridlock/internal/judge/solution"
)

// Profile runs a request until it ends or its limit passes, and returns each line's share
// of the time. It returns nil if the language has no sampler, or the run was too short.
//
// A sampler adds to the file in GRIDLOCK_SAMPLES as it goes, since the run may be
// stopped.
func (p *Program) Profile(ctx context.Context, r solution.Request) (map[int]float64, error) {
	if p.file == nil || p.lang.sampler == nil {
		return nil, nil
	}
	folder, err := p.newFolder("", "profile-")
	if err != nil {
		return nil, err
	}
	defer removeAll(p.path(folder))
	file := p.path(filepath.Join(folder, "samples"))
	sampled, err := p.lang.sampler(p)
	if err != nil {
		return nil, err
	}
	sampled.env = slices.Concat(sampled.env, []string{"GRIDLOCK_SAMPLES=" + file})
	if _, err := sampled.runFresh(ctx, r); err != nil {
		return nil, err
	}
	samples, _ := os.ReadFile(file) // there is none if the run ended at once
	return protocol.LineShares(string(samples), strings.Count(p.file.Text, "\n")+1), nil
}

func samplePython(p *Program) (*Program, error) {
	const file = "driver_profile.py"
	return p.withDriver(file), p.writeDriver(file)
}

func sampleJavaScript(p *Program) (*Program, error) {
	const file = "driver_profile.cjs"
	onMainThread := *p
	onMainThread.thread = 0 // Node's inspector reaches no other
	sampled := onMainThread
	sampled.command = func(how launch) []string {
		node := p.command(how)[0]
		return slices.Insert(onMainThread.nodeCommand(node, how), 1, "--require", p.path(file))
	}
	return &sampled, p.writeDriver(file)
}

func sampleJVM(p *Program) (*Program, error) {
	sampled := *p
	sampled.command = func(how launch) []string {
		// A thread is seen only at a safepoint, and a compiled loop would have none.
		return slices.Insert(p.command(how), 1, "-XX:+UseCountedLoopSafepoints")
	}
	return &sampled, nil
}
