// BFS로 열쇠를 상하좌우 이동 + 회전
function move(k, dy, dx) {
  return k.map((row, y) => row.map((_, x) => (k[y - dy] && k[y - dy][x - dx]) || 0))
}
function spin(k) {
  return k.map((row, y) => row.map((_, x) => k[k.length - 1 - x][y]))
}
function fit(k, lock) {
  for (let y = 0; y < k.length; y++)
    for (let x = 0; x < k.length; x++)
      if (k[y][x] === lock[y][x]) return false
  return true
}
function solution(key, lock) {
  const queue = [[key, 0]]
  const seen = new Set()
  while (queue.length) {
    const [cur, depth] = queue.shift()
    if (fit(cur, lock)) return true
    if (depth === 5) continue
    for (const next of [spin(cur), move(cur, 1, 0), move(cur, -1, 0), move(cur, 0, 1), move(cur, 0, -1)]) {
      if (seen.has(next.join())) continue
      seen.add(next.join())
      queue.push([next, depth + 1])
    }
  }
  return false
}
