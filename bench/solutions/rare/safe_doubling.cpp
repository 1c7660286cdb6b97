// Fault: doubles its jumps 19 times, so a tail of more than 524288 buttons never reaches its cycle.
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
    vector<int> ahead = target, twice(total);
    for (int level = 0; level < 19; level++) {
        for (int i = 0; i < total; i++) twice[i] = ahead[ahead[i]];
        ahead.swap(twice);
    }
    // Mark one cycle: every button must end up on it.
    int at = 0;
    for (int i = 0; i < total; i++) at = target[at];
    for (; !seen[at]; at = target[at]) seen[at] = 1;
    bool joined = all_of(ahead.begin(), ahead.end(), [&](int i) { return seen[i]; });
    if (!joined || count(named.begin(), named.end(), 0) > 1) cout << "TOO SAFE\n";
    else if (source == total) cout << "THIEF LOVE IT!\n";
    else cout << source / n + 1 << ' ' << source % n + 1 << '\n';
}
