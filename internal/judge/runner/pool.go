package runner

import (
	"slices"
	"sync"
)

// A pool keeps the lanes that are not in use, so that their processes serve again.
type pool struct {
	mu   sync.Mutex
	idle []*lane
}

// take returns the lane last used for such a launch, or a new one.
func (p *pool) take(program *Program, how launch) *lane {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, l := range slices.Backward(p.idle) {
		if l.how == how {
			p.idle = slices.Delete(p.idle, i, i+1)
			return l
		}
	}
	return &lane{Program: program, how: how}
}

func (p *pool) put(l *lane) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, l)
}

func (p *pool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.idle {
		l.close()
	}
	p.idle = nil
}
