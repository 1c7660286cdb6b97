package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/gridlock/gridlock/internal/judge/source"
	"github.com/gridlock/gridlock/internal/msg"
)

// Java and Kotlin share a driver, which finds the solution by reflection.

func jvm(l *source.Language, build func(context.Context, *Program) error) *language {
	return &language{
		Language: l, file: "GridlockSource" + l.Extensions[0],
		ownMemory: 256 << 20,
		noise:     `\s+at (?:gridlock\.GridlockDriver|java\.base/(?:jdk\.internal\.reflect|java\.lang\.reflect|java\.lang\.Thread))|Picked up _?JAVA|Note: `,
		misfit:    `NoSuchMethodException: gridlock: no solution takes grids`,
		build:     build,
	}
}

func java() *language {
	lang := jvm(source.Java, buildJava)
	lang.programs = []string{"java"}
	lang.grid = "int[][], Integer[][], List<List<Integer>>"
	lang.missing = `error: package ((?:[^j\s]|j[^a]|javafx)\S*) does not exist\s+import\b`
	return lang
}

func kotlin() *language {
	lang := jvm(source.Kotlin, buildKotlin)
	lang.programs = []string{"kotlin"}
	lang.grid = "Array<IntArray>, Array<Array<Int>>, List<List<Int>>"
	lang.missing = `(?i)unresolved reference.*\nimport ((?:org|com|kotlinx)\.\S+)`
	return lang
}

func buildJava(ctx context.Context, p *Program) error {
	// A public class would have to be named after the file.
	text := []byte(p.file.Text)
	public := regexp.MustCompile(`\bpublic(?:\s+(?:final|abstract|strictfp))*\s+(?:class|interface|enum|record)\b|[{}]`)
	depth := 0
	for _, at := range public.FindAllStringIndex(p.file.Code, -1) {
		switch {
		case p.file.Code[at[0]] == '{':
			depth++
		case p.file.Code[at[0]] == '}':
			depth--
		case depth == 0:
			copy(text[at[0]:], source.Blank("public"))
		}
	}
	if err := p.write(p.lang.file, string(text)); err != nil {
		return err
	}
	return p.buildDriver(ctx, "classes", p.lang.file)
}

func buildKotlin(ctx context.Context, p *Program) error {
	kotlinc, err := findTool(msg.T("the Kotlin compiler (kotlinlang.org)", "Kotlin 컴파일러(kotlinlang.org)"), "kotlinc", "kotlinc-jvm")
	if err == nil {
		err = cmp.Or(p.write(p.lang.file, p.file.Text), p.buildDriver(ctx, "solution.jar"))
	}
	if err != nil {
		return err
	}
	p.env = []string{"JAVA_OPTS=-Xmx1g -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=."}
	return p.compile(ctx, kotlinc, p.lang.file, "-nowarn", "-include-runtime", "-no-reflect", "-d", "solution.jar")
}

// buildDriver compiles the driver with any Java sources, to run the given classes.
func (p *Program) buildDriver(ctx context.Context, classes string, sources ...string) error {
	jdk := msg.T("a JDK (adoptium.net)", "자바 개발 키트 JDK(adoptium.net)")
	javac, err := findTool(jdk, "javac")
	if err != nil {
		return err
	}
	// The java beside javac can read what that writes; the first on PATH may be older.
	runtime, err := findTool(jdk, filepath.Join(filepath.Dir(javac), "java"), "java")
	if err == nil {
		err = cmp.Or(p.write("GridlockDriver.java", driver("GridlockDriver.java")), os.Mkdir(p.path("classes"), 0o700))
	}
	if err != nil {
		return err
	}
	p.command = func(m mode) []string {
		return []string{
			runtime, fmt.Sprintf("-Xmx%dm", max(p.spec.Memory>>20, 8)), "-Xms8m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
			"-XX:+IgnoreUnrecognizedVMOptions", // Java 8 lacks the next two
			"-Xlog:disable",                    // the JVM's own warnings would go to standard output
			"-XX:StackReservedPages=0",         // or else an overflow of a large stack takes gigabytes to report
			"-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=true",
			"-cp", p.path("classes") + string(os.PathListSeparator) + p.path(classes),
			"gridlock.GridlockDriver", string(m), p.path(classes), strconv.FormatInt(p.spec.Stack, 10),
		}
	}
	p.batches = !matches(`\b(?:Thread|thread|Executors|File\w*|exit|exitProcess|\w*Propert\w+|setIn|setOut)\b`, p.file.Code)
	return p.compile(ctx, append([]string{
		javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
		"-encoding", "UTF-8", "-nowarn", "-g", "-cp", "classes", "-d", "classes", "GridlockDriver.java",
	}, sources...)...)
}
