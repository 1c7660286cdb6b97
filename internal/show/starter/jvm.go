package starter

func java() dialect {
	grid := func(cell, line, read string) string {
		return cell + "[][] $NAME = new " + cell + `[$ROWS][$COLS];
for (int r = 0; r < $ROWS; r++) {
    ` + line + `;
    for (int c = 0; c < $COLS; c++) $NAME[r][c] = ` + read + `;
}`
	}
	const (
		split  = "words = new StringTokenizer(in.readLine())"
		method = `class Solution {
    public $TYPE $FUNCTION($PARAMS) {
        $PROMPT
        return $BLANK;
    }
}
`
	)
	return dialect{
		comment:  "// ",
		function: form{param: "int[][] $NAME", text: method},
		leetCode: form{param: "char[][] $NAME", text: method},
		program: `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        $READ

        $TYPE answer = $BLANK;
        $PROMPT
        System.out.println(answer);
    }
}
`,
		sizeLine:      "StringTokenizer " + split + ";",
		size:          "int $NAME = Integer.parseInt(words.nextToken());",
		joinedDigits:  grid("int", "String digits = in.readLine()", "digits.charAt(c) - '0'"),
		spacedNumbers: grid("int", split, "Integer.parseInt(words.nextToken())"),
		spacedWords:   grid("String", split, "words.nextToken()"),

		integer: answer{typeName: "int", blank: "0"},
		boolean: answer{typeName: "boolean", blank: "false"},
		words:   answer{typeName: "String", blank: `"?"`},
	}
}

func kotlin() dialect {
	grid := func(row string) string { return "val $NAME = Array($ROWS) { input.readLine().trim()." + row + " }" }
	const method = `class Solution {
    fun $FUNCTION($PARAMS): $TYPE {
        $PROMPT
        return $BLANK
    }
}
`
	return dialect{
		comment:  "// ",
		function: form{param: "$NAME: Array<IntArray>", text: method},
		leetCode: form{param: "$NAME: Array<CharArray>", text: method},
		program: `fun main() {
    val input = System.` + "`in`" + `.bufferedReader()
    $READ

    var answer = $BLANK
    $PROMPT
    println(answer)
}
`,
		sizeLine:      `val ($SIZES) = input.readLine().trim().split(" ").map { it.toInt() }`,
		joinedDigits:  grid("map { digit -> digit - '0' }.toIntArray()"),
		spacedNumbers: grid(`split(" ").map { word -> word.toInt() }.toIntArray()`),
		spacedWords:   grid(`split(" ")`),

		integer: answer{typeName: "Int", blank: "0"},
		boolean: answer{typeName: "Boolean", blank: "false"},
		words:   answer{typeName: "String", blank: `"?"`},
	}
}
