package source

import (
	"strings"
	"testing"
)

func TestUnitTestsAreLeftOut(t *testing.T) {
	const head = "import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\n@DisplayName(\"a {b}\")\nclass SumTest {\n"
	const tests = "  @Test\n  @DisplayName(\"}\")\n  void adds() throws Exception { assertEquals(3, solution(new int[] {1, 2})); }\n"
	const kept = "  int[] spare = {1};\n  int solution(int[] a) { return a[0] + a[1]; }\n"
	f, _ := New("a.java", []byte(head+tests+kept+tests+"}\n"))
	got := f.WithoutTests("solution").Text
	if want := strings.Fields("class SumTest {" + kept + "}"); strings.Join(strings.Fields(got), " ") != strings.Join(want, " ") || strings.Count(got, "\n") != strings.Count(f.Text, "\n") {
		t.Errorf("got\n%s", got)
	}
	needs, _ := New("a.java", []byte(head+"  int solution(int[] a) { assertTrue(true); return 1; }\n}\n"))
	if needs.WithoutTests("solution") != needs {
		t.Error("a function that needs the library has lost it")
	}
}
