#include <stdio.h>

int nr[1005][1005], nc[1005][1005];
char used[1005][1005], seen[1005][1005];

int main(void) {
    int n, i, j, d, r, c, t;
    int sr = 1, sc = 1, found = 0;
    int count = 1;
    char dir;

    scanf("%d", &n);
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++) {
            scanf("%d%c", &d, &dir);
            nr[i][j] = i + (dir == 'D' ? d : dir == 'U' ? -d : 0);
            nc[i][j] = j + (dir == 'R' ? d : dir == 'L' ? -d : 0);
            used[nr[i][j]][nc[i][j]] = 1;
        }
    }
    for (i = 1; i <= n; i++) {
        for (j = 1; j <= n; j++) {
            if (!used[i][j]) { sr = i; sc = j; found = 1; }
        }
    }

    /* 따라가면서 누르기 */
    r = sr; c = sc;
    while (!seen[r][c]) {
        seen[r][c] = 1;
        count++;
        t = nr[r][c];
        c = nc[r][c];
        r = t;
    }

    if (count == n * n) {
        if (found) printf("%d %d\n", sr, sc);
        else printf("THIEF LOVE IT\n");
    }
    else printf("TOO SAFE\n");
    return 0;
}
