package starter

func cPlusPlus() dialect {
	grid := func(cell, read string) string {
		return "vector<vector<" + cell + ">> $NAME($ROWS, vector<" + cell + `>($COLS));
for (auto& row : $NAME) {
    for (auto& cell : row) ` + read + `;
}`
	}
	return dialect{
		comment: "// ",
		function: form{param: "vector<vector<int>> $NAME", text: `#include <vector>
using namespace std;

$TYPE $FUNCTION($PARAMS) {
    $PROMPT
    return $BLANK;
}
`},
		leetCode: form{param: "vector<vector<char>>& $NAME", text: `#include <vector>
using namespace std;

class Solution {
public:
    $TYPE $FUNCTION($PARAMS) {
        $PROMPT
        return $BLANK;
    }
};
`},
		program: `#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    $READ

    $TYPE answer = $BLANK;
    $PROMPT
    cout << boolalpha << answer << '\n';
}
`,
		sizeLine:      "int $SIZES;",
		size:          "cin >> $NAME;",
		joinedDigits:  grid("int", "cell = (cin >> ws).get() - '0'"),
		spacedNumbers: grid("int", "cin >> cell"),
		spacedWords:   grid("string", "cin >> cell"),

		integer: answer{typeName: "int", blank: "0"},
		boolean: answer{typeName: "bool", blank: "false"},
		words:   answer{typeName: "string", blank: `"?"`},
	}
}

func plainC() dialect {
	grid := func(cell, read string) string {
		return cell + "** $NAME = malloc($ROWS * sizeof(" + cell + `*));
for (int r = 0; r < $ROWS; r++) {
    $NAME[r] = malloc($COLS * sizeof(` + cell + `));
    for (int c = 0; c < $COLS; c++) ` + read + `;
}`
	}
	const function = `#include <stdbool.h>
#include <stdlib.h>

$TYPE $FUNCTION($PARAMS) {
    $PROMPT
    return $BLANK;
}
`
	return dialect{
		comment:  "// ",
		function: form{param: "int** $NAME, size_t $NAME_rows, size_t $NAME_cols", text: function},
		leetCode: form{param: "char** $NAME, int $NAMESize, int* $NAMEColSize", text: function},
		program: `#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    $READ

    $TYPE answer = $BLANK;
    $PROMPT
    $PRINT;
    return 0;
}
`,
		sizeLine:      "int $SIZES;",
		size:          `scanf("%d", &$NAME);`,
		joinedDigits:  grid("int", `scanf("%1d", &$NAME[r][c])`),
		spacedNumbers: grid("int", `scanf("%d", &$NAME[r][c])`),
		spacedWords:   "typedef char Word[8];\n" + grid("Word", `scanf("%7s", $NAME[r][c])`),

		integer: answer{"int", "0", `printf("%d\n", answer)`},
		boolean: answer{"bool", "false", `puts(answer ? "true" : "false")`},
		words:   answer{"const char*", `"?"`, "puts(answer)"},
	}
}

func golang() dialect {
	grid := func(cell, readRow string) string {
		return "$NAME := make([][]" + cell + `, $ROWS)
for r := range $NAME {
	$NAME[r] = make([]` + cell + `, $COLS)
	` + readRow + `
}`
	}
	// The judges add the package line themselves.
	const function = `func $FUNCTION($PARAMS) $TYPE {
	$PROMPT
	return $BLANK
}
`
	const eachCell = `for c := range $NAME[r] {
		fmt.Fscan(in, &$NAME[r][c])
	}`
	return dialect{
		comment:  "// ",
		function: form{param: "$NAME [][]int", text: function},
		leetCode: form{param: "$NAME [][]byte", text: function},
		program: `package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	$READ

	answer := $BLANK
	$PROMPT
	fmt.Println(answer)
}
`,
		sizeLine: "var $SIZES int",
		size:     "fmt.Fscan(in, &$NAME)",
		joinedDigits: grid("int", `var digits string
	fmt.Fscan(in, &digits)
	for c, digit := range digits {
		$NAME[r][c] = int(digit - '0')
	}`),
		spacedNumbers: grid("int", eachCell),
		spacedWords:   grid("string", eachCell),

		integer: answer{typeName: "int", blank: "0"},
		boolean: answer{typeName: "bool", blank: "false"},
		words:   answer{typeName: "string", blank: `"?"`},
	}
}
