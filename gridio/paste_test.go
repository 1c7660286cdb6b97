package gridio

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlock/gridlock/grid"
)

// A layout says how a language writes a grid.
type layout struct{ open, rowOpen, sep, rowClose, rowSep, close string }

// layouts holds the letters that testdata/pastes.txt explains.
var layouts = map[string]layout{
	"A": {"[", "[", ", ", "]", ", ", "]"},
	"M": {"[\n    ", "[", ", ", "]", ",\n    ", ",\n]"},
	"N": {"[", "[", " ", "]", "\n ", "]"},
	"C": {"{", "{", ", ", "}", ", ", "}"},
	"P": {"(", "(", ", ", ")", ", ", ")"},
	"T": {"arrayOf(", "intArrayOf(", ", ", ")", ", ", ")"},
	"V": {"vec![", "vec![", ", ", "]", ", ", "]"},
	"Q": {"[", `["`, `", "`, `"]`, ", ", "]"},
	"W": {"[", `"`, "", `"`, ", ", "]"},
	"D": {"", "[", ", ", "]", "\n", ""},
	"R": {"", "", "", "", "\n", ""},
	"S": {"", "", " ", "", "\n", ""},
}

// write spells a grid that is given with "/" between its rows.
func (l layout) write(cells string) string {
	var rows []string
	for row := range strings.SplitSeq(cells, "/") {
		rows = append(rows, l.rowOpen+strings.Join(strings.Split(row, ""), l.sep)+l.rowClose)
	}
	return l.open + strings.Join(rows, l.rowSep) + l.close
}

type paste struct {
	goal       goal
	text, want string // want is "" for a refusal
}

func pastes(t testing.TB) (all []paste) {
	data, err := os.ReadFile("testdata/pastes.txt")
	if err != nil {
		t.Fatal(err)
	}
	const board, key, lock = "011/110", "10/00", "011/111/111"
	pairs := []string{"⏎", "\n", "⇥", "\t"}
	for letter, l := range layouts {
		pairs = append(pairs, "$"+letter, l.write(board), "§"+letter, l.write(key), "£"+letter, l.write(lock))
	}
	sections := map[string]paste{
		"% a board":          {goal: oneBoard, want: board},
		"% no board":         {goal: oneBoard},
		"% a key and a lock": {goal: keyAndLock, want: key + " + " + lock},
		"% no key and lock":  {goal: keyAndLock},
		"% a safe":           {goal: oneSafe, want: "1R1D/0U1L"},
	}
	var section paste
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, "\r\n")
		if strings.HasPrefix(line, "%") {
			section = sections[line]
		} else if line != "" {
			section.text = strings.NewReplacer(pairs...).Replace(line)
			all = append(all, section)
		}
	}
	return all
}

func namesItsLine(err error) bool {
	fault, ok := errors.AsType[*grid.InputError](err)
	return ok && fault.Line > 0
}

func TestPastes(t *testing.T) {
	for _, p := range pastes(t) {
		for _, text := range []string{p.text, strings.ReplaceAll(p.text, "\n", "\r\n") + "\r\n"} {
			got, err := read(p.goal, strings.NewReader(text), Options{})
			if got != p.want || err != nil && !namesItsLine(err) {
				t.Errorf("%q: got %q, %v; want %q", text, got, err, p.want)
			}
		}
	}
}

// Wrappers for the property tests, with @ for what they wrap.
var (
	sameCells  = []string{"np.array(@)", "np.array(@, dtype=int)", "torch.tensor(@)", "copy.deepcopy(@)", "(@)", "np.asarray(\n@\n).tolist()"}
	otherCells = []string{
		"1 - @", "~@", "-np.array(@)", "not @", "@ == 0", "@ * 3", "2*@", "@ ^ 1", "@ | 1", "@ < 1", "np.array(@) // 2", "@.T", "@[::-1]", "@[1:]", "@[0]",
		"@.reverse()", "@.map(f)", "map(f, @)", "zip(*@)", "np.triu(@)", "rotate(@)", "flip_board(@)", "lock_rotate(@)", "[r[1:] for r in @]", "@ if x else y", "[*@, [0, 1]]",
	}
	labels = []string{
		"", "Input: ", "Sample Input: ", "Sample Input 2: ", "예제 입력: ", "**Input:** ", "[Input] ", "입력값 〉\t", "Case #3: ", "my data = ",
		"Kim: ", "[Kim] [3:21 PM] ", "> ", "Input ", "approx ", "Input\n", "# a title\n", "first row → ",
	}
	statements = []string{"@", "x = @", "print(@)", "isLockOpen = @", "lock_result = @;", "assert @", "@  # done", "```python\n@\n```", ">>> @"}
)

func drawGrid(t *rapid.T) string {
	cols := rapid.IntRange(2, 5).Draw(t, "cols")
	row := rapid.StringOfN(rapid.RuneFrom([]rune("01")), cols, cols, -1)
	return strings.Join(rapid.SliceOfN(row, 2, 4).Draw(t, "rows"), "/")
}

func pick(t *rapid.T, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "") }

func wrap(t *rapid.T, text string, wrappers ...string) string {
	return strings.Replace(pick(t, wrappers...), "@", text, 1)
}

// drawArray writes a grid inside a few wrappers, and reports whether one changes it.
func drawArray(t *rapid.T, cells string) (text string, changed bool) {
	text = layouts[pick(t, "A", "M", "N", "C", "Q", "W", "V")].write(cells)
	for _, w := range rapid.SliceOfN(rapid.SampledFrom(slices.Concat(sameCells, sameCells, sameCells, sameCells, otherCells)), 0, 3).Draw(t, "wrappers") {
		text, changed = wrap(t, text, w), changed || slices.Contains(otherCells, w)
	}
	return text, changed
}

// checkPaste wants an error for changed cells, and for others the grids.
func checkPaste(t *rapid.T, g goal, text, want string, changed bool) {
	got, err := read(g, strings.NewReader(text), Options{})
	if changed && !namesItsLine(err) || !changed && got != want {
		t.Fatalf("%q: got %q, %v", text, got, err)
	}
}

func TestAWrappedBoardIsReadOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := drawGrid(t)
		text, changed := drawArray(t, board)
		text = wrap(t, text, "@", "solution(@)", "Solution().maximalSquare(@)", "solve(board=@)")
		checkPaste(t, oneBoard, wrap(t, text, statements...), board, changed)
	})
}

func TestAWrappedKeyAndLockKeepTheirOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key, lock := drawGrid(t), drawGrid(t)
		k, keyChanged := drawArray(t, key)
		l, lockChanged := drawArray(t, lock)
		var text string
		if rapid.Bool().Draw(t, "named") {
			lines := []string{pick(t, "key", "myKey", "mykey", "열쇠") + " = " + k, pick(t, "lock", "LOCK_1", "mylock", "자물쇠") + " = " + l}
			text = strings.Join(rapid.Permutation(lines).Draw(t, "lines"), pick(t, "\n", "; ", ", "))
		} else {
			function := pick(t, "solution", "open_lock", "Lock.solve", "lock", "keyFits", "unlock")
			text = wrap(t, function+"("+k+pick(t, ", ", ",\n")+l+")", statements...)
		}
		checkPaste(t, keyAndLock, text, key+" + "+lock, keyChanged || lockChanged)
	})
}

func TestALabelNeverCostsARow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := drawGrid(t)
		text := pick(t, labels...) + layouts[pick(t, "R", "S", "D", "A", "M")].write(board) + pick(t, "", "\n", "\nOutput: 4")
		if got, err := read(oneBoard, strings.NewReader(text), Options{}); got != board && !namesItsLine(err) {
			t.Fatalf("%q: got %q, %v", text, got, err)
		}
	})
}
