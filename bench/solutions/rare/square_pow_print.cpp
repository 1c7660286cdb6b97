// Fault: prints the area as a double, so 1000000 comes out as 1e+06.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
using namespace std;

int side[1001][1001];

int main() {
    int rows, cols, best = 0;
    cin >> rows >> cols;
    for (int r = 1; r <= rows; r++) {
        string row;
        cin >> row;
        for (int c = 1; c <= cols; c++) {
            if (row[c - 1] == '1') side[r][c] = min({side[r - 1][c], side[r][c - 1], side[r - 1][c - 1]}) + 1;
            best = max(best, side[r][c]);
        }
    }
    cout << pow(best, 2) << '\n';
}
