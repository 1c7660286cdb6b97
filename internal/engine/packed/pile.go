package packed

// Pile collects values whose number is unknown, or only claimed by the input.
// It never holds room for more than a few megabytes or eight times what has
// arrived, and at its peak it takes twice the final size, or an eighth more if
// the claim was true.
type Pile[T uint64 | Button] struct {
	Claimed int // how many values to expect, or 0

	full  [][]T
	count int // in full
	last  []T
}

const (
	firstChunk   = 1 << 6
	largestChunk = 1 << 18
	trustedClaim = 1 << 20
)

// Len returns the number of values.
func (p *Pile[T]) Len() int { return p.count + len(p.last) }

// Add appends one value.
func (p *Pile[T]) Add(v T) {
	if len(p.last) == cap(p.last) {
		p.grow()
	}
	p.last = append(p.last, v)
}

// Room returns space for one or more further values, which Keep then appends.
func (p *Pile[T]) Room() []T {
	if len(p.last) == cap(p.last) {
		p.grow()
	}
	return p.last[len(p.last):cap(p.last)]
}

// Keep appends the first n values of the last Room.
func (p *Pile[T]) Keep(n int) { p.last = p.last[:len(p.last)+n] }

func (p *Pile[T]) grow() {
	if n := p.Len(); n < p.Claimed && p.Claimed <= max(trustedClaim, 8*n) {
		p.gather(p.Claimed)
		return
	}
	p.full, p.count = append(p.full, p.last), p.Len()
	p.last = make([]T, 0, min(max(p.count, firstChunk), largestChunk))
}

func (p *Pile[T]) gather(room int) {
	all := Alloc[T](room)[:0]
	for _, chunk := range p.full {
		all = append(all, chunk...)
	}
	p.full, p.count, p.last = nil, 0, append(all, p.last...)
}

// All returns the values in one slice.
func (p *Pile[T]) All() []T {
	if p.count > 0 {
		p.gather(p.Len())
	}
	return p.last
}
