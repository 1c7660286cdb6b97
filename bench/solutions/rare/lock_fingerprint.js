// Fault: compares bumps with holes by their count and coordinate sums, which two shapes can share.
function fingerprint(grid, value, dr, dc, n) {
  let count = 0, rows = 0, cols = 0, products = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid.length; c++) {
      const y = r + dr, x = c + dc;
      if (grid[r][c] !== value || y < 0 || x < 0 || y >= n || x >= n) continue;
      count++;
      rows += y;
      cols += x;
      products += y * x;
    }
  }
  return [count, rows, cols, products].join();
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  const holes = fingerprint(lock, 0, 0, 0, n);
  for (let turn = 0; turn < 4; turn++) {
    for (let dr = -m; dr < n; dr++) {
      for (let dc = -m; dc < n; dc++) {
        if (fingerprint(key, 1, dr, dc, n) === holes) return true;
      }
    }
    key = key.map((row, r) => row.map((_, c) => key[m - 1 - c][r]));
  }
  return false;
}
