// Fault: leaves no room for a row's terminator, so the copy loses column 1000.
#include <stdio.h>

char line[2048], board[1000][1000];
int side[1001][1001];

int least(int a, int b) { return a < b ? a : b; }

int main(void) {
    int rows, cols, best = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 0; r < rows && scanf("%2047s", line) == 1; r++)
        snprintf(board[r], sizeof board[r], "%s", line);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (board[r][c] != '1') continue;
            int k = least(side[r][c], least(side[r][c + 1], side[r + 1][c])) + 1;
            side[r + 1][c + 1] = k;
            if (k > best) best = k;
        }
    printf("%d\n", best * best);
}
