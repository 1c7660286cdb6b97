package runner

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridlock/gridlock/internal/msg"
)

const maxSource = 4 << 20

func (p *Program) readSource() error {
	data, err := readFile(p.spec.Path)
	if err != nil {
		return err
	}
	if p.lang, err = languageOf(p.spec.Path); err != nil {
		return err
	}
	p.text = decode(data)
	p.code = regexp.MustCompile(p.lang.inert).ReplaceAllStringFunc(p.text, blank)
	p.Style, err = p.style()
	return err
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, syscall.EISDIR
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSource+1))
	if len(data) > maxSource {
		return nil, msg.T("too large for a source file: the limit is 4 MB", "소스 파일이 너무 큽니다. 한도는 4 MB입니다")
	}
	return data, err
}

// decode takes UTF-8 or UTF-16 by its mark, and what is not UTF-8 as CP949.
func decode(data []byte) string {
	fallback := unicode.UTF8
	if !utf8.Valid(data) {
		fallback = korean.EUCKR
	}
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	return string(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
}

// blank keeps the length and the lines of a text, so that offsets stay true.
func blank(text string) string {
	b := []byte(text)
	for i := range b {
		if b[i] != '\n' {
			b[i] = ' '
		}
	}
	return string(b)
}

// replaceCode returns the source with a pattern replaced, outside comments and strings.
func (p *Program) replaceCode(pattern, with string) string {
	text := p.text
	for _, at := range slices.Backward(regexp.MustCompile(pattern).FindAllStringIndex(p.code, -1)) {
		text = text[:at[0]] + with + text[at[1]:]
	}
	return text
}

func (p *Program) style() (Style, error) {
	params := p.spec.Params
	switch {
	case p.spec.Style == Function && params == nil:
		return "", msg.T("this problem has only the standard-input style", "이 문제는 표준 입력 방식만 있습니다")
	case p.spec.Style == Function && !p.hasSolution():
		return "", msg.T("found no function solution(%s)", "solution(%s) 함수가 없습니다", strings.Join(params, ", "))
	case p.spec.Style != Detect:
		return p.spec.Style, nil
	case p.readsInput():
		return Stdin, nil
	case params == nil:
		return "", msg.T("the file does not seem to read standard input, as this problem needs (--style stdin runs it anyway)",
			"표준 입력을 읽는 부분이 보이지 않습니다. 이 문제는 표준 입력을 읽어야 합니다(--style stdin을 주면 그대로 실행합니다)")
	case p.hasSolution():
		return Function, nil
	}
	return "", msg.T("found no function solution(%s), and the file does not seem to read standard input (--style stdin runs it anyway)",
		"solution(%s) 함수가 없고 표준 입력을 읽는 부분도 보이지 않습니다(--style stdin을 주면 그대로 실행합니다)", strings.Join(params, ", "))
}

// readsInput sees through the leftovers of a template: a reader that is named but
// never used, or that no main could reach.
func (p *Program) readsInput() bool {
	code := p.code
	if p.spec.Params != nil && p.hasSolution() {
		if p.lang.entry != "" && !matches(p.lang.entry, code) {
			return false
		}
		if p.lang.alias != "" {
			alias := regexp.MustCompile(p.lang.alias)
			code = alias.ReplaceAllString(code, "")
			for _, found := range alias.FindAllStringSubmatch(p.code, -1) {
				if name := strings.Join(found[1:], ""); name != "" && matches(`(?:^|[^.\w])`+name+`\b`, code) {
					return true
				}
			}
		}
	}
	return matches(p.lang.readsInput, code) || matches(p.lang.namesInput, p.text)
}

func (p *Program) hasSolution() bool {
	want := len(p.spec.Params) * max(p.lang.perGrid, 1)
	for _, head := range regexp.MustCompile(p.lang.solution).FindAllStringIndex(p.code, -1) {
		if strings.HasSuffix(p.code[:head[0]+1], "return") {
			continue // a call
		}
		params := p.code[head[1]:]
		if p.code[head[1]-1] != '(' { // a lambda or an arrow, without brackets
			params = params[:max(strings.IndexAny(params, ":="), 0)] + ")"
		}
		if least, most := arity(params); least <= want && want <= most {
			return true
		}
	}
	return false
}

// arity counts the parameters that code starts with. If their list never ends,
// any number will do, and the compiler gets to name the fault.
func arity(code string) (least, most int) {
	const many = 1 << 10
	depth, start := 0, 0
	for i, r := range code {
		switch {
		case strings.ContainsRune("([{<", r):
			depth++
		case depth > 0 && strings.ContainsRune(")]}>", r):
			depth--
		case depth == 0 && (r == ',' || r == ')'):
			switch param := strings.TrimSpace(code[start:i]); {
			case param == "", param == "self", param == "void", param == "/", param == "*":
			case strings.HasPrefix(param, "*"), strings.HasPrefix(param, "..."):
				most = many
			case strings.Contains(param, "="):
				most++
			default:
				least, most = least+1, most+1
			}
			if start = i + 1; r == ')' {
				return least, most
			}
		}
	}
	return 0, many
}
