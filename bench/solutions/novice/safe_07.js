const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let lines = [];
rl.on("line", function (line) {
    lines.push(line.trim());
}).on("close", function () {
    let n = parseInt(lines.shift());
    let step = { U: -n, D: n, L: -1, R: 1 };
    let graph = lines.join(" ").trim().split(" ").map((s, idx) => idx + parseInt(s) * step[s[s.length - 1]]);

    let target = new Array(n * n).fill(false);
    for (let g of graph) target[g] = true;

    let start = target.indexOf(false);
    let visited = new Array(n * n).fill(false);
    let count = 0;
    for (let p = Math.max(start, 0); !visited[p]; p = graph[p]) {
        visited[p] = true;
        count++;
    }

    if (count < n * n) {
        console.log("TOO SAFE");
    } else if (start < 0) {
        console.log("THIEF LOVE IT!");
    } else {
        let row = start / n + 1;
        let col = start % n + 1;
        console.log(row + " " + col);
    }
    process.exit();
});
