/* Calls a C solution. GRIDLOCK_GRIDS is the number of its grids, and GRIDLOCK_CALL the call. */

/* These come before the solution, out of the reach of its macros. */
int **gridlock_read(int *, int *);
char **gridlock_characters(int **, int, int);
int *gridlock_lengths(int, int);
void gridlock_start(void);
void gridlock_bool(int);
void gridlock_signed(long long);
void gridlock_unsigned(unsigned long long);
void gridlock_real(double);
void gridlock_c_string(const char *);
#define gridlock_reply(call) _Generic(call, \
    _Bool: gridlock_bool, \
    unsigned long: gridlock_unsigned, unsigned long long: gridlock_unsigned, \
    float: gridlock_real, double: gridlock_real, long double: gridlock_real, \
    char *: gridlock_c_string, const char *: gridlock_c_string, \
    default: gridlock_signed)(call)

#define main gridlock_unused_main
#include "solution.c"
#undef main
#undef int
#undef long
#undef float
#undef double

int main(void) {
    int **gridlock_grid[GRIDLOCK_GRIDS], gridlock_rows[GRIDLOCK_GRIDS], gridlock_cols[GRIDLOCK_GRIDS];
    for (int gridlock_i = 0; gridlock_i < GRIDLOCK_GRIDS; gridlock_i++)
        gridlock_grid[gridlock_i] = gridlock_read(gridlock_rows + gridlock_i, gridlock_cols + gridlock_i);
    gridlock_start();
    gridlock_reply(GRIDLOCK_CALL);
    return 0;
}
