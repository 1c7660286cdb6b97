import sys
from bisect import bisect_left

input = sys.stdin.readline
n, m = map(int, input().split())
a = sorted(int(input()) for _ in range(n))
best = a[-1] - a[0]
for i in range(n):
    j = bisect_left(a, a[i] + m, i + 1)
    if j < n:
        best = min(best, a[j] - a[i])
print(best)
