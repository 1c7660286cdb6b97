// Fault: keeps a padded row in an int, so lock columns past bit 31 are never compared.
class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int inside = ((1 << n) - 1) << (m - 1);
        int[] holes = new int[n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) holes[r] |= (1 - lock[r][c]) << c << (m - 1);
        for (int turn = 0; turn < 4; turn++) {
            int[][] turned = new int[m][m];
            int[] teeth = new int[m];
            for (int r = 0; r < m; r++)
                for (int c = 0; c < m; c++) {
                    turned[r][c] = key[m - 1 - c][r];
                    teeth[r] |= turned[r][c] << c;
                }
            key = turned;
            for (int dr = -m; dr < n; dr++)
                for (int shift = 0; shift < m + n - 1; shift++) {
                    boolean fits = true;
                    for (int r = 0; r < n && fits; r++) {
                        long row = r >= dr && r - dr < m ? teeth[r - dr] : 0;
                        fits = ((int) (row << shift) & inside) == holes[r];
                    }
                    if (fits) return true;
                }
        }
        return false;
    }
}
