// Fault: takes a square for full when 99.999% of it is ones, so one zero in a large square is lost.
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int rows = board.size(), cols = board[0].size(), best = 0;
    vector<vector<int>> sum(rows + 1, vector<int>(cols + 1));
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
            sum[r][c] = board[r - 1][c - 1] + sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
            int k = best + 1;
            if (k > min(r, c)) continue;
            double ones = sum[r][c] - sum[r - k][c] - sum[r][c - k] + sum[r - k][c - k];
            if (ones / k / k > 0.99999) best = k;
        }
    return best * best;
}
