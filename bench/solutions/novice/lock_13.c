#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

int k[20][20];
int t[20][20];

void turn(int m) {
    int i, j;
    for (i = 0; i < m; i++)
        for (j = 0; j < m; j++)
            t[j][m - 1 - i] = k[i][j];
    for (i = 0; i < m; i++)
        for (j = 0; j < m; i++)
            k[i][j] = t[i][j];
}

bool solution(int** key, size_t key_rows, size_t key_cols, int** lock, size_t lock_rows, size_t lock_cols) {
    int m = key_rows, n = lock_rows;
    int i, j, x, y, d;
    for (i = 0; i < m; i++)
        for (j = 0; j < m; j++)
            k[i][j] = key[i][j];

    for (d = 0; d < 4; d++) {
        for (x = -m; x < n; x++) {
            for (y = -m; y < n; y++) {
                int good = 0;
                for (i = 0; i < n; i++) {
                    for (j = 0; j < n; j++) {
                        int sum = lock[i][j];
                        if (i >= x && i < x + m && j >= y && j < y + m)
                            sum += k[i - x][j - y];
                        if (sum == 1) good++;
                    }
                }
                if (good == n * n) return true;
            }
        }
        turn(m);
    }
    return false;
}
