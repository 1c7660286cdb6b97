const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const N = Number(input[0]);
const next = [];
const inCount = Array(N * N).fill(0);

for (let i = 0; i < N; i++) {
  const line = input[i + 1].trim().split(' ');
  for (let j = 0; j < N; j++) {
    const dist = line[j].slice(0, -1);
    const dir = line[j].slice(-1);
    let r = i;
    let c = j;
    if (dir === 'U') r -= dist;
    else if (dir === 'D') r += dist;
    else if (dir === 'L') c -= dist;
    else c += dist;
    next.push(r * N + c);
    inCount[r * N + c]++;
  }
}

const first = inCount.indexOf(0);
const pressed = new Set();
let cur = first === -1 ? 0 : first;
while (!pressed.has(cur)) {
  pressed.add(cur);
  cur = next[cur];
}

if (pressed.size !== N * N) console.log('TOO SAFE');
else if (first === -1) console.log('THIEF LOVE IT!');
else console.log(`${Math.floor(first / N) + 1} ${(first % N) + 1}`);
