// Fault: counts wrong cells in 8 bits, so exactly 256 of them look like none.
#include <cstdint>
#include <vector>
using namespace std;

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int turn = 0; turn < 4; turn++) {
        for (int dr = -m; dr < n; dr++)
            for (int dc = -m; dc < n; dc++) {
                uint8_t wrong = 0;
                for (int r = 0; r < n; r++)
                    for (int c = 0; c < n; c++) {
                        int y = r - dr, x = c - dc;
                        int bump = y >= 0 && y < m && x >= 0 && x < m ? key[y][x] : 0;
                        wrong += lock[r][c] + bump != 1;
                    }
                if (wrong == 0) return true;
            }
        auto old = key;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < m; c++) key[r][c] = old[m - 1 - c][r];
    }
    return false;
}
