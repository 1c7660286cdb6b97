// Package plaintext turns what people paste or save into plain UTF-8.
package plaintext

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"

	"github.com/gridlock/gridlock/internal/engine/cp949"
	"github.com/gridlock/gridlock/internal/msg"
)

const sniffSize = 256

// A decoder gives its input as UTF-8, with each character in its plainest form.
// ASCII passes through without a copy.
type decoder struct {
	r       io.Reader
	held    []byte            // read from r, and not yet decoded
	err     error             // what r gave after held
	sniffed bool              // the encoding is known
	cp949   *encoding.Decoder // nil for UTF-8
}

// NewReader looks at the first bytes, for an encoding or for a file that is no text.
func NewReader(r io.Reader) io.Reader {
	d := &decoder{r: r}
	d.hold(8)
	if kind := notText(d.held); !kind.IsZero() {
		return &decoder{err: msg.T("found %s, expected plain text: save or export it as CSV or text",
			"%s입니다. 일반 텍스트가 필요합니다. CSV나 텍스트로 저장해 주세요", kind)}
	}
	wide := wideEncoding(d.held)
	if wide == nil {
		return d
	}
	var rest io.Reader = &decoder{err: d.err}
	if d.err == nil {
		rest = r
	}
	return &decoder{r: wide.NewDecoder().Reader(io.MultiReader(bytes.NewReader(d.held), rest)), sniffed: true}
}

// hold tries to have n bytes held.
func (d *decoder) hold(n int) {
	for len(d.held) < n && d.err == nil {
		more := make([]byte, sniffSize)
		read, err := d.r.Read(more)
		d.held, d.err = append(d.held, more[:read]...), err
	}
}

func (d *decoder) Read(p []byte) (int, error) {
	if len(d.held) == 0 && d.err != nil {
		return 0, d.err
	}
	if len(d.held) == 0 {
		n, err := d.r.Read(p)
		ascii := asciiLen(p[:n])
		d.held, d.err = bytes.Clone(p[ascii:n]), err
		return ascii, nil
	}
	out := p[:0]
	for len(d.held) > 0 && len(out)+utf8.UTFMax <= len(p) {
		if ascii := asciiLen(d.held[:min(len(d.held), len(p)-len(out))]); ascii > 0 {
			out, d.held = append(out, d.held[:ascii]...), d.held[ascii:]
			continue
		}
		r, size := d.wideRune()
		out, d.held = appendPlain(out, r), d.held[size:]
	}
	return len(out), nil
}

// asciiLen counts the ASCII bytes that b starts with.
func asciiLen(b []byte) int {
	rest := b
	for ; len(rest) >= 64; rest = rest[64:] {
		le := binary.LittleEndian
		low := le.Uint64(rest) | le.Uint64(rest[8:]) | le.Uint64(rest[16:]) | le.Uint64(rest[24:])
		high := le.Uint64(rest[32:]) | le.Uint64(rest[40:]) | le.Uint64(rest[48:]) | le.Uint64(rest[56:])
		if (low|high)&0x8080808080808080 != 0 {
			break
		}
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(b) - len(rest)
}

func appendPlain(out []byte, r rune) []byte {
	switch {
	case unicode.Is(unicode.Cf, r): // invisible
		return out
	case r == '\u0085', r == '\u2028', r == '\u2029':
		r = '\n'
	case unicode.IsSpace(r):
		r = ' '
	case strings.ContainsRune("“”„‘’", r):
		r = '"'
	case r == '\u3009', r == '\u232a': // the 〉 after a judge's label
		r = ':'
	case r == '│':
		r = '|'
	case width.LookupRune(r).Kind() == width.EastAsianFullwidth:
		r = width.LookupRune(r).Folded()
	}
	return utf8.AppendRune(out, r)
}

func notText(head []byte) msg.Text {
	has := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case has("PK\x03\x04"):
		return msg.T("a ZIP file, such as an Excel workbook (.xlsx) or NumPy's .npz", "엑셀 통합 문서(.xlsx)나 NumPy의 .npz 같은 ZIP 파일")
	case has("\xd0\xcf\x11\xe0"):
		return msg.T("an Office or Hangul document (.xls, .doc, .hwp)", "오피스나 한글 문서(.xls, .doc, .hwp)")
	case has("\x1f\x8b"):
		return msg.T("a gzip file", "gzip 압축 파일")
	case has("%PDF-"):
		return msg.T("a PDF document", "PDF 문서")
	case has(`{\rtf`):
		return msg.T("rich text (.rtf)", "서식 있는 텍스트(.rtf)")
	case has("\x89PNG"), has("\xff\xd8\xff"), has("GIF87a"), has("GIF89a"):
		return msg.T("an image", "이미지")
	}
	return msg.Text{}
}

func wideEncoding(head []byte) encoding.Encoding {
	has := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	// Without a mark, ASCII in UTF-16 shows by its zero bytes.
	bare := func(i int) bool {
		return len(head) >= 4 && head[i] == 0 && head[i+2] == 0 && head[1-i] != 0 && head[3-i] != 0
	}
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case has("\xff\xfe"), has("\xfe\xff"), bare(1):
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bare(0):
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// wideRune decodes the character, outside ASCII, that the held bytes start with.
func (d *decoder) wideRune() (r rune, size int) {
	if !d.sniffed {
		d.sniffed = true
		d.hold(sniffSize)
		if !startsAsUTF8(d.held) {
			d.cp949 = cp949.Encoding().NewDecoder()
		}
	}
	d.hold(utf8.UTFMax)
	if d.cp949 == nil {
		return utf8.DecodeRune(d.held)
	}
	if len(d.held) >= 2 {
		pair, err := d.cp949.Bytes(d.held[:2])
		if r, _ := utf8.DecodeRune(pair); err == nil && r != utf8.RuneError {
			return r, 2
		}
	}
	return rune(d.held[0]), 1 // as Latin-1, for its no-break space
}

func startsAsUTF8(b []byte) bool {
	for i := 0; i < min(len(b), sniffSize-utf8.UTFMax); {
		r, size := utf8.DecodeRune(b[i:])
		if r == '\ufeff' {
			return true
		}
		if r == utf8.RuneError && size == 1 {
			return false
		}
		i += size
	}
	return true
}
