package gridio

import (
	"bytes"
	"context"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/gridlock/gridlock/internal/engine/cp949"
	"github.com/gridlock/gridlock/internal/msg"
)

const (
	bufferSize = 1 << 16
	sniffSize  = 256
)

// A source is a buffer over the input that the fast paths can read directly.
// UTF-16 is converted on the way in. CP949 keeps ASCII as it is, so it is only
// decoded where a character needs it.
type source struct {
	ctx     context.Context
	r       io.Reader
	storage []byte
	rest    []byte // unread
	ended   bool
	err     error // why, unless the input simply ended

	sniffed bool
	cp949   *encoding.Decoder
}

// fill tries to have n bytes unread, and reports whether it has.
func (s *source) fill(n int) bool {
	for len(s.rest) < n && !s.ended {
		kept := copy(s.storage, s.rest)
		read, err := s.r.Read(s.storage[kept:])
		s.rest = s.storage[:kept+read]
		if err == nil {
			err = s.ctx.Err()
		}
		if s.ended = err != nil; !errors.Is(err, io.EOF) {
			s.err = err
		}
	}
	return len(s.rest) >= n
}

// start looks at the first bytes, for an encoding or for a file that is no text.
func (s *source) start() {
	s.storage = make([]byte, bufferSize)
	s.fill(8)
	if kind := notText(s.rest); !kind.IsZero() {
		s.rest, s.ended = nil, true
		s.err = msg.T("found %s, expected plain text: save or export it as CSV or text",
			"%s입니다. 일반 텍스트가 필요합니다. CSV나 텍스트로 저장해 주세요", kind)
	} else if wide := wideEncoding(s.rest); wide != nil {
		var r io.Reader = bytes.NewReader(bytes.Clone(s.rest))
		if !s.ended {
			r = io.MultiReader(r, s.r)
		}
		s.r, s.rest, s.ended, s.sniffed = wide.NewDecoder().Reader(r), nil, s.err != nil, true
	}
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
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bare(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// wideRune decodes the character, outside ASCII, that the unread bytes start with.
func (s *source) wideRune() (r rune, size int) {
	if !s.sniffed {
		s.sniffed = true
		s.fill(sniffSize)
		if !startsAsUTF8(s.rest) {
			s.cp949 = cp949.Encoding().NewDecoder()
		}
	}
	s.fill(utf8.UTFMax)
	if s.cp949 == nil {
		return utf8.DecodeRune(s.rest)
	}
	if len(s.rest) >= 2 {
		pair, err := s.cp949.Bytes(s.rest[:2])
		if r, _ := utf8.DecodeRune(pair); err == nil && r != utf8.RuneError {
			return r, 2
		}
	}
	return rune(s.rest[0]), 1 // as Latin-1, for its no-break space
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
