import sys

input = sys.stdin.readline
n, m = map(int, input().split())
a = sorted(int(input()) for _ in range(n))
best = int(1e9)
left = right = 0
while left < n and right < n:
    gap = a[right] - a[left]
    if gap >= m:
        best = min(best, gap)
        left += 1
    else:
        right += 1
print(best)
