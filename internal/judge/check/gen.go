package check

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/judge/runner"
	"github.com/gridlock/gridlock/internal/msg"
)

// Sample is a case to write out. It is made when first needed.
type Sample struct {
	Name   string
	Write  func(io.Writer, runner.Style) error
	Answer func() string
}

func (r Recipe) name() string { return fmt.Sprintf("%s-%dx%d", r.Kind, r.Size.A, r.Size.B) }

func (p *Problem[In]) replay(r Recipe, style runner.Style) string {
	command := fmt.Sprintf("gridlock gen %s --kind %s --size %dx%d --seed %d", p.Name, r.Kind, r.Size.A, r.Size.B, r.Seed)
	if style == runner.Function {
		command += " --style function"
	}
	return command
}

// Kinds lists the generators.
func (p *Problem[In]) Kinds() []Kind {
	kinds := make([]Kind, len(p.Generators))
	for i, g := range p.Generators {
		kinds[i] = g.Kind
	}
	return kinds
}

// Generate follows one recipe.
func (p *Problem[In]) Generate(r Recipe) (Sample, error) {
	if p.generator(r.Kind) == nil {
		return Sample{}, msg.T("unknown kind %s (see: gridlock gen %s --list)", "%s: 없는 종류입니다 (목록: gridlock gen %s --list)", msg.Quote(r.Kind), p.Name)
	}
	if err := p.Possible(r.Size); err != nil {
		return Sample{}, err
	}
	return p.sample(fmt.Sprint(r.name(), "-seed", r.Seed), p.lazy(r)), nil
}

// A pending case is made on demand, as a few of them together are large.
type pending[In any] func() Case[In]

func (p *Problem[In]) lazy(r Recipe) pending[In] { return func() Case[In] { return p.make(r) } }

func ready[In any](c Case[In]) pending[In] { return func() Case[In] { return c } }

// Samples returns the suite, in order.
func (p *Problem[In]) Samples(seed uint64, disputed bool) []Sample {
	var samples []Sample
	add := func(name string, c pending[In]) {
		samples = append(samples, p.sample(fmt.Sprintf("%03d-%s", len(samples)+1, name), c))
	}
	for _, c := range slices.Concat(p.Examples, p.Edges) {
		add(c.Name, ready(c))
	}
	for _, r := range p.Suite {
		if disputed || !p.generator(r.Kind).Disputed {
			add(r.name(), p.lazy(r.under(seed)))
		}
	}
	return samples
}

func (p *Problem[In]) sample(name string, c pending[In]) Sample {
	return Sample{
		Name:   name,
		Write:  func(w io.Writer, style runner.Style) error { return p.write(w, c().In, style) },
		Answer: func() string { return p.Answer(c().In) },
	}
}

// write writes an input as its user would paste it.
func (p *Problem[In]) write(to io.Writer, in In, style runner.Style) error {
	w := bufio.NewWriter(to)
	if style != runner.Function {
		p.Write(w, in)
		return w.Flush()
	}
	for i, g := range p.Grids(in) {
		if i > 0 {
			_, _ = w.WriteString(", ")
		}
		WriteRows(w, g, Layout{Open: "[[", Cell: ",", Row: "],[", Close: "]]"})
	}
	_ = w.WriteByte('\n')
	return w.Flush()
}

func (p *Problem[In]) text(in In, style runner.Style) []byte {
	var b bytes.Buffer
	_ = p.write(&b, in, style) // a buffer takes everything
	return b.Bytes()
}

// request returns an input as the runner takes it.
func (p *Problem[In]) request(in In, style runner.Style) []byte {
	if style != runner.Function {
		return p.text(in, style)
	}
	var b bytes.Buffer
	w := bufio.NewWriter(&b)
	for _, g := range p.Grids(in) {
		WriteRows(w, g, Layout{Row: "/", Close: " "})
	}
	_ = w.Flush()
	return append(bytes.TrimSpace(b.Bytes()), '\n')
}

// Layout is what stands around and between the cells of a board.
type Layout struct{ Open, Cell, Row, Close string }

// WriteRows writes a board. A failed write shows when w is flushed.
func WriteRows(w *bufio.Writer, b *grid.Bitmap, l Layout) {
	line := []byte(l.Open)
	for r := range b.Rows() {
		for c := range b.Cols() {
			if c > 0 {
				line = append(line, l.Cell...)
			}
			if line = append(line, '0'); b.At(r, c) {
				line[len(line)-1] = '1'
			}
		}
		if _, err := w.Write(line); err != nil {
			return
		}
		line = append(line[:0], l.Row...)
	}
	_, _ = w.WriteString(l.Close)
}
