#include <iostream>
using namespace std;

struct Point { int r, c; };

Point go[1001][1001];
int indeg[1001][1001];
bool visited[1001][1001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int k; char ch;
            cin >> k >> ch;
            Point p = { i, j };
            switch (ch) {
            case 'U':
                p.r -= k;
                break;
            case 'D':
                p.r += k;
                break;
            case 'L':
                p.c -= k;
            case 'R':
                p.c += k;
                break;
            }
            go[i][j] = p;
            indeg[p.r][p.c]++;
        }
    }

    Point s = { 1, 1 };
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (indeg[i][j] == 0) s = { i, j };

    int cnt = 0;
    Point now = s;
    while (!visited[now.r][now.c]) {
        visited[now.r][now.c] = true;
        cnt++;
        now = go[now.r][now.c];
    }

    if (cnt != n * n) cout << "TOO SAFE" << endl;
    else if (indeg[s.r][s.c] > 0) cout << "THIEF LOVE IT!" << endl;
    else cout << s.r << " " << s.c << endl;
    return 0;
}
