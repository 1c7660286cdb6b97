package observe

import (
	"math"
	"slices"

	"github.com/gridlock/gridlock/internal/judge/repair/edits"
	"github.com/gridlock/gridlock/internal/msg"
)

// fewestWitnesses is how many passing runs must come by a place, for it to mean something that none of them does a thing there.
const fewestWitnesses = 3

// Evidence is what some runs showed. The first that fails is that of the counterexample.
type Evidence struct {
	probes           []edits.Probe
	failing, passing []*sight
}

func count(sights []*sight, holds func(*sight) bool) (n int) {
	for _, s := range sights {
		if holds(s) {
			n++
		}
	}
	return n
}

func ran(probe int) func(*sight) bool { return func(s *sight) bool { return s.ran[probe] } }

func (e *Evidence) ranLine(line int) func(*sight) bool {
	return func(s *sight) bool {
		for probe := range s.ran {
			if e.probes[probe].Line == line {
				return true
			}
		}
		return false
	}
}

func (e *Evidence) tally(failing, passing int) msg.Text {
	return msg.T("That was seen in %d of %d failing runs, and in %d of %d that pass.", "틀린 실행 %[2]d번 중 %[1]d번, 맞은 실행 %[4]d번 중 %[3]d번에서 그랬습니다.",
		failing, len(e.failing), passing, len(e.passing))
}

// Fact returns the first of the counterexample that passing runs do not have, or nil. Some may pass by luck
// where an input is lost: through a read that fails, or an exception that is caught.
func (e *Evidence) Fact() *Fact {
	for _, f := range e.failing[0].facts {
		has := func(s *sight) bool { return slices.ContainsFunc(s.facts, f.isSame) }
		failing, passing := count(e.failing, has), count(e.passing, has)
		isTelling := count(e.passing, e.ranLine(f.Lines[0])) >= fewestWitnesses && 2*failing > len(e.failing)
		losesInput := f.event == edits.ReadFails || f.event == edits.Catches
		isLuck := losesInput && failing == len(e.failing) && failing >= fewestWitnesses && 2*passing <= len(e.passing)
		if f.event == edits.OpensFile || f.event == edits.ReadsUnset { // any run that passes so is lucky
			return &f
		}
		if (passing == 0 || isLuck) && (f.isError || isTelling) {
			if e.passing != nil {
				f.Text = msg.Join(" ", f.Text, e.tally(failing, passing))
			}
			return &f
		}
	}
	return nil
}

// FactOn returns one of the counterexample on any of some lines, or nil. It counts once an edit there has mended the answer.
func (e *Evidence) FactOn(lines []int) *Fact {
	for _, f := range e.failing[0].facts {
		if slices.ContainsFunc(f.Lines, func(line int) bool { return slices.Contains(lines, line) }) {
			return &f
		}
	}
	return nil
}

// Settled returns the branch that the failing runs take to their answer, and that passing runs come by and never take. It may be nil.
// An early return is right for some inputs, so it counts if every failing run takes it, and few others.
func (e *Evidence) Settled() *Fact {
	var best *Fact
	most := max(len(e.failing)/2, 1)
	for number, p := range e.probes {
		failing, passing := count(e.failing, ran(number)), count(e.passing, ran(number))
		isHasty := p.IsEarly && failing == len(e.failing) && failing >= fewestWitnesses && 3*passing <= len(e.passing)
		if !p.Ends || p.Branch == 0 || !e.failing[0].ran[number] || passing > 0 && !isHasty || count(e.passing, ran(p.Branch)) < fewestWitnesses {
			continue
		}
		if failing > most {
			text := msg.T("A likely place: the wrong answer is settled when the code goes this way. Should it, on this input?",
				"의심되는 곳입니다. 코드가 이 분기로 들어가면서 틀린 답이 정해집니다. 이 입력에서 들어가는 것이 맞나요?")
			most, best = failing, &Fact{Lines: slices.Compact([]int{e.probes[p.Branch].Line, p.Line}), Text: msg.Join(" ", text, e.tally(failing, passing))}
		}
	}
	return best
}

// Omissions say what the code never does.
func (e *Evidence) Omissions() (notices []msg.Notice) {
	all := slices.Concat(e.failing, e.passing)
	for number, p := range e.probes {
		if p.Tells == edits.Enters && p.Matters && count(all, ran(number)) == 0 {
			notices = append(notices, msg.Notice{ID: "never-called", Text: msg.T("The function %s, on line %d, was not called in any of %d runs.",
				"%[2]d번째 줄의 %[1]s 함수는 %[3]d번 실행하는 동안 한 번도 호출되지 않았습니다.", msg.Printable(p.Subject), p.Line, len(all))})
			break
		}
	}
	for number, p := range e.probes {
		if p.IsIdle && e.failing[0].ran[number] {
			notices = append(notices, msg.Notice{ID: "result-dropped", Text: msg.T("Line %d works out a value, and nothing keeps it.",
				"%d번째 줄은 값을 계산하기만 하고 어디에도 저장하지 않습니다.", p.Line)})
			break
		}
	}
	if failing := count(e.failing, ran(0)); e.failing[0].ran[0] && count(e.passing, ran(0)) == 0 {
		text := msg.T("The program ends with a part of its input unread.", "프로그램이 입력을 끝까지 읽지 않고 끝납니다.")
		notices = append(notices, msg.Notice{ID: "input-unread", Text: msg.Join(" ", text, e.tally(failing, 0))})
	}
	return notices
}

// Seen ranks the lines for the search of an edit, by Ochiai's measure of how well running each goes with failing.
func (e *Evidence) Seen() (seen edits.Seen) {
	scores, best := map[int]float64{}, 0.0
	for _, p := range e.probes {
		if p.Tells != edits.Runs {
			continue
		}
		if !e.ranLine(p.Line)(e.failing[0]) {
			seen.NotRun = append(seen.NotRun, p.Line)
			continue
		}
		failing, passing := count(e.failing, e.ranLine(p.Line)), count(e.passing, e.ranLine(p.Line))
		if passing < len(e.passing) { // a line that always runs tells nothing
			scores[p.Line] = float64(failing) / math.Sqrt(float64(len(e.failing)*(failing+passing)))
			best = max(best, scores[p.Line])
		}
	}
	for _, p := range e.probes {
		if best > 0 && scores[p.Line] >= 0.9*best {
			seen.Suspect = append(seen.Suspect, p.Line, e.probes[p.Branch].Line)
		}
	}
	for _, f := range e.failing[0].facts {
		seen.Suspect = append(seen.Suspect, f.Lines...)
		if f.event == edits.BadIndex {
			seen.OutOfRange = append(seen.OutOfRange, f.Lines...)
		}
	}
	return seen
}
