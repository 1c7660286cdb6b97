package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gridlock/gridlock/internal/judge/solution"
	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

// C and C++ differ only in their compiler and in how solution takes a grid.

func c() *language {
	lang := native(source.C, []string{"gcc", "clang", "cc"}, "-std=gnu11")
	lang.grid = "(int**, size_t, size_t)"
	lang.misfit = `driver_call\.c:\d+:\d+: error: (?:invalid use of void|passing 'void')`
	lang.flatGrid = `\bsolution\s*\([^()]*\]\s*\[`
	return lang
}

func cpp() *language {
	lang := native(source.CPlusPlus, []string{"g++", "clang++", "c++"}, "-std=gnu++20", "-std=gnu++17", "-std=gnu++14")
	lang.grid, lang.prelude = "vector<vector<int>>", []string{"-include", "vector"}
	lang.misfit = `driver_call\.cpp:\d+:\d+: error: (?:(?:could not|cannot) convert|invalid (?:initialization|use of void)|no matching function)`
	return lang
}

// native tries the standards in turn, since each rejects some code that another takes.
func native(l *source.Language, compilers []string, standards ...string) *language {
	return &language{
		Language: l, file: "solution" + l.Extensions[0], ownMemory: 16 << 20,
		missing: `fatal error: '?([\w./+-]+?)'?(?:: No such file| file not found)`,
		noise:   `In file included from .*driver_call|\s+from .*driver_call|\s+#\d+ .*(?:driver_call|libc|_start)`,
		build: func(ctx context.Context, p *Program) error {
			compiler, err := findTool(msg.T("GCC (on Windows, MinGW-w64) or Clang", "GCC(Windows에서는 MinGW-w64) 또는 Clang"), compilers...)
			if err != nil {
				return err
			}
			if p.edition.Function != nil && matches(p.lang.flatGrid, p.file.Code) {
				return p.cannotCall()
			}
			inputs, err := p.nativeInputs()
			if err != nil {
				return err
			}
			flags, err := p.nativeFlags()
			if err != nil {
				return err
			}
			p.command = func(mode) []string { return []string{p.path(executable("solution"))} }
			var fault error
			for _, standard := range standards {
				base := slices.Concat([]string{compiler, standard, "-w", "-DONLINE_JUDGE", "-iquote", p.home()}, flags)
				args := slices.Concat(base, inputs, linkFlags(p.spec.Stack))
				if err = p.compile(ctx, append(args, "-O2", "-o", executable("solution"))...); err == nil {
					p.trace = slices.Concat(args, []string{"-g", "-fsanitize=address", "-o", executable("traced")})
					return nil
				}
				// The newest standard that the compiler knows has the fewest complaints.
				if found, ok := errors.AsType[*solution.CompileError](err); ok && fault == nil {
					fault = p.ownFault(ctx, base, found)
				}
			}
			return cmp.Or(fault, err)
		},
	}
}

// ownFault compiles the file alone if the message speaks of the driver, as it
// does when a bracket is left open.
func (p *Program) ownFault(ctx context.Context, compiler []string, fault *solution.CompileError) error {
	if strings.Contains(fault.Output, "driver_call") {
		args := slices.Concat(compiler, p.lang.prelude, []string{"-fsyntax-only", p.lang.file})
		if own, ok := errors.AsType[*solution.CompileError](p.compile(ctx, args...)); ok {
			return own
		}
	}
	return fault
}

// nativeFlags make another compiler take what the judges' GCC takes.
func (p *Program) nativeFlags() ([]string, error) {
	if p.lang.Language == source.C { // errors since GCC 14 and Clang 16
		return []string{"-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion", "-Wno-incompatible-pointer-types"}, nil
	}
	// Only GCC's library has bits/stdc++.h. This one is found where there is no other.
	var all strings.Builder
	for header := range strings.FieldsSeq(`algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib
		cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set sstream stack
		string tuple unordered_map unordered_set utility vector`) {
		all.WriteString("#include <" + header + ">\n")
	}
	err := cmp.Or(os.MkdirAll(p.path("include/bits"), 0o700), p.write("include/bits/stdc++.h", all.String()))
	return []string{"-idirafter", "include"}, err
}

// nativeInputs writes the sources, and returns the arguments that compile them.
func (p *Program) nativeInputs() ([]string, error) {
	if err := p.write(p.lang.file, p.file.Text+"\n"); err != nil || p.edition.Function == nil {
		return []string{p.lang.file}, err
	}
	ext, owner := filepath.Ext(p.lang.file), ""
	if matches(`\b(?:class|struct)\s+Solution\b`, p.file.Code) && !matches(`(?m)^\w[^\n(]*[\s*&]solution\s*\(`, p.file.Code) {
		owner = "(new Solution())->"
	}
	caller := fmt.Sprintf("#define GRIDLOCK_GRIDS %d\n#define GRIDLOCK_OWNER %s\n%s", len(p.edition.Function.Params), owner, driver("driver_call"+ext))
	return []string{"driver_call" + ext, "driver" + ext}, cmp.Or(p.write("driver_call"+ext, caller), p.write("driver"+ext, driver("driver.c")))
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
