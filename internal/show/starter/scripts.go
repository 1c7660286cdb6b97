package starter

func python() dialect {
	return dialect{
		comment: "# ",
		// typing's List also runs on the Python of older judges.
		function: form{param: "$NAME: List[List[int]]", text: `from typing import List


def $FUNCTION($PARAMS) -> $TYPE:
    $PROMPT
    return $BLANK
`},
		leetCode: form{param: "$NAME: List[List[str]]", text: `from typing import List


class Solution:
    def $FUNCTION(self, $PARAMS) -> $TYPE:
        $PROMPT
        return $BLANK
`},
		program: `def main() -> None:
    $READ

    answer = $BLANK
    $PROMPT
    print($PRINT)


main()
`,
		sizeLine:      "[$SIZES] = map(int, input().split())",
		joinedDigits:  "$NAME = [list(map(int, input().strip())) for _ in range($ROWS)]",
		spacedNumbers: "$NAME = [list(map(int, input().split())) for _ in range($ROWS)]",
		spacedWords:   "$NAME = [input().split() for _ in range($ROWS)]",

		integer: answer{"int", "0", "answer"},
		boolean: answer{"bool", "False", `"true" if answer else "false"`},
		words:   answer{"str", `"?"`, "answer"},
	}
}

func javaScript() dialect { return node(`const fs = require("fs");`) }

func javaScriptModule() dialect { return node(`import fs from "fs";`) }

func node(importFS string) dialect {
	grid := func(row string) string { return "const $NAME = Array.from({ length: $ROWS }, () => " + row + ");" }
	return dialect{
		comment: "// ",
		function: form{param: "$NAME", text: `function $FUNCTION($PARAMS) {
  $PROMPT
  return $BLANK;
}
`},
		leetCode: form{param: "$NAME", text: `var $FUNCTION = function ($PARAMS) {
  $PROMPT
  return $BLANK;
};
`},
		program: importFS + `

const lines = fs.readFileSync(0, "utf8").split("\n");
let linesRead = 0;
const nextLine = () => lines[linesRead++].trim();

$READ

let answer = $BLANK;
$PROMPT
console.log(String(answer));
`,
		sizeLine:      `const [$SIZES] = nextLine().split(" ").map(Number);`,
		joinedDigits:  grid(`nextLine().split("").map(Number)`),
		spacedNumbers: grid(`nextLine().split(" ").map(Number)`),
		spacedWords:   grid(`nextLine().split(" ")`),

		integer: answer{blank: "0"},
		boolean: answer{blank: "false"},
		words:   answer{blank: `"?"`},
	}
}
