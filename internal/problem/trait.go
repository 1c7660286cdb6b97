package problem

import "github.com/gridlock/gridlock/internal/msg"

// Traits describe an input in a learner's terms. Every input of a problem gets
// the same lists in the same order.
type Traits struct {
	Facts    []Fact
	Measures []Measure
}

// Fact is something that is true of an input, or not.
//
// Its texts are clauses that can follow "when". The Korean ends in the dictionary
// form of a regular verb, such as 작다 or 있다, so that endings can be put on it.
type Fact struct {
	Holds bool
	Is    msg.Text
	IsNot msg.Text // empty if the opposite would tell a learner nothing
}

// Measure is a number that an input has.
type Measure struct {
	Value int
	Name  msg.Text // the Korean ends in its subject particle, 이 or 가
}

// Add adds a fact whose opposite is not worth saying.
func (t *Traits) Add(holds bool, is msg.Text) { t.Either(holds, is, msg.Text{}) }

// Either adds a fact and its opposite.
func (t *Traits) Either(holds bool, is, isNot msg.Text) {
	t.Facts = append(t.Facts, Fact{holds, is, isNot})
}

// Measure adds a number.
func (t *Traits) Measure(value int, name msg.Text) {
	t.Measures = append(t.Measures, Measure{value, name})
}
