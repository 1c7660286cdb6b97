// Fault: finds the row by multiplying with 1 / n, which rounds down in column 1 for a few n, such as 49.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words[0]), total = n * n, perRow = 1 / n;
const step = { U: -n, D: n, L: -1, R: 1 };
const target = new Int32Array(total), named = new Uint8Array(total), seen = new Uint8Array(total);
for (let i = 0; i < total; i++) {
  const button = words[i + 1];
  target[i] = i + parseInt(button, 10) * step[button[button.length - 1]];
  named[target[i]] = 1;
}
const source = named.indexOf(0);
for (let at = Math.max(source, 0); !seen[at]; at = target[at]) seen[at] = 1;
if (seen.includes(0)) console.log("TOO SAFE");
else if (source < 0) console.log("THIEF LOVE IT!");
else console.log(`${Math.floor(source * perRow) + 1} ${(source % n) + 1}`);
