/* The part of the C and C++ driver that needs headers. It is compiled apart from
   the solution, so that their names cannot clash. It runs one case. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reads the next grid of the request. */
int **gridlock_read(int *rows, int *cols) {
    size_t size = 0, room = 1 << 12;
    char *text = (char *)malloc(room);
    int c;
    *rows = 1;
    while ((c = getchar()) > ' ') {
        if (size == room) text = (char *)realloc(text, room *= 2);
        if (c == '/') ++*rows;
        else text[size++] = (char)(c - '0');
    }
    *cols = (int)(size / *rows);
    int **grid = (int **)malloc(*rows * sizeof(int *));
    for (int r = 0; r < *rows; r++) {
        grid[r] = (int *)malloc(*cols * sizeof(int));
        for (c = 0; c < *cols; c++) grid[r][c] = text[(size_t)r * *cols + c];
    }
    free(text);
    return grid;
}

void gridlock_start(void) {
    printf("%cgridlock start\n", 0);
    fflush(stdout);
}

void gridlock_done(int is_bool, double value) {
    if (is_bool) printf("%cgridlock done %s\n", 0, value != 0 ? "true" : "false");
    else printf("%cgridlock done %.17g\n", 0, value);
    fflush(stdout);
}

#ifdef __cplusplus
}
#endif
