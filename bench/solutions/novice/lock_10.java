class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int pad = key.length;
        int total = lock.length + pad * 2;

        for (int dir = 0; dir < 4; dir++) {
            for (int x = 0; x <= total - pad; x++) {
                for (int y = 0; y <= total - pad; y++) {
                    int[][] map = new int[total][total];
                    for (int i = 0; i < lock.length; i++) {
                        for (int j = 0; j < lock.length; j++) {
                            map[i + pad][j + pad] = lock[i][j];
                        }
                    }
                    // 열쇠 꽂기
                    for (int i = 0; i < pad; i++) {
                        for (int j = 0; j < pad; j++) {
                            map[x + i][y + j] += key[i][j];
                        }
                    }
                    if (isOpen(map, pad, lock.length)) {
                        return true;
                    }
                }
            }
            key = rotate(key);
        }
        return false;
    }

    private boolean isOpen(int[][] map, int pad, int len) {
        for (int i = pad; i < pad + len; i++) {
            for (int j = pad; j < pad + len; j++) {
                if (map[i][j] == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private int[][] rotate(int[][] key) {
        int len = key.length;
        int[][] copy = new int[len][len];
        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                copy[i][j] = key[len - 1 - j][i];
            }
        }
        return copy;
    }
}
