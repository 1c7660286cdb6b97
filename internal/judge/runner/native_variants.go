package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/source"
)

// nativeFault finds the copy in an error of GCC, Clang or the linker. Other
// remarks do not count, as they may suggest a name from an innocent copy.
const nativeFault = `(?m)^gridlock_v(\d+):[\d:]+ +(?:error|fatal error|required from|note: in instantiation)|` +
	`[iI]n function .*?gridlock_v(\d+).*\n.*undefined reference|gridlock_v(\d+).*, referenced from`

// variants builds a program of many copies on each core. A run names its copy in GRIDLOCK_VARIANT.
func (d dialect) variants(ctx context.Context, b *batch) error {
	files, numbers := b.copies()
	copier := newCopier(b.file)
	if copier.runsCodeAtStart(b.file) {
		return b.orEach(ctx, errNotTogether)
	}
	copies := make([]nativeCopy, len(files))
	err := inParallel(ctx, len(files), func(i int) error {
		copies[i] = copier.copy(files[i], i)
		return nil
	})
	if err != nil {
		return err
	}
	var units [][]int
	for _, group := range byGlobals(numbers, copies) {
		units = append(units, shares(group)...)
	}
	build := func() error {
		return inParallel(ctx, len(units), func(i int) error { return d.buildUnit(ctx, b, units[i], copies) })
	}
	err = build()
	if errors.Is(err, errNotTogether) && !b.fullHeaders && strings.Contains(b.siteHeaderText()+b.file.Text, allHeaders) {
		b.fullHeaders = true
		err = build()
	}
	return b.orEach(ctx, err)
}

// byGlobals parts copies so that those of a program share their global arrays. Many
// sets would pass the linker's 2 GB, and on Windows count as memory in use.
func byGlobals(numbers []int, copies []nativeCopy) [][]int {
	var groups [][]int
	groupOf := map[string]int{}
	for _, n := range numbers {
		group, known := groupOf[copies[n].globals]
		if !known {
			group = len(groups)
			groupOf[copies[n].globals] = group
			groups = append(groups, nil)
		}
		groups[group] = append(groups[group], n)
	}
	return groups
}

// buildUnit builds one program.
func (d dialect) buildUnit(ctx context.Context, b *batch, numbers []int, copies []nativeCopy) error {
	folder, err := b.newFolder(b.folder, "unit-")
	if err != nil {
		return err
	}
	in := func(name string) string { return filepath.Join(folder, name) }
	ext := b.lang.Extensions[0]
	sources := []string{b.path(in(b.lang.file)), b.path(in("support" + ext))}
	support := driver("driver_variants.c")
	if b.edition.Function != nil {
		sources[0] = b.path(in("driver_call" + ext))
		support = driver("driver.c") + support
		err = b.write(in("driver_call"+ext), b.quickSiteHeaders()+b.caller("gridlock_variant("+d.arguments+")"))
	}
	if err = cmp.Or(err, b.write(in("support"+ext), support)); err != nil {
		return err
	}

	flags := []string{"-O0", "-pipe"}
	if b.file.Language == source.CPlusPlus && !b.mentions("try") && !b.mentions("throw") {
		flags = append(flags, "-fno-exceptions") // less code to make; what the library throws still ends the run
	}
	built, err := b.sift(ctx, numbers, nativeFault, func(numbers []int) error {
		if err := b.write(in(b.lang.file), d.unit(b, numbers, copies)); err != nil {
			return err
		}
		err := b.tools().link(ctx, in("variants"), sources, flags...)
		if fault := asFault(err); fault != nil && strings.Contains(fault.Output, "-ferror-limit") {
			flags = append(flags, "-ferror-limit=0") // which only Clang needs, and knows
		}
		return err
	})
	for _, n := range built {
		b.variants[n] = loner{b.starting(in("variants"), fmt.Sprint("GRIDLOCK_VARIANT=", n))}
	}
	return err
}

// mentions reports whether any text has a word, even as part of another.
func (b *batch) mentions(word string) bool {
	has := func(text string) bool { return strings.Contains(text, word) }
	return has(b.file.Text) || slices.ContainsFunc(b.texts, has)
}

// unit returns the text of a program: the headers, the copies, and a function that picks one.
func (d dialect) unit(b *batch, numbers []int, copies []nativeCopy) string {
	picker, params, args, call := "main", "void", "", ""
	if b.edition.Function != nil {
		picker, params, args, call = "gridlock_variant", d.parameters, d.arguments, d.call(b.Program)
	}
	var text, cases strings.Builder
	text.WriteString(driver("driver_variants.h"))
	for _, header := range b.headers(numbers, copies) {
		fmt.Fprintf(&text, "#if __has_include(%s)\n#include %[1]s\n#endif\n", header)
	}
	text.WriteString("#undef main\n")
	for _, n := range numbers {
		run := "gridlock_exit(" + copies[n].main + ");"
		if call != "" {
			run = "gridlock_reply(" + call + "); gridlock_exit(0);"
		}
		entry := "run_" + label(n)
		fmt.Fprintf(&text, "#line 1 %q\n%s\nvoid %s(%s) { %s }\n%s\n", label(n), copies[n].text, entry, params, run, copies[n].end)
		fmt.Fprintf(&cases, "case %d: %s%s(%s);\n", n, copies[n].scope, entry, args)
	}
	fmt.Fprintf(&text, "#line 1 \"picker\"\nint %s(%s) { switch (gridlock_chosen()) {\n%s} return 1; }\n", picker, params, &cases)
	return text.String()
}

const allHeaders = "<bits/stdc++.h>"

// headers returns what the copies include, in the order in which they do.
func (b *batch) headers(numbers []int, copies []nativeCopy) []string {
	var list []string
	for _, n := range numbers {
		for _, header := range copies[n].headers {
			if !slices.Contains(list, header) {
				list = append(list, header)
			}
		}
	}
	if i := slices.Index(list, allHeaders); i >= 0 && !b.fullHeaders {
		return slices.Replace(list, i, i+1, usualHeaders(b.file)...)
	}
	return list
}

// quickSiteHeaders are LeetCode's, with no more of the library than the file seems to need.
func (b *batch) quickSiteHeaders() string {
	if b.fullHeaders {
		return b.siteHeaderText()
	}
	return strings.Replace(b.siteHeaderText(), allHeaders, strings.Join(usualHeaders(b.file), "\n#include "), 1)
}

// usualHeaders stand in for bits/stdc++.h, which takes several times as long to read.
func usualHeaders(f *source.File) []string {
	list := strings.Fields("<algorithm> <cassert> <cctype> <climits> <cmath> <cstdint> <cstdio> <cstdlib> <cstring> <limits> <string> <vector>")
	signs := map[string]string{
		"array": "array", "bitset": "bitset", "deque": "deque", "functional": "function|greater|less", "iomanip": "setw|setprecision",
		"iostream": "cin|cout|cerr|ios|ios_base|endl", "list": "list", "map": "map|multimap", "numeric": "accumulate|iota|gcd|lcm|partial_sum",
		"queue": "queue|priority_queue", "set": "set|multiset", "sstream": "[io]?stringstream", "stack": "stack", "tuple": "tuple|tie|make_tuple",
		"unordered_map": "unordered_map", "unordered_set": "unordered_set",
	}
	words := regexp.MustCompile(`\w+`).FindAllString(f.Code, -1)
	slices.Sort(words)
	used := strings.Join(slices.Compact(words), " ")
	for _, header := range slices.Sorted(maps.Keys(signs)) {
		if matches(`\b(?:`+signs[header]+`)\b`, used) {
			list = append(list, "<"+header+">")
		}
	}
	return list
}
