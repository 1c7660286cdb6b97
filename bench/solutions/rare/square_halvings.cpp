// Fault: halves the range of sides only nine times, once too few for some sides on a board past 511.
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int rows = board.size(), cols = board[0].size();
    vector<vector<int>> sum(rows + 1, vector<int>(cols + 1));
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            sum[r + 1][c + 1] = board[r][c] + sum[r][c + 1] + sum[r + 1][c] - sum[r][c];
    auto fits = [&](int k) {
        for (int r = k; r <= rows; r++)
            for (int c = k; c <= cols; c++)
                if (sum[r][c] - sum[r - k][c] - sum[r][c - k] + sum[r - k][c - k] == k * k) return true;
        return false;
    };
    int low = 0, high = min(rows, cols) + 1;
    for (int round = 0; round < 9; round++) {
        int middle = (low + high) / 2;
        if (fits(middle)) low = middle;
        else high = middle;
    }
    return low * low;
}
