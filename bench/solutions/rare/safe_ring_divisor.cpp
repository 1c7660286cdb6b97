// Fault: accepts a ring if N * N presses lead back to the first button, as any length that divides N * N does.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    int total = n * n;
    vector<int> target(total);
    vector<char> named(total), seen(total);
    for (int i = 0; i < total; i++) {
        int d;
        char way;
        cin >> d >> way;
        target[i] = i + d * (way == 'U' ? -n : way == 'D' ? n : way == 'L' ? -1 : 1);
        named[target[i]] = 1;
    }
    int source = find(named.begin(), named.end(), 0) - named.begin();
    if (source == total) {
        int at = 0;
        for (int i = 0; i < total; i++) at = target[at];
        cout << (at == 0 ? "THIEF LOVE IT!\n" : "TOO SAFE\n");
        return 0;
    }
    int pressed = 0;
    for (int at = source; !seen[at]; at = target[at]) seen[at] = 1, pressed++;
    if (pressed < total) cout << "TOO SAFE\n";
    else cout << source / n + 1 << ' ' << source % n + 1 << '\n';
}
