// Calls a C++ solution. GRIDLOCK_GRIDS is the number of its grids, and GRIDLOCK_CALL the call.
#include <vector>

extern "C" {
int **gridlock_read(int *, int *);
void gridlock_start(void);
void gridlock_bool(int);
void gridlock_signed(long long);
void gridlock_unsigned(unsigned long long);
void gridlock_real(double);
void gridlock_string(const char *, unsigned long long);
void gridlock_c_string(const char *);
}

// These come before the solution, out of the reach of its macros.
static std::vector<std::vector<int>> gridlock_next_grid() {
    int rows, cols, **cells = gridlock_read(&rows, &cols);
    std::vector<std::vector<int>> grid;
    for (int r = 0; r < rows; r++) grid.emplace_back(cells[r], cells[r] + cols);
    return grid;
}
template <class Grid, class Cell = char> static std::vector<std::vector<Cell>> &gridlock_characters(const Grid &grid) {
    auto &text = *new std::vector<std::vector<Cell>>;
    for (auto &row : grid) {
        text.emplace_back(row.begin(), row.end());
        for (auto &cell : text.back()) cell += '0';
    }
    return text;
}
static void gridlock_reply(bool value) { gridlock_bool(value); }
static void gridlock_reply(int value) { gridlock_signed(value); }
static void gridlock_reply(long value) { gridlock_signed(value); }
static void gridlock_reply(long long value) { gridlock_signed(value); }
static void gridlock_reply(unsigned value) { gridlock_unsigned(value); }
static void gridlock_reply(unsigned long value) { gridlock_unsigned(value); }
static void gridlock_reply(unsigned long long value) { gridlock_unsigned(value); }
#ifdef __SIZEOF_INT128__
static void gridlock_reply(__int128 value) { value == (long long)value ? gridlock_signed(value) : gridlock_real(value); }
#endif
static void gridlock_reply(double value) { gridlock_real(value); }
static void gridlock_reply(long double value) { gridlock_real(value); }
static void gridlock_reply(const char *value) { gridlock_c_string(value); }
static void gridlock_reply(const void *) = delete; // or else any pointer would pass for true
// A string is known by its substr, because <string> would bring names that can clash with the solution's.
template <class T> static auto gridlock_reply(const T &value) -> decltype(void(value.substr(0))) {
    gridlock_string(value.data(), value.size());
}

#define main gridlock_unused_main
#include "solution.cpp"
#undef main
#undef int

int main() {
    decltype(gridlock_next_grid()) gridlock_grid[GRIDLOCK_GRIDS];
    for (auto &gridlock_one : gridlock_grid) gridlock_one = gridlock_next_grid();
    gridlock_start();
    gridlock_reply(GRIDLOCK_CALL);
}
