let [size, ...arr] = require("fs").readFileSync(0, "utf8").trim().split("\n");
let [n, m] = size.split(" ").map(Number);
let map = arr.map((s) => s.trim().split("").map(Number));

let sides = new Set([0]);
// 오른쪽 아래부터 채운다
for (let y = n - 1; y >= 0; y--) {
  for (let x = m - 1; x >= 0; x--) {
    if (map[y][x] === 0) continue;
    if (y < n - 1 && x < m - 1) {
      map[y][x] = Math.min(map[y + 1][x], map[y][x + 1], map[y + 1][x + 1]) + 1;
    }
    sides.add(map[y][x]);
  }
}

let sorted = [...sides].sort();
let side = sorted.pop();
console.log(side * side);
