// Fault: keeps sides in clamped bytes, which stop at 255.
function solution(board) {
  const cols = board[0].length;
  let above = new Uint8ClampedArray(cols + 1), best = 0;
  for (const row of board) {
    const here = new Uint8ClampedArray(cols + 1);
    for (let c = 0; c < cols; c++) {
      if (row[c]) here[c + 1] = Math.min(above[c], above[c + 1], here[c]) + 1;
      best = Math.max(best, here[c + 1]);
    }
    above = here;
  }
  return best * best;
}
