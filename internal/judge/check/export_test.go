package check

import "github.com/gridlock/gridlock/internal/judge/runner"

func (p *Problem[In]) Follow(r Recipe, seed uint64) In { return p.make(r.under(seed)).In }

func (p *Problem[In]) Text(in In, style runner.Style) string { return string(p.text(in, style)) }

func (p *Problem[In]) IsDisputed(in In) bool { return p.disputed(in) }

func (p *Problem[In]) CoreCases(seed uint64) []pending[In] { return p.core(seed) }
