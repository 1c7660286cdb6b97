package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

// A dialect is what sets C and C++ apart.
type dialect struct {
	compilers []string
	// standards are tried in turn, since each rejects some code that another takes.
	standards []string
	// lenient lets a newer compiler take what the judges' GCC only warns about.
	lenient string
	prelude []string // flags that include what the driver has before the file
	// parameters and arguments hand all the grids on from the driver to a variant.
	parameters, arguments string
	flatGrid              string // parameters that would compile, but read the driver's rows as cells
}

func c() *language {
	l := native(source.C, dialect{
		compilers: []string{"gcc", "clang", "cc"},
		standards: []string{"-std=gnu11"},
		lenient: `-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
			-Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch`,
		parameters: "int ***gridlock_grid, int *gridlock_rows, int *gridlock_cols",
		arguments:  "gridlock_grid, gridlock_rows, gridlock_cols",
		flatGrid:   `\s*\([^()]*\]\s*\[`,
	})
	l.right = knownRight{
		program:  "#include <stdio.h>\nint main(void) { putchar(getchar()); }",
		function: "int NAME(PARAMS) { return 7; }",
		param:    "CELL **g#, int rows#, int cols#",
	}
	l.gridTypes = "(CELL**, size_t, size_t), (CELL**, int, int*)"
	return l
}

func cpp() *language {
	l := native(source.CPlusPlus, dialect{
		compilers:  []string{"g++", "clang++", "c++"},
		standards:  []string{"-std=gnu++20", "-std=gnu++17", "-std=gnu++14"},
		lenient:    "-Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-template-body",
		prelude:    []string{"-include", "vector"},
		parameters: "std::vector<std::vector<int>> *gridlock_grid",
		arguments:  "gridlock_grid",
	})
	l.right = knownRight{
		program:  "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }",
		function: "int NAME(PARAMS) { return 7; }",
		param:    "std::vector<std::vector<CELL>> g#",
	}
	l.gridTypes = "vector<vector<CELL>>"
	return l
}

func native(l *source.Language, d dialect) *language {
	return &language{
		Language:      l,
		file:          "solution" + l.Extensions[0],
		build:         d.build,
		variants:      d.variants,
		batchSize:     300,
		character:     "char",
		toolchain:     msg.T("GCC (on Windows, MinGW-w64) or Clang", "GCC(Windows에서는 MinGW-w64) 또는 Clang"),
		ownMemory:     16 << 20,
		missingImport: `fatal error: '?([\w./+-]+?)'?(?:: No such file| file not found)`,
		noise: `In file included from .*driver_call|\s+from .*driver_call|\s+#\d+ .*(?:driver_call|libc|_start)|` +
			`(?:At (?:top level|global scope):\n)?cc1\S*: (?:note|warning): .*(?:-Wno-|-fpermissive)`,
	}
}

func (d dialect) build(ctx context.Context, p *Program) error {
	compiler, err := p.findTool(d.compilers...)
	if err != nil {
		return err
	}
	if f := p.edition.Function; f != nil && d.flatGrid != "" && matches(`\b`+regexp.QuoteMeta(f.Name)+d.flatGrid, p.file.Code) {
		return p.cannotCall()
	}
	p.siteHeaders = p.asOnLeetCode()
	err = d.buildWith(ctx, p, compiler)
	// A file with headers of its own may use names that clash with LeetCode's.
	if asFault(err) != nil && p.siteHeaders && matches(`#\s*include`, p.file.Code) {
		p.siteHeaders = false
		if d.buildWith(ctx, p, compiler) == nil {
			return nil
		}
	}
	return err
}

// buildWith tries each standard.
func (d dialect) buildWith(ctx context.Context, p *Program, compiler string) error {
	sources, err := d.writeSources(p)
	if err != nil {
		return err
	}
	p.command = func(launch) []string { return []string{p.path(executable("solution"))} }
	flags := slices.Concat([]string{"-w", "-iquote", p.home(), "-idirafter", p.path("include")}, strings.Fields(d.lenient), p.judgeFlags("-D", ""))

	var firstFault error // the newest standard that the compiler knows has the fewest complaints
	for _, standard := range d.standards {
		base := slices.Concat([]string{compiler, standard}, flags)
		p.compiler, p.sources = base, sources
		err = p.link(ctx, "solution", sources, "-O2")
		fault := asFault(err)
		if fault == nil {
			return err
		}
		unknownStandard := matches(`error: (?:unrecognized|invalid value).*`+regexp.QuoteMeta(standard), fault.Output)
		if firstFault == nil && !unknownStandard {
			firstFault = d.locate(ctx, p, base, fault)
		}
	}
	return cmp.Or(firstFault, err)
}

// link compiles sources of C or C++ into a program of that name.
func (p *Program) link(ctx context.Context, name string, sources []string, flags ...string) error {
	output := []string{"-o", p.path(executable(name))}
	return p.compile(ctx, p.home(), slices.Concat(p.compiler, flags, sources, linkFlags(p.spec.Stack), output)...)
}

// locate compiles the file alone if a message speaks of the driver. That happens when
// the call does not fit, but also when the file leaves a bracket open.
func (d dialect) locate(ctx context.Context, p *Program, compiler []string, fault *solution.CompileError) error {
	if !strings.Contains(fault.Output, "driver_call") {
		return fault
	}
	args := slices.Concat(compiler, d.prelude, []string{"-Dmain=gridlock_unused_main", "-fsyntax-only", p.path(p.lang.file)})
	if p.siteHeaders {
		args = append(args, "-include", p.path(siteHeaders))
	}
	if err := p.compile(ctx, p.home(), args...); err != nil {
		return err
	}
	if matches(`driver_call\.\w+:\d+:\d+: error`, fault.Output) {
		return p.cannotCall()
	}
	return fault
}

// writeSources returns the files to compile.
func (d dialect) writeSources(p *Program) ([]string, error) {
	if err := cmp.Or(p.write(p.lang.file, withTypedMain(p.asSubmitted(p.file))+"\n"), p.writeAllHeaders()); err != nil {
		return nil, err
	}
	f := p.edition.Function
	if f == nil {
		return []string{p.path(p.lang.file)}, nil
	}
	ext := p.lang.Extensions[0]
	err := cmp.Or(p.write("driver_call"+ext, p.siteHeaderText()+p.caller(d.call(p))), p.write("driver"+ext, driver("driver.c")), p.writeDriver(siteHeaders))
	return []string{p.path("driver_call" + ext), p.path("driver" + ext)}, err
}

// call returns the expression by which the driver calls the solution's function.
func (d dialect) call(p *Program) string {
	f := p.edition.Function
	call := f.Name + "(" + eachGrid(f, p.nativeArgument()) + ")"
	if class := p.file.ClassOf(f); class != "" {
		return "(new class " + class + "())->" + call
	}
	return call
}

// nativeArgument is how the driver passes the grid with the number #.
func (p *Program) nativeArgument() string {
	grid, cols := "gridlock_grid[#]", "gridlock_cols[#]"
	if p.takesCharacters() {
		grid = "gridlock_characters(gridlock_grid[#], gridlock_rows[#], gridlock_cols[#])"
	}
	switch {
	case p.file.Language == source.CPlusPlus && p.takesCharacters():
		return "gridlock_characters(gridlock_grid[#])"
	case p.file.Language == source.CPlusPlus:
		return grid
	case p.file.TakesRowLengths(p.edition.Function):
		cols = "gridlock_lengths(gridlock_rows[#], gridlock_cols[#])"
	}
	return grid + ", gridlock_rows[#], " + cols
}

const siteHeaders = "driver_leetcode.h"

// siteHeaderText is what stands before the driver and the solution.
func (p *Program) siteHeaderText() string {
	if !p.siteHeaders {
		return ""
	}
	return driver(siteHeaders)
}

// caller returns the part of the driver that includes the solution, and makes that call.
func (p *Program) caller(call string) string {
	return fmt.Sprintf("#define GRIDLOCK_GRIDS %d\n#define GRIDLOCK_CALL %s\n%s",
		len(p.edition.Function.Params), call, driver("driver_call"+p.lang.Extensions[0]))
}

// writeAllHeaders supplies bits/stdc++.h, which only GCC's library has. It is found where there is no other.
func (p *Program) writeAllHeaders() error {
	if err := os.MkdirAll(p.path("include/bits"), 0o700); err != nil {
		return cannotWrite(err)
	}
	var all strings.Builder
	for header := range strings.FieldsSeq(`algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib
		cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set sstream stack
		string tuple unordered_map unordered_set utility vector`) {
		all.WriteString("#include <" + header + ">\n")
	}
	return p.write("include/bits/stdc++.h", all.String())
}

func linkFlags(stack int64) []string {
	switch runtime.GOOS {
	case "windows":
		// Static, so that another MinGW's libraries on PATH cannot break the program.
		return []string{"-static", fmt.Sprint("-Wl,--stack,", min(stack, 1<<31-1))}
	case "darwin":
		// The linker takes whole pages, and on Arm no more than 512 MB.
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", min(stack+0x3fff, 512<<20)&^0x3fff)}
	}
	return []string{"-lm", "-pthread"}
}
