// Fault: reads a row into 4096 bytes, too few for a wide row of three-digit distances.
#include <stdio.h>
#include <stdlib.h>

int target[1000000];
char line[4096], named[1000000], seen[1000000];

int main(void) {
    if (!fgets(line, sizeof line, stdin)) return 1;
    int n = atoi(line), total = n * n, source = -1, pressed = 0;
    for (int r = 0; r < n && fgets(line, sizeof line, stdin); r++) {
        char *p = line;
        for (int i = r * n; i < r * n + n; i++) {
            int d = strtol(p, &p, 10);
            if (!*p) break;
            char way = *p++;
            int to = i + d * (way == 'U' ? -n : way == 'D' ? n : way == 'L' ? -1 : 1);
            if (to < 0 || to >= total) continue;
            target[i] = to;
            named[to] = 1;
        }
    }
    for (int i = 0; i < total; i++)
        if (!named[i]) source = i;
    for (int at = source < 0 ? 0 : source; !seen[at]; at = target[at]) seen[at] = 1, pressed++;
    if (pressed < total) puts("TOO SAFE");
    else if (source < 0) puts("THIEF LOVE IT!");
    else printf("%d %d\n", source / n + 1, source % n + 1);
}
