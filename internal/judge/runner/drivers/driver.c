/* The part of the C and C++ driver that needs headers. It is compiled apart from
   the solution, so that their names cannot clash. It runs one case. */
#define __USE_MINGW_ANSI_STDIO 1 /* for %lld */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* Returns the grid with '0' and '1' for cells. Each row is a string too. */
char **gridlock_characters(int **grid, int rows, int cols) {
    char **text = (char **)malloc(rows * sizeof(char *));
    for (int r = 0; r < rows; r++) {
        text[r] = (char *)calloc(cols + 1, 1);
        for (int c = 0; c < cols; c++) text[r][c] = (char)('0' + grid[r][c]);
    }
    return text;
}

/* Returns the length of each row. */
int *gridlock_lengths(int rows, int cols) {
    int *lengths = (int *)malloc(rows * sizeof(int));
    for (int r = 0; r < rows; r++) lengths[r] = cols;
    return lengths;
}

void gridlock_start(void) {
    printf("%cgridlock start\n", 0);
    fflush(stdout);
}

/* Each of the functions below replies with a result of one type. */
#define REPLY(format, value) (printf("%cgridlock done " format "\n", 0, value), fflush(stdout))

void gridlock_bool(int value) { REPLY("%s", value ? "true" : "false"); }
void gridlock_signed(long long value) { REPLY("%lld", value); }
void gridlock_unsigned(unsigned long long value) { REPLY("%llu", value); }
void gridlock_real(double value) { REPLY("%.17g", value); }

void gridlock_string(const char *text, unsigned long long size) {
    char *escaped = (char *)malloc(6 * size + 1), *end = escaped;
    for (; size > 0; size--) {
        unsigned char c = (unsigned char)*text++;
        if (c < ' ' || c == '"' || c == '\\') end += sprintf(end, "\\u%04x", c);
        else *end++ = (char)c;
    }
    *end = 0;
    REPLY("\"%s\"", escaped);
}

void gridlock_c_string(const char *text) {
    if (text) gridlock_string(text, strlen(text));
    else REPLY("%s", "NULL");
}

#ifdef __cplusplus
}
#endif
