package kattis

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/language"
	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
	"github.com/gridlock/gridlock/internal/problem/folder"
)

//go:embed adapters
var adapters embed.FS

// adapter returns one of those files, with each of some words replaced by the text that follows it.
func adapter(name string, pairs ...string) string {
	text, _ := adapters.ReadFile("adapters/" + name) // the tests read them all
	return strings.NewReplacer(pairs...).Replace(string(text))
}

func (d *Draft) source(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", folder.About(path, err)
	}
	return d.decode(data), nil
}

// loneSource refuses a program that imports a file beside it, as the package would lack that.
func (d *Draft) loneSource(path string) (string, error) {
	text, err := d.source(path)
	l := language.Of(path)
	if err != nil || l.Patterns.Import == "" {
		return text, err
	}
	imports := strings.Join(regexp.MustCompile(l.Patterns.Import).FindAllString(text, -1), " ")
	words := regexp.MustCompile(`[\pL\w-]+`).FindAllString(imports, -1)
	neighbours, _ := os.ReadDir(filepath.Dir(path)) // a folder that cannot be listed shows none
	for _, neighbour := range neighbours {
		name := neighbour.Name()
		isOther := name != filepath.Base(path) && (language.Of(name) == l || l.Runtime == problem.Native && language.IsHeader(name))
		if isOther && slices.Contains(words, strings.TrimSuffix(name, filepath.Ext(name))) {
			return "", folder.About(path, msg.T("it needs %s, and a package takes it only as one file", "%s 파일을 쓰는데, 문제 패키지에는 파일 하나로 된 코드만 넣을 수 있습니다", msg.Printable(name)))
		}
	}
	return text, nil
}

// addSubmissions adds the references under names that the format allows.
func (d *Draft) addSubmissions() error {
	for i, reference := range slices.Concat(d.folder.References, d.folder.Alternatives) {
		l := language.Of(reference.Path)
		if l == nil {
			return folder.About(reference.Path, msg.T("a package needs it as a source file", "문제 패키지에 넣으려면 소스 파일이어야 합니다"))
		}
		text, err := d.loneSource(reference.Path)
		if err != nil {
			return err
		}
		name := fmt.Sprint("reference", i+1, l.Extensions[0])
		if l == language.Java {
			name = d.javaName(text, i)
		}
		d.files = append(d.files, File{"submissions/accepted/" + name, text})
	}
	return nil
}

// javaName is that of the public class. A second file of one name gets a folder.
func (d *Draft) javaName(text string, i int) string {
	name := "Main.java"
	if found := regexp.MustCompile(`(?m)^public\s+(?:final\s+)?class\s+(\w+)`).FindStringSubmatch(text); found != nil {
		name = found[1] + ".java"
	}
	if slices.ContainsFunc(d.files, func(f File) bool { return f.Path == "submissions/accepted/"+name }) {
		return fmt.Sprint("reference", i+1, "/", name)
	}
	return name
}

// addOutputValidator adds one where the default one, with its flags, would not judge as check does.
func (d *Draft) addOutputValidator() error {
	const custom = "validation: custom\n"
	tolerance, anyOrder := 0.0, false
	if described := d.folder.Described; described != nil {
		tolerance, anyOrder = described.Tolerance, described.AnyOrder
	}
	switch checker := d.folder.Checker; {
	case checker != nil && !canAdapt(*checker):
		return folder.About(checker.Path, msg.T("a package can take a checker only in C, C++, Python or JavaScript", "문제 패키지에는 C, C++, Python, JavaScript로 쓴 채점기만 넣을 수 있습니다"))
	case checker != nil:
		d.validation = custom
		return d.addAdapted("output_validators/checker/", *checker, true)
	case d.folder.CountsSpaces():
		d.validation = custom
		d.files = append(d.files, File{"output_validators/spaces.py", adapter("spaces.py")})
	case anyOrder:
		d.validation = custom
		d.files = append(d.files, File{"output_validators/any_order.py", adapter("any_order.py", "float = 0", fmt.Sprint("float = ", tolerance))})
	case tolerance > 0:
		d.validation = fmt.Sprintln("validator_flags: case_sensitive float_tolerance", tolerance)
	default:
		d.validation = "validator_flags: case_sensitive\n"
	}
	return nil
}

// addInputValidators adds the folder's own, if they say all that makes an input valid.
func (d *Draft) addInputValidators() error {
	validators := d.folder.Validators
	if d.folder.Described != nil || slices.ContainsFunc(validators, func(p folder.Program) bool { return !canAdapt(p) }) {
		return nil
	}
	for i, validator := range validators {
		if err := d.addAdapted(fmt.Sprint("input_validators/validator", i+1, "/"), validator, false); err != nil {
			return err
		}
		d.hasValidator = true
	}
	return nil
}

// listingValidator knows the valid inputs by their digests.
func listingValidator(tests []File) File {
	var digests strings.Builder
	for _, f := range tests {
		if strings.HasSuffix(f.Path, ".in") {
			fmt.Fprintf(&digests, "%x\n", sha256.Sum256([]byte(f.Text)))
		}
	}
	return File{"input_validators/listed.py", adapter("listed.py", "DIGESTS", digests.String())}
}

func canAdapt(p folder.Program) bool {
	return slices.Contains([]problem.Runtime{problem.Native, problem.Python, problem.Node}, language.Of(p.Path).Runtime)
}

// addAdapted adds a program of testlib's conventions as one of the format's.
func (d *Draft) addAdapted(dir string, program folder.Program, isChecker bool) error {
	l, read := language.Of(program.Path), d.loneSource
	if l.Runtime == problem.Native { // its headers go with it
		read = d.source
	}
	text, err := read(program.Path)
	if err != nil {
		return err
	}
	role := "0"
	if isChecker {
		role = "1"
	}
	path := dir + "main" + l.Extensions[0]
	if l.Runtime == problem.Native {
		d.files = append(d.files, File{path, folder.WholeLines(text) + adapter("adapter.c.txt", "IS_CHECKER", role)})
		return d.addHeaders(dir, text)
	}
	quoted := "[\n"
	for line := range strings.Lines(text) {
		quoted += "    " + problem.Quote(line) + ",\n"
	}
	text = adapter("adapter"+l.Extensions[0], "IS_CHECKER", role, "PROGRAM_LINES", quoted+"]", "ENDING", strings.ToLower(filepath.Ext(program.Path)))
	d.files = append(d.files, File{path, text})
	return nil
}

// addHeaders adds those of the folder's that a text includes, such as testlib.h.
func (d *Draft) addHeaders(dir, text string) error {
	for _, found := range regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]([\w.-]+)[">]`).FindAllStringSubmatch(text, -1) {
		for _, headers := range d.folder.Headers {
			path := filepath.Join(headers, found[1])
			info, err := os.Lstat(path)
			if err != nil || !info.Mode().IsRegular() || slices.ContainsFunc(d.files, func(f File) bool { return f.Path == dir+found[1] }) {
				continue
			}
			header, err := d.source(path)
			if err != nil {
				return err
			}
			d.files = append(d.files, File{dir + found[1], header})
			if err := d.addHeaders(dir, header); err != nil {
				return err
			}
		}
	}
	return nil
}
