// Fault: has room for 19 * 19 bumps and drops the rest of a nearly full 20 by 20 key.
#include <stdbool.h>
#include <stddef.h>
#define ROOM (19 * 19)

bool solution(int** key, size_t key_rows, size_t key_cols, int** lock, size_t lock_rows, size_t lock_cols) {
    int m = key_rows, n = lock_rows, ys[ROOM], xs[ROOM], teeth = 0, holes = 0;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < m; c++)
            if (key[r][c] && teeth < ROOM) ys[teeth] = r, xs[teeth++] = c;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) holes += !lock[r][c];
    for (int turn = 0; turn < 4; turn++) {
        for (int dr = -m; dr < n; dr++)
            for (int dc = -m; dc < n; dc++) {
                int filled = 0, hit = 0;
                for (int i = 0; i < teeth && !hit; i++) {
                    int y = ys[i] + dr, x = xs[i] + dc;
                    if (y < 0 || x < 0 || y >= n || x >= n) continue;
                    hit = lock[y][x];
                    filled++;
                }
                if (!hit && filled == holes) return true;
            }
        for (int i = 0; i < teeth; i++) {
            int y = ys[i];
            ys[i] = xs[i];
            xs[i] = m - 1 - y;
        }
    }
    return false;
}
