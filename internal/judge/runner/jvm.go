package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

// Java and Kotlin share a driver, which finds the solution by reflection.

func jvm(l *source.Language) *language {
	usualStack := int64(1 << 20)
	if runtime.GOARCH == "arm64" {
		usualStack = 2 << 20
	}
	return &language{
		Language:   l,
		file:       "GridlockSource" + l.Extensions[0],
		sampler:    sampleJVM,
		ownMemory:  256 << 20,
		usualStack: usualStack,
		misfit:     `NoSuchMethodException: gridlock: no solution takes grids`,
		noise:      `\s+at (?:gridlock\.GridlockDriver|java\.base/(?:jdk\.internal\.reflect|java\.lang\.reflect|java\.lang\.Thread))|Picked up JAVA|Note: `,
	}
}

func java() *language {
	l := jvm(source.Java)
	l.build = buildJava
	l.variants, l.batchSize = javaVariants, 250
	l.toolchain = msg.T("a JDK (adoptium.net)", "자바 개발 키트 JDK(adoptium.net)")
	l.right = knownRight{
		program:  "class Main { public static void main(String[] args) throws Exception { System.out.println((char) System.in.read()); } }",
		function: "class Solution { int NAME(PARAMS) { return 7; } }",
		param:    "int[][] g#",
	}
	l.runtimes = []string{"java"}
	l.missingImport = `error: package ((?:[^j\s]|j[^a]|javafx)\S*) does not exist\s+import\b`
	l.gridTypes = "CELL[][], Integer[][], List<List<Integer>>"
	l.character = "char"
	return l
}

func kotlin() *language {
	l := jvm(source.Kotlin)
	l.build = buildKotlin
	l.variants, l.batchSize = kotlinVariants, 150
	l.toolchain = msg.T("the Kotlin compiler (kotlinlang.org) and a JDK (adoptium.net)", "Kotlin 컴파일러(kotlinlang.org)와 JDK(adoptium.net)")
	l.right = knownRight{program: "fun main() = println(readLine())", function: "fun NAME(PARAMS) = 7", param: "g#: Array<IntArray>"}
	l.runtimes = []string{"kotlin"}
	l.missingImport = `(?i)unresolved reference.*\nimport ((?:org|com|kotlinx)\.\S+)`
	l.gridTypes = "Array<IntArray>, Array<CharArray> (LeetCode), Array<Array<Int>>, List<List<Int>>"
	return l
}

func buildJava(ctx context.Context, p *Program) error {
	if err := p.write(p.lang.file, withoutPublicClass(p.asSubmitted(p.file))); err != nil {
		return err
	}
	// Java's IO.readln keeps the first input that it sees for good.
	p.shareable = jvmKeepsNoState(p.file.Code) && !matches(`\b(?:readln|console)\b`, p.file.Code)
	return p.buildDriver(ctx, "classes", p.lang.file)
}

// withoutPublicClass is needed because a public class must be named after its file.
func withoutPublicClass(f *source.File) string {
	text := []byte(f.Text)
	public := regexp.MustCompile(`\bpublic(?:\s+(?:final|abstract|strictfp))*\s+(?:class|interface|enum|record)\b`)
	top, _ := outline(f.Code)
	for _, at := range public.FindAllStringIndex(top, -1) {
		copy(text[at[0]:], source.Blank("public"))
	}
	return string(text)
}

func buildKotlin(ctx context.Context, p *Program) error {
	kotlinc, err := p.findTool("kotlinc", "kotlinc-jvm")
	if err != nil {
		return err
	}
	if err := cmp.Or(p.write(p.lang.file, p.asSubmitted(p.file).Text), p.buildDriver(ctx, "solution.jar")); err != nil {
		return err
	}
	p.shareable = jvmKeepsNoState(p.file.Code)
	p.compiler = []string{kotlinc, "-nowarn"}
	return p.runKotlinc(ctx, p.path(p.lang.file), "-include-runtime", "-no-reflect", "-d", p.path("solution.jar"))
}

func (p *Program) runKotlinc(ctx context.Context, args ...string) error {
	tool := *p
	// The launcher splits JAVA_OPTS at spaces, which a folder's name may have.
	tool.env = []string{"JAVA_OPTS=-Xmx1g -XX:-UsePerfData -XX:TieredStopAtLevel=1", `JAVA_TOOL_OPTIONS="-Djava.io.tmpdir=` + p.dir + `"`}
	return tool.compile(ctx, p.home(), slices.Concat(p.compiler, args)...)
}

// jvmKeepsNoState reports whether all that the code can change lies in its own
// classes, which the driver loads anew for each case.
func jvmKeepsNoState(code string) bool {
	return !matches(`\b(?:Thread|thread|Executors|File\w*|exit|exitProcess|\w*Propert\w+|setIn|setOut)\b`, code)
}

// findJDK returns javac, and the java that belongs to it. The java on PATH may be
// too old to read what that javac writes.
func (p *Program) findJDK(ctx context.Context) (javac, java string, err error) {
	if javac, err = p.findTool("javac"); err != nil {
		return "", "", err
	}
	jdk := filepath.Dir(filepath.Dir(realPath(javac)))
	if !exists(filepath.Join(jdk, "lib", "modules")) { // a shim or a launcher, or Java 8
		jdk, err = p.askPath(ctx, "java.home = ", javac, "-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version")
	}
	if own := filepath.Join(jdk, "bin", executable("javac")); exists(own) {
		javac = own
	}
	return javac, filepath.Join(jdk, "bin", executable("java")), err
}

// buildDriver compiles the driver with any Java sources, to run the given classes.
func (p *Program) buildDriver(ctx context.Context, classes string, sources ...string) error {
	javac, java, err := p.findJDK(ctx)
	if err != nil {
		return err
	}
	if err := p.write("GridlockDriver.java", driver("GridlockDriver.java")); err != nil {
		return err
	}
	if err := os.Mkdir(p.path("classes"), 0o700); err != nil {
		return cannotWrite(err)
	}
	p.command = func(how launch) []string { return p.javaCommand(java, classes, how) }
	return p.compile(ctx, p.dir, append([]string{
		javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
		"-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
		"-encoding", "UTF-8", "-nowarn", "-g", "-cp", "classes", "-d", "classes", "GridlockDriver.java",
	}, sources...)...)
}

func (p *Program) javaCommand(java, classes string, how launch) []string {
	stack := p.spec.Stack
	if how.usualStack {
		stack = 0 // the JVM's default, which its main thread has too
	}
	machine := []string{
		java, fmt.Sprintf("-Xmx%dm", max(p.spec.Memory>>20, 8)), "-Xms8m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"-XX:+IgnoreUnrecognizedVMOptions", // Java 8 lacks the next two
		"-Xlog:disable",                    // the JVM's own warnings would go to standard output
		"-XX:StackReservedPages=0",         // or else an overflow of a large stack takes gigabytes to report
		"-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		"-cp", joinPaths([]string{p.path("classes"), p.path(classes)}),
	}
	if how.driver == jvmVariants {
		machine = append(machine, "-Dgridlock.variants=true")
	}
	program := []string{"gridlock.GridlockDriver", string(how.mode), p.path(classes), p.functionName(), fmt.Sprint(stack)}
	return slices.Concat(machine, p.judgeFlags("-D", "=true"), program)
}
