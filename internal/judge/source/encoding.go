package source

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/regex"
)

// Decode gives text with plain line ends. Without a byte order mark the data is in
// the given encoding, or if that is nil in UTF-8. What cannot be read becomes U+FFFD.
func Decode(data []byte, enc encoding.Encoding) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(cmp.Or(enc, unicode.UTF8).NewDecoder()), data) // decoders never fail
	return plainLineEnds(strings.ToValidUTF8(string(text), unreadable))
}

const unreadable = string(utf8.RuneError)

// lineEnd also matches what Windows makes of CRLF in text mode.
const lineEnd = `\r\r\n|\r\n|\r|\n`

func plainLineEnds(text string) string {
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// checkEncoding refuses a file whose unreadable bytes could change its verdict.
// They cannot in a comment, a docstring, or a message that is not judged.
func (f *File) checkEncoding(outputIsJudged bool) error {
	if f.encoding == nil && utf8.Valid(f.stored) || !strings.Contains(f.Text, unreadable) {
		return nil
	}
	shows := `cerr|clog|stderr|Stderr|System\.err|console\.(?:error|warn)|raise|throw|panic`
	if !outputIsJudged {
		shows += `|p?print\w*|F?[pP]rint\w*|cout|puts|console|input`
	}
	message := regex.Of(`\b(?:` + shows + `)\b|\bassert\b.*,\s*$`)
	compares := regex.Of(`[=!]=|\bin\b|\bequals\b`)

	rest := []byte(f.Text)
	for _, at := range regex.Of(f.Language.Patterns.Inert).FindAllStringIndex(f.Text, -1) {
		inert := f.Text[at[0]:at[1]]
		if !strings.Contains(inert, unreadable) {
			continue
		}
		before := f.Code[strings.LastIndexAny(f.Code[:at[0]], "\n;")+1 : at[0]]
		after, _, _ := strings.Cut(f.Code[at[1]:], "\n")
		isComment := inert[0] == '#' || inert[0] == '/'
		isDocstring := f.Language == language.Python && strings.Trim(before+after, " \tr") == "" && opened(f.Code[:at[0]]) == 0
		shown := message.FindStringIndex(before)
		isMessage := shown != nil && !compares.MatchString(before[shown[1]:]+after) || strings.Contains(after, "sys.stderr")
		if isComment || isDocstring || isMessage {
			copy(rest[at[0]:], Blank(inert))
		}
	}
	before, _, found := strings.Cut(string(rest), unreadable)
	if !found {
		return nil
	}
	place := f.Place(strings.Count(before, "\n") + 1)
	fault := msg.At(place.Line, -1, -1, msg.WrongEncoding(f.encoding != nil))
	if place.Cell > 0 {
		return msg.T("cell %d, %s", "%d번째 셀 %s", place.Cell, fault)
	}
	return fault
}
