/* Calls a C solution. GRIDLOCK_GRIDS is the number of its grids. */
#define main gridlock_unused_main
#include "solution.c"
#undef main
#undef int

int **gridlock_read(int *, int *);
void gridlock_start(void);
void gridlock_done(int, double);

#if GRIDLOCK_GRIDS == 1
#define GRIDLOCK_CALL solution(gridlock_grid[0], gridlock_rows[0], gridlock_cols[0])
#else
#define GRIDLOCK_CALL \
    solution(gridlock_grid[0], gridlock_rows[0], gridlock_cols[0], gridlock_grid[1], gridlock_rows[1], gridlock_cols[1])
#endif

int main(void) {
    int **gridlock_grid[2], gridlock_rows[2], gridlock_cols[2];
    for (int gridlock_i = 0; gridlock_i < GRIDLOCK_GRIDS; gridlock_i++)
        gridlock_grid[gridlock_i] = gridlock_read(gridlock_rows + gridlock_i, gridlock_cols + gridlock_i);
    gridlock_start();
    gridlock_done(_Generic(GRIDLOCK_CALL, _Bool: 1, default: 0), GRIDLOCK_CALL);
    return 0;
}
