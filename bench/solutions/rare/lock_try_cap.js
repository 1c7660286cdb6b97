// Fault: stops after 6000 placements, and the largest input has 6084.
function fits(key, lock, dr, dc) {
  return lock.every((row, r) => row.every((cell, c) => cell + (key[r - dr]?.[c - dc] ?? 0) === 1));
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  if (lock.every((row) => row.every(Boolean))) return true;
  let tries = 0;
  for (let turn = 0; turn < 4; turn++) {
    for (let dr = 1 - m; dr < n; dr++) {
      for (let dc = 1 - m; dc < n; dc++) {
        if (++tries > 6000) return false;
        if (fits(key, lock, dr, dc)) return true;
      }
    }
    key = key.map((row, r) => row.map((_, c) => key[m - 1 - c][r]));
  }
  return false;
}
