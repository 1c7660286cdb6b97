package sink

import (
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

// A cellSink packs zeros and ones.
type cellSink struct {
	Shape
	words   packed.Pile[uint64]
	open    uint64 // the row's last col%64 cells
	pattern pattern
}

// NewCells returns a Sink for at most so many zeros and ones.
func NewCells(limit int64) Sink { return &cellSink{Shape: Shape{Limit: limit, padding: 64}} }

// Bitmap returns the board in a Sink from [NewCells].
func Bitmap(cells Sink) *grid.Bitmap {
	s := cells.(*cellSink)
	return (*grid.Bitmap)(packed.Of(s.Rows, s.Cols, s.words.All()))
}

// cellValue reads a cell in any of its spellings.
func cellValue(text string) (bit uint64, ok bool) {
	switch {
	case len(text) == 1:
		return uint64(text[0] & 1), text[0]|1 == '1'
	case strings.EqualFold(text, "true"), text == "np.True_":
		return 1, true
	case strings.EqualFold(text, "false"), text == "np.False_":
		return 0, true
	case !strings.ContainsAny(text, ".eE") || strings.Trim(text, "01.eE+-") != "":
		return 0, false
	}
	// Counting the digits as well keeps 1.00000000000000001 from rounding to a cell.
	mantissa, _, _ := strings.Cut(strings.ToLower(text), "e")
	ones := strings.Count(mantissa, "1")
	value, err := strconv.ParseFloat(text, 64)
	return uint64(ones), err == nil && ones <= 1 && value == float64(ones)
}

func (*cellSink) IsCell(text string) bool {
	_, ok := cellValue(text)
	return ok
}

func (s *cellSink) IsRun(text string) bool {
	return len(text) > 1 && !strings.ContainsAny(text, ".-") && strings.ContainsAny(text, "01") && !s.IsCell(text)
}

func (s *cellSink) Weigh(text string) int {
	if s.IsCell(text) {
		return len(text)
	}
	return strings.Count(text, "0") + strings.Count(text, "1")
}

func (s *cellSink) Claim(rows, cols int64) error {
	if err := packed.CheckSize(rows, cols, s.Limit); err != nil {
		return err
	}
	s.words.Claimed = int(rows) * packed.Stride(int(cols))
	return nil
}

func notACell(text string) error {
	return msg.T("found %s, expected 0 or 1", "%s: 칸의 값은 0 또는 1이어야 합니다", msg.Quote(text))
}

func (s *cellSink) Add(text string) error {
	bit, ok := cellValue(text)
	if !ok {
		return notACell(text)
	}
	s.push(bit, 1)
	return nil
}

func (s *cellSink) AddRun(text string, _ bool) error {
	for _, r := range text {
		if r|1 != '1' {
			return notACell(string(r))
		}
		s.push(uint64(r&1), 1)
	}
	return nil
}

// push appends the low n ≤ 64 bits of cells, highest first.
func (s *cellSink) push(cells uint64, n int) {
	used := uint(s.Col) & 63
	cells <<= 64 - uint(n)
	s.open |= cells >> used
	if s.Col += n; used+uint(n) >= 64 {
		s.words.Add(s.open)
		s.open = cells << (64 - used)
	}
}

func (s *cellSink) EndRow(int) {
	if s.Col%64 != 0 {
		s.words.Add(s.open)
		s.open = 0
	}
	s.closeRow()
}

// A pattern reads eight cells, each after a separator of up to two bytes, from
// up to three words of text.
type pattern struct {
	sep   string
	size  int // of the eight, in bytes
	words [3]patternWord
}

type patternWord struct {
	zeros  uint64 // the text if every cell is 0
	fixed  uint64 // the bits that no cell changes
	gather uint64 // a multiplier that moves the cells' bits to the top byte, in order
}

func newPattern(sep string) pattern {
	unit := sep + "0"
	p := pattern{sep: sep, size: 8 * len(unit)}
	for i := range min(p.size, 8*len(p.words)) {
		b, w, shift := unit[i%len(unit)], &p.words[i/8], i%8*8
		w.zeros |= uint64(b) << shift
		if w.fixed |= 0xff << shift; b == '0' {
			w.fixed ^= 1 << shift
			w.gather |= 1 << (63 - i/len(unit) - shift)
		}
	}
	return p
}

// read returns up to 64 cells, and leaves a byte of raw.
func (p *pattern) read(raw []byte) (cells uint64, n int) {
	const most = 8 * len(p.words)
	w, at, size := &p.words, 0, p.size
	for last := min(len(raw)-most-1, 7*size); at <= last && size <= most; at += size {
		text := (*[most]byte)(raw[at:])
		a := binary.LittleEndian.Uint64(text[0:]) ^ w[0].zeros
		b := binary.LittleEndian.Uint64(text[8:]) ^ w[1].zeros
		c := binary.LittleEndian.Uint64(text[16:]) ^ w[2].zeros
		if a&w[0].fixed|b&w[1].fixed|c&w[2].fixed != 0 {
			break
		}
		cells, n = cells<<8|(a*w[0].gather|b*w[1].gather|c*w[2].gather)>>56, n+8
	}
	if n > 0 && p.sep != "" && raw[at] != p.sep[0] { // the last cell may go on, as in 1.5
		return cells >> 1, n - 1
	}
	return cells, n
}

func (s *cellSink) AddPlain(raw []byte, sep string) int {
	if s.pattern.size == 0 || s.pattern.sep != sep {
		s.pattern = newPattern(sep)
	}
	unit, taken := len(sep)+1, 0
	for n := 64; n == 64; taken += n * unit {
		var cells uint64
		cells, n = s.pattern.read(raw[taken:])
		s.push(cells, n)
	}
	for ; taken+unit < len(raw) && sep != ""; taken += unit { // what the pattern left
		cell := raw[taken+unit-1]
		if string(raw[taken:taken+unit-1]) != sep || cell|1 != '1' || raw[taken+unit] != sep[0] {
			break
		}
		s.push(uint64(cell&1), 1)
	}
	return taken
}
