// Calls a C++ solution. GRIDLOCK_GRIDS is the number of its grids, and
// GRIDLOCK_OWNER what stands before its name.
#include <vector>

extern "C" {
int **gridlock_read(int *, int *);
void gridlock_start(void);
void gridlock_done(int, double);
}

// This comes before the solution, out of the reach of its macros.
static std::vector<std::vector<int>> gridlock_grid() {
    int rows, cols, **cells = gridlock_read(&rows, &cols);
    std::vector<std::vector<int>> grid;
    for (int r = 0; r < rows; r++) grid.emplace_back(cells[r], cells[r] + cols);
    return grid;
}
static void gridlock_reply(bool value) { gridlock_done(1, value); }
template <class T> static void gridlock_reply(T value) { gridlock_done(0, value); }

#define main gridlock_unused_main
#include "solution.cpp"
#undef main
#undef int

int main() {
    auto gridlock_first = gridlock_grid();
#if GRIDLOCK_GRIDS == 1
    gridlock_start();
    gridlock_reply(GRIDLOCK_OWNER solution(gridlock_first));
#else
    auto gridlock_second = gridlock_grid();
    gridlock_start();
    gridlock_reply(GRIDLOCK_OWNER solution(gridlock_first, gridlock_second));
#endif
}
