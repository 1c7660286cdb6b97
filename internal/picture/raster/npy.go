package raster

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/gridlock/gridlock/grid"
	"github.com/gridlock/gridlock/internal/engine/packed"
	"github.com/gridlock/gridlock/internal/msg"
)

const (
	npyMagic     = "\x93NUMPY"
	maxNPYHeader = 1 << 16 // a plain array's is about a hundred bytes
)

// An npyHeader describes a 2-D array of numbers.
type npyHeader struct {
	rows, cols int64
	fortran    bool
	order      binary.ByteOrder
	kind       byte // b, i, u or f
	size       int
	descr      string // the three of them, as the file spells it
	hasChannel bool   // its shape is (H, W, 1)
}

func badNPY(what msg.Text) error { return msg.T("in the .npy header: %s", ".npy 머리말: %s", what) }

func readNPYHeader(r io.Reader) (string, error) {
	truncated := func(err error) error {
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return badNPY(msg.T("the file is truncated", "파일이 잘렸습니다"))
		}
		return err
	}
	var start [8]byte
	if _, err := io.ReadFull(r, start[:]); err != nil {
		return "", truncated(err)
	}
	major := start[6]
	if major < 1 || major > 3 {
		return "", badNPY(msg.T("found version %d, expected 1, 2 or 3", "버전이 %d입니다. 1, 2, 3만 읽을 수 있습니다", major))
	}
	var length [4]byte // two of them in version 1
	if _, err := io.ReadFull(r, length[:min(2*major, 4)]); err != nil {
		return "", truncated(err)
	}
	n := binary.LittleEndian.Uint32(length[:])
	if n > maxNPYHeader {
		return "", badNPY(msg.T("it claims %d bytes, too many for an array of numbers", "길이가 %d바이트로, 숫자 배열의 머리말로는 너무 깁니다", n))
	}
	text := make([]byte, n)
	_, err := io.ReadFull(r, text)
	return string(text), truncated(err)
}

// parseNPYHeader reads the Python dictionary, whose keys may come in any order.
func parseNPYHeader(text string) (h npyHeader, err error) {
	field := func(key, value string) []string {
		return regexp.MustCompile(`['"]` + key + `['"]\s*:\s*` + value).FindStringSubmatch(text)
	}
	descr, fortran, shape := field("descr", `(?:['"]([^'"]*)['"]|(\[))`), field("fortran_order", `(True|False)`), field("shape", `\(([^)]*)\)`)
	if descr == nil || fortran == nil || shape == nil {
		return h, badNPY(msg.T("found %s, expected descr, fortran_order and shape", "%s: descr, fortran_order, shape가 있어야 합니다", msg.Quote(text)))
	}
	number := regexp.MustCompile(`^([<>|=]?)(b1|[iu][1248]|f[248])$`).FindStringSubmatch(descr[1])
	if number == nil {
		return h, badNPY(msg.T("found the type %s, expected bool, integer or float of at most 64 bits", "자료형이 %s입니다. 64비트 이하의 bool, 정수, 실수여야 합니다", msg.Quote(descr[1]+descr[2])))
	}
	h = npyHeader{fortran: fortran[1] == "True", descr: descr[1], order: binary.LittleEndian, kind: number[2][0], size: int(number[2][1] - '0')}
	if number[1] == ">" {
		h.order = binary.BigEndian
	}
	sides := strings.Fields(strings.NewReplacer(",", " ", "L", "").Replace(shape[1])) // Python 2 wrote 3L
	h.hasChannel = len(sides) == 3 && sides[2] == "1"
	if len(sides) != 2 && !h.hasChannel {
		return h, badNPY(msg.T("found a %d-D array of shape %s, expected a 2-D one or (H, W, 1)", "%d차원 배열입니다(모양 %s). 2차원이거나 (H, W, 1) 모양이어야 합니다", len(sides), msg.Quote("("+shape[1]+")")))
	}
	for i, side := range []*int64{&h.rows, &h.cols} {
		if *side, err = strconv.ParseInt(sides[i], 10, 64); err != nil && !errors.Is(err, strconv.ErrRange) || *side < 0 {
			return h, badNPY(msg.T("found the length %s, expected a whole number", "길이가 %s입니다. 0 이상의 정수여야 합니다", msg.Quote(sides[i])))
		}
	}
	return h, nil
}

func openNPY(in *Input, opts Options) (npyHeader, error) {
	text, err := readNPYHeader(in)
	if err != nil {
		return npyHeader{}, err
	}
	h, err := parseNPYHeader(text)
	if err != nil {
		return h, err
	}
	return h, opts.checkSize(h.rows, h.cols)
}

func readNPY(ctx context.Context, in *Input, opts Options) (*Mask, error) {
	h, err := openNPY(in, opts)
	if err != nil {
		return nil, err
	}
	if opts.Threshold != nil && math.IsNaN(*opts.Threshold) {
		return nil, msg.T("the threshold is not a number", "기준값이 숫자가 아닙니다")
	}

	// Columns that are too short to fill words are stored with their order
	// undone afterwards, as padding each would take up to 64 times the memory.
	lines, length := int(h.rows), int(h.cols)
	flat := h.fortran && h.rows < 64
	if flat {
		lines, length = 1, lines*length
	} else if h.fortran {
		lines, length = length, lines
	}
	raw, values := make([]byte, stretch*h.size), make([]float64, stretch)
	board, err := build(ctx, lines, length, 0, func(levels []uint16, line, at int) error {
		if _, err := io.ReadFull(in, raw[:len(levels)*h.size]); err != nil {
			if h.fortran {
				return cutShort(err, -1, int(h.rows))
			}
			return err
		}
		h.decode(values[:len(levels)], raw)
		return h.judge(levels, values, opts.Threshold, line*length+at)
	})
	if err == nil {
		err = h.checkEnd(in)
	}
	switch {
	case err != nil:
		return nil, err
	case flat:
		stored := board.Row(0)
		board = packed.New(int(h.rows), int(h.cols))
		for i := range length {
			board.Set(i%board.Rows(), i/board.Rows(), packed.Bit(stored, i) == 1)
		}
	case h.fortran:
		board = board.Transpose()
	}
	return &Mask{Board: board, IsArray: true}, nil
}

// checkEnd refuses a second array, or the values that a wrong shape leaves over.
func (h npyHeader) checkEnd(in *Input) error {
	switch rest, err := in.Peek(len(npyMagic)); {
	case string(rest) == npyMagic:
		return msg.T("found a second array in the .npy file, expected only one", ".npy 파일에 두 번째 배열이 있습니다. 배열은 하나여야 합니다")
	case len(rest) > 0:
		return msg.T("found more data after the %d×%d values that the header promises", "머리말에 적힌 %d×%d개의 값 뒤에 데이터가 더 있습니다", h.rows, h.cols)
	case !errors.Is(err, io.EOF):
		return err
	}
	return nil
}

// judge turns values into levels of 0 and 1. The first has the given index in the file.
func (h npyHeader) judge(levels []uint16, values []float64, threshold *float64, first int) error {
	below, above := 0.0, 0.0 // a one lies outside these
	if threshold != nil {
		below, above = math.Inf(-1), *threshold
	}
	for i := range levels {
		v := values[i]
		if math.IsNaN(v) {
			row, col := (first+i)/int(h.cols), (first+i)%int(h.cols)
			if h.fortran {
				row, col = (first+i)%int(h.rows), (first+i)/int(h.rows)
			}
			return &grid.InputError{Row: row, Col: col, Err: msg.T("found NaN, expected a number", "값이 NaN입니다. 숫자여야 합니다")}
		}
		levels[i] = bit(v > above) | bit(v < below)
	}
	return nil
}

func bit(b bool) uint16 {
	if b {
		return 1
	}
	return 0
}

func (h npyHeader) decode(values []float64, raw []byte) {
	if h.size == 1 && h.kind != 'i' {
		for i := range values {
			values[i] = float64(raw[i])
		}
		return
	}
	unused := 64 - 8*h.size
	for i := range values {
		var word uint64
		switch b := raw[i*h.size:]; h.size {
		case 1:
			word = uint64(b[0])
		case 2:
			word = uint64(h.order.Uint16(b))
		case 4:
			word = uint64(h.order.Uint32(b))
		default:
			word = h.order.Uint64(b)
		}
		switch {
		case h.kind == 'u':
			values[i] = float64(word)
		case h.kind == 'i':
			values[i] = float64(int64(word<<unused) >> unused)
		case h.size == 8:
			values[i] = math.Float64frombits(word)
		case h.size == 4:
			values[i] = float64(math.Float32frombits(uint32(word)))
		default:
			values[i] = half(word)
		}
	}
}

// half reads an IEEE 754 number of 16 bits.
func half(word uint64) float64 {
	sign, exponent, fraction := word>>15<<63, word>>10&0x1f, word&0x3ff
	if exponent == 0x1f {
		return math.Float64frombits(sign | 0x7ff<<52 | fraction<<42)
	}
	return math.Float64frombits(sign|exponent<<52|fraction<<42) * 0x1p1008
}
