package folder

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/gridlock/gridlock/internal/msg"
	"github.com/gridlock/gridlock/internal/problem"
)

// kattisProblem is problem.yaml, in the legacy format and in that of 2023-07.
type kattisProblem struct {
	Type       words
	Validation words
	Flags      words `yaml:"validator_flags"`
	Limits     struct {
		Memory     int64
		Time       float64 `yaml:"time_limit"`
		Multiplier float64 `yaml:"time_multiplier"`
	}
}

// kattisGroup is the settings of a folder of tests, or of one test.
type kattisGroup struct {
	Flags *words `yaml:"output_validator_flags"`
	Args  *words `yaml:"output_validator_args"`
}

// words are written as one string in the legacy format, and as a list in later ones.
type words []string

// UnmarshalYAML implements [yaml.Unmarshaler].
func (w *words) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*w = strings.Fields(node.Value)
		return nil
	}
	return node.Decode((*[]string)(w))
}

// readYAML leaves the settings as they are if there is no such file.
func readYAML[T kattisProblem | kattisGroup | acMetadata](f *Folder, path string, settings *T) error {
	if !f.exists(path) {
		return nil
	}
	text, err := f.ReadText(path)
	if err != nil {
		return err
	}
	if err := yaml.Unmarshal([]byte(text), settings); err != nil {
		return About(path, msg.Raw(msg.Printable(strings.Join(strings.Fields(err.Error()), " "))))
	}
	return nil
}

func (f *Folder) loadKattis() (err error) {
	var settings kattisProblem
	if err := readYAML(f, f.path("problem.yaml"), &settings); err != nil {
		return err
	}
	for _, kind := range []string{"interactive", "multi-pass", "submit-answer"} {
		if slices.Contains(slices.Concat(settings.Type, settings.Validation), kind) {
			return About(f.path("problem.yaml"), msg.T("gridlock cannot check a problem of the type %s", "gridlock은 %s 유형의 문제를 검사할 수 없습니다", kind))
		}
	}
	if f.has("include") {
		return About(f.path("include"), msg.T("gridlock cannot add files to a solution", "gridlock은 풀이에 다른 파일을 덧붙일 수 없습니다"))
	}
	f.OnlyPrograms = true
	f.setKattisLimits(settings)
	f.Alternatives = quickestFirst(f.programs("submissions/accepted", ""))
	f.Private = append(f.Private, f.entries("submissions/accepted", "")...)
	for _, path := range slices.Concat(f.entries("input_validators", ""), f.entries("input_format_validators", "")) {
		// Checktestdata and VIVA are languages of their own. They go with a program, as a rule.
		if p, err := f.kattisProgram(path); err == nil {
			f.Validators = append(f.Validators, p)
		}
	}
	if err := f.findKattisChecker(settings); err != nil {
		return err
	}
	comparisonOf := func(test string) (Comparison, error) { return f.kattisComparison(settings.Flags, test) }
	if f.Comparison, err = comparisonOf(f.path("data", "secret", "any.in")); err != nil {
		return err
	}
	for _, subfolder := range []string{"data/sample", "data/secret"} {
		if f.has(subfolder) {
			err = cmp.Or(err, f.addTestsBelow(subfolder, comparisonOf))
		}
	}
	return err
}

func (f *Folder) setKattisLimits(settings kattisProblem) {
	const usualMemory, usualMultiplier = 2048, 5
	f.Limits.Memory = megabytes(cmp.Or(settings.Limits.Memory, usualMemory))
	seconds := settings.Limits.Time
	// DOMjudge keeps the time in either of these files.
	for _, name := range []string{"domjudge-problem.ini", ".timelimit"} {
		text, _ := f.ReadText(f.path(name)) // most packages have neither
		if found := regexp.MustCompile(`(?m)^\s*(?:timelimit\s*=\s*['"]?)?([\d.]+)`).FindStringSubmatch(text); found != nil && seconds == 0 {
			seconds, _ = strconv.ParseFloat(found[1], 64)
		}
	}
	if seconds > 0 {
		f.Limits.Time, f.Limits.SameTimeForAll = duration(seconds), true
	} else {
		f.TimeFactor = cmp.Or(settings.Limits.Multiplier, usualMultiplier)
	}
}

// A stranger's file may state any number, so these two keep it within reason.

func megabytes(n int64) int64 { return min(max(n, 1), 16<<10) * problem.MB }

func duration(seconds float64) time.Duration {
	return time.Duration(min(seconds, 600) * float64(time.Second))
}

func (f *Folder) findKattisChecker(settings kattisProblem) error {
	var paths []string
	if slices.Contains(settings.Validation, "custom") {
		paths = f.entries("output_validators", "")
		if paths == nil {
			return About(f.path("output_validators"), msg.T("the package's own validator is missing", "패키지의 채점기가 없습니다"))
		}
	} else if f.has("output_validator") {
		paths = []string{f.path("output_validator")}
	}
	var checkers []Program
	for _, path := range paths {
		p, err := f.kattisProgram(path)
		if err != nil {
			return err
		}
		checkers = append(checkers, p)
	}
	return f.setChecker(checkers)
}

// kattisProgram takes a source file, or a folder with one that is the only one or is named main.
func (f *Folder) kattisProgram(path string) (Program, error) {
	if f.opts.IsCode(path) {
		return Program{Path: path, Kattis: true}, nil
	}
	subfolder, _ := filepath.Rel(f.Dir, path) // it was found there
	sources, all := f.programs(subfolder, ""), f.entries(subfolder, "")
	if len(sources) > 1 {
		sources = f.programs(subfolder, "main.")
	}
	switch {
	case len(sources) == 1:
		return f.kattisProgram(sources[0].Path)
	case len(all) == 1:
		return f.kattisProgram(all[0])
	}
	return Program{}, cannotRun(path)
}

// kattisComparison adds to the problem's flags those of the nearest group that has any.
func (f *Folder) kattisComparison(flags []string, test string) (Comparison, error) {
	paths := []string{strings.TrimSuffix(test, ".in") + ".yaml"}
	for dir := filepath.Dir(test); dir != f.path() && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		paths = append(paths, filepath.Join(dir, "test_group.yaml"), filepath.Join(dir, "testdata.yaml"))
	}
	source := f.path("problem.yaml")
	for _, path := range paths {
		var group kattisGroup
		if err := readYAML(f, path, &group); err != nil {
			return Comparison{}, err
		}
		if own := cmp.Or(group.Args, group.Flags); own != nil {
			flags, source = slices.Concat(flags, *own), path
			break
		}
	}
	if f.Checker != nil {
		return Comparison{Args: flags}, nil
	}
	comparison, err := parseKattisFlags(flags)
	if err != nil {
		return comparison, About(source, err)
	}
	return comparison, nil
}

// parseKattisFlags reads those of the format's default output validator.
func parseKattisFlags(flags []string) (Comparison, error) {
	c := Comparison{anyCase: true}
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; flag {
		case "case_sensitive":
			c.anyCase = false
		case "space_change_sensitive":
			c.sameSpaces = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			i++
			tolerance, ok := decimal(strings.Join(flags[i:min(i+1, len(flags))], ""))
			if !ok {
				return c, msg.T("%s needs a number", "%s 뒤에는 수가 와야 합니다", flag)
			}
			c.tolerant = true
			if flag != "float_relative_tolerance" {
				c.absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.relative = tolerance
			}
		default:
			return c, msg.T("unknown validator flag %s", "%s: 알 수 없는 채점 옵션입니다", msg.Quote(flag))
		}
	}
	return c, nil
}

// quickestFirst puts C and C++ before the rest, which may need a quicker runtime than the user has.
func quickestFirst(programs []Program) []Program {
	isOther := func(p Program) int {
		if strings.HasPrefix(filepath.Ext(p.Path), ".c") {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(programs, func(a, b Program) int { return isOther(a) - isOther(b) })
	return programs
}
