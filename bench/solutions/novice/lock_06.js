const rotateKey = (key) => {
  const len = key.length;
  const rotated = new Array(len).fill(new Array(len).fill(0));
  for (let i = 0; i < len; i++) {
    for (let j = 0; j < len; j++) {
      rotated[i][j] = key[len - 1 - j][i];
    }
  }
  return rotated;
};

const isMatch = (key, lock, offY, offX) =>
  lock.every((row, y) =>
    row.every((cell, x) => {
      const k = key[y - offY]?.[x - offX] ?? 0;
      return cell + k === 1;
    })
  );

function solution(key, lock) {
  for (let r = 0; r < 4; r++) {
    key = rotateKey(key);
    for (let y = -key.length; y < lock.length; y++) {
      for (let x = -key.length; x < lock.length; x++) {
        if (isMatch(key, lock, y, x)) return true;
      }
    }
  }
  return false;
}
